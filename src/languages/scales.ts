import { anyOf } from './any-of.js';

const SCALE_WORDS = anyOf(
  /thousands|millions|billions|cents?|pence|tausend(en)?|tsd|mio|mrd|millionen|milliarden|milliers|milliards|centimes/,
  /miles(?= de)|millares|millones|céntimos|cêntimos|centavos|migliaia|milioni|miliardi|centesimi|milhares|milhões/,
);
const SCALES = `(${SCALE_WORDS.source})`;
const MONEY = String.raw`(\p{Sc}|euros?|eur|usd|gbp|chf|(us )?dollars|dólares|dollari|pounds|francs|pesos|reais|unit\p{L}+)`;
const SCALE = anyOf(
  // "In thousands of shops" is no scale.
  new RegExp(String.raw`\b(in|en|em) (${MONEY} ?)?${SCALES}(?!\p{L})(?! (of |de |di |von |d['’])(?!${MONEY}))`, 'u'),
  new RegExp(String.raw`\(${MONEY} ?(${SCALES}|k|m|bn)\)|\(${SCALES}\.?( (of |de |di )?${MONEY})?\)`, 'u'),
  /(\p{Sc}|\bin |\()['’]?000s?\b|\b(TEUR|TCHF|kEUR)\b|\b(in|en|em) [kMT]€/u,
);

/** Whether a text says that figures are in thousands, millions or cents. It knows the usual ways in six languages. */
export const givesScale = (text: string): boolean => SCALE.test(text);
