import { CasewrightError } from '../base/errors.js';
import type { Env } from '../formats/events.js';

/** The variables that `--env` names, and no others. */
export function namedVariables(lists: string[]): Env {
  const names = lists.flatMap((list) => list.split(','));
  const unset = names.find((name) => process.env[name] === undefined);
  if (unset !== undefined) {
    throw new CasewrightError('option_invalid', `--env ${unset}: the variable is not set; set it first`);
  }
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}
