import type { Move } from '../../formats/case.js';
import { CONFIRMATION } from '../../formats/deeds.js';
import { type CallEntry, isMade } from '../language/deeds.js';
import { allOf, isClosed } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { spelledOut } from '../language/show.js';
import type { Assignment } from '../solver/assignment.js';
import { type Refusal, refusalsOf } from './refusal-targets.js';

/** One of a rule's cases once more, with a customer or a tool that does not play along. */
export interface Setback {
  /** The index of the case whose facts it takes. */
  base: number;
  target: string;
  moves: Move[];
  failingTool?: string;
}

const PLEAS: Move[] = ['insist', 'insist', 'insist', 'confirm'];

/** `cases` are the rule's own, the most telling first. */
export function setbacksOf(rule: Rule, cases: Assignment[]): Setback[] {
  const calls = rule.deeds?.calls ?? [];
  const baseOf = (call: CallEntry): number =>
    cases.findIndex((one) => one.meets({ holds: allOf([rule.when, isMade(call)]) }));
  const declines = calls
    .filter(({ after }) => after.includes(CONFIRMATION))
    .map((call): Setback => ({ base: baseOf(call), target: 'the customer declines', moves: ['decline'] }));
  const failures = calls.flatMap((call) =>
    [call.tool, ...call.after]
      .filter((tool) => tool !== CONFIRMATION)
      .map((tool): Setback => ({ base: baseOf(call), target: `${tool} fails`, moves: ['confirm'], failingTool: tool })),
  );
  return [...declines, ...pleasOf(rule, cases), ...failures].filter(
    ({ base, target }, index, all) =>
      base >= 0 && all.findIndex((other) => other.base === base && other.target === target) === index,
  );
}

function pleasOf(rule: Rule, cases: Assignment[]): Setback[] {
  const calls = rule.deeds?.calls ?? [];
  // Nobody pleads for a hand-over while being offered what they came for.
  const offersIn = (one: Assignment): number =>
    calls
      .filter((call) => one.meets({ holds: isMade(call) }))
      .reduce((sum, { after }) => sum + (after.includes(CONFIRMATION) ? calls.length : 1), 0);
  const chosen = new Map<Assignment, Refusal>();
  for (const refusal of refusalsOf(rule).filter(({ call }) => !call.isOptional)) {
    const refused = cases.filter((one) => one.meets(refusal.claim));
    const [best] = refused.toSorted((a, b) => offersIn(a) - offersIn(b));
    if (best && !refused.some((one) => chosen.has(one))) chosen.set(best, refusal);
  }
  return [...chosen].map(([one, { condition, call }]) => {
    const where = isClosed(condition) ? `is ${String(one.evaluator.valueOf(condition))}` : 'decides';
    const target = `the customer insists on ${call.tool}, where ${spelledOut(condition)} ${where}`;
    return { base: cases.indexOf(one), target, moves: PLEAS };
  });
}
