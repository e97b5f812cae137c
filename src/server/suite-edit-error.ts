import { CasewrightError } from '../base/errors.js';
import type { SuiteProblem } from './api.js';

/** A fault of an unsaved suite, with its place. */
export class SuiteEditError extends CasewrightError {
  constructor(readonly problem: SuiteProblem) {
    super('suite_invalid', problem.message);
  }
}
