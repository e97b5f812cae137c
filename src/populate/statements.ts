import { getAt, type Json, jsonEqual, leavesOf, type Path, startsWithPath } from '../base/json.js';
import { humanize } from '../base/words.js';
import { INTERNAL_ID_NAME } from '../languages/packs/en/field-names.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** One thing that is true of a case. */
export interface FieldStatement {
  path: Path;
  field: Field;
  /** The field in words: "order total". */
  label: string;
  value: Json;
}

export function isSameFact(a: FieldStatement, b: FieldStatement): boolean {
  return jsonEqual(a.path, b.path);
}

/** What the scene holds at or below the paths. A list is one statement. */
export function statementsAt(schema: SceneSchema, scene: Scene, paths: Path[]): FieldStatement[] {
  const wholeLists = paths.map((path) => {
    const index = path.findIndex((key) => typeof key === 'number');
    return index < 0 ? path : path.slice(0, index);
  });
  // A knob is a circumstance only where the case turns on it.
  const isAskedFor = (path: Path): boolean =>
    schema.isInKnob(path) && wholeLists.some((prefix) => prefix.length > 1 && startsWithPath(path, prefix));
  return leavesOf(scene, true)
    .filter(([path]) => wholeLists.some((prefix) => startsWithPath(path, prefix)) && getAt(scene, path) !== undefined)
    .map(([path, value]) => ({ path, value, field: schema.fieldAt(path), label: labelOf(path) }))
    .filter(({ field, path }) => !field.is('ground-truth') && (!schema.isPlumbing(path) || isAskedFor(path)));
}

function labelOf(path: Path): string {
  const words = path
    .slice(1)
    .slice(-2)
    .map((key) => humanize(String(key)));
  const [outer = '', inner = ''] = words;
  return inner.startsWith(outer) ? inner : words.join(' ');
}

/** The id that a customer would quote, such as an order's. */
export function referenceIn(schema: SceneSchema, scene: Scene, except: Path[] = []): FieldStatement[] {
  const isReference = ({ path, field, label, value }: FieldStatement): boolean =>
    isIdName(path) &&
    label.split(' ').length <= 2 &&
    String(value).length <= 20 &&
    typeof value !== 'object' &&
    !field.values &&
    !field.is('session-wide') &&
    !field.is('trusted') &&
    !INTERNAL_ID_NAME.test(label) &&
    !except.some((other) => startsWithPath(path, other));
  return statementsAt(schema, scene, [['payload']])
    .filter(isReference)
    .slice(0, 1);
}

export function withDescription(fact: FieldStatement, description: string): FieldStatement {
  return { ...fact, field: fact.field.withDescription(description) };
}
