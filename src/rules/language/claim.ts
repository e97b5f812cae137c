import { isNear } from '../../base/decimal.js';
import { type Json, jsonEqual } from '../../base/json.js';
import { type Evaluator, NO_VALUE } from './evaluate.js';
import type { Expr } from './expression.js';

/** A statement about a scene. The solver finds a scene that meets it, and the evaluator has the last word. */
export type Claim =
  | { holds: Expr }
  | { fails: Expr }
  /** Both have a value, and a grader would tell them apart. They are alike wherever the two conditions of `through` are. */
  | { differ: [Expr, Expr]; through?: [Expr, Expr] }
  | { all: Claim[] }
  | { any: Claim[] }
  | { not: Claim };

export function isMet(claim: Claim, scene: Evaluator): boolean {
  if ('holds' in claim) return scene.valueOf(claim.holds) === true;
  if ('fails' in claim) return scene.valueOf(claim.fails) === NO_VALUE;
  if ('all' in claim) return claim.all.every((part) => isMet(part, scene));
  if ('any' in claim) return claim.any.some((part) => isMet(part, scene));
  if ('not' in claim) return !isMet(claim.not, scene);
  if (claim.through && scene.valueOf(claim.through[0]) === scene.valueOf(claim.through[1])) return false;
  const a = scene.valueOf(claim.differ[0]);
  const b = scene.valueOf(claim.differ[1]);
  return a !== NO_VALUE && b !== NO_VALUE && !isSameResult(a, b);
}

export function isSameResult(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a === 'number' && typeof b === 'number') return isNear(a, b);
  if (!Array.isArray(a) || !Array.isArray(b)) return jsonEqual(a, b);
  return a.length === b.length && a.every((item, index) => isSameResult(item, b[index]));
}

/** True where it is plain that no scene meets the claim unless the condition holds. */
export function requires(claim: Claim, condition: Expr): boolean {
  const implies = (expr: Expr): boolean => {
    const [guard, , otherwise] = expr.args as [Expr, Expr, Expr];
    if (expr.op === '?:') return implies(guard) && implies(otherwise);
    return expr === condition || expr.value === false || (expr.op === '&&' && expr.args.some(implies));
  };
  if ('holds' in claim) return implies(claim.holds);
  if ('differ' in claim) return claim.differ.every(implies);
  if ('all' in claim) return claim.all.some((part) => requires(part, condition));
  return 'any' in claim && claim.any.every((part) => requires(part, condition));
}

/** The claims that it is made of. */
export function partsOf(claim: Claim): Claim[] {
  if ('all' in claim) return claim.all;
  if ('any' in claim) return claim.any;
  return 'not' in claim ? [claim.not] : [];
}

export function expressionsIn(claim: Claim): Expr[] {
  if ('holds' in claim) return [claim.holds];
  if ('fails' in claim) return [claim.fails];
  return 'differ' in claim ? claim.differ : partsOf(claim).flatMap(expressionsIn);
}
