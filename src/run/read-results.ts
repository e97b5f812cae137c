import { CasewrightError } from '../core/errors.js';
import { isObject } from '../core/json.js';
import { readRecords } from '../core/read-records.js';
import { RESULT_VERSION, type Result, STATUSES } from '../core/result.js';

export function readResults(file: string): Result[] {
  return readRecords(file).map(({ value, place }) => {
    if (!isObject(value) || typeof value.id !== 'string' || !STATUSES.some((status) => status === value.status)) {
      throw new CasewrightError('file_invalid', `${place}: not a result; name a file that "casewright run" wrote`);
    }
    if (value.version !== RESULT_VERSION) {
      throw new CasewrightError(
        'file_invalid',
        `${place}: version must be ${RESULT_VERSION}; a later version needs a newer Casewright`,
      );
    }
    return value as unknown as Result;
  });
}
