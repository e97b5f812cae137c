import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, type JsonObject, type Path } from '../base/json.js';
import { memoized } from '../base/memo.js';
import { knownPart, memberOf, withValue } from '../base/sketch.js';
import { isNumberText, isTooLong } from '../files/number-spelling.js';
import type { FileRecord, Records } from '../files/records.js';
import { columnKey } from '../files/sheet.js';
import type { Field } from '../schema/field.js';
import { jsonIn, Misspelt, readCell, Spelling } from '../schema/read-cell.js';
import type { SceneSchema } from '../schema/scene.js';

const TEXT_COLUMNS = ['id', 'kind', 'spec', 'truth', 'review'] as const;
const JSON_COLUMNS = ['labels', 'story', 'input', 'context', 'facts', 'expected', 'provenance'] as const;

/** The columns of Casewright's own CSV, in order. `message` is there to be read; `input` has it too. */
export const CSV_COLUMNS = ['id', 'kind', 'spec', 'message', ...JSON_COLUMNS, 'truth', 'review'] as const;

/** A last column, where some case has keys of its author's own: a JSON object of those. */
export const OWN_KEYS_COLUMN = 'own_keys';

/** Other tools' names for parts of a case. */
const ALIASES: Record<string, Path> = {
  instanceid: ['id'],
  expectedoutput: ['expected', 'answer'],
  expectedanswer: ['expected', 'answer'],
  answer: ['expected', 'answer'],
  expectedoutcome: ['expected', 'outcome'],
  outcome: ['expected', 'outcome'],
  goal: ['story', 'goal'],
  persona: ['story', 'persona'],
  userpersona: ['story', 'persona'],
  scenario: ['story', 'summary'],
};

export const TABLE_COLUMNS = [...CSV_COLUMNS, 'question', 'expected_output'];

/** A spreadsheet would run a cell that starts so. Quotes in front count too, so that adding one can be undone. */
export const FORMULA_START = /^'*\s*[=+\-@\t\r＝＋－＠]/;

const unescaped = (cell: Json): Json =>
  typeof cell === 'string' && cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;

/** What a column holds: a field of the payload, a value that is expected, or another part of a case. */
interface Column {
  name: string;
  key: string;
  field?: Field;
  /** Its place in `expected.fields`, for a name such as `expected.fee`. */
  answer?: string[];
  spelling: Spelling;
  /** All its cells are bare numbers. */
  isNumeric: () => boolean;
}

/** Each row as a case: Casewright's own columns, a column for each field of the payload, or a message and its answer. */
export function casesFromRows(
  { records, doubtsPoint }: Records,
  schema: SceneSchema,
  warn?: (message: string) => void,
): FileRecord[] {
  const fieldNamed = (name: string): Field | undefined =>
    schema.fields.find(({ path }) => path[0] === 'payload' && columnKey(path.slice(1).join(' ')) === columnKey(name))
      ?.field;
  const columnOf = memoized((name): Column => {
    const key = columnKey(name);
    const isAnswer = /^expected[._]/i.test(name) && !Object.hasOwn(ALIASES, key) && !fieldNamed(name);
    const [, rest = ''] = /^expected[._ ](.+)/i.exec(name) ?? [];
    const known = Object.hasOwn(ALIASES, key) || fieldNamed(name) ? undefined : fieldNamed(rest)?.path.map(String);
    const answer = known ?? (isAnswer ? rest.split('.') : undefined);
    const cells = (): Json[] =>
      records.map(({ value }) => unescaped(getAt(value, [name]) ?? '')).filter((cell) => cell !== '');
    let isNumeric: boolean | undefined;
    return {
      name,
      key,
      answer,
      field: answer ? schema.payload.root.at(answer) : fieldNamed(name),
      spelling: new Spelling(cells, doubtsPoint),
      isNumeric: () => (isNumeric ??= cells().every(isBareNumber)),
    };
  });
  const unread = new Map<string, string>();
  const cases = records.map(({ value, place }) => {
    const skip = (name: string): void => void unread.set(name, unread.get(name) ?? place);
    const line = caseFromRow(value as JsonObject, columnOf, schema, place, skip);
    if (hasOtherMessage(value, line, schema)) {
      warn?.(
        `${place}: the column "message" differs from the message in "input", which is what is sent. Edit it there.`,
      );
    }
    return { value: line, place };
  });
  for (const [name, place] of unread) {
    warn?.(`${place}: the column "${name}" is not read. If it holds an answer, name it "expected.FIELD".`);
  }
  return cases;
}

function hasOtherMessage(row: Json, line: Json, { message }: SceneSchema): boolean {
  const bare = (text: Json | undefined): string => String(text ?? '').replace(/\s+/g, '');
  const [shown, sent] = [
    bare(unescaped(getAt(row, ['message']) ?? '')),
    bare(message?.read(getAt(line, ['input']) ?? null)),
  ];
  return getAt(row, ['input']) !== undefined && shown !== '' && sent !== '' && shown !== sent;
}

/** A later column overwrites an earlier one. So a whole part goes before a field of it, and a vague name before a plain one. */
function inOrder(row: JsonObject): [string, Json][] {
  const isWhole = (name: string): boolean =>
    JSON_COLUMNS.some((other) => other === columnKey(name)) && /^\s*[{[]/.test(String(row[name]));
  const isEarly = (name: string): boolean => isWhole(name) || ['answer', 'outcome'].includes(columnKey(name));
  return Object.entries(row).sort(([a], [b]) => Number(isEarly(b)) - Number(isEarly(a)));
}

function caseFromRow(
  row: JsonObject,
  columnOf: (name: string) => Column,
  schema: SceneSchema,
  place: string,
  skip: (name: string) => void,
): Json {
  let line: Json = { input: {} };
  let message: string | undefined;
  let hasInput = false;
  const set = (path: Path, value: Json): void => {
    line = withValue(line, path, value);
  };
  for (const [name, written] of inOrder(row)) {
    const [column, cell] = [columnOf(name), unescaped(written)];
    const { key, field, answer } = column;
    if (cell === '') continue;
    const text = String(cell);
    const own = name === OWN_KEYS_COLUMN && !field ? jsonIn(text) : undefined;
    if (isObject(own)) {
      for (const [ownKey, value] of Object.entries(own)) set([ownKey], value);
      continue;
    }
    const json = JSON_COLUMNS.some((other) => other === key) ? jsonIn(text) : undefined;
    const isWhole =
      (typeof json === 'object' && json !== null) ||
      (key === 'input' && json !== undefined && schema.payload.root.allows(json));
    if (isWhole) {
      set([key], json as Json);
      hasInput ||= key === 'input';
    } else if (TEXT_COLUMNS.some((other) => other === key) && !(field && !('input' in row))) set([key], text);
    else if (answer) set(['expected', 'fields', ...answer], cellValue(cell, column, place));
    else if (field && !('input' in row && key === 'message'))
      set([...homeOf(field), ...field.path], cellValue(cell, column, place));
    else if (['input', 'message', 'question'].includes(key)) message = text;
    else if (key === 'expected') set(['expected', 'answer'], text);
    else if (Object.hasOwn(ALIASES, key)) set(ALIASES[key] as Path, text);
    else skip(name);
  }
  if (message === undefined || hasInput) return line;
  if (/^\s*\{\s*"/.test(message)) {
    throw new CasewrightError('file_invalid', `${place}: the input starts like JSON but is not; check its quotes`);
  }
  if (!schema.message) return withValue(line, ['story', 'message'], message);
  return withValue(line, ['input'], knownPart(schema.message.place(memberOf(line, 'input'), message)));
}

function homeOf(field: Field): Path {
  return field.is('ground-truth') ? ['expected', 'fields'] : [field.is('session-wide') ? 'context' : 'input'];
}

/** A value that the schema forbids stays, since testing the agent with it may be the point. */
function cellValue(cell: Json, column: Column, place: string): Json {
  const { name, field, spelling } = column;
  let value = field ? readCell(cell, field, spelling) : cell;
  if (value === cell && !field?.types.length) value = untyped(cell, column);
  if (value instanceof Misspelt) {
    throw new CasewrightError(
      'file_invalid',
      `${place}: the column "${name}" holds ${JSON.stringify(cell)}, ${value.fault}`,
    );
  }
  if (value === cell && field?.allows(cell) === false) value = literalIn(cell);
  return value;
}

/** With no type to go by, a column of numbers is numbers, and any other cell is what it would be in JSON. */
function untyped(cell: Json, { spelling, isNumeric, answer }: Column): Json | Misspelt {
  if (typeof cell !== 'string' || !answer) return cell;
  return (
    (isNumeric() || (/[.,]/.test(cell) && isBareNumber(cell)) ? spelling.number(cell) : undefined) ?? literalIn(cell)
  );
}

/** Not a sum of money, which may be expected as text, nor a code such as 00501 or a long id. */
function isBareNumber(cell: Json): boolean {
  if (typeof cell !== 'string') return typeof cell === 'number';
  return isNumberText(cell) && !/[\p{Sc}\p{Lu}+]|^0\d/u.test(cell) && !isTooLong(cell);
}

function literalIn(cell: Json): Json {
  if (typeof cell !== 'string' || isTooLong(cell)) return cell;
  // A spreadsheet saves TRUE and FALSE in capitals.
  const value = jsonIn(/^(true|false)$/i.test(cell) ? cell.toLowerCase() : cell);
  return value === undefined ? cell : value;
}
