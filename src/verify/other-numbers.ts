import { getOwn, jsonEqual, type Path } from '../core/json.js';
import { stem } from '../core/words.js';
import { type Contradiction, type Fact, isOutsideLists } from './fact.js';
import { type Mention, numbersIn } from './numbers-in-text.js';

const MINUTES_IN: Record<string, number> = {
  [stem('minutes')]: 1,
  hour: 60,
  day: 1440,
  week: 10_080,
  month: 43_200,
  year: 525_600,
};
const MONEY_FIELD = /price|total|cost|fee|balance|amount|income|debt|usd|eur|gbp/i;
const CURRENCY = /^(dollar|euro|pound|usd|eur|gbp)/;
/** "The 30 day window" is about the policy, not about the customer. */
const POLICY_WORD = /^(warrant|polic|window)/;

/** The numbers that a message gives in place of a fact's own. `deciding` are the paths that it was meant to state. */
export function otherNumbers(message: string, facts: Fact[], deciding: Path[]): Contradiction[] {
  const mentions = numbersIn(message);
  const known = knownNumbers(facts);
  const numeric = facts.filter((fact) => typeof fact.value === 'number' && isOutsideLists(fact));
  const unstated = numeric.filter((fact) => !mentions.some((mention) => states(mention, fact)));

  return mentions.flatMap((mention) => {
    const subjects = numeric.filter((fact) => isAbout(mention, fact));
    if (subjects.some((fact) => states(mention, fact))) return [];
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
function knownNumbers(facts: Fact[]): Set<number> {
  const numbersOf = ({ path, value }: Fact): number[] => [
    ...(typeof value === 'number' ? [Math.abs(value)] : (String(value).match(/\d+(\.\d+)?/g) ?? []).map(Number)),
    ...path.flatMap((key) => (typeof key === 'number' ? [key + 1] : [])),
  ];
  return new Set(facts.flatMap(numbersOf));
}

function minutesIn(word = ''): number | undefined {
  return getOwn(MINUTES_IN, word);
}

function isAbout({ text, before, after }: Mention, { name, field }: Fact): boolean {
  const [unit, next = ''] = after;
  if (minutesIn(unit) && name.includes('age')) return next === 'old';
  if (minutesIn(unit)) return name.some(minutesIn) && !POLICY_WORD.test(next);
  const isInDigits = /^\d/.test(text);
  const isMoney =
    isInDigits && MONEY_FIELD.test(field.name) && [before[0], unit].some((word) => CURRENCY.test(word ?? ''));
  const nearby = [...after.slice(0, 2), ...(isInDigits ? before.slice(0, 3) : [])];
  return isMoney || nearby.some((word) => name.includes(word));
}

/** "Three weeks" states 21 days, and "over 3 hours" 185 minutes; "a month" would blur day 30 and day 31. */
function states({ readings, before, after }: Mention, { name, value }: Fact): boolean {
  const [said, own] = [minutesIn(after[0]), name.map(minutesIn).find(Boolean)];
  const inSaidUnits = Math.abs(Number(value)) / (said && own ? said / own : 1);
  const isRoundedDown = said !== own && (before[0] === 'over' || before[0] === 'than' || after[1] === 'and');
  return readings.includes(isRoundedDown ? Math.floor(inSaidUnits) : inSaidUnits);
}
