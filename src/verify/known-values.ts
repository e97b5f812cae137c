import { type Json, leavesOf, type Path } from '../base/json.js';
import { stemsOf } from '../base/words.js';
import { NAME_FILLERS } from '../languages/packs/en/field-names.js';
import { stemSet } from '../languages/word-lists.js';
import type { Field } from '../schema/field.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** One value of a scene that a message could speak of. */
export interface KnownValue {
  path: Path;
  field: Field;
  value: Json;
  /** The telling words of the field's name, as stems. */
  name: string[];
}

/** A fact, and the words of a message that say otherwise. */
export interface Contradiction {
  fact: KnownValue;
  words: string;
}

export function knownValuesOf(scene: Scene, schema: SceneSchema): KnownValue[] {
  return leavesOf(scene).flatMap(([path, value]) => {
    const field = schema.fieldAt(path);
    if (schema.isPlumbing(path) || field.is('ground-truth')) return [];
    return [{ path, field, value, name: stemsOf(field.name).filter((word) => !stemSet(NAME_FILLERS).has(word)) }];
  });
}

/** A message that names one item of a list says nothing against the others. */
export function isOutsideLists({ path }: KnownValue): boolean {
  return path.every((key) => typeof key === 'string');
}
