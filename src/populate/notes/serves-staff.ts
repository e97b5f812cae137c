import { wordsFor } from '../../languages/word-lists.js';

const MAX_OPENING = 6;

/**
 * Whether the product line says that staff write to the agent. A small model gets this wrong wherever the line names their
 * customers too. Staff who are named later in a sentence, as in "..., or passes them to staff", do not write.
 */
export function servesStaff(product: string, language: string): boolean {
  const [first = '', ...later] = product.split(/\.\s+/);
  const openings = [first.replace(/,.*/s, '').split(' ', MAX_OPENING), ...later.map((one) => one.split(' ', 2))];
  return openings.some((words) => wordsFor(language).staff.test(words.join(' ')));
}
