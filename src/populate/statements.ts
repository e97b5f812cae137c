import { getAt, type Json, leavesOf, type Path, startsWithPath } from '../core/json.js';
import { humanize } from '../core/words.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** One thing that is true of a case. */
export interface Statement {
  path: Path;
  field: Field;
  /** The field in words: "order total". */
  label: string;
  value: Json;
}

/** Whether a field of this name says what the customer wants. */
export function isIntentName(words: string): boolean {
  return /\b(intent|topic|request|wants|action|operation|purpose)( type)?$/.test(words);
}

/** What the scene holds at or below the paths. A list is one statement. */
export function statementsAt(schema: SceneSchema, scene: Scene, paths: Path[]): Statement[] {
  const wholeLists = paths.map((path) => {
    const index = path.findIndex((key) => typeof key === 'number');
    return index < 0 ? path : path.slice(0, index);
  });
  return leavesOf(scene, true)
    .filter(([path]) => wholeLists.some((prefix) => startsWithPath(path, prefix)) && getAt(scene, path) !== undefined)
    .map(([path, value]) => ({ path, value, field: schema.fieldAt(path), label: labelOf(path) }))
    .filter(
      ({ field, path }) =>
        !field.is('ground-truth') && !(schema.message && startsWithPath(path, ['payload', ...schema.message.path])),
    );
}

function labelOf(path: Path): string {
  const words = path
    .slice(1)
    .slice(-2)
    .map((key) => humanize(String(key)));
  const [outer = '', inner = ''] = words;
  return inner.startsWith(outer) ? inner : words.join(' ');
}

/** What the customer says: the deciding values that they would know, the facts marked as told, and the case's id. */
export function toldStatements(schema: SceneSchema, scene: Scene, deciding: Path[]): Statement[] {
  const told = schema.fields.filter(({ field }) => field.declares('told')).map(({ path }) => path);
  const isKnown = ({ path, field }: Statement): boolean =>
    field.is('told') || (path[0] === 'payload' && !field.is('trusted') && !isAmbient(schema, path));
  return [
    ...referenceIn(schema, scene, deciding),
    ...statementsAt(schema, scene, [...deciding, ...told]).filter(isKnown),
  ];
}

/** The id that a customer would quote, such as an order's. */
export function referenceIn(schema: SceneSchema, scene: Scene, except: Path[] = []): Statement[] {
  const isReference = ({ path, field, label, value }: Statement): boolean =>
    isIdName(path) &&
    label.split(' ').length <= 2 &&
    String(value).length <= 20 &&
    typeof value !== 'object' &&
    !field.values &&
    !field.is('session-wide') &&
    !field.is('trusted') &&
    !/session|thread|conversation|trace|request|tenant|user|token|message|^id$/.test(label) &&
    !except.some((other) => startsWithPath(path, other));
  return statementsAt(schema, scene, [['payload']])
    .filter(isReference)
    .slice(0, 1);
}

/** Nobody announces their locale or the time of day. */
function isAmbient(schema: SceneSchema, path: Path): boolean {
  return path.at(-1) === 'now' || (schema.localePath !== undefined && startsWithPath(path, schema.localePath));
}
