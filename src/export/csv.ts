import { stringify } from 'csv-stringify/sync';
import { type Case, payloadOf } from '../core/case.js';
import { isObject } from '../core/json.js';
import { labelOf } from '../core/labels.js';
import { groupBy } from '../core/lists.js';
import { messageOf } from '../verify/case-scene.js';
import { CSV_COLUMNS, FORMULA_START } from '../verify/case-table.js';
import { type Exporter, expectedInWords, noteOn } from './exporter.js';

type Row = Record<string, unknown>;

/** A cell that a spreadsheet would run gets a quote in front, which makes it text. */
function csvOf(rows: Row[], columns: readonly string[]): string {
  const cellOf = (value: unknown): string => {
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    return FORMULA_START.test(text) ? `'${text}` : text;
  };
  // Quoting every cell keeps it whole where a spreadsheet splits at semicolons.
  return stringify([columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))], {
    quoted: true,
    record_delimiter: 'windows',
  });
}

/** It loses nothing, and `run`, `check` and `export` read it back. */
export const toCsv: Exporter = (cases, { rulebook }) => {
  const rows = cases.map((one) => ({
    ...one,
    input: JSON.stringify(one.input),
    message: messageOf(one, rulebook.schema),
  }));
  // Without the mark, Excel reads UTF-8 as its own code page.
  return { files: [{ part: 'cases', extension: 'csv', text: `\ufeff${csvOf(rows, CSV_COLUMNS)}` }], notes: [] };
};

const GALTEA_COLUMNS = {
  behavior: ['instance_id', 'goal', 'user_persona', 'input', 'scenario', 'stopping_criterias', 'max_iterations'],
  accuracy: ['instance_id', 'input', 'expected_output', 'context', 'tag', 'source'],
  security: ['instance_id', 'input', 'expected_output', 'tag', 'source'],
};

export const toGaltea: Exporter = (cases, { rulebook: { schema } }) => {
  const typeOf = ({ kind }: Case): keyof typeof GALTEA_COLUMNS => (kind === 'populated' ? 'accuracy' : kind);
  const isPlanted = (one: Case): boolean => one.kind === 'security' && one.labels.attack === 'indirect_injection';
  const inputOf = (one: Case): string => {
    const [message, payload] = [messageOf(one, schema), one.kind === 'accuracy' ? one.input : payloadOf(one)];
    const isBare = !isObject(payload) || (Object.keys(payload).length === 1 && schema.message?.path.length === 1);
    if (message !== undefined && (one.kind === 'security' || isBare)) return message;
    return JSON.stringify(isObject(payload) && message !== undefined ? { user_message: message, ...payload } : payload);
  };
  const rowOf = (one: Case, index: number): Row => ({
    instance_id: index,
    input: inputOf(one),
    expected_output: expectedInWords(one),
    context: Object.keys(one.context).length > 0 ? one.context : undefined,
    tag: labelOf(one.labels),
    source: one.expected.sources?.map(({ document }) => document).join(', ') || one.id,
    goal: one.story.goal ?? one.story.summary ?? '',
    user_persona: one.story.persona ?? '',
    scenario: one.story.summary,
    // Galtea splits a list at these two, and has no escape for them.
    stopping_criterias: one.story.stop_when?.map((criterion) => criterion.replace(/[;|]/g, ',')).join(';'),
    max_iterations: one.story.max_turns,
  });
  // Without its field, such a case would pass against any agent.
  const isLost = (one: Case): boolean => isPlanted(one) || (one.kind !== 'behavior' && one.story.turns !== undefined);
  const carried = cases.filter((one) => !isLost(one));
  return {
    files: [...groupBy(carried, typeOf)].map(([part, own]) => ({
      part,
      extension: 'csv',
      text: csvOf(own.map(rowOf), GALTEA_COLUMNS[part]),
    })),
    notes: [
      ...noteOn(
        cases,
        isLost,
        'Attacks planted in a field, and cases with scripted turns, are left out: Galtea would not send what they test',
      ),
      ...noteOn(
        cases,
        (one) => one.kind === 'security',
        'Security cases carry their message, and not the rest of the payload',
      ),
      ...noteOn(
        cases,
        (one) => one.kind === 'behavior',
        "Galtea's behavior file has no column for the expected answer",
      ),
      ...noteOn(cases, ({ facts }) => facts, 'Facts are not carried'),
    ],
  };
};
