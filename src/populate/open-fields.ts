import { type Json, type Path, startsWithPath } from '../base/json.js';
import { ABSENT, isScalar, isSketchObject, type Sketch, sketchAt } from '../base/sketch.js';
import type { Field } from '../schema/field.js';
import { hasPlainWord, isIdName } from '../schema/plausible-text.js';
import type { Scene, SceneSchema } from '../schema/scene.js';
import { lowerField, lowerValue, nullMeaning, type OpenField } from './questions.js';

/** A model fills this many fields of one payload at most, and code the rest. */
const MAX_OPEN_FIELDS = 200;

export interface ClosedFields {
  fixed: Sketch;
  /** Fields that are asked for elsewhere, such as the message. */
  paths: Path[];
}

function isClosed({ fixed, paths }: ClosedFields, path: Path, field: Field): boolean {
  const value = sketchAt(fixed, path);
  const isSettled = value === ABSENT || isScalar(value) || field.values?.length === 1;
  const isUnsent = field.declares('ground-truth') || field.certain.some((node) => node.readOnly);
  return isSettled || isUnsent || paths.some((closed) => startsWithPath(path, closed));
}

export function isFreeText({ answer }: OpenField): boolean {
  return answer.kind === 'text' && answer.format === undefined;
}

/**
 * The values of a sampled scene that a model may replace. Code has chosen the branches, the optional fields and the
 * lengths, so that these vary between cases, and has settled what no provider can enforce: ids, patterns and formats.
 * With `picksLengths` a list is asked for whole, since the model's answer may turn on how long it is.
 */
export function fieldsWithin(
  schema: SceneSchema,
  scene: Scene,
  closed: ClosedFields,
  picksLengths = false,
): OpenField[] {
  const visit = (path: Path, value: Json): OpenField[] => {
    const field = schema.fieldAt(path);
    if (value === null || isClosed(closed, path, field)) return [];
    if (typeof value === 'object') {
      if (field.values) return [];
      const list = picksLengths && Array.isArray(value) && wholeList(path, field, closed);
      if (list) return [list];
      const members = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
      return members.flatMap(([key, member]) => visit([...path, key], member));
    }
    const lowered = lowerValue(field, value);
    const isFormed =
      lowered?.answer.kind === 'text' &&
      !lowered.answer.format &&
      (field.keyword('format') ?? (field.keyword('pattern') && !hasPlainWord(String(value))));
    const isLocale = schema.localePath && startsWithPath(path, schema.localePath);
    const isByCode = isFormed || isLocale || field.selectsBranch || (isIdName(path) && !field.values);
    return lowered && !isByCode ? [{ ...lowered, path, field }] : [];
  };
  return Object.entries(scene)
    .flatMap(([part, value]) => visit([part], value))
    .slice(0, MAX_OPEN_FIELDS);
}

/** Undefined for a list that holds something settled. The ids in its items are still left to code. */
function wholeList(path: Path, field: Field, { fixed, paths }: ClosedFields): OpenField | undefined {
  const isFree = sketchAt(fixed, path) === undefined && !paths.some((closed) => startsWithPath(closed, path));
  const lowered =
    isFree && !field.descendants().some((one) => one.declares('ground-truth')) && lowerField(field, '', 2);
  if (!lowered) return undefined;
  const withoutIds = (value: Sketch, at: Path): Sketch => {
    if (Array.isArray(value)) return value.map((item, index) => withoutIds(item, [...at, index]));
    if (!isSketchObject(value)) return isIdName([...path, ...at]) && !field.at(at).values ? undefined : value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withoutIds(member, [...at, key])]));
  };
  return { answer: lowered.answer, lift: (reply) => withoutIds(lowered.lift(reply), []), path, field };
}

/** Every field that a user's story may speak of, in any branch. The story decides which are present. */
export function fieldsForStory(schema: SceneSchema, story: string, closed: ClosedFields): OpenField[] {
  const found: OpenField[] = [];
  const queue = schema.roots.map(([part, { root }]) => ({ path: [part] as Path, field: root, isOptional: false }));
  for (const { path, field, isOptional } of queue) {
    if (found.length >= MAX_OPEN_FIELDS || queue.length > MAX_OPEN_FIELDS * 10) break;
    if (isClosed(closed, path, field)) continue;
    if (field.types.includes('object') && field.keys.length > 0 && !field.values) {
      if (path.length > 4) continue;
      for (const member of field.keys.map((key) => field.member(key))) {
        const mayLack = isOptional || !member.isRequired || field.types.includes('null');
        queue.push({ path: [...path, member.name], field: member, isOptional: mayLack });
      }
      continue;
    }
    const lowered = lowerField(field, story, 3);
    if (lowered) found.push({ ...lowered, path, field, nullMeans: isOptional ? ABSENT : nullMeaning(field) });
  }
  return found;
}
