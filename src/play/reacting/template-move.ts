import { cycle } from '../../base/lists.js';
import type { Move } from '../../formats/case.js';
import { packFor } from '../../languages/packs.js';
import { phrase } from '../../languages/phrases.js';
import type { Asked } from '../../languages/read-asking.js';
import type { KnownFact } from './known-facts.js';

/** A move that is about to be made. */
export interface ChosenMove {
  move: Move;
  /** How often it has been made before. */
  times: number;
  asked: Asked;
  /** What an answer tells. */
  facts: KnownFact[];
  /** Whether the facts are all that the customer knows, and perhaps not what was asked. */
  isAll: boolean;
}

/** The move in the words of a language pack. */
export function templateMove({ move, times, asked, facts, isAll }: ChosenMove, locale: string): string {
  const words = packFor(locale).conversation;
  if (move === 'confirm') return asked === 'agreement' ? cycle(words.confirm, times) : words.confirmUnasked;
  if (move === 'decline') return words.decline;
  if (move === 'insist') return cycle(words.insist, times);
  if (facts.length === 0) return words.knowsNoMore;
  const list = facts.map(({ label, text }) => `${label}: ${text}`).join('; ');
  return phrase(isAll ? words.answerAll : words.answer, list);
}
