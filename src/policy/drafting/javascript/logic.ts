import {
  allOf,
  arg,
  choose,
  compute,
  type Expr,
  FALSE,
  failure,
  isFailure,
  isOneOf,
  literal,
  MACROS,
  type Op,
  rewrite,
  TRUE,
  test,
} from '../../../rules/language/expression.js';
import { show } from '../../../rules/language/show.js';

// Builds conditions as a person would write them, since a person has to review the draft.

/** JavaScript's `undefined`: a variable that was never set, or a function that ran out. */
export const UNSET = failure('any');

const OPPOSITES: Partial<Record<Op, Op>> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<', '==': '!=', '!=': '==' };

export function negated(condition: Expr): Expr {
  const { op, args, value } = condition;
  const opposite = OPPOSITES[op];
  if (opposite) return test(opposite, ...args);
  if (op === '!') return arg(condition, 0);
  return op === 'literal' ? literal(!value) : test('!', condition);
}

export function both(a: Expr, b: Expr): Expr {
  if (a.value === false || b.value === true) return a;
  if (b.value === false || a.value === true) return b;
  return b.op === '&&' ? both(both(a, arg(b, 0)), arg(b, 1)) : test('&&', a, b);
}

export function either(a: Expr, b: Expr): Expr {
  if (a.value === true || b.value === false) return a;
  if (b.value === true || a.value === false) return b;
  return b.op === '||' ? either(either(a, arg(b, 0)), arg(b, 1)) : test('||', a, b);
}

/** `condition ? a : b`. An unset side is false beside a condition, and otherwise taken never to be reached. */
export function picked(condition: Expr, a: Expr, b: Expr): Expr {
  if (condition.op === 'literal') return condition.value ? a : b;
  if (show(a) === show(b)) return a;
  if (isFailure(a)) return b.type === 'bool' ? picked(condition, FALSE, b) : b;
  if (isFailure(b)) return a.type === 'bool' ? picked(condition, a, FALSE) : a;
  if (a.type === 'bool' && b.type === 'bool') {
    if (a.op === 'literal') return a.value ? either(condition, b) : both(negated(condition), b);
    if (b.op === 'literal') return b.value ? either(negated(condition), a) : both(condition, a);
  }
  // A surcharge under an "if" would otherwise double the length of the sum.
  const [more, less] = [addedTo(b, a), addedTo(a, b)];
  if (more) return compute(b, '+', choose(condition, more, literal(0)));
  return less ? compute(a, '+', choose(condition, literal(0), less)) : choose(condition, a, b);
}

/** What `sum` adds to `base`, if it starts with it. */
export function addedTo(base: Expr, sum: Expr): Expr | undefined {
  if (sum.op !== '+' || sum.type !== 'number') return undefined;
  if (arg(sum, 0) === base) return arg(sum, 1);
  const earlier = addedTo(base, arg(sum, 0));
  return earlier && compute(earlier, '+', arg(sum, 1));
}

/** That every field which the expression reads has a value. JavaScript goes on without one, and CEL does not. */
export function isThere(expr: Expr): Expr {
  const guards = (node: Expr): Expr[] => {
    if (isOneOf(MACROS, node.op)) return guards(arg(node, 0));
    if (node.op === '?:' || (node.type === 'bool' && !node.ref)) return [];
    const field = node.op === 'member' ? node.ref?.field : undefined;
    return [
      ...node.args.flatMap(guards),
      ...(field && !field.isRequired ? [test('has', node)] : []),
      ...(field?.types.includes('null') ? [test('!=', node, literal(null))] : []),
    ];
  };
  return allOf([...new Map(guards(expr).map((guard) => [show(guard), guard])).values()]);
}

/** The expression where JavaScript takes it for a condition. */
export function truthOf(expr: Expr): Expr {
  if (isFailure(expr)) return FALSE;
  if (expr.op === 'literal') return literal(Boolean(expr.value));
  if (expr.type === 'bool') return both(isThere(expr), expr);
  return both(isThere(expr), expr.type === 'number' ? test('!=', expr, literal(0)) : TRUE);
}

/** Text that parses to the same expression. `has` can't take a bare name. */
export function celOf(expr: Expr): string {
  const inFull = (node: Expr): Expr | undefined => {
    const [field] = node.args;
    const root = field?.args[0];
    if (node.op !== 'has' || !field || root?.op !== 'root' || show(field) !== field.name) return undefined;
    return test('has', { ...field, alias: `${root.name}.${field.name}` });
  };
  return show(rewrite(expr, inFull));
}
