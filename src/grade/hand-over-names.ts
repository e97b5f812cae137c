import { nameInWords } from '../base/words.js';
import { hasWordOf, wordsFor } from '../languages/word-lists.js';

/** Money is transferred and tickets are sold too, so such a word needs its company. */
const IN_ENGLISH = [
  /\b(hand ?(off|over)|escalat\w+|humans?|call ?back)\b/,
  /\b(transfer|forward|refer|route|connect|notify|alert) (\w+ ){0,3}(agent|operator|staff|specialist|supervisor|manager|team)s?$/,
  /\b(create|open|raise|submit) ((support|help|helpdesk) )?ticket$/,
];

/** A hint, for a suite that does not list its hand-overs. It never passes a call by itself. */
export function isNamedLikeHandOver(tool: string, language: string): boolean {
  const words = nameInWords(tool);
  return (
    IN_ENGLISH.some((pattern) => pattern.test(words)) ||
    (wordsFor(language).handOvers !== wordsFor('en').handOvers && hasWordOf(words, wordsFor(language).handOvers))
  );
}
