import { type Case, payloadOf } from '../core/case.js';
import { messageOf } from '../verify/case-scene.js';
import { asciiJson, type Exporter, expectedInWords, isMultiTurn, noteOn } from './exporter.js';

/** Only a multi-turn sample has a place for tool calls. */
const needsTurns = (testCase: Case): boolean => isMultiTurn(testCase) || testCase.expected.tools !== undefined;

export const toRagas: Exporter = (cases, { rulebook }) => {
  const textOf = (testCase: Case): string =>
    messageOf(testCase, rulebook.schema) ?? JSON.stringify(payloadOf(testCase));
  const single = cases
    .filter((one) => !needsTurns(one))
    .map((testCase) => ({
      user_input: textOf(testCase),
      reference: expectedInWords(testCase),
      reference_contexts: testCase.expected.sources?.map(({ quote }) => quote),
    }));
  const multi = cases.filter(needsTurns).map((testCase) => ({
    user_input: [textOf(testCase), ...(testCase.story.turns ?? [])].map((content) => ({ type: 'human', content })),
    reference: expectedInWords(testCase),
    reference_tool_calls: testCase.expected.tools?.map(({ name, arguments: args }) => ({ name, args })),
  }));
  const parts = Object.entries({ 'single-turn': single, 'multi-turn': multi }).filter(
    ([, samples]) => samples.length > 0,
  );
  return {
    files: parts.map(([part, samples]) => ({
      part,
      extension: 'jsonl',
      text: samples.map((sample) => `${asciiJson(sample)}\n`).join(''),
    })),
    notes: [
      "Ragas has no place for ids, labels, stories, facts or the payload's other fields. Expected fields and canaries are put into words in the reference.",
      ...noteOn(
        cases,
        (one) => needsTurns(one) && one.expected.sources?.length,
        'A multi-turn sample has no place for sources',
      ),
    ],
  };
};
