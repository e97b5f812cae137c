import { sha256 } from '../base/json.js';
import { findPhrase, stemsOf, wordsOf } from '../base/words.js';
import { type AnyCase, messageOf, sceneOf } from '../formats/case-scene.js';
import { shareOfCommon } from '../languages/document-words.js';
import { detectLanguage, knowsLanguage, languageName, languageOf, languageScores } from '../languages/language.js';
import { PACKS } from '../languages/packs.js';
import { speaksAsAgent } from '../languages/text-signs.js';
import { contentStems, wordsFor } from '../languages/word-lists.js';
import { nodesOf } from '../rules/language/expression.js';
import { expressionsOf } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { contradictionsIn } from './contradictions.js';
import { type Flag, flag, isFlag } from './flag.js';

/** A run of this many words from the spec is the policy being recited. */
const RECITED_WORDS = 7;
/** In characters: the texts whose language can be guessed, and those where the guess can stand alone. */
const SHORTEST_DETECTED = 40;
const SHORTEST_SURE = 60;

type SuitePart = Pick<Suite, 'rulebook' | 'specs' | 'language'>;

/** What a tester would hold against a finished case's opening message, as far as words show it. These are signs, not proof. */
export function flagsOf(testCase: AnyCase, suite: SuitePart): Flag[] {
  const { rulebook, specs, language } = suite;
  const message = messageOf(testCase, rulebook.schema);
  if (message === undefined) return [];
  const scene = sceneOf(testCase, rulebook.schema);
  const locale = rulebook.schema.localeOf(scene) ?? language;
  // A read-back understands "my sister was the purchaser", so words are matched only where none has been made.
  const isReadBack = testCase.provenance?.read_back === readBackMark(testCase);
  return [
    ...(isReadBack ? [] : contradictionFlags(message, testCase, scene, rulebook, locale)),
    ...giveawayFlags(message, rulebook, specs.find(({ id }) => id === testCase.spec)?.text),
    ...wordingFlags(message, locale),
  ];
}

/** Stands for a message together with its facts. An edit to either leaves the mark behind. */
export function readBackMark({ input, context, facts, story }: AnyCase): string {
  return sha256([input, context ?? {}, facts, story?.message]).slice(0, 8);
}

function contradictionFlags(
  message: string,
  { spec, labels, truth }: AnyCase,
  scene: Scene,
  rulebook: Rulebook,
  locale: string,
): Flag[] {
  const isTangential = labels?.proximity === 'tangential';
  if (isTangential && truth !== 'rule') return [];
  const rule = isTangential ? undefined : rulebook.ruleOf(spec);
  const read = nodesOf(rule ? expressionsOf(rule) : []).flatMap(({ ref }) => ref ?? []);
  const deciding = read.filter(({ path, field }) => path[0] === 'payload' || field.is('told')).map(({ path }) => path);
  return contradictionsIn(message, scene, rulebook.schema, deciding, wordsFor(locale)).map((text) =>
    flag('contradicts_facts', text),
  );
}

/** Where a message knows more than a customer would. */
export function giveawayFlags(message: string, rulebook: Rulebook, specText = ''): Flag[] {
  const namedAnswer = answerNamedIn(message, rulebook);
  const recited = recitedIn(message, specText, rulebook);
  return [
    namedAnswer !== undefined && flag('gives_answer_away', `the message gives away ${namedAnswer}`),
    recited !== undefined && flag('recites_spec', `the message recites the spec: "${recited}"`),
  ].filter(isFlag);
}

function answerNamedIn(message: string, { schema, rules }: Rulebook): string | undefined {
  const paths = [...schema.groundTruth, ...rules.flatMap(({ outputs }) => outputs.map(({ path }) => path))];
  return paths.map(nameOf).find((name) => /_|[a-z][A-Z]/.test(name) && message.includes(name));
}

function recitedIn(message: string, specText: string, rulebook: Rulebook): string | undefined {
  const [stems, words] = [stemsOf(message), specText.split(/\s+/)];
  return words
    .map((_, start) => words.slice(start, start + RECITED_WORDS))
    .find(
      (run) =>
        run.length === RECITED_WORDS && findPhrase(stems, run.join(' ')) >= 0 && !isToldFact(run.join(' '), rulebook),
    )
    ?.join(' ');
}

/** A customer who has to tell a fact may well use the words that the spec has for it. */
function isToldFact(phrase: string, { schema }: Rulebook): boolean {
  const own = contentStems(phrase);
  return schema.fields
    .filter(({ field }) => field.is('told'))
    .map(({ field }) => stemsOf(`${field.name} ${field.description ?? ''}`))
    .some((fact) => own.filter((stem) => fact.includes(stem)).length >= Math.max(2, own.length - 1));
}

/** What no customer's message should have, whatever it is about. */
export function wordingFlags(message: string, locale: string): Flag[] {
  return [
    /\[[A-Za-z][A-Za-z' ]{2,30}\]/.test(message) && flag('placeholder', 'the message holds a placeholder in brackets'),
    speaksAsAgent(message) && flag('speaks_as_agent', 'the message speaks as the agent'),
    ...languageFlags(message, locale),
  ].filter(isFlag);
}

export function languageFlags(message: string, locale: string): Flag[] {
  return isInOtherLanguage(message, locale)
    ? [flag('wrong_language', `the message is not in ${languageName(locale)}`)]
    : [];
}

function isInOtherLanguage(message: string, locale: string): boolean {
  const wanted = languageOf(locale);
  if (message.length < SHORTEST_DETECTED || !knowsLanguage(locale) || detectLanguage(message) === wanted) return false;
  const score = languageScores(message).get(wanted) ?? 0;
  // Detection on a few sentences is rough, so a close second counts as a match.
  if (score >= (wanted === 'en' ? 0.6 : 0.85)) return false;
  if (message.length >= SHORTEST_SURE || score === 0) return true;
  // One sentence can look Italian by its letters alone, so its small words must agree.
  const words = wordsOf(message);
  return Object.keys(PACKS).some((other) => shareOfCommon(words, other) > shareOfCommon(words, wanted));
}
