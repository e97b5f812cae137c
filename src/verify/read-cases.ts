import { z } from 'zod';
import { CASE_VERSION } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { formatPath, isObject, type Path } from '../core/json.js';
import { readRecords } from '../core/read-records.js';
import type { AnyCase } from './case-scene.js';

const record = z.record(z.string(), z.unknown(), 'must be an object');
const text = z.string('must be text');

/** Only what Casewright reads is checked, so a case may carry keys of its author's own. */
const caseLine = z.looseObject({
  version: z.literal(CASE_VERSION, `must be ${CASE_VERSION}; a later version needs a newer Casewright`).optional(),
  id: z.union([text, z.number()], 'must be text').optional(),
  spec: text.optional(),
  labels: record.optional(),
  story: z.looseObject({ message: text.optional() }, 'must be an object').optional(),
  context: record.optional(),
  facts: record.optional(),
  expected: z
    .looseObject(
      { fields: record.optional(), ungraded: z.array(text, 'must be a list').optional() },
      'must be an object',
    )
    .optional(),
  provenance: record.optional(),
});

export interface ReadCase {
  case: AnyCase;
  /** `cases.jsonl:12` */
  place: string;
}

export function readCases(file: string): ReadCase[] {
  return readRecords(file, ['input']).map(({ value, place }, index) => {
    if (!isObject(value) || value.input === undefined) {
      throw new CasewrightError(
        'file_invalid',
        `${place}: not a case; write one JSON object a line, with the payload under "input"`,
      );
    }
    const issue = caseLine.safeParse(value).error?.issues[0];
    if (issue) {
      throw new CasewrightError('file_invalid', `${place}: ${formatPath(issue.path as Path)} ${issue.message}`);
    }
    return { case: { ...value, id: String(value.id ?? `case-${index + 1}`) } as unknown as AnyCase, place };
  });
}
