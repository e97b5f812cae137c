import { detectLanguage, knowsLanguage, languageName, languageOf, languageScores } from '../core/language.js';
import { findPhrase, stemsOf } from '../core/words.js';
import { nodesOf } from '../rules/expression.js';
import { expressionsOf } from '../rules/rule.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { type AnyCase, messageOf, sceneOf } from './case-scene.js';
import { contradictionsIn } from './contradictions.js';

/** A run of this many words from the spec is the policy being recited. */
const RECITED_WORDS = 7;

/** What a tester would hold against a case's opening message, or against `words` meant for it. These are signs, not proof. */
export function flagsOf(
  testCase: AnyCase,
  { rulebook, specs, language }: Pick<Suite, 'rulebook' | 'specs' | 'language'>,
  words?: string,
): string[] {
  const { schema } = rulebook;
  const scene = sceneOf(testCase, schema);
  const message = words ?? messageOf(testCase, schema);
  if (message === undefined) return [];
  const stems = stemsOf(message);
  const locale = schema.localeOf(scene) ?? language;

  const rule = testCase.labels?.proximity === 'tangential' ? undefined : rulebook.ruleOf(testCase.spec);
  const read = nodesOf(rule ? expressionsOf(rule) : []).flatMap(({ ref }) => ref ?? []);
  const deciding = read.filter(({ path, field }) => path[0] === 'payload' || field.is('told')).map(({ path }) => path);

  const answerNames = [
    ...schema.groundTruth,
    ...rulebook.rules.flatMap(({ outputs }) => outputs.map(({ path }) => path)),
  ].map(nameOf);
  const namedAnswer = answerNames.find((name) => /_|[a-z][A-Z]/.test(name) && message.includes(name));
  const spec = specs.find(({ id }) => id === testCase.spec)?.text.split(/\s+/) ?? [];
  const recited = spec
    .map((_, start) => spec.slice(start, start + RECITED_WORDS))
    .find((run) => run.length === RECITED_WORDS && findPhrase(stems, run.join(' ')) >= 0);
  return [
    ...(testCase.labels?.proximity === 'tangential' && testCase.truth !== 'rule'
      ? []
      : contradictionsIn(message, scene, schema, deciding)),
    namedAnswer && `the message gives away ${namedAnswer}`,
    recited && `the message recites the spec: "${recited.join(' ')}"`,
    ...slipsIn(message, locale),
  ].filter((flag) => typeof flag === 'string');
}

export function speaksAsAgent(message: string): boolean {
  return /^(dear (valued )?customer|thank you for (contacting|reaching out)|(agent|assistant):)|how (can|may) i (help|assist) you/i.test(
    message,
  );
}

/** What no customer's message should have, whatever it is about. */
export function slipsIn(message: string, locale: string): string[] {
  return [
    /\[[A-Za-z][A-Za-z' ]{2,30}\]/.test(message) && 'the message holds a placeholder in brackets',
    speaksAsAgent(message) && 'the message speaks as the agent',
    isInOtherLanguage(message, locale) && `the message is not in ${languageName(locale)}`,
  ].filter((flag) => typeof flag === 'string');
}

function isInOtherLanguage(message: string, locale: string): boolean {
  const wanted = languageOf(locale);
  if (message.length < 40 || !knowsLanguage(locale) || detectLanguage(message) === wanted) return false;
  // Detection on a few sentences is rough, so a close second counts as a match.
  return (languageScores(message).get(wanted) ?? 0) < (wanted === 'en' ? 0.6 : 0.85);
}
