import { arg, type Expr, nodesOf, placeKey } from '../language/expression.js';
import { fewWholeNumbers } from './encode-variable.js';
import { isOrdered, type Variable } from './variables.js';

/**
 * The variables to hold still so that every product in the expressions is linear, which the solver finds far easier.
 * Of two factors, the one with more values to choose from stays free: the balance, and not the rate.
 */
export function factorsToHold(expressions: Expr[], variables: Variable[]): Variable[] {
  const numbers = variables.filter(isOrdered);
  const numbersIn = (expr: Expr): Variable[] => {
    if (expr.ref) return numbers.filter(({ path }) => placeKey(path) === placeKey(expr.ref?.path ?? []));
    return (expr.op === '?:' ? expr.args.slice(1) : expr.args).flatMap(numbersIn);
  };
  const choices = (side: Variable[]): number => Math.max(...side.map(countOfValues));
  const held = nodesOf(expressions).flatMap((node) => {
    if (node.op !== '*' && node.op !== '/' && node.op !== '%') return [];
    const [left, right] = [numbersIn(arg(node, 0)), numbersIn(arg(node, 1))];
    if (right.length === 0 || (node.op === '*' && left.length === 0)) return [];
    const isLeft = node.op === '*' && choices(left) < choices(right);
    const [side, factors] = isLeft ? [arg(node, 0), left] : [arg(node, 1), right];
    return side.ref && factors.every(fewWholeNumbers) ? [] : factors;
  });
  return [...new Set(held)];
}

function countOfValues({ field, step }: Variable): number {
  const [low = -1e6, high = 1e6] = [field.keyword('minimum'), field.keyword('maximum')];
  return (high - low) / step;
}
