import type { ExpectedCall } from '../../../core/case.js';
import { CasewrightError } from '../../../core/errors.js';
import { getAt, isObject, type Json, type JsonObject, leavesOf, type Path } from '../../../core/json.js';
import { Random } from '../../../core/random.js';
import { type Sketch, withValue } from '../../../core/sketch.js';
import { nameInWords } from '../../../core/words.js';
import type { Sitting } from '../../../populate/brief.js';
import type { Field } from '../../../schema/field.js';
import type { Schema } from '../../../schema/schema.js';
import type { Errand } from './errands.js';

/** The arguments of an errand's calls, before any text is written. They agree with the scene and with the rules' answers. */
export function settleCalls(
  { tools, link }: Errand,
  { setting, scene, locale, random }: Sitting,
  hasOptions: boolean,
): ExpectedCall[] {
  const { schema, rulebook, now } = setting;
  const known = new Map<string, Json>();
  const stated = leavesOf(scene, true).filter(
    ([path]) =>
      path.length > 1 && !schema.fieldAt(path).is('ground-truth') && schema.fieldAt(path) !== schema.message?.field,
  );
  for (const [path, value] of [
    ...stated,
    ...rulebook.decide(scene).answers.map(({ path, value }): [Path, Json] => [path, value]),
  ]) {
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
  const fill = (target: Schema, extra: [Path, Sketch][], isBare: boolean): Json => {
    const { root } = target;
    const agreed = root.keys
      .map((key): [Path, Sketch] => [[key], knownValue(root.member(key))])
      .filter(([path, value]) => value !== undefined && (!isBare || root.at(path).isRequired));
    const sketchOf = (values: [Path, Sketch][]): Sketch =>
      values.reduce<Sketch>((sketch, [path, value]) => withValue(sketch, path, value), undefined);
    const settings = { random: new Random(random.seed()), now, locale, wish: isBare ? {} : undefined };
    try {
      return target.fill({ ...settings, fixed: sketchOf([...agreed, ...extra]) });
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      return target.fill({ ...settings, fixed: sketchOf(extra) });
    }
  };
  const argumentsOf = (input: Schema, extra: [Path, Sketch][] = []): JsonObject => {
    const value = fill(input, extra, !hasOptions);
    return isObject(value) ? value : {};
  };

  const [first, second] = tools;
  if (!link || !first?.output || !second) {
    return tools.map(({ name, input }) => ({ name, arguments: argumentsOf(input) }));
  }
  const key = second.input.root.keys.find((name) => nameInWords(name) === nameInWords(link.name)) as string;
  const later = argumentsOf(second.input);
  const result = fill(first.output, [[link.path, getAt(later, [key])]], false);
  return [
    { name: first.name, arguments: argumentsOf(first.input), result },
    { name: second.name, arguments: later, chained: [key] },
  ];
}
