import { parse } from 'csv-parse/sync';
import jsonc from 'jsonc-parser';
import { CasewrightError, messageOf } from '../core/errors.js';
import { parseDocument } from '../core/read-document.js';
import { humanize } from '../core/words.js';
import { type Block, rowBlock, type Sentence, sentencesOf, squeeze } from './block.js';

const NAMING_KEY = /^(name|title|question|q|heading|product|plan|label)$/i;

export function csvBlocks(text: string, file: string): Block[] {
  const head = text.slice(0, 4000);
  const [delimiter] = [',', ';', '\t'].sort((a, b) => head.split(b).length - head.split(a).length);
  let rows: { record: string[]; raw: string }[];
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, skip_records_with_empty_values: true };
    rows = parse(text, { delimiter, raw: true, ltrim: true, ...lenient }) as unknown as typeof rows;
  } catch (cause) {
    throw new CasewrightError('file_invalid', `${file}: invalid CSV: ${messageOf(cause)}; check its quotes`, { cause });
  }
  // Title rows, and rows that group the columns, leave cells empty.
  const filled = rows.slice(0, 20).map(({ record }) => record.slice(1).filter(Boolean).length);
  const usual = filled.toSorted((a, b) => a - b)[filled.length >> 1] ?? 0;
  const start = Math.max(
    0,
    filled.findIndex((count) => count > 0 && count >= usual),
  );
  const header = rows[start]?.record.map((name) => humanize(name.trim())) ?? [];
  const naming = Math.max(
    0,
    header.findIndex((name) => NAMING_KEY.test(name)),
  );
  const namedFirst = (cells: string[]): string[] => [cells[naming] ?? '', ...cells.toSpliced(naming, 1)].map(squeeze);
  return rows.slice(start + 1).flatMap(({ record, raw }): Block[] => {
    const cells = namedFirst(record);
    const [name = '', ...rest] = cells;
    if (!name.endsWith('?')) return [rowBlock(namedFirst(header), cells, raw.trim())];
    const answer = rest.reduce((a, b) => (b.length > a.length ? b : a), '');
    return [
      {
        kind: 'record',
        name,
        sentences: raw.includes(answer) ? sentencesOf(answer) : [{ quote: raw.trim(), text: answer }],
      },
    ];
  });
}

export function jsonBlocks(text: string, file: string): Block[] {
  parseDocument(text, file);
  const visit = (node: jsonc.Node, key: string): Block[] => {
    const isList = node.type === 'array';
    const members = (node.children ?? []).map((child) => ({
      whole: child,
      key: isList ? key : String(child.children?.[0]?.value),
      value: isList ? child : (child.children?.[1] ?? child),
    }));
    const scalars = members.filter(({ value }) => !value.children && value.type !== 'null');
    const naming = isList ? undefined : scalars.find((member) => NAMING_KEY.test(member.key));
    const sentences = scalars
      .filter((member) => member !== naming)
      .flatMap(({ whole, key: label, value: { value } }): Sentence[] => {
        const quote = text.slice(whole.offset, whole.offset + whole.length);
        const isProse = typeof value === 'string' && /[.!。]$/.test(value) && value.length > 30;
        if (isProse && quote.includes(value)) return sentencesOf(value);
        return [{ quote, text: squeeze(isProse ? value : `${humanize(label)}: ${value}`) }];
      });
    const name = squeeze(String(naming?.value.value ?? humanize(key)));
    const inner = members
      .filter(({ value }) => value.children)
      .flatMap((member) => visit(member.value, naming ? name : member.key));
    return [{ kind: 'record', name, sentences }, ...inner];
  };
  return visit(jsonc.parseTree(text, [], { allowTrailingComma: true }) as jsonc.Node, '');
}
