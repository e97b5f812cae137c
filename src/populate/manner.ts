import type { Random } from '../base/random.js';
import { lines } from './prompts.js';

// Left alone, a model writes every message as the same polite paragraph. So code draws how each is written.

const LENGTHS = ['one short sentence', 'two sentences', 'three sentences', 'a paragraph, with a personal aside'];
/** Not "apologetic": a small model then says that it is sorry about the customer's trouble, as an agent would. */
const TONES = ['friendly', 'matter-of-fact', 'impatient', 'worried', 'formal', 'casual'];
const ORDERS = ['opens with the request', 'ends with the request'];
const APPROACHES = ['asks outright', 'asks whether it is possible', 'says what they want done'];
const TYPING = ['', '', 'no greeting', 'typed in a hurry'];

const MAX_SAMPLES = 3;
const MAX_SAMPLE_LENGTH = 400;
/** One sentence holds no more facts than this, and the request counts as one. */
const FACTS_IN_A_SENTENCE = 2;

/** Facts get lost in one long question, so a second try gives them room. */
const PLAIN = ['three or four short sentences', 'ends with the request'];

/** How a message is to be written: like the user's `samples` if there are any, or else in a drawn manner. */
export function mannerLines(random: Random, samples: readonly string[], facts: number, isSecondTry: boolean): string {
  if (samples.length > 0) {
    const some = random.shuffle(samples).slice(0, MAX_SAMPLES);
    return lines(
      'Match the length, tone and typing of these real messages, and take no fact from them:',
      ...some.map((sample) => `> ${JSON.stringify(sample.slice(0, MAX_SAMPLE_LENGTH))}`),
    );
  }
  const roomy = LENGTHS.slice(Math.min(Math.floor(facts / FACTS_IN_A_SENTENCE), LENGTHS.length - 2));
  const parts = isSecondTry
    ? [...PLAIN, random.pick(TONES)]
    : [roomy, TONES, ORDERS, APPROACHES, TYPING].map((options) => random.pick(options));
  return `Style: ${parts.filter(Boolean).join('; ')}.`;
}
