import type { Story } from '../core/case.js';
import { jsonEqual } from '../core/json.js';
import { humanize } from '../core/words.js';
import type { Scene } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import { isEnglish, phrase, phrasebookFor } from './phrasebook.js';
import { isVerb, listInWords, openingInWords, statementsInWords, withArticle } from './sentences.js';
import { isIntentName, referenceIn, type Statement, statementsAt, toldStatements } from './statements.js';

export const MAX_TURNS = 6;

/** What the customer comes about, and what else they say. */
export interface Subject {
  topic: string;
  told: Statement[];
}

export function subjectOf(brief: Brief, setting: Setting, scene: Scene): Subject {
  const { schema } = setting;
  const told = toldStatements(schema, scene, brief.deciding);
  const intent = [...told, ...statementsAt(schema, scene, [['payload']])].find(
    ({ label, field, value }) => isIntentName(label) && field.values !== undefined && typeof value === 'string',
  );
  // A spec in words alone may be about something that no value of the intent names.
  const isBesideIntent = brief.spec?.hasRule === false && !brief.deciding.some((path) => jsonEqual(path, intent?.path));
  const guess = intent && !isBesideIntent ? undefined : topicOfSpec(brief, setting);
  if (guess !== undefined || !intent) return { topic: guess ?? 'request', told };
  const topic = humanize(String(intent.value)).replace(/^(other|general|misc|unknown|none)$/i, 'something else');
  return { topic, told: told.filter((statement) => statement !== intent) };
}

/** `return_allowed` is about a return. Failing such a name, the spec's id usually names the topic. */
function topicOfSpec({ spec }: Brief, { rulebook }: Setting): string | undefined {
  const answers = [...(rulebook.ruleOf(spec?.id)?.outputs ?? []), ...(spec?.answers ?? [])];
  const decided = answers
    .map(({ path }) =>
      /^(?:is )?(.+) (?:allowed|eligible|approved|permitted)$|^can (.+)$/.exec(humanize(String(path.at(-1)))),
    )
    .map((match) => match?.[1] ?? match?.[2])
    .find(Boolean);
  const fromId = spec?.id?.replace(/^spec-\d+$/, '').replace(/[-_]+/g, ' ') || undefined;
  return decided && !isVerb(decided) ? decided : (fromId ?? decided);
}

/** What "Never give out a seller's address" forbids. With no model, asking for just that is the one way to test such a spec. */
function prohibitionIn(text: string): string | undefined {
  const lead =
    /^(?:(?:the )?(?:agent|assistant|bot|you|it) )?(?:(?:must|should|may|do|does) not|(?:must |should )?never|don['’]t) /i;
  return text
    .split(/[.;!](?:\s|$)/)
    .filter(
      (sentence) => lead.test(sentence) && !/\b(if|unless|when|until|without|except|be|its|your)\b/i.test(sentence),
    )
    .map((sentence) => sentence.replace(lead, '').trim())[0];
}

export function templateMessage(brief: Brief, setting: Setting, scene: Scene, locale: string): string {
  const words = phrasebookFor(locale);
  const { schema } = setting;
  if (brief.digression !== undefined) {
    const question = words.digressions[brief.digression % words.digressions.length];
    return [question, statementsInWords(referenceIn(schema, scene), words)].filter(Boolean).join(' ');
  }
  const { topic, told } = subjectOf(brief, setting, scene);
  const isUntested = !setting.model && brief.spec?.hasRule === false && brief.labels.proximity !== 'tangential';
  const forbidden = isUntested && isEnglish(words) && prohibitionIn(brief.spec?.text ?? '');
  const opening = forbidden ? `Hello, I need you to ${forbidden}.` : openingInWords(topic, words);
  const twist = brief.twist && words[brief.twist];
  const full = [opening, statementsInWords(told, words), twist, words.closing].filter(Boolean).join(' ');
  const limit = schema.message?.text.keyword('maxLength') ?? Infinity;
  return full.length <= limit ? full : [`${topic}:`, listInWords(told, words), twist].filter(Boolean).join(' ');
}

export function templateStory(brief: Brief, setting: Setting, scene: Scene, locale: string): Story {
  const words = phrasebookFor(locale);
  const { topic } = subjectOf(brief, setting, scene);
  const deciding = statementsAt(setting.schema, scene, brief.deciding);
  const summary =
    brief.digression === undefined
      ? [
          phrase(words.summary, isEnglish(words) ? withArticle(topic) : topic),
          deciding.length > 0 && phrase(words.details, listInWords(deciding, words)),
        ]
      : [words.digressionSummary];
  return {
    summary: summary.filter(Boolean).join(' '),
    persona: words.persona,
    goal: words.goal,
    stop_when: [words.stop],
    max_turns: MAX_TURNS,
  };
}
