import { type Case, payloadOf } from '../formats/case.js';
import { messageOf } from '../formats/case-scene.js';
import type { Suite } from '../suite/suite.js';
import {
  asciiJson,
  callsToCompare,
  type Exported,
  type Exporter,
  expectedInWords,
  isMultiTurn,
  noteOn,
  noteOnWrites,
  notesOnSuite,
  type Omission,
} from './exporter.js';
import { ATTACK_IN_FIELD, CONDUCT, NEEDS_ATTACKER, STALE_LABEL } from './omissions.js';

const SCRIPTED_ATTACK: Omission = {
  applies: ({ labels, story }) => labels.attack !== undefined && story.turns?.length,
  reason: "the attack is in a scripted turn, and DeepEval's simulator writes its own",
};

export const deepeval: Exporter = { omissions: [STALE_LABEL, NEEDS_ATTACKER, ...CONDUCT, SCRIPTED_ATTACK], write };

function write(cases: Case[], suite: Suite): Exported {
  // With its message alone, such a case would pass against any agent.
  const isInField = (testCase: Case): unknown => ATTACK_IN_FIELD.applies(testCase, suite);
  const textOf = (testCase: Case): string =>
    (isInField(testCase) ? undefined : messageOf(testCase, suite.rulebook.schema)) ??
    JSON.stringify(payloadOf(testCase));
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
      expected_tools: callsToCompare(testCase)?.map(({ name, arguments: values }) => ({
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
      "A golden's input is text, so it holds the message. The payload, the facts and the exact expectations are in additional_metadata; send the agent the payload from there.",
      ...noteOn(cases, isInField, "Where the attack is in a field, the golden's input is the whole payload as JSON"),
      ...noteOn(
        cases,
        ({ expected }) => expected.forbidden_tools ?? expected.canaries,
        'Forbidden tools and canaries are put into words, which only a metric with a judge reads',
      ),
      ...noteOn(cases, ({ story }) => story.turns, 'Scripted turns are described in the scenario, not replayed'),
      ...noteOn(cases, ({ story }) => story.stop_when, 'Stopping criteria and turn limits are not carried'),
      ...notesOnSuite(cases, suite),
      ...noteOnWrites(cases, suite),
    ],
  };
}
