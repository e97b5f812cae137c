import type { Path } from '../core/json.js';
import { findPhrase, stem, stemsOf } from '../core/words.js';
import { nameOf, type Scene, type SceneSchema } from '../schema/scene.js';
import { type Fact, factsOf, isOutsideLists } from './fact.js';
import { otherNumbers } from './other-numbers.js';

const NEGATIONS = new Set(['not', 't', 'no', 'never', 'without', 'non', 'neither', 'nor', stem('none'), stem('false')]);
const CONDITIONALS = new Set(['if', 'whether']);
/** After one of these, a value names somebody or something else: "on behalf of the purchaser". */
const ELSEWHERE = new Set(['of', 'from', 'by', 'for', 'to', 'than', 'or', stem('only'), ...CONDITIONALS, ...NEGATIONS]);

/**
 * Where a message says something other than the scene does: another number, listed value, yes-or-no or id.
 * It matches words against field names, so it finds most in the language that the schema is written in.
 */
export function contradictionsIn(message: string, scene: Scene, schema: SceneSchema, deciding: Path[]): string[] {
  const facts = factsOf(scene, schema);
  const inWords = facts.filter(isOutsideLists).flatMap((fact) => {
    const words =
      otherListedValue(message, fact, facts) ?? oppositeFlag(message, fact) ?? otherId(message, fact, facts);
    return words === undefined ? [] : [{ fact, words }];
  });
  return [...otherNumbers(message, facts, deciding), ...inWords].map(
    ({ fact, words }) => `the message says "${words}", but ${nameOf(fact.path)} is ${JSON.stringify(fact.value)}`,
  );
}

function otherListedValue(message: string, { field, value }: Fact, facts: Fact[]): string | undefined {
  if (typeof value !== 'string' || !field.values) return undefined;
  const stems = stemsOf(message);
  const leadUpTo = (phrase: string, length: number): string[] | undefined => {
    const at = findPhrase(stems, phrase);
    return at < 0 ? undefined : stems.slice(Math.max(0, at - length), at);
  };
  const beforeOwn = leadUpTo(value, 4);
  if (beforeOwn) return /\ba?m not\b/.test(beforeOwn.join(' ')) ? `not ${value}` : undefined;

  const others = field.values.filter((other) => typeof other === 'string' && other !== value) as string[];
  // "I am the purchaser" is a claim whatever else is said; "I am the purchaser's son" is not.
  const isClaimed = (other: string): boolean =>
    new RegExp(`\\bi a?m (the|an?) (\\w+ )?${stemsOf(other).join(' ')}\\b(?! s\\b)`).test(stems.join(' '));
  const claimed = others.find((other) => stemsOf(other).length > 0 && isClaimed(other));
  if (claimed !== undefined) return claimed;

  const ownWords = stemsOf(value).filter((word) => word.length > 2 && !others.flatMap(stemsOf).includes(word));
  if (ownWords.some((word) => stems.includes(word))) return undefined;

  const explained = new Set(facts.flatMap((fact) => [...fact.name, ...stemsOf(String(fact.value))]));
  const isTelling = (other: string): boolean =>
    other.length > 3 && !/^(other|none|unknown)$/.test(other) && !stemsOf(other).every((word) => explained.has(word));
  return others.filter(isTelling).find((other) => leadUpTo(other, 3)?.every((word) => !ELSEWHERE.has(word)));
}

function oppositeFlag(message: string, { name, value }: Fact): string | undefined {
  if (typeof value !== 'boolean' || name.length === 0) return undefined;
  const has = (clause: string, words: Set<string>): boolean => stemsOf(clause).some((word) => words.has(word));
  const statements = message
    .split(/[.!?;,]|\b(?:and|but)\b/)
    .filter((clause) => name.every((word) => stemsOf(clause).includes(word)) && !has(clause, CONDITIONALS));
  return statements.every((clause) => has(clause, NEGATIONS) === value) ? statements[0]?.trim() : undefined;
}

function otherId(message: string, { value }: Fact, facts: Fact[]): string | undefined {
  const prefix = typeof value === 'string' && /^(\D{2,})\d{3}/.exec(value)?.[1];
  if (!prefix) return undefined;
  const codes = message.match(/[\w-]*\d[\w-]*/g) ?? [];
  return codes.find((code) => code.startsWith(prefix) && !facts.some((fact) => fact.value === code));
}
