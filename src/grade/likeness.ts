import { getOwn, isObject, type Json, type JsonObject } from '../base/json.js';
import { pairUp } from '../base/pair-up.js';
import { toSeconds } from '../base/time.js';
import { clockIn } from '../rules/functions/zone-offsets.js';
import { likenessOfTexts } from './phrase-likeness.js';
import { sameValue } from './same-value.js';
import type { ValueKinds } from './standards.js';

/** Between the two ends are the values of which code can't tell. */
export type Likeness = 'same' | 'reordered' | 'zoneless' | 'reworded' | 'different';

export interface Comparing {
  kinds?: ValueKinds;
  /** For a call that no rule computed: an object may have more, letter case does not count, and text may be reworded. */
  isLoose?: boolean;
  /** For an answer, where a member that is null says no more than one that is left out. */
  skipsNulls?: boolean;
  /** For free text. Without it, text is compared letter for letter. */
  language?: string;
  /** The suite's, for a time that names none. */
  timezone?: string;
}

/** What the user can do where code can't tell. */
export const DOUBTS: Partial<Record<Likeness, string>> = {
  reordered: "if the order does not count, give the list uniqueItems in the tool's schema",
  zoneless: "that is right in UTC, but not on the clocks of the suite's timezone; have the agent give the zone",
  reworded: 'the same words may mean something else this way; if the agent is to word it, leave it out of "with"',
};

const WORST_FIRST: Likeness[] = ['different', 'reworded', 'zoneless', 'reordered'];
/** A password, a token or a path, in which letter case counts. */
const MIXED_CASE_CODE = /^(?=.*\p{Ll})(?=.*\p{Lu})(?=.*(\/|\d\p{L}))[^\s@]{7,}$/u;
const ZONED = /:\d\d(?:\.\d+)?(?:z|[+-]\d\d:?\d\d)$/i;

export function worstOf(likenesses: Likeness[]): Likeness {
  return WORST_FIRST.find((one) => likenesses.includes(one)) ?? 'same';
}

/** `place` is the value's name in `kinds`. */
export function likenessOf(expected: Json, actual: Json | undefined, place: string, how: Comparing): Likeness {
  const { isLoose, language, timezone = 'UTC' } = how;
  const kind = getOwn(how.kinds, place);
  if (typeof expected === 'string' && typeof actual === 'string') {
    if (isZoned(expected) && isZoneless(actual)) return likenessOnClock(expected, actual, timezone);
    if (sameValue(expected, actual, isLoose)) {
      const isRecased = MIXED_CASE_CODE.test(expected) && expected !== actual.trim() && !sameValue(expected, actual);
      return isRecased ? 'reworded' : 'same';
    }
    if (kind === 'exact' || language === undefined) return 'different';
    return likenessOfTexts(expected, actual, language, isLoose, place);
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    const ofItem = (ours: Json, theirs: Json | undefined): Likeness => likenessOf(ours, theirs, `${place}[]`, how);
    const inOrder = worstOf(expected.map((item, index) => ofItem(item, actual[index])));
    if (inOrder === 'same' || kind === 'exact') return inOrder;
    if (pairUp(expected, actual, (ours, theirs) => ofItem(ours, theirs) === 'same').includes(undefined)) return inOrder;
    return kind === 'set' ? 'same' : 'reordered';
  }
  if (how.skipsNulls && expected === null && isObject(actual)) {
    return worstOf(Object.values(actual).map((member) => likenessOf(null, member, place, how)));
  }
  if (!isObject(expected) || !isObject(actual)) return sameValue(expected, actual) ? 'same' : 'different';
  const keysOf = (value: JsonObject): string[] =>
    Object.keys(value).filter((key) => !how.skipsNulls || value[key] !== null);
  if (!isLoose && keysOf(expected).length !== keysOf(actual).length) return 'different';
  return worstOf(
    keysOf(expected).map((key) => likenessOf(expected[key] as Json, getOwn(actual, key), `${place}.${key}`, how)),
  );
}

function isZoned(text: string): boolean {
  return ZONED.test(text) && !Number.isNaN(toSeconds(text));
}

function isZoneless(text: string): boolean {
  return text.includes(':') && !ZONED.test(text) && !Number.isNaN(toSeconds(text));
}

function likenessOnClock(expected: string, actual: string, timezone: string): Likeness {
  const [instant, onClock] = [toSeconds(expected), toSeconds(actual)];
  if (onClock === clockIn(timezone, instant)) return 'same';
  return onClock === instant ? 'zoneless' : 'different';
}
