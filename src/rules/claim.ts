import { jsonEqual } from '../core/json.js';
import { type Evaluator, NO_VALUE } from './evaluate.js';
import type { Expr } from './expression.js';

/** A statement about a scene. The solver finds a scene that meets it, and the evaluator has the last word. */
export type Claim =
  | { holds: Expr }
  | { fails: Expr }
  /** Both have a value, and not the same one. */
  | { differ: [Expr, Expr] }
  | { all: Claim[] }
  | { any: Claim[] }
  | { not: Claim };

export function isMet(claim: Claim, scene: Evaluator): boolean {
  if ('holds' in claim) return scene.valueOf(claim.holds) === true;
  if ('fails' in claim) return scene.valueOf(claim.fails) === NO_VALUE;
  if ('all' in claim) return claim.all.every((part) => isMet(part, scene));
  if ('any' in claim) return claim.any.some((part) => isMet(part, scene));
  if ('not' in claim) return !isMet(claim.not, scene);
  const [a, b] = claim.differ.map((expr) => scene.valueOf(expr));
  return a !== NO_VALUE && b !== NO_VALUE && !jsonEqual(a, b);
}
