import { formatPath, getAt, type Json, leavesOf } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { textsIn } from '../base/texts-in.js';
import type { MessagePlace } from '../schema/message-place.js';
import type { Scene, SceneSchema } from '../schema/scene.js';
import { type Case, payloadOf } from './case.js';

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
  const isLost = lostMessage(testCase, schema.message) !== undefined;
  return (isLost ? undefined : schema.message?.read(payloadOf(testCase))) ?? testCase.story?.message;
}

/** Why the agent would never get a case's message: the schema has a field for it, and it is only in the story. */
export function lostMessage(testCase: AnyCase, message: MessagePlace | undefined): string | undefined {
  const text = testCase.story?.message;
  if (!message || text === undefined) return undefined;
  const payload = payloadOf(testCase);
  // A rule's case may be on a branch of the schema that has no words.
  if (testCase.kind === 'behavior' && testCase.truth === 'rule' && getAt(payload, message.path) === undefined)
    return undefined;
  const isSent = textsIn(payload).some((one) => one.includes(text));
  const fix = 'put it there, or generate the case again';
  return isSent
    ? undefined
    : `the message is in story.message and not in ${formatPath(message.path) || 'input'}, so it would never be sent; ${fix}`;
}
