import { CasewrightError } from '../base/errors.js';
import { isObject } from '../base/json.js';
import { readRecords } from '../files/read-records.js';
import { RESULT_VERSION, type Result, STATUSES } from './result.js';

export function readResults(file: string): Result[] {
  const records = readRecords(file);
  // Compared with nothing, every run would be free of regressions.
  if (records.length === 0) {
    throw new CasewrightError('file_invalid', `${file}: no results; name a file that "casewright run" wrote`);
  }
  return records.map(({ value, place }) => {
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
