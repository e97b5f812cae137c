import { type Json, type Path, startsWithPath } from '../core/json.js';
import { ABSENT, isScalar, type Sketch, sketchAt } from '../core/sketch.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { Scene, SceneSchema } from '../schema/scene.js';
import { lowerField, lowerValue, nullMeaning, type OpenField } from './questions.js';

/** A model fills this many fields of one payload at most, and code the rest. */
const MAX_OPEN_FIELDS = 200;

export interface Closed {
  fixed: Sketch;
  /** Fields that are asked for elsewhere, such as the message. */
  paths: Path[];
}

function isClosed({ fixed, paths }: Closed, path: Path, field: Field): boolean {
  const value = sketchAt(fixed, path);
  const isSettled = value === ABSENT || isScalar(value) || field.values?.length === 1;
  return isSettled || field.declares('ground-truth') || paths.some((closed) => startsWithPath(path, closed));
}

export function isFreeText({ answer }: OpenField): boolean {
  return answer.kind === 'text' && answer.format === undefined;
}

/**
 * The values of a sampled scene that a model may replace. Code has chosen the branches, the optional fields and the
 * lengths, so that these vary between cases, and has settled what no provider can enforce: ids, patterns and formats.
 */
export function fieldsWithin(schema: SceneSchema, draft: Scene, closed: Closed): OpenField[] {
  const visit = (path: Path, value: Json): OpenField[] => {
    const field = schema.fieldAt(path);
    if (value === null || isClosed(closed, path, field)) return [];
    if (typeof value === 'object') {
      const members = field.values ? [] : Array.isArray(value) ? [...value.entries()] : Object.entries(value);
      return members.flatMap(([key, member]) => visit([...path, key], member));
    }
    const lowered = lowerValue(field, value);
    const isFormed =
      lowered?.answer.kind === 'text' &&
      !lowered.answer.format &&
      (field.keyword('pattern') ?? field.keyword('format'));
    const isLocale = schema.localePath && startsWithPath(path, schema.localePath);
    const isByCode = isFormed || isLocale || field.selectsBranch || (isIdName(path) && !field.values);
    return lowered && !isByCode ? [{ ...lowered, path, field }] : [];
  };
  return Object.entries(draft)
    .flatMap(([part, value]) => visit([part], value))
    .slice(0, MAX_OPEN_FIELDS);
}

/** Every field that a user's story may speak of, in any branch. The story decides which are present. */
export function fieldsForStory(schema: SceneSchema, story: string, closed: Closed): OpenField[] {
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
