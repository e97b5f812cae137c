import type { Case } from '../core/case.js';
import { deepMerge, isObject, type Json, leavesOf } from '../core/json.js';
import { withValue } from '../core/sketch.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** What verifying needs of a case. One that was written elsewhere may have no more than an id and an input. */
export type AnyCase = Pick<Case, 'id' | 'input'> & Partial<Case>;

/** The scene that a case describes, put together again from the parts that it was routed to. */
export function sceneOf({ input, context = {}, expected, facts }: AnyCase, schema: SceneSchema): Scene {
  const sent = isObject(input) ? deepMerge(input, context) : input;
  const answers = leavesOf(expected?.fields ?? {}, true).filter(
    ([path]) => path.length > 0 && schema.payload.root.at(path).is('ground-truth'),
  );
  const payload = answers.reduce<Json>((whole, [path, value]) => withValue(whole, path, value), sent);
  return schema.facts ? { payload, facts: facts ?? {} } : { payload };
}
