import { groupBy } from '../base/lists.js';
import { humanize } from '../base/words.js';
import { isFailedFormula } from '../files/sheet.js';
import { isColumnOf } from '../languages/document-words.js';
import { type Block, endsASentence, hasDigit, isQuestion, LOWEST_LEVEL, type Sentence, sentencesOf } from './block.js';
import { columnNames, headerDepth, secondHeaderIn, type TableRow, textAt } from './table-header.js';
import { type BodyRow, type RowBlock, withWholeRow } from './whole-row.js';

const MAX_NAME_COLUMNS = 3;
const TOTAL = /^((grand |sub-?)?total[et]?|sum(m[ae]|a)?|gesamt\w*|somme|合計|合计)(?!\p{L})/iu;

/** A table of any format, as one statement for each cell. A cell that no row's name and label tell apart gives none. */
export function tableBlocks(all: TableRow[], caption?: string): Block[] {
  const rows = withoutEmptyParts(all);
  const start = rows.findIndex((row) => loneText(row) === undefined);
  const above = (start < 0 ? rows : rows.slice(0, start)).flatMap((row) => lineBlock(row, start >= 0));
  if (start < 0) return above;
  const table = rows.slice(start);
  const depth = headerDepth(table);
  const width = table[0]?.cells.length ?? 0;
  const header = table.slice(0, depth);
  const names = columnNames(header, width).map(humanize);
  const { body, notes } = bodyOf(table.slice(depth), header, caption);
  const end = secondHeaderIn(body);
  const [own, others] = [withNamesCarriedDown(body.slice(0, end), names), body.slice(end)];
  // Where two columns share a name, it tells neither from the other.
  const labels = names.map((name) => (names.indexOf(name) === names.lastIndexOf(name) ? name : ''));
  const blocks = width === 2 ? own.map((row) => pairBlock(row, labels)) : rowBlocks(own, labels);
  return [
    ...above,
    ...blocks.map((block, at) => withWholeRow(block, own[at] as BodyRow, names)),
    ...others.map((row) => unread(row, names)),
    ...notes,
  ];
}

const unread = (row: TableRow, labels: string[] = []): Block =>
  withWholeRow({ kind: 'body', sentences: [] }, row, labels);

/** The rows that have values, and the lines between them that name no group of those. */
function bodyOf(rows: TableRow[], header: TableRow[], caption?: string): { body: BodyRow[]; notes: Block[] } {
  const body: BodyRow[] = [];
  const notes: Block[] = [];
  // A lone cell may be a row that lacks its values, so it names a group only if it is merged or the table starts with one.
  const startsWithGroup = loneText(rows[0]) !== undefined;
  const repeatsHeader = ({ cells }: TableRow): boolean =>
    header.some((above) => cells.every(({ text }, at) => text === textAt(above, at)));
  const own = rows.filter((row) => !repeatsHeader(row));
  let group: string | undefined;
  for (const [index, row] of own.entries()) {
    const [lone, next] = [loneText(row), own[index + 1]];
    const isMerged = row.cells[0] === row.cells[1];
    if (lone === undefined) body.push({ ...row, intro: joined(caption, group) });
    else if (endsASentence(lone)) notes.push(...lineBlock(row, false));
    else {
      const isGroup = startsWithGroup || isMerged;
      if (isGroup) group = lone;
      if (isGroup && next && loneText(next) === undefined) continue;
      const labels = isMerged ? [] : columnNames(header, row.cells.length);
      notes.push(unread(row, labels));
    }
  }
  return { body, notes };
}

/** People write a name on the first of its rows, and leave the cells under it empty or put a ditto mark there. */
function withNamesCarriedDown(rows: BodyRow[], [first = '', ...others]: string[]): BodyRow[] {
  // Beside a column of names, the first may be a property that some rows lack.
  if (!isColumnOf('groups', first) && others.some((label) => isColumnOf('names', label))) return rows;
  const filled: BodyRow[] = [];
  for (const row of rows) {
    const [above, [, ...rest]] = [filled.at(-1), row.cells];
    const goesOn =
      /^["”〃]?$/.test(textAt(row, 0)) &&
      /\p{L}/u.test(textAt(row, 1)) &&
      !TOTAL.test(textAt(row, 1)) &&
      rest.length > 1;
    const name = goesOn && above?.intro === row.intro ? above?.cells[0] : undefined;
    filled.push(name ? { ...row, cells: [name, ...rest] } : row);
  }
  return filled;
}

const joined = (...parts: (string | undefined)[]): string | undefined => parts.filter(Boolean).join(', ') || undefined;

const isValue = (text: string): boolean =>
  /[\p{L}\p{N}✓✔✗✘]/u.test(text) && !isFailedFormula(text) && !/^(#N\/A|NaN|NULL)$/i.test(text);

function withoutEmptyParts(rows: TableRow[]): TableRow[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = [...Array(width).keys()].filter((at) =>
    rows.some(({ cells }) => cells[at]?.text && cells[at] !== cells[at - 1]),
  );
  return rows
    .map((row) => ({ ...row, cells: columns.map((at) => row.cells[at] ?? { text: '' }) }))
    .filter(({ cells }) => cells.some(({ text }) => text));
}

/** The text of a row that has only a first cell. */
function loneText(row: TableRow | undefined): string | undefined {
  const [first] = row?.cells ?? [];
  return row?.cells.every((cell) => cell === first || cell.text === '') ? first?.text : undefined;
}

/** A line above a table is its title, or a note. One with a colon may tell of the export, and not of the product. */
function lineBlock(row: TableRow, isAbove: boolean): Block[] {
  const text = loneText(row) ?? '';
  if (!isAbove || endsASentence(text)) return [{ kind: 'body', sentences: proseIn(text, row) }];
  if (text.startsWith('#')) return [];
  return [/[:：]/.test(text) ? unread(row) : { kind: 'heading', level: LOWEST_LEVEL, text }];
}

function proseIn(text: string, { quote }: TableRow): Sentence[] {
  return quote === undefined || quote.includes(text) ? sentencesOf(text) : [{ quote, text }];
}

/** A row of a page has no text of its own, so each cell is its own quote. */
function statement(row: TableRow, label: string, value: string, lead: string): Sentence {
  const quoted = row.quote === undefined ? { quote: value, lead: lead || undefined } : { quote: row.quote };
  return { ...quoted, label, text: `${label}: ${value}` };
}

/** Two columns are a list of properties. The name of the second tells what a bare value is. */
function pairBlock(row: BodyRow, [, label = '']: string[]): RowBlock {
  const [name, value] = [textAt(row, 0), textAt(row, 1)];
  if (isQuestion(name)) return { kind: 'record', name, sentences: proseIn(value, row) };
  const sentences =
    name === '' || !isValue(value) ? [] : [statement(row, name.includes('_') ? humanize(name) : name, value, name)];
  return { kind: 'body', sentences, intro: joined(row.intro, isColumnOf('values', label) ? undefined : label) };
}

function rowBlocks(rows: BodyRow[], labels: string[]): RowBlock[] {
  if (labels.length === 3 && isColumnOf('values', labels[2] ?? ''))
    return rows.map((row) => propertyBlock(row, labels));
  const naming = namingColumns(rows, labels);
  // A bare number names a row only with its header: "Zone 2".
  const partOf = (row: TableRow, at: number): string =>
    /\p{L}/u.test(textAt(row, at)) ? textAt(row, at) : `${labels[at]} ${textAt(row, at)}`.trim();
  const nameOf = (row: TableRow): string =>
    [...new Set(naming.filter((at) => textAt(row, at)).map((at) => partOf(row, at)))].join(' / ');
  const namesakes = groupBy(rows, (row) => `${row.intro} ${nameOf(row)}`);
  return rows.map((row): RowBlock => {
    const [name, lead] = [nameOf(row), textAt(row, naming[0] ?? 0)];
    const others = [...row.cells.keys()].filter((at) => !naming.some((own) => row.cells[own] === row.cells[at]));
    if (isQuestion(name)) {
      const answer = others.map((at) => textAt(row, at)).reduce((a, b) => (b.length > a.length ? b : a), '');
      return { kind: 'record', name, sentences: proseIn(answer, row) };
    }
    if (lead === '' || namesakes.get(`${row.intro} ${name}`)?.length !== 1) return { kind: 'body', sentences: [] };
    const sentences = others
      .filter((at) => labels[at] && isValue(textAt(row, at)) && !row.cells[at]?.isApart)
      .map((at) => statement(row, labels[at] ?? '', textAt(row, at), lead));
    return { kind: 'record', name, sentences, intro: row.intro };
  });
}

/** The column that names a row, and the next ones where it takes more to tell the rows apart. */
function namingColumns(rows: BodyRow[], labels: string[]): number[] {
  const isWordy = (at: number): boolean =>
    rows.every((row) => !hasDigit(textAt(row, at).charAt(0)) && !/^\p{Sc}/u.test(textAt(row, at)));
  const named = labels.findIndex((label) => isColumnOf('names', label));
  const naming = [Math.max(0, named)];
  const distinct = (columns: number[]): number =>
    new Set(rows.map((row) => [row.intro, ...columns.map((at) => textAt(row, at))].join('\n'))).size;
  for (let at = 0; at < Math.min(labels.length - 1, MAX_NAME_COLUMNS); at++) {
    // A column of figures names a row only beside a merged cell, as in a table by weight.
    const mayName = isWordy(at) || rows.some((row, index) => row.cells[at - 1] === rows[index + 1]?.cells[at - 1]);
    if (mayName && distinct([...naming, at]) > distinct(naming)) naming.push(at);
  }
  return naming;
}

/** A row under "Plan | Property | Value" is one statement. Under "Category | Property | Value", it names no thing. */
function propertyBlock(row: BodyRow, [first = '']: string[]): RowBlock {
  const [name, property, value] = [textAt(row, 0), textAt(row, 1), textAt(row, 2)];
  const sentences = property && isValue(value) ? [statement(row, property, value, property)] : [];
  if (first === '' || isColumnOf('groups', first)) return { kind: 'body', sentences, intro: joined(row.intro, name) };
  return { kind: 'record', name, sentences, intro: row.intro };
}
