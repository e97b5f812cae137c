import { type Case, payloadOf } from '../core/case.js';
import { messageOf } from '../verify/case-scene.js';
import { asciiJson, type Exporter, expectedInWords, isMultiTurn, noteOn } from './exporter.js';

export const toDeepEval: Exporter = (cases, { rulebook }) => {
  const textOf = (testCase: Case): string =>
    messageOf(testCase, rulebook.schema) ?? JSON.stringify(payloadOf(testCase));
  const common = (testCase: Case): object => {
    const { id, kind, spec, labels, input, context, facts, expected } = testCase;
    return {
      name: id,
      context: expected.sources?.map(({ quote }) => quote),
      additional_metadata: { id, kind, spec, labels, input, context, facts, expected },
    };
  };
  const single = cases
    .filter((one) => !isMultiTurn(one))
    .map((testCase) => ({
      input: textOf(testCase),
      expected_output: expectedInWords(testCase) || undefined,
      source_file: testCase.expected.sources?.[0]?.document,
      expected_tools: testCase.expected.tools?.map(({ name, arguments: values }) => ({
        name,
        input_parameters: values,
      })),
      ...common(testCase),
    }));
  const conversational = cases.filter(isMultiTurn).map((testCase) => {
    const { summary, goal, persona, turns = [] } = testCase.story;
    return {
      scenario:
        [summary, goal, ...turns.map((turn) => `The user then says: ${turn}`)].filter(Boolean).join(' ') ||
        textOf(testCase),
      expected_outcome: expectedInWords(testCase) || undefined,
      user_description: persona,
      turns: [{ role: 'user', content: textOf(testCase) }],
      ...common(testCase),
    };
  });
  const parts = Object.entries({ goldens: single, conversations: conversational }).filter(
    ([, goldens]) => goldens.length > 0,
  );
  return {
    files: parts.map(([part, goldens]) => ({ part, extension: 'json', text: `${asciiJson(goldens, 2)}\n` })),
    notes: [
      "A golden's input is text, so it holds the message. The payload, the facts and the exact expectations are in additional_metadata.",
      ...noteOn(cases, ({ story }) => story.turns, 'Scripted turns are described in the scenario, not replayed'),
      ...noteOn(cases, ({ story }) => story.stop_when, 'Stopping criteria and turn limits are not carried'),
    ],
  };
};
