import { CasewrightError } from '../base/errors.js';
import { formatPath, isObject, type JsonObject, type Path } from '../base/json.js';
import { oneSlipFrom } from '../base/words.js';
import { readTable } from '../files/read-records.js';
import type { SceneSchema } from '../schema/scene.js';
import { CASE_VERSION, type Case } from './case.js';
import { caseFormat } from './case-format.js';
import type { AnyCase } from './case-scene.js';
import { casesFromRows, TABLE_COLUMNS } from './case-table.js';

export interface ReadCase {
  case: AnyCase;
  /** `cases.jsonl:12` */
  place: string;
}

/** Reads JSON Lines, JSON, CSV or a workbook. The schema says what a bare message or a column named after a field means. */
export function readCases(file: string, schema: SceneSchema, warn?: (message: string) => void): ReadCase[] {
  const table = readTable(file, { columns: [...TABLE_COLUMNS, ...schema.payload.root.keys] });
  for (const warning of table.warnings) warn?.(warning);
  const lines = table.hasCells ? casesFromRows(table, schema, warn) : table.records;
  const cases = lines.map(({ value, place }, index) => ({ case: toCase(value, place, `case-${index + 1}`), place }));
  const unchecked = new Set(cases.flatMap((line) => uncheckedIn(line.case)));
  if (unchecked.size > 0) {
    const fix = 'If the agent is to be held to that, use a key that docs/cases.md lists, such as expected.fields';
    warn?.(`${file}: Casewright does not check ${[...unchecked].slice(0, 8).join(', ')}. ${fix}.`);
  }
  return cases;
}

export function toCase(value: unknown, place: string, id: string): AnyCase {
  if (!isObject(value) || value.input === undefined) {
    const fix = 'write one JSON object a line, with the payload under "input"';
    throw new CasewrightError('file_invalid', `${place}: not a case; ${fix}`);
  }
  const issue = caseFormat.safeParse(value).error?.issues[0];
  if (issue) throw new CasewrightError('file_invalid', `${place}: ${formatPath(issue.path as Path)} ${issue.message}`);
  if (isObject(value.expected)) requireNoSlips(value.expected, place);
  return { ...value, id: String(value.id ?? id) } as unknown as AnyCase;
}

const EXPECTED = caseFormat.shape.expected.unwrap().shape;
const EXPECTED_KEYS = Object.keys(EXPECTED);
const ENTRY_KEYS = (['tools', 'calls', 'says'] as const).map(
  (list) => [list, Object.keys(EXPECTED[list].unwrap().element.shape)] as const,
);
const OTHER_NAMES_FOR_ARGUMENTS = ['args', 'arguments', 'with', 'params', 'parameters', 'input'];

/** Users' own keys are kept, so a misspelt one would be a check that is never made. */
function requireNoSlips(expected: JsonObject, place: string): void {
  requireNoSlip(expected, EXPECTED_KEYS, `${place}: expected`);
  for (const [list, keys] of ENTRY_KEYS) {
    for (const [index, entry] of ((expected[list] ?? []) as JsonObject[]).entries()) {
      requireNoSlip(entry, keys, `${place}: expected.${list}[${index}]`);
    }
  }
}

function requireNoSlip(given: JsonObject, keys: string[], place: string): void {
  for (const key of Object.keys(given).filter((one) => !keys.includes(one))) {
    const [synonym] = OTHER_NAMES_FOR_ARGUMENTS.includes(key)
      ? OTHER_NAMES_FOR_ARGUMENTS.filter((one) => keys.includes(one))
      : [];
    const isScrambled = (one: string): boolean => [...one].sort().join() === [...key].sort().join();
    const meant =
      synonym ?? oneSlipFrom(key.replace(/y$/, 'ies'), keys) ?? oneSlipFrom(key, keys) ?? keys.find(isScrambled);
    // Beside the real key, it is somebody's own.
    if (meant === undefined || Object.hasOwn(given, meant)) continue;
    const fix = `try "${meant}", or if the key is your own, give it a name less like that`;
    throw new CasewrightError('file_invalid', `${place}: unknown key "${key}"; ${fix}`);
  }
}

/** The user's own keys, where they stand as expectations do. */
function uncheckedIn(testCase: AnyCase): string[] {
  const inside = Object.keys(testCase.expected ?? {}).filter((key) => !EXPECTED_KEYS.includes(key));
  const beside = Object.keys(testCase).filter((key) => /^expect(?!ed$)/i.test(key));
  return [...inside.map((key) => `expected.${key}`), ...beside];
}

/** A case that was written elsewhere, with the parts that it leaves out. One that has them all stays as it is. */
export function completeCase(testCase: AnyCase): Case {
  const { kind = 'populated', labels = {}, story = {}, context = {}, expected = {}, truth = 'none' } = testCase;
  const { provenance = { model: 'none', seed: 0 } } = testCase;
  return { version: CASE_VERSION, ...testCase, kind, labels, story, context, expected, truth, provenance };
}
