import { type Json, leavesOf, type Path, startsWithPath } from '../core/json.js';
import { stem, stemsOf } from '../core/words.js';
import type { Field } from '../schema/field.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** One value of a scene that a message could speak of. */
export interface Fact {
  path: Path;
  field: Field;
  value: Json;
  /** The telling words of the field's name, as stems. */
  name: string[];
}

/** A fact, and the words of a message that say otherwise. */
export interface Contradiction {
  fact: Fact;
  words: string;
}

const FILLERS = new Set(['the', 'of', 'is', 'has', 'any', 'for', 'or', 'in', 'at', 'number', 'count', stem('since')]);

export function factsOf(scene: Scene, schema: SceneSchema): Fact[] {
  return leavesOf(scene).flatMap(([path, value]) => {
    const field = schema.fieldAt(path);
    const isMessage = schema.message && startsWithPath(path, ['payload', ...schema.message.path]);
    if (isMessage || field.is('ground-truth')) return [];
    return [{ path, field, value, name: stemsOf(field.name).filter((word) => !FILLERS.has(word)) }];
  });
}

/** A message that names one item of a list says nothing against the others. */
export function isOutsideLists({ path }: Fact): boolean {
  return path.every((key) => typeof key === 'string');
}
