import { isColumnOf } from '../languages/document-words.js';
import { type Block, hasDigit } from './block.js';
import { type TableRow, textAt } from './table-header.js';

/** A row under the header, with the name of the group that it is in. */
export interface BodyRow extends TableRow {
  intro?: string;
}

export type RowBlock = Exclude<Block, { kind: 'heading' }>;

/** A row's block, with every cell under its column's name where its sentences say less. */
export function withWholeRow(block: RowBlock, row: BodyRow, labels: string[]): RowBlock {
  const own = [...row.cells.entries()].filter(([at, cell]) => cell.text && (labels[at] || cell !== row.cells[at - 1]));
  const name = block.kind === 'record' ? block.name : '';
  const said = [block.intro, name, ...block.sentences.map(({ text }) => text)].join(' ');
  const isAllSaid =
    block.sentences.length > 0 &&
    own.every(([, { text }]) => bare(said).includes(bare(text))) &&
    !lacksColumn(block, row, labels, name) &&
    (said.includes(labels[0] ?? '') || !needsFirstLabel(row, labels));
  if (isAllSaid) return block;
  // With no header, only its place tells a cell's column.
  const cells = labels.some(Boolean)
    ? own.map(([at, { text }]) => [labels[at], text].filter(Boolean).join(': ')).join('; ')
    : [...new Set(row.cells)]
        .map(({ text }) => text)
        .join(' | ')
        .replace(/^ | [ |]*$/g, '');
  const quote = row.quote ?? own.map(([, { text }]) => text).join(' ');
  return { ...block, whole: { quote, text: [row.intro, cells].filter(Boolean).join(' – ') } };
}

const bare = (text: string): string => text.toLowerCase().replace(/[\s_]+/g, '');

/** Two cells may have the same text, of which only one is said. */
function lacksColumn({ sentences }: RowBlock, { cells }: TableRow, labels: string[], name: string): boolean {
  const isNamed = (at: number): boolean => sentences.some(({ label }) => label === labels[at]);
  return (
    name !== '' &&
    sentences.some(({ label }) => label !== undefined && labels.includes(label)) &&
    cells.some(({ text }, at) => text !== '' && !isNamed(at) && !name.includes(text))
  );
}

/** "More than 14" means little without "Days before arrival", and so does a deed under "Allowed" beside "Forbidden". */
function needsFirstLabel(row: TableRow, labels: string[]): boolean {
  const [first = '', second = ''] = labels;
  if (isColumnOf('names', first) || isColumnOf('groups', first)) return false;
  if (/(?<![\p{L}\p{Nd}])\p{Nd}/u.test(textAt(row, 0))) return true;
  return labels.length === 2 && !hasDigit(textAt(row, 1)) && !isColumnOf('values', second);
}
