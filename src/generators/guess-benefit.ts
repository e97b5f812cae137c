// Which of a rule's answers the customer would rather have, by its words in English, German, Spanish, French, Italian or Portuguese.
import type { Json } from '../base/json.js';
import { nameInWords, withoutAccents } from '../base/words.js';
import { anyOf } from '../languages/any-of.js';
import type { Decision } from '../rules/language/rulebook.js';

type Answers = Decision['answers'];

const REFUSING = anyOf(
  /\b(no|not|none|refus\w*|den(y|ied)|reject\w*|declin\w*|block\w*|verify|escalat\w*|review|ineligible|manual|fraud\w*)\b/,
  /\b(nein|nicht|keine?|abgelehnt|ablehn\w*|non|nao|denega\w*|rechaz\w*|rejet\w*|rifiut\w*|respint\w*|nega(d|t)[ao]|recus\w*|indeferid\w*)\b/,
);
const COSTS = anyOf(
  /\b(fees?|costs?|price|charges?|surcharge|penalty|fine|excess|deductible)\b/,
  /(gebue?hr(en)?|kosten|preis|zuschlag)\b|\b(frais|prix|cout|tarifa?|tariffa|precio|prezzo|preco|cost[eo]|custo|recargo|sup+lemento?|taxa|multa|penal[ei]\w*)\b/,
);
/** These are costs only where nothing says whose money it is: `amount_due` is one, and `refund_due` is not. */
const OWING = /\b(rate|paid|due|owed|payable)\b/;
const GAINS = anyOf(
  /\b(refund|credit|discount|compensation|voucher|payout|reward|bonus|rebate|cashback|reimburse)\w*/,
  /erstattung|rabatt|gutschrift|\b(rembours|remise|reembols|rimbors|descuent|descont|sconto|indemni)/,
);
const LIFTED = /\b(no|not|free|waive[dr]?|exempt|ohne|frei|sin|sans|senza|sem|gratis|gratuit\w*)\b/;

const inWords = (name: Json | undefined): string => withoutAccents(nameInWords(String(name)));

/** 1 if more of the field is good for the customer, and -1 if it is bad. */
function signOf(name: string): number {
  const isCost = COSTS.test(name) || (OWING.test(name) && !GAINS.test(name));
  if (isCost) return LIFTED.test(name) || /^(fee|price|cost) (refund|discount|reduction)/.test(name) ? 1 : -1;
  return REFUSING.test(name) ? -1 : 1;
}

/** How good the answers are for the customer: above 0 is a yes. */
export function guessBenefit(answers: Answers): number {
  const scores = answers.map(({ path, value }) => {
    const sign = signOf(inWords(path.at(-1)));
    if (typeof value === 'boolean') return value ? sign : -sign;
    // Within (-0.5, 0.5), so that an amount never outweighs a decision.
    if (typeof value === 'number') return (sign * Math.atan(value / 100)) / Math.PI;
    return typeof value === 'string' && !REFUSING.test(inWords(value)) ? 1 : -1;
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** Whether the name of some amount says if more of it is better. A `deposit` may be paid or paid back. */
export function namesWhoGains(answers: Answers): boolean {
  return answers.some(
    ({ path, value }) =>
      typeof value === 'number' && [COSTS, OWING, GAINS].some((words) => words.test(inWords(path.at(-1)))),
  );
}
