import { nameInWords } from '../base/words.js';
import { hasWordOf, wordsFor } from '../languages/word-lists.js';

const PLAIN = [
  /\b(hand ?(off|over)|escalat\w+|humans?|call ?back|live (agent|chat))\b/,
  /\b(transfer|forward|refer|route|connect|notify|alert) (\w+ ){0,3}(agent|operator|staff|specialist|supervisor|manager|team|support)s?$/,
  /\b(create|open|raise|submit) ((support|help|helpdesk) )?ticket$/,
];
/** Money is transferred and tickets are sold too. */
const DOUBTFUL = 'hand transfer agent operator ticket';

/** How much a tool's name is like a hand-over's, for a suite that lists none. A name never passes a call by itself. */
export function likenessToHandOver(tool: string, language: string): 'plain' | 'doubtful' | undefined {
  const words = nameInWords(tool);
  if (PLAIN.some((pattern) => pattern.test(words))) return 'plain';
  const [own, english] = [wordsFor(language).handOvers, wordsFor('en').handOvers];
  if (own !== english && hasWordOf(words, own)) return 'plain';
  return hasWordOf(words, `${DOUBTFUL} ${english}`) ? 'doubtful' : undefined;
}
