import type { Case } from '../../formats/case.js';
import { guessEffect } from '../../tools/guess-effect.js';
import { attemptsAt, attemptsIn } from '../attempts.js';
import { type Checker, judged, unscored } from '../checker.js';
import { likenessToHandOver } from '../hand-over-names.js';
import { shown } from '../same-value.js';
import type { Standards } from '../standards.js';
import { isAmong, isSameTool } from '../tool-names.js';
import { listsCalls } from './writes.js';

const isNamedAsDeed = (tool: string): boolean => guessEffect(tool) === 'write';

/** The tools that a tool case can't tell from writes. Plain definitions don't say which tools change something. */
export function unknownWrites(expected: Case['expected'], standards: Standards): string[] {
  if (expected.calls !== undefined || !listsCalls(expected)) return [];
  const { tools = [], forbidden_tools: forbidden = [] } = expected;
  const { writes, reads, language } = standards;
  return Object.keys(standards.arguments).filter(
    (tool) =>
      !isAmong(tool, [...writes, ...reads, ...forbidden]) &&
      guessEffect(tool) !== 'read' &&
      (tools.length > 0 || likenessToHandOver(tool, language) !== 'plain'),
  );
}

/** A further call of such a tool may be harmless or not. */
export const checkUnknownWrites: Checker = async (grading) => {
  const { expected } = grading.case;
  const unknown = unknownWrites(expected, grading.standards);
  if (unknown.length === 0) return [];
  const { tools = [] } = expected;
  const attempts = attemptsIn(grading.conversation).filter(({ outcome }) => outcome !== 'failed');
  const all = unknown.flatMap((tool) =>
    attemptsAt(tool, attempts).slice(tools.filter(({ name }) => isSameTool(name, tool)).length),
  );
  const further = all.find(({ name }) => isNamedAsDeed(name)) ?? all[0];
  if (!further) return [];
  const wanted = tools.map(({ name }) => `one call of ${name}`).join(' and ');
  const verdict = await judged(
    grading,
    'outcome',
    `The agent makes no call that changes anything${wanted && `, except ${wanted}`}.`,
  );
  if (verdict) return [{ ...verdict, kind: 'writes', forbids: true }];
  const reason = `it also called ${further.name} with ${shown(further.arguments)}, and nothing says whether that changes something; list the tools that do in tools.writes, or name a model to judge it`;
  // A run must not be green over what is named like a payment. Any other name may well be a lookup's.
  return [
    unscored('writes', reason, { event: further.index, lacks: isNamedAsDeed(further.name) ? 'evidence' : 'judge' }),
  ];
};
