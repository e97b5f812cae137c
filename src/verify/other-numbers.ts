import { jsonEqual, type Path } from '../base/json.js';
import { stem } from '../base/words.js';
import type { WordLists } from '../languages/pack.js';
import { AGE_NAME, MONEY_NAME } from '../languages/packs/en/field-names.js';
import { stemSet, wordsFor } from '../languages/word-lists.js';
import { type Contradiction, isOutsideLists, type KnownValue } from './known-values.js';
import { type Mention, numbersIn } from './numbers-in-text.js';

/** The numbers that a message gives in place of a fact's own. `deciding` are the paths that it was meant to state. */
export function otherNumbers(
  message: string,
  facts: KnownValue[],
  deciding: Path[],
  lists: WordLists,
): Contradiction[] {
  const mentions = numbersIn(message, lists);
  const known = knownNumbers(facts);
  const numeric = facts.filter((fact) => typeof fact.value === 'number' && isOutsideLists(fact));
  const unstated = numeric.filter((fact) => !mentions.some((mention) => states(mention, fact, lists)));

  return mentions.flatMap((mention) => {
    const subjects = numeric.filter((fact) => isAbout(mention, fact, lists));
    if (subjects.some((fact) => states(mention, fact, lists))) return [];
    const isStray = !mention.readings.some((reading) => known.has(reading));
    // A number that belongs to another field counts only when it stands right before this field's name.
    const byName = subjects.find(
      (fact) => unstated.includes(fact) && (isStray || fact.name.includes(mention.after[0] ?? '')),
    );
    // In any language, a new number beside a missing one has probably taken its place.
    const mayStandIn = isStray && subjects.length === 0 && /^\d/.test(mention.text) && !mention.followsName;
    const fact =
      byName ??
      (mayStandIn ? unstated.find(({ path }) => deciding.some((other) => jsonEqual(other, path))) : undefined);
    return fact ? [{ fact, words: `${mention.text} ${mention.after[0] ?? ''}`.trim() }] : [];
  });
}

/** Every number that the scene holds: as a value, inside a text or a date, or as a position in a list. */
function knownNumbers(facts: KnownValue[]): Set<number> {
  const numbersOf = ({ path, value }: KnownValue): number[] => [
    ...(typeof value === 'number' ? [Math.abs(value)] : (String(value).match(/\d+(\.\d+)?/g) ?? []).map(Number)),
    ...path.flatMap((key) => (typeof key === 'number' ? [key + 1] : [])),
  ];
  return new Set(facts.flatMap(numbersOf));
}

function minutesIn(word: string | undefined, { timeUnits }: WordLists): number | undefined {
  return Object.entries(timeUnits).find(([unit]) => stem(unit) === word)?.[1];
}

/** The unit of time in a field's name, in minutes. */
function minutesOf({ name }: KnownValue, lists: WordLists): number | undefined {
  return name.map((word) => minutesIn(word, lists) ?? minutesIn(word, wordsFor('en'))).find(Boolean);
}

function startsWithOneOf(list: string, word = ''): boolean {
  return [...stemSet(list)].some((start) => word.startsWith(start));
}

function isAbout({ text, before, after }: Mention, fact: KnownValue, lists: WordLists): boolean {
  const { name, field } = fact;
  const [unit, next = ''] = after;
  if (minutesIn(unit, lists)) {
    if (name.includes(AGE_NAME)) return stemSet(lists.age).has(next);
    return minutesOf(fact, lists) !== undefined && !startsWithOneOf(lists.policyTerms, next);
  }
  const isInDigits = /^\d/.test(text);
  const isMoney =
    isInDigits &&
    MONEY_NAME.test(field.name) &&
    [before[0], unit].some((word) => startsWithOneOf(lists.currencies, word));
  const nearby = [...after.slice(0, 2), ...(isInDigits ? before.slice(0, 3) : [])];
  return isMoney || nearby.some((word) => name.includes(word));
}

/** "Three weeks" states 21 days, and "over 3 hours" 185 minutes. "A month" states 30 days, and not 31. */
function states({ readings, before, after }: Mention, fact: KnownValue, lists: WordLists): boolean {
  const [said, own] = [minutesIn(after[0], lists), minutesOf(fact, lists)];
  const inSaidUnits = Math.abs(Number(fact.value)) / (said && own ? said / own : 1);
  const isRoundedDown = said !== own && (stemSet(lists.roundedDown).has(before[0] ?? '') || after[1] === lists.and);
  return readings.includes(isRoundedDown ? Math.floor(inSaidUnits) : inSaidUnits);
}
