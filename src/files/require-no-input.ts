import { resolve } from 'node:path';
import { CasewrightError } from '../base/errors.js';

export function requireNoInput(file: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(file))) {
    const message = `${file} is an input of this command, and would be overwritten; name another file`;
    throw new CasewrightError('option_invalid', message);
  }
}
