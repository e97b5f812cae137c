import type { Case, ExpectedCall } from '../formats/case.js';
import { expectationsOf, gradedFields } from '../formats/graded.js';
import { listsCalls } from '../grade/checks/writes.js';
import { type ProseSpec, standardsOf } from '../grade/standards.js';
import type { Suite } from '../suite/suite.js';

export interface Exported {
  /** `part` tells the files apart, where a tool needs several. */
  files: { part: string; extension: string; text: string }[];
  /** What the format could not carry, or carries in another form. */
  notes: string[];
}

/** A sort of case that a format leaves out, since the other tool would grade it otherwise than `run` does. */
export interface Omission {
  applies(testCase: Case, suite: Suite): unknown;
  /** Follows "3 cases left out:". */
  reason: string;
}

export interface Exporter {
  omissions: Omission[];
  /** Gets the cases that no omission applies to. */
  write(cases: Case[], suite: Suite): Exported;
}

/** A note about the cases for which `applies` holds, or none if there are none. */
export function noteOn(cases: Case[], applies: (testCase: Case) => unknown, text: string): string[] {
  const count = cases.filter(applies).length;
  return count === 0 ? [] : [`${text} (${count.toLocaleString('en')} of ${cases.length.toLocaleString('en')} cases).`];
}

/** The checks that `run` takes from the suite. No case holds them, so no other tool gets them. */
export function notesOnSuite(cases: Case[], suite: Suite): string[] {
  const { specs } = standardsOf(suite);
  const isLost = ({ id, always, neverSays }: ProseSpec, { spec, expected }: Case): boolean =>
    always || (id === spec && (neverSays.length > 0 || gradedFields(expected).length > 0));
  const own = (suite.checks ?? []).map(({ name }) => name);
  const lost = specs.filter((spec) => cases.some((one) => isLost(spec, one)));
  return [
    ...noteOn(
      cases,
      (one) => lost.some((spec) => isLost(spec, one)),
      `Only run checks the words of ${lost.map(({ id }) => `"${id}"`).join(', ')}, so a pass elsewhere says nothing of them`,
    ),
    ...noteOn(cases, () => own.length > 0, `Only run makes your own checks: ${own.join(', ')}`),
  ];
}

export function noteOnWrites(cases: Case[], suite: Suite): string[] {
  const applies = ({ expected }: Case): boolean => standardsOf(suite).writes.length > 0 && listsCalls(expected);
  return noteOn(cases, applies, 'Only run fails a write that the case does not expect');
}

export const isMultiTurn = ({ kind, story }: Case): boolean => kind === 'behavior' || story.turns !== undefined;

/** Python's loaders open a file in the machine's own encoding, so only ASCII is safe everywhere. */
export function asciiJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[^\n -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** All that a case expects, in words, for a tool that grades with a model alone. */
export function expectedInWords(testCase: Case): string {
  const { answer, outcome } = testCase.expected;
  return [...new Set([answer ?? outcome, ...expectationsOf(testCase)])].filter(Boolean).join('\n');
}

/** The calls to compare with. Beside `forbidden_tools` an empty list allows other calls, and is no such list. */
export function callsToCompare({ expected: { tools, forbidden_tools: forbidden } }: Case): ExpectedCall[] | undefined {
  return tools?.length === 0 && forbidden ? undefined : tools;
}
