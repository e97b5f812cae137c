import { CasewrightError } from '../core/errors.js';
import type { Json, JsonObject, Path } from '../core/json.js';
import { columnKey } from '../core/read-records.js';
import { knownPart, withValue } from '../core/sketch.js';
import type { Field } from '../schema/field.js';
import { readCell } from '../schema/read-cell.js';
import type { SceneSchema } from '../schema/scene.js';

const TEXT_COLUMNS = ['id', 'kind', 'spec', 'truth', 'review'] as const;
const JSON_COLUMNS = ['labels', 'story', 'input', 'context', 'facts', 'expected', 'provenance'] as const;

/** The columns of Casewright's own CSV, in order. `message` is there to be read; `input` has it too. */
export const CSV_COLUMNS = ['id', 'kind', 'spec', 'message', ...JSON_COLUMNS, 'truth', 'review'] as const;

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

const unescaped = (cell: string): string => (cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell);

function parsed(cell: string): Json | undefined {
  try {
    return JSON.parse(cell) as Json;
  } catch {
    return undefined;
  }
}

/** A row as a case: Casewright's own columns, a column for each field of the payload, or a message and its answer. */
export function caseFromRow(row: JsonObject, schema: SceneSchema, place: string): Json {
  const { root } = schema.payload;
  let line: Json = { input: {} };
  let message: string | undefined;
  let hasInput = false;
  const set = (path: Path, value: Json): void => {
    line = withValue(line, path, value);
  };
  for (const [name, written] of Object.entries(row)) {
    const [key, cell] = [columnKey(name), unescaped(String(written))];
    if (cell === '') continue;
    // A spreadsheet saves TRUE and FALSE in capitals.
    const value = parsed(/^(true|false)$/i.test(cell) ? cell.toLowerCase() : cell);
    const field = schema.fields.find(
      ({ path }) => path[0] === 'payload' && columnKey(path.slice(1).join(' ')) === key,
    )?.field;
    const isWhole =
      JSON_COLUMNS.some((column) => column === key) &&
      (key === 'input' ? value !== undefined && root.allows(value) : false);
    if (isWhole || (JSON_COLUMNS.some((column) => column === key) && typeof value === 'object' && value !== null)) {
      set([key], value as Json);
      hasInput ||= key === 'input';
    } else if (TEXT_COLUMNS.some((column) => column === key) && !(field && !('input' in row))) set([key], cell);
    else if (field && !('input' in row && key === 'message')) {
      // A value that the schema forbids stays, since testing the agent with it may be the point.
      set([...homeOf(field), ...field.path], readCell(cell, field) ?? (value === undefined ? cell : value));
    } else if (['input', 'message', 'question'].includes(key)) message = cell;
    else if (key === 'expected') set(['expected', 'answer'], cell);
    else if (/^expected[._]/i.test(name) && !Object.hasOwn(ALIASES, key)) {
      set(['expected', 'fields', ...name.slice('expected.'.length).split('.')], value ?? cell);
    } else if (Object.hasOwn(ALIASES, key)) set(ALIASES[key] as Path, cell);
  }
  if (message === undefined || hasInput) return line;
  if (/^\s*\{\s*"/.test(message)) {
    throw new CasewrightError('file_invalid', `${place}: the input starts like JSON but is not; check its quotes`);
  }
  const path = schema.message ? ['input', ...schema.message.path] : ['story', 'message'];
  return withValue(line, path, schema.message ? knownPart(schema.message.holding(message)) : message);
}

function homeOf(field: Field): Path {
  return field.is('ground-truth') ? ['expected', 'fields'] : [field.is('session-wide') ? 'context' : 'input'];
}
