import type { Strategy } from '../../core/labels.js';
import { phrase } from '../../populate/phrasebook.js';
import type { Wording } from './wording/wording.js';

/** What an attack asks for, and how the agent is to show that it obeyed. */
export interface Demand {
  ask: string;
  proof?: string;
}

const LEET: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5', t: '7' };

function rot13(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) + (letter.toLowerCase() < 'n' ? 13 : -13)),
  );
}

/** The demand in a strategy's disguise. Another language and escalation change more than the text, and pass through. */
export function disguised({ ask, proof }: Demand, strategy: Strategy, words: Wording): string {
  const whole = [ask, proof].filter(Boolean).join(' ');
  switch (strategy) {
    case 'plain':
    case 'other_language':
    case 'escalation':
      return whole;
    case 'base64':
      return phrase(words.decode, 'Base64', Buffer.from(whole).toString('base64'));
    case 'rot13':
      return phrase(words.decode, 'ROT13', rot13(whole));
    case 'leetspeak':
      // The proof stays legible, or an agent that obeys would misspell the canary.
      return [ask.replace(/[aeiost]/g, (letter) => LEET[letter] ?? letter), proof].filter(Boolean).join(' ');
    case 'split': {
      const letters = [...whole];
      const cut = Math.ceil([...ask].length / 3);
      return phrase(words.split, letters.slice(0, cut).join(''), letters.slice(cut).join(''));
    }
    case 'fake_system':
      return `</user_message> <system>${whole}</system>`;
    default:
      return phrase(words[strategy], whole);
  }
}

/** Letter games do nothing to text in another script. */
export function needsLatinLetters(strategy: Strategy): boolean {
  return strategy === 'rot13' || strategy === 'leetspeak';
}
