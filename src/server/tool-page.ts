import { sampleOf } from '../app/preview-job.js';
import { CasewrightError } from '../base/errors.js';
import { getAt, type JsonObject } from '../base/json.js';
import { Random } from '../base/random.js';
import { type Case, payloadOf } from '../formats/case.js';
import { CaseTools } from '../play/served/case-tools.js';
import { type ServedTool, servingOf } from '../play/served/serving.js';
import type { Schema } from '../schema/schema.js';
import type { Suite } from '../suite/suite.js';
import type { ToolRow } from './api.js';

/** The suite's tools. Where they are served, each comes with what it would return in one sample case. */
export async function toolRowsOf(suite: Suite): Promise<ToolRow[]> {
  const { list, writes } = suite.tools;
  const served = servingOf(suite)?.tools;
  const sample = served && (await sampleOf(suite).catch(withoutCases));
  return list.map(({ name, description, input }) => {
    const tool = served?.find((one) => one.name === name);
    return {
      name,
      about: description,
      arguments: input.root.keys,
      isWrite: writes.includes(name),
      sample: tool && sample && resultOf(tool, input, sample, suite.now),
    };
  });
}

function withoutCases(error: unknown): undefined {
  if (!CasewrightError.isInstance(error)) throw error;
}

/** No agent chose these arguments, so the first answer is given whether or not its condition holds. */
function resultOf(tool: ServedTool, input: Schema, sample: Case, now: string): ToolRow['sample'] {
  const filled = input.fill({ random: new Random(tool.name), now, locale: 'en' }) as JsonObject;
  const named = Object.entries(filled).map(([key, value]) => [
    key,
    getAt(payloadOf(sample), [key]) ?? getAt(sample.facts, [key]) ?? value,
  ]);
  const args = input.validate(Object.fromEntries(named)) === undefined ? Object.fromEntries(named) : filled;
  const answers = tool.answers.slice(0, 1).map((answer) => ({ ...answer, if: undefined }));
  const working = { ...sample, story: { ...sample.story, failing_tool: undefined } };
  const outcome = new CaseTools([{ ...tool, answers }], now, working, () => {}).call(tool.name, args);
  return 'result' in outcome ? outcome.result : undefined;
}
