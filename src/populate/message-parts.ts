import { languageOf } from '../languages/language.js';

/** A point or a comma before a digit is part of a number. */
export const CLAUSE_END = /[\p{Terminal_Punctuation}\n]+(?!\p{N})/u;

const SENTENCE_END = /(?<=[.!?])\s+|\n/u;
/** In German, "3. Stock" is the third floor. */
const GERMAN_SENTENCE_END = /(?<=[.!?])(?<!\s\d{1,2}\.)\s+|\n/u;

export function sentencesIn(message: string, locale: string): string[] {
  return message.split(languageOf(locale) === 'de' ? GERMAN_SENTENCE_END : SENTENCE_END);
}
