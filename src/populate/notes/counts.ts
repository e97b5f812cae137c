import type { Json } from '../../base/json.js';
import { wordsFor } from '../../languages/word-lists.js';

const FIRST_COUNT = 2;

/** The text with the value in digits, if it spells it out. A small reader finds 2 in "three of my colleagues". */
export function withDigits(text: string, value: Json, locale: string): string {
  const word = typeof value === 'number' && wordsFor(locale).counts.split(/\s+/)[value - FIRST_COUNT];
  return word ? text.replace(new RegExp(`(?<![\\p{L}-])(?:${word})(?!\\p{L})`, 'iu'), String(value)) : text;
}
