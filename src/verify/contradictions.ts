import { type Json, leavesOf, type Path, startsWithPath } from '../core/json.js';
import { findPhrase, stem, stemsOf } from '../core/words.js';
import type { Field } from '../schema/field.js';
import { nameOf, type Scene, type SceneSchema } from '../schema/scene.js';
import { type Mention, numbersIn } from './numbers-in-text.js';

interface Fact {
  path: Path;
  field: Field;
  value: Json;
}

/**
 * Where a message says something other than the scene does: another number, listed value, yes-or-no or id.
 * It matches words against field names, so it finds most in the language that the schema is written in.
 */
export function contradictionsIn(message: string, scene: Scene, schema: SceneSchema): string[] {
  const facts = leavesOf(scene)
    .filter(([path]) => !(schema.message && startsWithPath(path, ['payload', ...schema.message.path])))
    .map(([path, value]): Fact => ({ path, value, field: schema.fieldAt(path) }))
    .filter(({ field }) => !field.is('ground-truth'));
  const single = facts.filter(({ path }) => path.every((key) => typeof key === 'string'));
  const said = [
    ...otherNumbers(message, single, facts, scene),
    ...single.flatMap((fact) => {
      const other =
        otherListedValue(message, fact, facts) ?? oppositeFlag(message, fact) ?? otherId(message, fact, facts);
      return other === undefined ? [] : [[other, fact] as const];
    }),
  ];
  return said.map(
    ([words, { path, value }]) => `the message says "${words}", but ${nameOf(path)} is ${JSON.stringify(value)}`,
  );
}

const MINUTES: Record<string, number> = {
  [stem('minutes')]: 1,
  hour: 60,
  day: 1440,
  week: 10_080,
  month: 43_200,
  year: 525_600,
};
const MONEY = /price|total|cost|fee|balance|amount|income|debt|usd|eur|gbp/i;
const FILLERS = new Set(['the', 'of', 'is', 'has', 'any', 'for', 'or', 'in', 'at', 'number', 'count', stem('since')]);

function nameStems({ field }: Fact): string[] {
  return stemsOf(field.name).filter((word) => !FILLERS.has(word));
}

function otherNumbers(message: string, single: Fact[], all: Fact[], scene: Scene): (readonly [string, Fact])[] {
  const known = new Set(
    all.flatMap(({ value }) =>
      typeof value === 'number' ? [Math.abs(value)] : numbersIn(String(value)).flatMap(({ readings }) => readings),
    ),
  );
  for (const [, value] of leavesOf(scene, true)) if (Array.isArray(value)) known.add(value.length);
  const mentions = numbersIn(message);
  const numeric = single.filter(({ value }) => typeof value === 'number');
  const isStated = (fact: Fact): boolean =>
    mentions.some(({ readings }) => readings.includes(Math.abs(Number(fact.value))));
  return mentions.flatMap((mention) => {
    const named = numeric.filter((fact) => isAbout(mention, fact));
    if (named.some((fact) => agrees(mention, fact))) return [];
    const isStray = !mention.readings.some((reading) => known.has(reading));
    // A number that belongs to another field counts only when it stands right before this field's name.
    const wrong = named.find(
      (fact) => !isStated(fact) && (isStray || nameStems(fact).includes(mention.after[0] ?? '')),
    );
    return wrong ? [[`${mention.text} ${mention.after[0] ?? ''}`.trim(), wrong] as const] : [];
  });
}

function isAbout({ text, before, after }: Mention, fact: Fact): boolean {
  const name = nameStems(fact);
  const unit = after[0] ?? '';
  if (Object.hasOwn(MINUTES, unit))
    return name.includes('age')
      ? after[1] === 'old'
      : name.some((word) => Object.hasOwn(MINUTES, word)) &&
          !['warrant', 'polic', 'window'].some((word) => after[1]?.startsWith(word));
  if (!/^\d/.test(text)) return after.slice(0, 2).some((word) => name.includes(word));
  const isMoney =
    [before[0], unit].some((word) => /^(dollar|euro|pound|usd|eur|gbp)/.test(word ?? '')) &&
    MONEY.test(fact.field.name);
  return isMoney || [...after.slice(0, 2), ...before.slice(0, 3)].some((word) => name.includes(word));
}

/** "Three weeks" agrees with 21 days, and "over 3 hours" with 185 minutes; "a month" would blur day 30 and day 31. */
function agrees({ readings, before, after }: Mention, fact: Fact): boolean {
  const value = Math.abs(Number(fact.value));
  const [said, own] = [
    MINUTES[after[0] ?? ''],
    MINUTES[nameStems(fact).find((word) => Object.hasOwn(MINUTES, word)) ?? ''],
  ];
  const scale = typeof said === 'number' && typeof own === 'number' ? said / own : 1;
  const isFloor = before[0] === 'over' || before[0] === 'than' || after[1] === 'and';
  return readings.some(
    (reading) => reading * scale === value || (isFloor && scale > 1 && Math.floor(value / scale) === reading),
  );
}

const NEGATIONS = new Set(['not', 't', 'no', 'never', 'without', 'non', 'neither', 'nor']);
/** After one of these, a value names somebody or something else: "on behalf of the purchaser". */
const ELSEWHERE = new Set(['of', 'from', 'by', 'for', 'to', 'than', 'if', 'or', 'whether', stem('only'), ...NEGATIONS]);

function otherListedValue(message: string, { field, value }: Fact, all: Fact[]): string | undefined {
  if (typeof value !== 'string' || !field.values) return undefined;
  const stems = stemsOf(message);
  const own = findPhrase(stems, value);
  if (
    own >= 0 &&
    value.length > 3 &&
    stems
      .slice(Math.max(0, own - 3), own)
      .some((word, index, words) => word === 'not' && ['am', 'm'].includes(words[index - 1] ?? stems[own - 4] ?? ''))
  )
    return `not ${value}`;
  if (
    stemsOf(value).some(
      (word) =>
        word.length > 2 &&
        stems.includes(word) &&
        field.values?.every((other) => other === value || !stemsOf(String(other)).includes(word)),
    ) ||
    own >= 0
  )
    return undefined;
  const elsewhere = new Set(
    all.flatMap((fact) => [
      ...stemsOf(fact.field.name),
      ...(typeof fact.value === 'string' ? stemsOf(fact.value) : []),
    ]),
  );
  const other = field.values.find((candidate) => {
    if (
      typeof candidate !== 'string' ||
      candidate.length < 4 ||
      /^(other|none|unknown)$/.test(candidate) ||
      stemsOf(candidate).every((word) => elsewhere.has(word))
    )
      return false;
    const at = findPhrase(stems, candidate);
    return at >= 0 && !stems.slice(Math.max(0, at - 3), at).some((word) => ELSEWHERE.has(word));
  });
  return other === undefined ? undefined : String(other);
}

function oppositeFlag(message: string, fact: Fact): string | undefined {
  if (typeof fact.value !== 'boolean') return undefined;
  const name = nameStems(fact);
  const clauses = message
    .split(/[.!?;,]|\b(?:and|but)\b/)
    .map((clause) => ({ clause: clause.trim(), stems: stemsOf(clause) }));
  const about = clauses.filter(
    ({ stems }) =>
      name.length > 0 &&
      name.every((word) => stems.includes(word)) &&
      !stems.some((word) => word === 'if' || word === 'whether'),
  );
  const isDenied = ({ stems }: { stems: string[] }): boolean =>
    stems.some((word) => NEGATIONS.has(word) || word === stem('false') || word === 'none');
  return about.length > 0 && about.every((one) => isDenied(one) === fact.value) ? about[0]?.clause : undefined;
}

function otherId(message: string, { field, value }: Fact, all: Fact[]): string | undefined {
  if (typeof value !== 'string' || !/\d{3}/.test(value) || field.keyword('format')?.startsWith('date'))
    return undefined;
  const prefix = /^\D{2,}/.exec(value)?.[0];
  const tokens = message.match(/[\w-]*\d[\w-]*/g) ?? [];
  return tokens.find(
    (token) => prefix !== undefined && token.startsWith(prefix) && !all.some((fact) => fact.value === token),
  );
}
