// Each condition's own cases vary it alone. An agent that is right about each can still be wrong where two hold at once.

import { described, type Variant } from '../functions/rule-function.js';
import { ARITHMETIC, allOf, arg, type Expr, isClosed, isOneOf, test, withArguments } from '../language/expression.js';
import { show } from '../language/show.js';
import { MAX_CONDITIONS, sharesField } from './overrides.js';

export function combinationsOf(node: Expr, conditionsOfRule: number): Variant[] {
  if (conditionsOfRule > MAX_CONDITIONS || !node.at || !isClosed(node)) return [];
  return [...stacked(node), ...skipped(node)];
}

/** One discount "for students or seniors" may be given twice to somebody who is both. */
function stacked(node: Expr): Variant[] {
  if (node.op !== '||' || sharesField(arg(node, 0), arg(node, 1))) return [];
  return [described('either, but not both', allOf([node, test('!', allOf(node.args))]))];
}

/** Of two extras that add up, an agent with an `else if` charges only the first. */
function skipped(node: Expr): Variant[] {
  if (!isOneOf(ARITHMETIC, node.op)) return [];
  return choicesIn(arg(node, 0)).flatMap((earlier) =>
    choicesIn(arg(node, 1))
      .filter((later) => !sharesField(arg(earlier, 0), arg(later, 0)))
      .map((later) => {
        const [first, second] = [whereApplied(earlier), whereApplied(later)];
        const [condition, then, otherwise] = later.args as [Expr, Expr, Expr];
        const narrowed = second === condition ? allOf([condition, test('!', first)]) : test('||', condition, first);
        const becomes = withArguments(later, narrowed, then, otherwise);
        return { node: later, ...described(`${show(later)} left out where ${show(first)}`, becomes) };
      }),
  );
}

function choicesIn(expr: Expr): Expr[] {
  if (expr.op === '?:') return [expr];
  return isOneOf(ARITHMETIC, expr.op) ? expr.args.flatMap(choicesIn) : [];
}

/** In `member ? 0 : 5`, the extra is charged where the condition is false. */
function whereApplied(choice: Expr): Expr {
  const [condition, { value }] = choice.args as [Expr, Expr];
  return value === 0 || (value === 1 && arg(choice, 2).value !== 0) ? test('!', condition) : condition;
}
