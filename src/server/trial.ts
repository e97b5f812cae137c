import { rangesOverNothing, selectIn } from '../agent/paths.js';
import { readBody } from '../agent/read-body.js';
import { sampleOf } from '../app/preview-job.js';
import { run } from '../app/run.js';
import { formatPath, getAt, getOwn, isObject, type Json, leavesOf } from '../base/json.js';
import type { Case } from '../formats/case.js';
import { gradedFields } from '../formats/graded.js';
import type { Result } from '../formats/result.js';
import type { Suite } from '../suite/suite.js';
import type { Trial } from './api.js';

/** Sends the agent the opening of one sample case, and says what the suite's paths made of the reply. */
export async function tryAgent(suite: Suite): Promise<Trial> {
  const sample = await sampleOf(suite);
  const result = (await run(suite, [sample], { model: 'none', maxTurns: 1 }))[0] as Result;
  const response = result.exchanges?.[0]?.response;
  const body = response && readBody({ contentType: response.headers?.['content-type'] ?? '', text: response.body });
  const values = body?.chunks.map(({ data }) => data) ?? [];
  return { result, values, misses: result.status === 'error' ? [] : missesIn(result, values, sample, suite) };
}

/** Without a field that is known to hold the text, the text is the reply's JSON. That is right if it holds only answers. */
function holdsUnreadText(text = '', answers: Set<string>): boolean {
  try {
    const value = JSON.parse(text) as Json;
    return (
      isObject(value) && leavesOf(value).some(([[key], leaf]) => typeof leaf === 'string' && !answers.has(String(key)))
    );
  } catch {
    return false;
  }
}

function missesIn({ turns: [turn] }: Result, values: Json[], sample: Case, { agent = {} }: Suite): string[] {
  const { reply, fields = {}, tool_calls: calls, sources } = agent;
  const findsNothing = (path: string): boolean =>
    selectIn(values, path).length === 0 && !rangesOverNothing(values, path);
  const answers = new Set([...Object.keys(fields), ...gradedFields(sample.expected).map(([path]) => formatPath(path))]);
  const unread = [...answers].filter(
    (name) => getOwn(turn?.fields, name) === undefined && getAt(turn?.fields, name.split('.')) === undefined,
  );
  const missOf = (name: string): string => {
    const source = getOwn(fields, name);
    if (source === undefined)
      return `The reply has no field ${name}. Without a model to read it from the text, such cases go unscored.`;
    return `Nothing in the reply is at ${typeof source === 'string' ? source : source.pattern}, where ${name} should be.`;
  };
  // A protocol's paths may also point into what was put together from a stream, so there the text itself is the test.
  const lacksText = !turn?.reply || (reply !== undefined && agent.protocol === undefined && findsNothing(reply));
  return [
    lacksText &&
      (reply === undefined
        ? 'No text was found in the reply.'
        : `Nothing in the reply is at ${reply}, where its text should be.`),
    reply === undefined &&
      holdsUnreadText(turn?.reply, answers) &&
      'No text was recognised, so all of the reply is taken for it.',
    ...unread.map(missOf),
    calls !== undefined &&
      findsNothing(calls) &&
      `Nothing in the reply is at ${calls}, where its tool calls should be.`,
    sources !== undefined &&
      findsNothing(sources) &&
      `Nothing in the reply is at ${sources}, where its passages should be.`,
  ].filter((miss) => typeof miss === 'string');
}
