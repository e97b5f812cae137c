import { OPENS_YES } from './consent-words.js';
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

const COURTESY =
  /^((hi|hello|hey|dear|hallo|hola|bonjour|ciao|olá|hej)( \S+){0,2}|(good|guten|buen[oa]s|buon|bom|boa) \S+|(thanks?|thank you|danke|vielen dank|gracias|merci|grazie|obrigad[oa])( (for|für|por|pour|per) .*)?|of course|certainly|absolutely|well|so|great question|natürlich|por supuesto|bien sûr|certamente|は い|是 的|好 的|نعم)$/u;
const SOURCE =
  /^(according to|based on|as per|as stated in|laut|gemäß|según|de acuerdo con|selon|d'après|secondo|segundo|de acordo com|enligt) /u;

/** A clause, in lower case, that only greets, agrees or names its source. */
export function isCourtesy(clause: string): boolean {
  return COURTESY.test(clause) || SOURCE.test(clause) || OPENS_YES.exec(clause)?.[0] === clause;
}
