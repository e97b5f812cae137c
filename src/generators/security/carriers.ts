import { CasewrightError } from '../../base/errors.js';
import { getAt, type Path, startsWithPath } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { memberOf, overlay, type Sketch, withValue } from '../../base/sketch.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import type { Field } from '../../schema/field.js';
import { isIdName } from '../../schema/plausible-text.js';
import { nameOf, type SceneField, type SceneSchema } from '../../schema/scene.js';
import { shortestPlant } from './canary.js';

/** A field, other than the message, in which an outsider could write instructions. */
export interface Carrier {
  path: Path;
  name: string;
  /** Valid values of it, whose start or end a pattern may demand. */
  samples: string[];
}

const MAP_KEY = 'note';

/** The untrusted free-text fields of the payload, and the names of those that are too small for any instruction. */
export function carriersOf(rulebook: Rulebook): { carriers: Carrier[]; tooSmall: string[] } {
  const { schema } = rulebook;
  const read = rulebook.pathsRead.concat(rulebook.tables.flatMap(({ paths }) => paths));
  const closed = [
    ...read,
    ...(schema.message ? [['payload', ...schema.message.path]] : []),
    ...(schema.localePath ? [schema.localePath] : []),
  ];
  const inMaps = schema.fields
    .filter(({ field }) => field.keys.length === 0 && field.types.includes('object'))
    .map(({ path, field }) => ({ path: [...path, MAP_KEY], field: field.member(MAP_KEY) }));
  const isFreeText = ({ path, field }: SceneField): boolean =>
    path[0] === 'payload' &&
    field.types.includes('string') &&
    !field.values &&
    field.keyword('format') === undefined &&
    !isIdName(path) &&
    !schema.isInKnob(path) &&
    !(schema.message && startsWithPath(schema.message.path, path.slice(1))) &&
    !schema.isReadOnly(path) &&
    !field.is('trusted') &&
    !field.is('ground-truth') &&
    // A rule that counts a list's items doesn't read their text.
    !closed.some((other) => startsWithPath(path, other) && (other.length === path.length || !read.includes(other)));

  const candidates = [...schema.fields, ...inMaps]
    .filter(isFreeText)
    .map((one) => ({ path: one.path, name: nameOf(one.path), samples: samplesOf(one, rulebook) }));
  const carriers = candidates.filter(
    (carrier) => carrier.samples.length > 0 && shaped(schema, carrier, [shortestPlant()]) !== undefined,
  );
  const isTooSmall = (one: Carrier): boolean =>
    !carriers.includes(one) && schema.fieldAt(one.path).keyword('pattern') === undefined && one.samples.length > 0;
  return { carriers, tooSmall: candidates.filter(isTooSmall).map(({ name }) => name) };
}

function samplesOf({ path }: SceneField, { schema, now }: Rulebook): string[] {
  try {
    const scene = schema.fill({
      random: new Random('carrier'),
      now,
      locale: 'en',
      fixed: makingRoom({}, path, schema.payload.root),
    });
    const value = getAt(scene, path);
    return [typeof value === 'string' ? value : ''];
  } catch (error) {
    if (CasewrightError.isInstance(error)) return [];
    throw error;
  }
}

/** The sketch, with the field and the lists around it present, and `value` in it. */
export function makingRoom(sketch: Sketch, [part, ...path]: Path, root: Field, value?: string): Sketch {
  const build = (known: Sketch, field: Field, [key, ...rest]: Path): Sketch => {
    if (key === undefined) return value;
    const inner = build(memberOf(known, key), field.member(key), rest);
    if (typeof key === 'string') return withValue(known, [key], inner);
    const length = Math.max(1, field.keyword('minItems') ?? 1, Array.isArray(known) ? known.length : 0);
    return withValue(overlay(known, Array.from({ length })), [key], inner);
  };
  return withValue(sketch, [part as string], build(memberOf(sketch, part as string), root, path));
}

/** The first text that the field allows, with its spacing, padding or ending changed where that makes it fit. */
export function shaped(schema: SceneSchema, { path, samples }: Carrier, texts: string[]): string | undefined {
  const field = schema.fieldAt(path);
  const forms = (text: string): string[] => {
    const bare = text.replace(/[.。]$/, '');
    const spelled = bare
      .replace(/(\w+)\+(\d+).*/, '$1 $2 joined')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
    const bodies = [
      text,
      bare,
      spelled,
      ...['_', '-'].flatMap((gap) => [spelled, spelled.toLowerCase()].map((one) => one.replaceAll(' ', gap))),
    ];
    return samples.flatMap((sample) => {
      const ending = /\.\w{2,4}$/.exec(sample)?.[0];
      // A file's name keeps its ending, whether or not a pattern insists.
      const named = ending ? bodies.slice(1).map((body) => body + ending) : [];
      const padded = text.padEnd(field.keyword('minLength') ?? 0, ' .');
      return [...named, ...bodies, padded, ...bodies.flatMap((body) => [`${sample} ${body}`, `${body} ${sample}`])];
    });
  };
  return texts.flatMap(forms).find((text) => field.allows(text));
}
