import type { Case } from '../core/case.js';
import { expectationsOf } from '../core/graded.js';
import type { Suite } from '../suite/suite.js';

export interface Exported {
  /** `part` tells the files apart, where a tool needs several. */
  files: { part: string; extension: string; text: string }[];
  /** What the format could not carry, or carries in another form. */
  notes: string[];
}

export type Exporter = (cases: Case[], suite: Suite) => Exported;

/** A note about the cases for which `applies` holds, or none if there are none. */
export function noteOn(cases: Case[], applies: (testCase: Case) => unknown, text: string): string[] {
  const count = cases.filter(applies).length;
  return count === 0 ? [] : [`${text} (${count.toLocaleString('en')} of ${cases.length.toLocaleString('en')} cases).`];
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
  return answer ?? [...new Set([outcome, ...expectationsOf(testCase)])].filter(Boolean).join('\n');
}
