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
} from './exporter.js';
import { ATTACK_IN_FIELD, CONDUCT, NEEDS_ATTACKER, NEEDS_PAYLOAD, NEEDS_SETUP, STALE_LABEL } from './omissions.js';

/** Only a multi-turn sample has a place for tool calls. */
const needsTurns = (testCase: Case): boolean => isMultiTurn(testCase) || testCase.expected.tools !== undefined;

export const ragas: Exporter = {
  omissions: [STALE_LABEL, NEEDS_ATTACKER, ...CONDUCT, ATTACK_IN_FIELD, NEEDS_PAYLOAD, NEEDS_SETUP],
  write,
};

function write(cases: Case[], suite: Suite): Exported {
  const textOf = (testCase: Case): string =>
    messageOf(testCase, suite.rulebook.schema) ?? JSON.stringify(payloadOf(testCase));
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
    reference_tool_calls: callsToCompare(testCase)?.map(({ name, arguments: args }) => ({ name, args })),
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
      "Ragas has no place for ids, labels, stories, facts or the payload's other fields. Expected fields, forbidden tools and canaries are put into words in the reference.",
      ...noteOn(
        cases,
        ({ expected }) => expected.tools?.length,
        "Ragas's ToolCallAccuracy also fails further reads, which run allows",
      ),
      ...noteOn(
        cases,
        (one) => needsTurns(one) && one.expected.sources?.length,
        'A multi-turn sample has no place for sources',
      ),
      ...notesOnSuite(cases, suite),
      ...noteOnWrites(cases, suite),
    ],
  };
}
