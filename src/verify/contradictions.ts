import type { Path } from '../base/json.js';
import { findPhrase, stemsOf } from '../base/words.js';
import type { WordLists } from '../languages/pack.js';
import { CATCH_ALL_VALUE } from '../languages/packs/en/field-names.js';
import { hasWordOf, stemSet } from '../languages/word-lists.js';
import { nameOf, type Scene, type SceneSchema } from '../schema/scene.js';
import { isOutsideLists, type KnownValue, knownValuesOf } from './known-values.js';
import { otherNumbers } from './other-numbers.js';

/**
 * Where a message says something other than the scene does: another number, listed value, yes-or-no or id.
 * It matches words against field names, so it finds most in the language that the schema is written in.
 */
export function contradictionsIn(
  message: string,
  scene: Scene,
  schema: SceneSchema,
  deciding: Path[],
  lists: WordLists,
): string[] {
  const facts = knownValuesOf(scene, schema);
  const inWords = facts.filter(isOutsideLists).flatMap((fact) => {
    const words =
      otherListedValue(message, fact, facts, lists) ??
      oppositeFlag(message, fact, lists) ??
      otherId(message, fact, facts);
    return words === undefined ? [] : [{ fact, words }];
  });
  return [...otherNumbers(message, facts, deciding, lists), ...inWords].map(
    ({ fact, words }) => `the message says "${words}", but ${nameOf(fact.path)} is ${JSON.stringify(fact.value)}`,
  );
}

function otherListedValue(
  message: string,
  { field, value }: KnownValue,
  facts: KnownValue[],
  lists: WordLists,
): string | undefined {
  if (typeof value !== 'string' || !field.values) return undefined;
  const stems = stemsOf(message);
  const leadUpTo = (phrase: string, length: number): string[] | undefined => {
    const at = findPhrase(stems, phrase);
    return at < 0 ? undefined : stems.slice(Math.max(0, at - length), at);
  };
  const beforeOwn = leadUpTo(value, 4);
  if (beforeOwn) return lists.deniesRole.test(beforeOwn.join(' ')) ? `not ${value}` : undefined;

  const others = field.values.filter((other) => typeof other === 'string' && other !== value) as string[];
  // "I am the purchaser" is a claim whatever else is said; "I am the purchaser's son" is not.
  const isClaimed = (other: string): boolean =>
    new RegExp(`${lists.claimsRole.source}${stemsOf(other).join(' ')}\\b(?!${lists.possessive.source})`).test(
      stems.join(' '),
    );
  const claimed = others.find((other) => stemsOf(other).length > 0 && isClaimed(other));
  if (claimed !== undefined) return claimed;

  const ownWords = stemsOf(value).filter((word) => word.length > 2 && !others.flatMap(stemsOf).includes(word));
  if (ownWords.some((word) => stems.includes(word))) return undefined;

  const explained = new Set(facts.flatMap((fact) => [...fact.name, ...stemsOf(String(fact.value))]));
  const isTelling = (other: string): boolean =>
    other.length > 3 && !CATCH_ALL_VALUE.test(other) && !stemsOf(other).every((word) => explained.has(word));
  const notOwn = stemSet(`${lists.otherParty} ${lists.conditionals} ${lists.negations}`);
  return others.filter(isTelling).find((other) => leadUpTo(other, 3)?.every((word) => !notOwn.has(word)));
}

function oppositeFlag(message: string, { name, value }: KnownValue, lists: WordLists): string | undefined {
  if (typeof value !== 'boolean' || name.length === 0) return undefined;
  const statements = message
    .split(new RegExp(String.raw`[.!?;,]|\b(?:${lists.and}|${lists.but})\b`))
    .filter((clause) => name.every((word) => stemsOf(clause).includes(word)) && !hasWordOf(clause, lists.conditionals));
  return statements.every((clause) => hasWordOf(clause, lists.negations) === value) ? statements[0]?.trim() : undefined;
}

function otherId(message: string, { value }: KnownValue, facts: KnownValue[]): string | undefined {
  const prefix = typeof value === 'string' && /^(\D{2,})\d{3}/.exec(value)?.[1];
  if (!prefix) return undefined;
  const codes = message.match(/[\w-]*\d[\w-]*/g) ?? [];
  return codes.find((code) => code.startsWith(prefix) && !facts.some((fact) => fact.value === code));
}
