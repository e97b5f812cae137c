import { randomInt, randomUUID } from 'node:crypto';
import { CasewrightError } from '../base/errors.js';
import { getAt, type Json, type Path } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { type Case, payloadOf } from '../formats/case.js';
import type { Turn } from '../formats/result.js';
import { MessagePlace } from '../schema/message-place.js';
import type { Schema } from '../schema/schema.js';
import type { CustomerMessage } from './customer.js';
import type { PlaySettings } from './play-settings.js';

/** The input for a later turn. Changes that the schema refuses are dropped, so every turn is as valid as the first. */
export function nextInput(
  settings: PlaySettings,
  schema: Schema,
  testCase: Case,
  last: Turn,
  { message, changes = [] }: CustomerMessage,
): Json {
  const set = (input: Json, [path, value]: [Path, Json]): Json => withValue(input, path, value);
  const faultIn = (input: Json): string | undefined => {
    const answers = settings.groundTruth.map((path): [Path, Json | undefined] => [
      path,
      getAt(testCase.expected.fields, path),
    ]);
    return schema.validate(
      answers
        .filter((entry): entry is [Path, Json] => entry[1] !== undefined)
        .reduce(set, payloadOf({ ...testCase, input })),
    );
  };
  const said = settings.message
    ? new MessagePlace(settings.message).addTurn(last.input, last.reply, message, newId)
    : [last.input];
  const candidates = [...said.map((input) => changes.reduce(set, input)), ...said];
  // A case that was written elsewhere may never have been valid.
  const valid =
    candidates.find((input) => faultIn(input) === undefined) ??
    (faultIn(testCase.input) === undefined ? undefined : said[0]);
  if (valid !== undefined) return valid;
  throw new CasewrightError(
    'simulation_failed',
    `the user's next message does not fit the schema: ${faultIn(said[0] ?? null)}`,
  );
}

/** An id of the same form, which a pattern or a format may demand. */
function newId(old: string): string {
  if (/^[\da-f-]{36}$/i.test(old) || !/\d{3}/.test(old)) return randomUUID();
  return old.replace(/\d/g, () => String(randomInt(1, 10)));
}
