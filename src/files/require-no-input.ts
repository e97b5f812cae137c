import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CasewrightError } from '../base/errors.js';

/** A write goes through a link, so a link and its target are one file. */
export function isSameFile(a: string, b: string): boolean {
  const placeOf = (file: string): string =>
    existsSync(file) && statSync(file).isFile() ? realpathSync(file) : resolve(file);
  return placeOf(a) === placeOf(b);
}

export function requireNoInput(file: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && isSameFile(input, file))) {
    const message = `${file} is an input of this command, and would be overwritten; name another file`;
    throw new CasewrightError('option_invalid', message);
  }
}
