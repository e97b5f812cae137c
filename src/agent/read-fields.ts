import { isObject, type Json, type JsonObject } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import type { AgentConfig } from './agent-config.js';
import { select } from './paths.js';
import { at } from './pick.js';
import { parseJson } from './read-body.js';
import { isAside } from './read-plain.js';

/** The JSON object that a reply is, or that its last code fence holds. */
export function jsonIn(text: string): Json[] {
  const fenced = text.split('```').filter((_, index) => index % 2 === 1);
  const candidates = [text, ...fenced.map((block) => block.replace(/^json\w?/i, ''))];
  return candidates.flatMap((one) => (/^\s*\{/.test(one) ? (parseJson(one) ?? []) : [])).slice(-1);
}

/** At the top, under `fields`, or else in the one member that has it, such as `decision`. */
function usualField(value: Json, name: string): Json[] {
  const under = (parent: Json | undefined): Json[] => [at(parent, name)].filter((one) => one !== undefined);
  const near = [...under(at(value, 'fields')), ...under(value)];
  if (near.length > 0 || !isObject(value)) return near.slice(0, 1);
  const nested = Object.entries(value).flatMap(([key, member]) => (isAside(key) ? [] : under(member)));
  return nested.length === 1 ? nested : [];
}

/**
 * The answers in a reply's structured output. A suite's own paths are tried on the `raw` values too.
 * One that is found nowhere is left out, which is lack of evidence.
 */
export function readFields(
  { data, raw }: { data: Json[]; raw: Json[] },
  paths: NonNullable<AgentConfig['fields']>,
  wanted: string[],
): JsonObject | undefined {
  const mapped = Object.keys(paths);
  const unmapped = wanted.filter((name) => !mapped.some((other) => name === other || name.startsWith(`${other}.`)));
  const atPath = (path: string): Json[] =>
    [...raw, ...data].flatMap((value) => {
      const matches = select(value, path);
      // A path that can match several values gives a list.
      return /\*|\[\?/.test(path) && matches.length > 1 ? [matches] : matches;
    });
  const found = [
    ...Object.entries(paths).map(([name, path]) => ({ name, values: typeof path === 'string' ? atPath(path) : [] })),
    ...unmapped.map((name) => ({ name, values: data.flatMap((value) => usualField(value, name)) })),
  ];
  let fields: Json | undefined;
  for (const { name, values } of found.filter((one) => one.values.length > 0)) {
    fields = withValue(fields, name.split('.'), values.findLast((value) => value !== null) ?? null);
  }
  return fields as JsonObject | undefined;
}
