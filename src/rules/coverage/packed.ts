import { type Json, sha256 } from '../../base/json.js';
import { isSameResult } from '../language/claim.js';
import type { Rule } from '../language/rule.js';
import type { Assignment } from '../solver/assignment.js';
import type { Goal } from './goals.js';

/** An assignment that was chosen to be a case. */
export interface Packed {
  assignment: Assignment;
  /** The goal that it was made for. */
  seed: Goal;
  meets: Set<Goal>;
}

/** A hash of the values that the rule reads. */
export function keyOf({ scene }: Assignment): string {
  return sha256(scene);
}

export function isEdge({ target }: Goal): boolean {
  return target.kind === 'boundary' || target.kind === 'list';
}

/** A value for each of the rule's results. Undefined where the rule does not apply. */
export function answerOf(rule: Rule, { evaluator }: Assignment): Json[] | undefined {
  if (evaluator.valueOf(rule.when) !== true) return undefined;
  return rule.outputs.map(({ expr }) => evaluator.valueOf(expr) as Json);
}

/** The rule applies to both, they differ in one value, and so do their answers. */
export function areTwins(rule: Rule, a: Assignment, b: Assignment): boolean {
  if (a.differences(b).length !== 1) return false;
  const [first, second] = [answerOf(rule, a), answerOf(rule, b)];
  return first !== undefined && second !== undefined && !isSameResult(first, second);
}
