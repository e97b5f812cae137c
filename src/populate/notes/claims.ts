import { capitalize, wordsOf } from '../../base/words.js';
import { asMainClause } from '../../languages/main-clause.js';
import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { hasExactly, isDenied, keyWordsOf, newWordsOf, shareOf } from './key-words.js';

export interface YesAndNo {
  yes: string;
  no: string;
  /** Who says them, where the model has said so. */
  who?: string;
}

/** A shorter word before the point, such as "Dr", is an abbreviation. */
const SENTENCE_END = /(?<=(?:\p{L}{4}|\s\p{Ll}{3})\.|\?)\s+(?=\p{Lu}|0 )/u;

/** A description's later sentences are remarks to whoever fills in the field: "Loans do not count". */
export function claimOf(description: string): string {
  return description.trim().split(SENTENCE_END)[0] ?? '';
}

/** A remark such as "0 means today" would be taken for the value. Another may give a unit or a limit, and stays. */
export function withoutRemarkOnZero(description: string): string {
  return description
    .split(SENTENCE_END)
    .filter((sentence, index) => index === 0 || !figuresIn(sentence).includes('0'))
    .join(' ');
}

/** In "Date of signing, if a sale is planned", the condition only says when the field has a value. */
export function withoutCondition(description: string, locale: string): string {
  const [, rest = description, clause = ''] = /^([^,]+), ([^,.\d]+)\.?$/.exec(description) ?? [];
  return hasExactly(wordsOf(clause)[0] ?? '', wordsFor(locale).conditionals) ? rest : description;
}

/** The model would keep the "whether" of "Whether the customer has paid". */
export function asOwnClaim(claim: string, customers: string, locale: string): string {
  const words = claim.split(/(?<=\s|\b[Ll]['’])/);
  const start = words.slice(0, 2).findIndex((word) => hasWordOf(word, wordsFor(locale).conditionals)) + 1;
  const rest = words.slice(start).join('').replace(wordsFor(locale).ever, '');
  return capitalize(inFirstPerson(start > 0 ? asMainClause(rest, locale) : rest, customers, locale));
}

/** The model would keep "the customer" too, or at least their verb. It mends "I has paid". */
export function inFirstPerson(text: string, customers: string, locale: string): string {
  const { the, me, ownerAsMy, theirAsMy } = wordsFor(locale);
  const anyOf = (list: string): string => `(?:${list.split(/\s+/).join('|')})`;
  const [customer, [ending, my]] = [`(?<!\\p{L})${anyOf(the)}[ '’]${anyOf(customers)}`, ownerAsMy];
  return text
    .replace(new RegExp(`${customer}(?= )`, 'iu'), me)
    .replace(new RegExp(`${customer}${ending.source}(?= \\p{L})`, 'giu'), my)
    .replace(new RegExp(`(?<=^|\\()${anyOf(customers)}${ending.source}(?= \\p{L})`, 'iu'), my)
    .replace(...theirAsMy);
}

/** A schema's "our yard" is "your yard" to a customer, and its "the guests" are "we". To staff, they stay as they are. */
export function asCustomer({ isStaff, locale }: { isStaff: boolean; locale: string }, text: string): string {
  const { ourAsYour, theyAsWe } = wordsFor(locale);
  return isStaff ? text : [...ourAsYour, ...theyAsWe].reduce((said, change) => said.replace(...change), text);
}

/** For the "it" of "It has a roof", the model makes up a subject: "The statue has a roof". */
export function withSubjectOf(claim: string, pair: YesAndNo, locale: string): YesAndNo {
  const [own = '', verb] = claim.split(' ');
  const [article, noun = '', next] = pair.yes.split(' ');
  const isMadeUp = next === verb && keyWordsOf(own, locale).length === 0 && newWordsOf(noun, claim, locale).length > 0;
  const mend = (sentence: string): string => sentence.replace(`${article} ${noun} `, () => `${own} `);
  return isMadeUp && hasWordOf(article ?? '', wordsFor(locale).the) && !hasWordOf(own, wordsFor(locale).the)
    ? { yes: mend(pair.yes), no: mend(pair.no) }
    : pair;
}

/** "They have appeared in court" does not deny "They have failed to appear in court". Both may be true. */
export function onlyDropsWords({ yes, no }: YesAndNo, locale: string): boolean {
  const [said, denied] = [keyWordsOf(yes, locale), keyWordsOf(no, locale)];
  return !isDenied(`${yes} ${no}`, locale) && denied.length < said.length && shareOf(denied, yes, locale) === 1;
}

/** "I didn't make it" leaves open the licence of "made it or has a licence". */
export function dropsChoice(no: string, claim: string, locale: string): boolean {
  const { or, customers } = wordsFor(locale);
  const [first = '', ...rest] = claim.replace(/ \([^()]*\)/g, '').split(` ${or} `);
  if (rest.length === 0 || endsInNumber(first, locale) || isDenied(claim, locale)) return false;
  const choices = [first, ...rest].map((choice) => newWordsOf(choice, customers, locale));
  return choices.some((keys) => keys.length > 0 && shareOf(keys, no, locale) === 0);
}

/** "I have no receipt or no photo" and "Someone is not hurt" deny only a part, and leave the "yes" open. */
export function denyingAll({ yes, no }: YesAndNo, locale: string): YesAndNo {
  if (isDenied(yes, locale)) return { yes, no };
  const { or, links, wholeDenials, withNot } = wordsFor(locale);
  const denial = withNot?.[0].test(yes) && onlyDropsWords({ yes, no }, locale) ? yes.replace(...withNot) : no;
  const parts = denial.split(` ${or} `);
  const both = parts.every((part) => isDenied(part, locale)) ? parts.join(` ${links.split(' ')[0]} `) : denial;
  const whole = wholeDenials.reduce((said, mend) => said.replace(...mend), both);
  return { yes, no: withoutBut(whole, yes, locale) };
}

/** Of "Someone has a licence and can drive", the model makes "Nobody has a licence, but can drive". */
function withoutBut(no: string, yes: string, locale: string): string {
  const links = wordsFor(locale).links.split(' ');
  const [and, but = ''] = [` ${links[0]} `, links.at(-1)];
  const [head = '', tail = ''] = no.split(', ');
  const isAdded = hasExactly(tail, but) && !hasExactly(yes, but) && yes.includes(and);
  return isAdded && isDenied(head, locale) ? head + yes.slice(yes.lastIndexOf(and)) : no;
}

/** Without what a schema says to its own reader, such as "(email is fine)", and without the model's stammer. */
export function tidied(sentence: string, locale: string): string {
  const { anyAsSome, elision } = wordsFor(locale);
  return [...anyAsSome, ...(elision ? [elision] : [])]
    .reduce((said, mend) => said.replace(...mend), sentence)
    .replace(/ \([^()]*\)/g, '')
    .replace(/( \S+ \S+(?: \S+)?)\1(?!\p{L})/u, '$1');
}

/** The "or" after it is no choice: "18 or over", "one or more". */
export function endsInNumber(text: string, locale: string): boolean {
  const { ones, counts } = wordsFor(locale);
  return /\d$/.test(text) || hasExactly(wordsOf(text).at(-1) ?? '', `${ones} ${counts}`);
}

/** Each way to cut a sentence down to its first choice. There is none where that might not follow, as in "free of rust or dents". */
export function firstChoicesOf(sentence: string, locale: string): string[] {
  const { or, freeOf } = wordsFor(locale);
  const words = sentence.replace(/\.$/, '').split(' ');
  const last = words.lastIndexOf(or);
  // A figure further off may be a bound too: "born in or after 2008".
  const isNumber = /\d/.test(sentence) || endsInNumber(words.slice(0, last).join(' '), locale);
  if (last < 0 || isDenied(sentence, locale) || hasWordOf(sentence, freeOf) || isNumber) return [];
  const cuts = words.flatMap((word, index) =>
    index < last && (word.endsWith(',') || words[index + 1] === or) ? [index + 1] : [],
  );
  const ends = words.map((_, index) => index + 1).slice(last + 1);
  return cuts
    .flatMap((cut) => ends.map((end) => [words.slice(0, cut).join(' ').replace(/,$/, ''), ...words.slice(end)]))
    .filter((kept) => !kept.join(' ').split(' ').includes(or))
    .map((kept) => `${kept.join(' ')}.`);
}
