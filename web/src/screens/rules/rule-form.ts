// A rule as its form holds it. Each map is text with a `name: expression` line for each entry, so that half a line is kept too.
import type { Json, JsonObject } from '../../api.js';
import { at, isObject, listAt } from '../../json.js';

const MAPS = ['let', 'expect', 'state'];
const TITLES: Record<string, string> = {
  let: 'Names',
  expect: 'Expected answers',
  state: 'State afterwards',
  with: 'Arguments',
};

const textOf = (expression: Json): string =>
  Array.isArray(expression) ? `[${expression.join(', ')}]` : String(expression).trim().replace(/\n\s*/g, '\n  ');

export const toLines = (map: Json | undefined): string =>
  Object.entries(isObject(map) ? map : {})
    .map(([name, expression]) => `${name}: ${textOf(expression)}`)
    .join('\n');

/** An indented line goes on with the one before. An entry that reads as one of `saved` does keeps its spelling. */
export function fromLines(text: string, title: string, saved: (Json | undefined)[]): JsonObject | undefined {
  const entries = new Map<string, Json>();
  for (const line of text.split(/\n(?=\S)/).filter((one) => one.trim() !== '')) {
    const [name = '', expression = ''] = line.split(/:(.*)/s).map((part) => part.trim());
    if (name === '' || expression === '') throw new Error(`${title}: write "${line.trim()}" as name: expression.`);
    if (entries.has(name))
      throw new Error(`${title}: ${name} is named twice. Join the two with && or ||, or remove one.`);
    const same = saved.map((map) => at(map, name)).find((old) => old !== undefined && textOf(old) === expression);
    entries.set(name, same ?? expression);
  }
  return entries.size === 0 ? undefined : Object.fromEntries(entries);
}

export const namesIn = (lines: Json | undefined): string[] => String(lines ?? '').match(/^[\w.]+(?=:)/gm) ?? [];

export function formOf(rule: Json | undefined): JsonObject {
  const { draft: _, ...written } = isObject(rule) ? rule : ({} as JsonObject);
  const calls = listAt(rule, 'calls').map((call) => ({ ...(call as JsonObject), with: toLines(at(call, 'with')) }));
  const maps = Object.fromEntries(MAPS.map((key) => [key, toLines(written[key])]));
  return { ...written, when: written.when ?? '', ...maps, calls, says: listAt(rule, 'says') };
}

/** Undefined for an empty form. It throws for a line that can't be read. Keys that the form has no field for stay. */
export function ruleOf(form: JsonObject, saved: Json | undefined): JsonObject | undefined {
  const mapOf = (text: Json | undefined, key: string, olds: Json[]): Json | undefined =>
    fromLines(
      String(text ?? ''),
      TITLES[key] ?? key,
      olds.map((old) => at(old, key)),
    );
  const calls = listAt(form, 'calls').map((call) =>
    filled({ ...(call as JsonObject), with: mapOf(at(call, 'with'), 'with', listAt(saved, 'calls')) }),
  );
  const maps = Object.fromEntries(MAPS.map((key) => [key, mapOf(form[key], key, [saved ?? null])]));
  const says = listAt(form, 'says').map((saying) => filled(saying as JsonObject));
  const { when, let: names, expect, state, ...others } = { ...form, ...maps } as JsonObject;
  const rule = filled({ when, let: names, expect, ...others, calls, says, state });
  return Object.keys(rule).length === 0 ? undefined : rule;
}

function filled(object: Record<string, Json | undefined>): JsonObject {
  const isFilled = (value: Json | undefined): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined && (typeof value !== 'string' || value.trim() !== '');
  return Object.fromEntries(Object.entries(object).filter(([, value]) => isFilled(value))) as JsonObject;
}

/** The result of reading a form, or what is wrong with it. */
export function attempt<T>(read: () => T): { value?: T; fault?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}
