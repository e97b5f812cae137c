import { NEUTRAL_WORDS } from './packs/en/words.js';
import { PACKS } from './packs.js';

const listed = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Only English has a list, so answers in other languages must match closely. */
const NEUTRAL = listed(NEUTRAL_WORDS);

/** Dutch and Russian, which have no pack. */
const OTHER_DENIALS = 'niet geen nee maar не нет но';
const DENIALS = listed([...Object.values(PACKS).map(({ denials }) => denials), OTHER_DENIALS].join(' '));

export function isNeutralWord(word: string): boolean {
  return NEUTRAL.has(word);
}

/** A word, in lower case, that denies or doubts what stands near it. */
export function isDenial(word: string): boolean {
  return DENIALS.has(word) || word.endsWith("n't");
}

const SCALE =
  /^(k|m|bn|mio|mrd|tsd|thousands?|tausend|mil|mille|mila|(mill?|bill?|trill)i(on|ón|ard)\p{L}*|mill[oó]n(es)?|milh\p{L}+|lakhs?|crores?|[千万萬億亿])$/u;

/** A word, in lower case, that multiplies the figure beside it. */
export function isScale(word: string): boolean {
  return SCALE.test(word);
}
