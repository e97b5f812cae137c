import { type Case, payloadOf } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { getAt, type Json, type JsonObject, type Path } from '../core/json.js';
import type { Turn } from '../core/result.js';
import { withValue } from '../core/sketch.js';
import type { Schema } from '../schema/schema.js';
import type { Move } from './simulate-user.js';
import type { Stage } from './stage.js';

/** The input for a later turn. Changes that the schema refuses are dropped, so every turn is as valid as the first. */
export function nextInput(stage: Stage, schema: Schema, testCase: Case, last: Turn, { message, changes }: Move): Json {
  const set = (input: Json, [path, value]: [Path, Json]): Json => withValue(input, path, value);
  const faultIn = (input: Json): string | undefined => {
    const answers = stage.groundTruth.map((path): [Path, Json | undefined] => [
      path,
      getAt(testCase.expected.fields, path),
    ]);
    return schema.validate(
      answers
        .filter((entry): entry is [Path, Json] => entry[1] !== undefined)
        .reduce(set, payloadOf({ ...testCase, input })),
    );
  };
  const said = carrying(stage, last, message);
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

/** A list of messages grows with the chat, or failing that holds the latest alone. */
function carrying({ message: field }: Stage, { input, reply }: Turn, message: string): Json[] {
  if (!field) return [input];
  if (!field.isChat) return [withValue(input, field.path, message)];
  const earlier = (getAt(input, field.path) ?? []) as JsonObject[];
  const own = { role: 'user', ...earlier.at(-1), content: message };
  const lists = ['assistant', 'ai', 'agent', 'bot', 'model'].map((role) => [
    ...earlier,
    { ...own, role, content: reply },
    own,
  ]);
  return [...lists, [own]].map((list) => withValue(input, field.path, list));
}
