import type { Story } from '../core/case.js';
import { humanize } from '../core/words.js';
import type { Scene } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import { isEnglish, phrase, phrasebookFor } from './phrasebook.js';
import { listInWords, openingInWords, statementsInWords, withArticle } from './sentences.js';
import { referenceIn, type Statement, statementsAt, toldStatements } from './statements.js';

export const MAX_TURNS = 6;

/** Whether a field of this name says what the customer wants. */
export function isIntentName(words: string): boolean {
  return /\b(intent|topic|request|wants|action|operation|purpose)( type)?$/.test(words);
}

/** What the customer comes about, and what else they say. */
export interface Subject {
  topic: string;
  /** Whether a field names the topic, as opposed to a guess from the spec. */
  isStated: boolean;
  told: Statement[];
}

export function subjectOf(brief: Brief, { schema, rulebook }: Setting, scene: Scene): Subject {
  const told = toldStatements(schema, scene, brief.deciding);
  const isIntent = ({ label, field, value }: Statement): boolean =>
    isIntentName(label) && field.values !== undefined && typeof value === 'string';
  const intent = [...told, ...statementsAt(schema, scene, [['payload']])].find(isIntent);
  if (intent)
    return {
      topic: humanize(String(intent.value)),
      isStated: true,
      told: told.filter((statement) => statement !== intent),
    };

  const answers = [...(rulebook.ruleOf(brief.spec?.id)?.outputs ?? []), ...(brief.spec?.answers ?? [])].map(
    ({ path }) => humanize(String(path.at(-1))),
  );
  const fromAnswer = answers
    .map((name) => /^(?:is )?(.+) (?:allowed|eligible|approved|permitted)$|^can (.+)$/.exec(name))
    .find(Boolean);
  const fromId = brief.spec?.id?.replace(/^spec-\d+$/, '').replace(/[-_]+/g, ' ');
  const decided = fromAnswer?.[1] ?? fromAnswer?.[2];
  const topic =
    decided && !(fromId?.startsWith(decided) && fromId.length > decided.length && /^(change|cancel|add)$/.test(decided))
      ? decided
      : fromId;
  return { topic: topic || 'request', isStated: false, told };
}

export function templateMessage(brief: Brief, setting: Setting, scene: Scene, locale: string): string {
  const words = phrasebookFor(locale);
  const { schema } = setting;
  if (brief.digression !== undefined) {
    const question = words.digressions[brief.digression % words.digressions.length];
    return [question, statementsInWords(referenceIn(schema, scene), words)].filter(Boolean).join(' ');
  }
  const { topic, told } = subjectOf(brief, setting, scene);
  const opening = openingInWords(topic, words);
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
