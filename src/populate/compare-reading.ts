import { withPlainDigits } from '../base/digits.js';
import { isObject, type Json } from '../base/json.js';
import { DAY_SECONDS, toSeconds } from '../base/time.js';
import { stemsOf, withoutAccents, wordsOf } from '../base/words.js';

/** How a message stands to one fact. */
export type Agreement = 'conveyed' | 'left_out' | 'contradicted';

/** Compares a fact with what a reader took from the message, which is null where it found nothing. */
export function agreementOf(fact: Json, read: Json): Agreement {
  if (Array.isArray(fact)) return listAgreement(fact, Array.isArray(read) ? read : []);
  if (read === null) return fact === null ? 'conveyed' : 'left_out';
  if (isObject(fact) && isObject(read)) {
    return worstOf(Object.entries(read).map(([key, member]) => agreementOf(fact[key] ?? null, member)));
  }
  if (typeof fact === 'number' && typeof read === 'number') {
    return Math.abs(fact - read) < 1e-9 ? 'conveyed' : 'contradicted';
  }
  if (isMoment(fact) && isMoment(read)) return momentAgreement(fact, read);
  return fact === read ? 'conveyed' : 'contradicted';
}

export function worstOf(agreements: Agreement[]): Agreement {
  return (['contradicted', 'left_out'] as const).find((one) => agreements.includes(one)) ?? 'conveyed';
}

export function isMoment(value: Json): value is string {
  return typeof value === 'string' && !Number.isNaN(toSeconds(value));
}

/** A day without its time says less than a fact that has one, but nothing against it. */
function momentAgreement(fact: string, read: string): Agreement {
  const [actual, said] = [toSeconds(fact), toSeconds(read)];
  if (actual === said) return 'conveyed';
  return Math.floor(actual / DAY_SECONDS) === Math.floor(said / DAY_SECONDS) ? 'left_out' : 'contradicted';
}

/** Items are matched one to one, in any order, and exact matches first. */
function listAgreement(facts: Json[], read: Json[]): Agreement {
  const open = [...facts];
  const takes = (item: Json, wanted: Agreement): boolean => {
    const index = open.findIndex((fact) => agreementOf(fact, item) === wanted);
    return index >= 0 && open.splice(index, 1).length > 0;
  };
  const inexact = read.filter((item) => !takes(item, 'conveyed'));
  if (!inexact.every((item) => takes(item, 'left_out'))) return 'contradicted';
  return open.length + inexact.length > 0 ? 'left_out' : 'conveyed';
}

/** Whether a list was read in its own order. */
export function isInOrder(fact: Json, read: Json): boolean {
  if (!Array.isArray(fact) || !Array.isArray(read)) return true;
  return read.every((item, index) => agreementOf(fact[index] ?? null, item) !== 'contradicted');
}

/** From this many words, a text is prose, which a customer may put another way. */
const PROSE_WORDS = 4;

/**
 * Code reads a name or an id better than a model does: it is in the message letter for letter, or it is not.
 * `known` are the case's other values, which may have the same form.
 */
export function textAgreement(fact: string, message: string, known: string[]): Agreement {
  const stems = stemsOf(plain(message));
  const own = stemsOf(plain(fact));
  // An agent passes an id or an address on as it was typed.
  const isExact = /^\S*[\d@]\S*$/.test(fact);
  if (statesWords(message, fact)) return !isExact || message.includes(fact) ? 'conveyed' : 'left_out';
  if (own.length >= PROSE_WORDS && !/\d/.test(fact)) {
    return own.filter((word) => stems.includes(word)).length >= own.length / 2 ? 'conveyed' : 'left_out';
  }
  const form = (code: string): string => code.replace(/\d+/g, '0');
  const isCode = /\p{L}/u.test(fact) && /\d{3}/.test(fact);
  const codes = isCode ? (message.match(/[A-Za-z\d][\w-]*\w/g) ?? []) : [];
  return codes.some((code) => form(code) === form(fact) && !known.includes(code)) ? 'contradicted' : 'left_out';
}

/** Letter case, accents and punctuation apart. */
function statesWords(message: string, text: string): boolean {
  const spaced = (words: string): string => ` ${wordsOf(plain(words)).join(' ')} `;
  return wordsOf(text).length === 0 ? message.includes(text) : spaced(message).includes(spaced(text));
}

function plain(text: string): string {
  return withoutAccents(withPlainDigits(text).toLowerCase());
}
