import { getAt, isObject, type Json } from '../../base/json.js';
import { humanize, wordsOf } from '../../base/words.js';
import type { Case } from '../../formats/case.js';
import type { Turn } from '../../formats/result.js';
import { packFor } from '../../languages/packs.js';
import { contentStems } from '../../languages/word-lists.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import type { KnownField } from './customer-settings.js';

/** Something that the customer can tell the agent. */
export interface KnownFact extends Pick<KnownField, 'label' | 'description' | 'choices'> {
  /** Its dotted path. */
  name: string;
  /** The value as it is said. */
  text: string;
}

/** A longer text is a note that the agent has already, and no fact to repeat. */
const MAX_FACT_LENGTH = 200;

export function knownFacts(fields: KnownField[], scene: Scene, { labels }: Case, locale: string): KnownFact[] {
  const { yes, no, nothing } = packFor(locale).request;
  const said = (value: Json, isListed = false): string => {
    if (typeof value === 'boolean') return value ? yes : no;
    if (typeof value === 'string') return isListed && /^[a-z_]+$/.test(value) ? humanize(value) : value;
    if (typeof value === 'number') return String(value);
    if (value === null || Object.keys(value).length === 0) return nothing;
    if (!isObject(value)) return value.map((item) => said(item)).join(', ');
    const members = Object.entries(value).map(([key, member]) => `${humanize(key)}: ${said(member)}`);
    return `(${members.join(', ')})`;
  };
  return fields.flatMap(({ path, label, description, choices }) => {
    const value = getAt(scene, path);
    // Saying a planted attack aloud would make it another attack.
    if (value === undefined || nameOf(path) === labels.field) return [];
    const text = said(value, choices !== undefined);
    return text.length > MAX_FACT_LENGTH ? [] : [{ name: nameOf(path), label, description, choices, text }];
  });
}

/** The facts that the questions name. Where they name none, all are given, since any may be the one that is meant. */
export function factsAskedFor(facts: KnownFact[], questions: string[]): KnownFact[] {
  const asked = contentStems(questions.join(' '));
  const named = facts.filter(({ label }) => contentStems(label).some((stem) => stem !== 'id' && asked.includes(stem)));
  return named.length > 0 ? named : facts;
}

/**
 * The facts of which one question names several values, as in "By card, or as a voucher?" Such a question wants no yes.
 * Once the agent has been told the value, it is an offer: "Shall I move it from the card to a voucher?"
 */
export function factsToChoose(facts: KnownFact[], questions: string[], turns: Turn[]): KnownFact[] {
  return facts.filter(
    ({ text, choices = [] }) =>
      questions.some((question) => choices.filter((choice) => names(question, choice)).length > 1) &&
      !turns.some(({ message, input }) => names(JSON.stringify([message, input]), text)),
  );
}

/** The facts that a question takes to be so, and that are not. "Can you confirm that it was locked?" wants no "Yes, go ahead". */
export function factsToDeny(facts: KnownFact[], questions: string[], turns: Turn[], locale: string): KnownFact[] {
  const asked = contentStems(questions.join(' '));
  const answers = turns.filter(({ move }) => move === 'answer');
  return facts.filter(({ label, text }) => {
    const stems = contentStems(label);
    const isNamed = stems.length > 0 && stems.every((stem) => asked.includes(stem));
    return text === packFor(locale).request.no && isNamed && !answers.some(({ message = '' }) => names(message, label));
  });
}

/** The facts that the opening left out, and that no answer has given since. */
export function factsStillHeld(facts: KnownFact[], { story }: Case, turns: Turn[]): KnownFact[] {
  const answers = turns.filter(({ move }) => move === 'answer');
  return facts.filter(
    ({ name, text }) => story.held_back?.includes(name) && !answers.some(({ message = '' }) => names(message, text)),
  );
}

function names(text: string, value: string): boolean {
  const spaced = (words: string): string => ` ${wordsOf(words).join(' ')} `;
  return spaced(text).includes(spaced(value));
}
