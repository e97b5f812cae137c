import { type Case, payloadOf } from '../core/case.js';
import { type Json, leavesOf } from '../core/json.js';
import { withValue } from '../core/sketch.js';
import type { Scene, SceneSchema } from '../schema/scene.js';

/** What verifying needs of a case. One that was written elsewhere may have no more than an id and an input. */
export type AnyCase = Pick<Case, 'id' | 'input'> & Partial<Case>;

/** The scene that a case describes, put together again from the parts that it was routed to. */
export function sceneOf(testCase: AnyCase, schema: SceneSchema): Scene {
  const { expected, facts } = testCase;
  const answers = leavesOf(expected?.fields ?? {}, true).filter(
    ([path]) => path.length > 0 && schema.payload.root.at(path).is('ground-truth'),
  );
  const payload = answers.reduce<Json>((whole, [path, value]) => withValue(whole, path, value), payloadOf(testCase));
  return schema.facts ? { payload, facts: facts ?? {} } : { payload };
}

/** What the user says first. */
export function messageOf(testCase: AnyCase, schema: SceneSchema): string | undefined {
  return schema.message?.read(payloadOf(testCase)) ?? testCase.story?.message;
}
