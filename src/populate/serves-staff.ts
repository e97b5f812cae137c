import { packFor } from '../languages/packs.js';
import type { RequestPhrases } from '../languages/phrases.js';
import { wordsFor } from '../languages/word-lists.js';
import type { PopulateContext } from './brief.js';
import { sentencesIn } from './message-parts.js';
import { productOf } from './prompts.js';

const MAX_OPENING = 6;
/** "Internal assistant" or "Asistente interno", and not "Asistente de medicina interna". */
const INTERNAL = /^(?:\S+ ){0,2}intern(?:al|[aeo]|e[rs])\b/i;

/**
 * Whether the product line says that staff write to the agent. A small model gets this wrong wherever the line names their
 * customers too. Staff who are named later in a sentence, as in "..., or passes them to staff", do not write.
 */
export function servesStaff(product: string, language: string): boolean {
  const [first = '', ...later] = sentencesIn(product, language);
  const openings = [first.replace(/,.*/s, '').split(' ', MAX_OPENING), ...later.map((one) => one.split(' ', 3))];
  return INTERNAL.test(first) || openings.some((words) => wordsFor(language).staff.test(words.join(' ')));
}

/** The stock phrases of whoever writes to this agent. */
export function requestPhrasesFor(context: PopulateContext, locale: string): RequestPhrases {
  const { request } = packFor(locale);
  return servesStaff(productOf(context), context.language) ? { ...request, ...request.fromStaff } : request;
}
