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
  const lines = table.hasCells ? casesFromRows(table, schema) : table.records;
  return lines.map(({ value, place }, index) => ({ case: toCase(value, place, `case-${index + 1}`), place }));
}

export function toCase(value: unknown, place: string, id: string): AnyCase {
  if (!isObject(value) || value.input === undefined) {
    const fix = 'write one JSON object a line, with the payload under "input"';
    throw new CasewrightError('file_invalid', `${place}: not a case; ${fix}`);
  }
  const issue = caseFormat.safeParse(value).error?.issues[0];
  if (issue) throw new CasewrightError('file_invalid', `${place}: ${formatPath(issue.path as Path)} ${issue.message}`);
  if (isObject(value.expected)) requireNoSlip(value.expected, place);
  return { ...value, id: String(value.id ?? id) } as unknown as AnyCase;
}

const EXPECTED_KEYS = Object.keys(caseFormat.shape.expected.unwrap().shape);

/** Users' own keys are kept, so a misspelt one would be a check that is never made. */
function requireNoSlip(expected: JsonObject, place: string): void {
  for (const key of Object.keys(expected).filter((one) => !EXPECTED_KEYS.includes(one))) {
    const meant = oneSlipFrom(key.replace(/y$/, 'ies'), EXPECTED_KEYS) ?? oneSlipFrom(key, EXPECTED_KEYS);
    // Beside the real key, it is somebody's own.
    if (meant === undefined || Object.hasOwn(expected, meant)) continue;
    const fix = `try "${meant}", or if the key is your own, give it a name less like that`;
    throw new CasewrightError('file_invalid', `${place}: expected: unknown key "${key}"; ${fix}`);
  }
}

/** A case that was written elsewhere, with the parts that it leaves out. One that has them all stays as it is. */
export function completeCase(testCase: AnyCase): Case {
  const { kind = 'populated', labels = {}, story = {}, context = {}, expected = {}, truth = 'none' } = testCase;
  const { provenance = { model: 'none', seed: 0 } } = testCase;
  return { version: CASE_VERSION, ...testCase, kind, labels, story, context, expected, truth, provenance };
}
