import { CasewrightError } from '../../../base/errors.js';
import { isObject, type Json, type JsonObject, leavesOf, type Path } from '../../../base/json.js';
import { Random } from '../../../base/random.js';
import { type Sketch, withValue } from '../../../base/sketch.js';
import { DAY_SECONDS, toDateTime, toSeconds } from '../../../base/time.js';
import { nameInWords } from '../../../base/words.js';
import type { ExpectedCall } from '../../../formats/case.js';
import type { FilledCase } from '../../../populate/writer.js';
import type { Field } from '../../../schema/field.js';
import { isIdName, LOOKBACK_DAYS } from '../../../schema/plausible-text.js';
import type { Schema } from '../../../schema/schema.js';
import { guessIsUpdate, guessLooksBack } from '../../guesses.js';
import type { Tool } from '../../toolbox.js';
import type { ToolRequest } from './tool-requests.js';

const MAX_DRAWS = 12;

/** The arguments of a request's calls, before any text is written. They agree with the scene and with the rules' answers. */
export function settleCalls(
  { tools, link }: ToolRequest,
  { context, scene, locale, random }: FilledCase,
  hasOptions: boolean,
): ExpectedCall[] {
  const { schema, rulebook, now } = context;
  const { answers, deeds } = rulebook.decide(scene);
  const [first, second] = tools;
  if (first?.permission.isRuled) {
    const ruled = deeds?.calls.find(({ tool, must }) => tool === first.name && must === 'once')?.with ?? {};
    const values = Object.entries(ruled).reduce<Json>((all, [key, value]) => withValue(all, key.split('.'), value), {});
    return [{ name: first.name, arguments: values as JsonObject }];
  }
  const known = new Map<string, Json>();
  const stated = leavesOf(scene, true).filter(
    ([path]) => path.length > 1 && !schema.fieldAt(path).is('ground-truth') && !schema.isPlumbing(path),
  );
  for (const [path, value] of [...stated, ...answers.map(({ path, value }): [Path, Json] => [path, value])]) {
    known.set(nameInWords(String(path.at(-1))), value);
  }
  const knownValue = (field: Field): Json | undefined => {
    const value = known.get(nameInWords(field.name));
    if (value !== undefined && value !== null && field.allows(value)) return value;
    // A reason of "damaged" goes with the flag `damaged`.
    const flagOf = (listed: Json): Json | undefined => known.get(nameInWords(String(listed)));
    if (!field.values?.some((listed) => typeof flagOf(listed) === 'boolean')) return undefined;
    return (
      field.values.find((listed) => flagOf(listed) === true) ?? field.values.find((listed) => flagOf(listed) !== false)
    );
  };
  const fill = (target: Schema, extra: [Path, Sketch][], isBare: boolean, today: string): Json => {
    const { root } = target;
    const agreed = root.keys
      .filter((key) => !root.member(key).certain.some(({ readOnly }) => readOnly))
      .map((key): [Path, Sketch] => [[key], knownValue(root.member(key))])
      .filter(([path, value]) => value !== undefined && (!isBare || root.at(path).isRequired));
    const sketchOf = (values: [Path, Sketch][]): Sketch =>
      values.reduce<Sketch>((sketch, [path, value]) => withValue(sketch, path, value), undefined);
    const settings = { random: new Random(random.seed()), now: today, locale, wish: isBare ? {} : undefined };
    try {
      return target.fill({ ...settings, fixed: sketchOf([...agreed, ...extra]) });
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      return target.fill({ ...settings, fixed: sketchOf(extra) });
    }
  };
  const argumentsOf = (tool: Tool): JsonObject => {
    let value = fill(tool.input, [], !hasOptions, todayFor(tool, now));
    for (let tries = 0; tries < MAX_DRAWS && changesNothing(tool, value); tries++) {
      value = fill(tool.input, [], false, todayFor(tool, now));
    }
    return isObject(value) ? value : {};
  };

  if (!link || !first || !second) return tools.map((tool) => ({ name: tool.name, arguments: argumentsOf(tool) }));
  const key = link.argument;
  const later = argumentsOf(second);
  const value = later[key] ?? null;
  const result = first.output ? fill(first.output, [[link.inResult, value]], false, now) : { [key]: value };
  return [
    { name: first.name, arguments: argumentsOf(first), result },
    { name: second.name, arguments: later, chained: [key] },
  ];
}

/** An update that names its record and no new value. */
function changesNothing({ name, input }: Tool, values: Json): boolean {
  const isId = (key: string): boolean => isIdName([key]);
  return guessIsUpdate(name) && Object.keys(values ?? {}).every(isId) && !input.root.keys.every(isId);
}

/** Dates are sampled from the weeks before this time. For a tool that books ahead, it is moved into the future. */
function todayFor({ name, description }: Tool, now: string): string {
  return guessLooksBack(`${name} ${description}`)
    ? now
    : toDateTime(toSeconds(now) + LOOKBACK_DAYS * DAY_SECONDS + DAY_SECONDS);
}
