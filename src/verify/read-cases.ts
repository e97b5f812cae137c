import { CASE_VERSION, type Case } from '../core/case.js';
import { caseFormat } from '../core/case-format.js';
import { CasewrightError } from '../core/errors.js';
import { formatPath, isObject, type Path } from '../core/json.js';
import { isTable, readRecords } from '../core/read-records.js';
import type { SceneSchema } from '../schema/scene.js';
import type { AnyCase } from './case-scene.js';
import { caseFromRow, TABLE_COLUMNS } from './case-table.js';

export interface ReadCase {
  case: AnyCase;
  /** `cases.jsonl:12` */
  place: string;
}

/** Reads JSON Lines, JSON or CSV. The schema says what a bare message or a column named after a field means. */
export function readCases(file: string, schema: SceneSchema): ReadCase[] {
  const fields = schema.payload.root.keys;
  return readRecords(file, [...TABLE_COLUMNS, ...fields]).map(({ value, place }, index) => {
    const line = isTable(file) && isObject(value) ? caseFromRow(value, schema, place) : value;
    return { case: toCase(line, place, `case-${index + 1}`), place };
  });
}

export function toCase(value: unknown, place: string, id: string): AnyCase {
  if (!isObject(value) || value.input === undefined) {
    const fix = 'write one JSON object a line, with the payload under "input"';
    throw new CasewrightError('file_invalid', `${place}: not a case; ${fix}`);
  }
  const issue = caseFormat.safeParse(value).error?.issues[0];
  if (issue) throw new CasewrightError('file_invalid', `${place}: ${formatPath(issue.path as Path)} ${issue.message}`);
  return { ...value, id: String(value.id ?? id) } as unknown as AnyCase;
}

/** A case that was written elsewhere, with the parts that it leaves out. One that has them all stays as it is. */
export function completeCase(testCase: AnyCase): Case {
  const { kind = 'populated', labels = {}, story = {}, context = {}, expected = {}, truth = 'none' } = testCase;
  const { provenance = { model: 'none', seed: 0 } } = testCase;
  return { version: CASE_VERSION, ...testCase, kind, labels, story, context, expected, truth, provenance };
}
