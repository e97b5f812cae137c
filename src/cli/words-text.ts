import type { RuleInWords } from '../policy/review/rule-in-words.js';
import { sentenceLines } from '../policy/review/rule-sentences.js';
import { table } from './table.js';

/** A rule's sentences, then its example rows. */
export function wordsText({ sentences, examples }: RuleInWords): string {
  const rows = examples.map(({ facts, answers, reasons }) =>
    [facts, answers, reasons].map((lines) => lines.join('\n')),
  );
  return [sentenceLines(sentences).join('\n'), rows.length > 0 && table(['for example', 'then', 'because'], rows)]
    .filter(Boolean)
    .join('\n\n');
}
