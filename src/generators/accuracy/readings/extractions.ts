import { getAt, type Json, jsonEqual, leavesOf, type Path, type Scalar, startsWithPath } from '../../../base/json.js';
import { cycle } from '../../../base/lists.js';
import { Random } from '../../../base/random.js';
import { isScalar, overlay, type Sketch, withValue } from '../../../base/sketch.js';
import { isUnknownText } from '../../../schema/plausible-text.js';
import { nameOf, type Scene, type SceneField, type SceneSchema } from '../../../schema/scene.js';
import type { Suite } from '../../../suite/suite.js';
import type { KeyedBrief } from '../../case-ids.js';

/** A text is to be written around the record at these scene paths. */
export interface ExtractionTask {
  record: Path[];
  /** A value that the text mentions, and takes back. */
  decoy?: { path: Path; value: Scalar };
}

/** Draws that may break an `assume`, or repeat a record, before the schema is taken to have no more. */
const MAX_MISSES = 50;

/** Plain records take turns with near misses: a text that takes a value back, and one that lacks a value. */
export function* extractionBriefs(
  suite: Suite,
  record: Path[],
  neutral: Sketch[],
  seed: number,
): Generator<KeyedBrief<ExtractionTask>> {
  const { rulebook, now, language } = suite;
  const { schema } = rulebook;
  const below = fieldsBelow(schema, record);
  const leaves = below.filter(({ field }) => field.keys.length === 0).map(({ path }) => path);
  const nullable = below.filter(({ field }) => field.types.includes('null')).map(({ path }) => path);
  const present = leaves.reduce<Sketch>((sketch, path) => withValue(sketch, path, undefined), {});
  const takenBack = leaves.filter((path) => !isPlaceholder(schema, path));
  const seen = new Set<string>();
  let draws = 0;
  const draw = (base: Sketch): Scene =>
    schema.fill({ random: new Random(seed, 'record', draws++), now, locale: language, fixed: overlay(present, base) });

  for (let index = 0, misses = 0; misses < MAX_MISSES; ) {
    const base = cycle(neutral, index);
    const round = Math.floor(index / 4);
    // A record that lacks its only value can be had just once.
    const lacking =
      index % 4 === 3 && nullable.length > 0 && misses < MAX_MISSES / 2 ? cycle(nullable, round) : undefined;
    const scene = draw(lacking ? withValue(base, lacking, null) : base);
    const values = record.map((path) => getAt(scene, path) ?? null);
    const key = JSON.stringify(['extraction', values]);
    const isEmpty = leavesOf(values).every(([, value]) => value === null || typeof value === 'object');
    if ((isEmpty && !lacking) || seen.has(key) || rulebook.brokenAssumption(scene) !== undefined) {
      misses++;
      continue;
    }
    seen.add(key);
    const decoy = index % 2 === 1 && !lacking ? decoyAmong(takenBack, scene, draw(base), index >> 1) : undefined;
    const target =
      (lacking && `the text gives no ${nameOf(lacking)}`) ??
      (decoy && `the text takes back another ${nameOf(decoy.path)}`);
    yield {
      key,
      family: key,
      labels: { pattern: 'extraction', proximity: target ? 'edge' : 'direct', ...(target && { target }) },
      fixed: record.reduce((sketch, path, at) => withValue(sketch, path, values[at] as Json), base),
      deciding: [],
      valuesBy: 'code',
      opening: 'none',
      task: { record, decoy },
    };
    [index, misses] = [index + 1, 0];
  }
}

/** The record's fields, outside its lists. */
function fieldsBelow(schema: SceneSchema, record: Path[]): SceneField[] {
  return schema.fields.filter(
    ({ path }) => path.every((key) => typeof key === 'string') && record.some((outer) => startsWithPath(path, outer)),
  );
}

function decoyAmong(leaves: Path[], scene: Scene, other: Scene, turn: number): ExtractionTask['decoy'] {
  const decoys = leaves.flatMap((path) => {
    const [own = null, value = null] = [getAt(scene, path), getAt(other, path)];
    const isValue = isScalar(value) && value !== null && typeof value !== 'boolean';
    return isValue && own !== null && !jsonEqual(own, value) ? [{ path, value }] : [];
  });
  return decoys.length > 0 ? cycle(decoys, turn) : undefined;
}

/** Whether the field is a text of which the schema shows nothing, so that code can only number it. */
export function isPlaceholder(schema: SceneSchema, path: Path): boolean {
  const field = schema.fieldAt(path);
  const isShown = field.values ?? field.possible.find((node) => node.pattern ?? node.format ?? node.examples);
  return field.types.includes('string') && !isShown && isUnknownText(path, field.description);
}

export function placeholdersIn(schema: SceneSchema, record: Path[]): string[] {
  return schema.fields
    .filter(({ path }) => record.some((outer) => startsWithPath(path, outer)) && isPlaceholder(schema, path))
    .map(({ path }) => nameOf(path));
}
