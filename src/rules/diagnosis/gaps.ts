import type { CasewrightError } from '../../base/errors.js';
import type { Finding } from '../../formats/coverage.js';
import { functionOf } from '../functions/functions.js';
import type { Claim } from '../language/claim.js';
import { NO_VALUE } from '../language/evaluate.js';
import {
  arg,
  call,
  choose,
  type Expr,
  isFailure,
  isOneOf,
  literal,
  MACROS,
  nodesOf,
  rewrite,
  ruleError,
  test,
} from '../language/expression.js';
import { show, spelledOut } from '../language/show.js';
import type { Assignment } from '../solver/assignment.js';
import type { Solver } from '../solver/solver.js';

/**
 * Looks for a payload on which the expressions have no value, which is what `gap` claims. One that reads what isn't
 * there is an error. A division by zero, or text that a function can't read, is only reported, since no case needs to
 * go there. The finding's message lacks its subject.
 */
export async function refuseGaps(
  solver: Solver,
  expressions: Expr[],
  gap: Claim,
  assumed: Claim[],
): Promise<Omit<Finding, 'specs'> | undefined> {
  const found = await solver.find({ all: [gap, ...assumed] });
  if (found.status !== 'found') return undefined;
  const unreadable = nodesOf(expressions).some(withAValue) && { all: [evenWithValues(gap), ...assumed] };
  const other = unreadable ? await solver.find(unreadable) : found;
  if (other.status === 'found') throw gapError(expressions, other.assignment);

  const cause = causeIn(expressions, found.assignment);
  const where = `where ${found.assignment.describe()}. No case goes there.`;
  return nodesOf([cause]).some(readsText)
    ? { kind: 'no_answer', message: `has no answer ${where}` }
    : { kind: 'division_by_zero', message: `divides by zero ${where}` };
}

/** False where it is plain that the expressions always have a value. */
export function mayLackValue(expressions: Expr[]): boolean {
  return nodesOf(expressions).some((node) => {
    const { op, type, args } = node;
    const divides = (op === '/' || op === '%') && !args[1]?.value;
    const isOverList = functionOf(node)?.isAggregate && args.length === 1;
    const isUnsure = type === 'any' || type === 'null' || op === 'index' || isFailure(node);
    return isUnsure || divides || isOverList || mayBeMissing(node) || readsText(node);
  });
}

function mayBeMissing({ ref }: Expr): boolean {
  return ref !== undefined && (!ref.field.isRequired || ref.field.types.includes('null'));
}

/** A call that turns text into a number, a flag or a time zone, which some texts are not. */
function readsText(node: Expr): boolean {
  return (
    functionOf(node)?.canRefuseText === true &&
    node.args.at(-1)?.type === 'string' &&
    node.args.at(-1)?.op !== 'literal'
  );
}

/** For a node that can fail on arguments that have values: one that has a value whenever they do. */
function withAValue(node: Expr): Expr | undefined {
  const args = (): Expr[] => node.args.map((side) => rewrite(side, withAValue));
  if (node.op === '/' || node.op === '%') return { ...node, op: '+', args: args() };
  if (!readsText(node)) return undefined;
  const [text] = args().slice(-1) as [Expr];
  const constant = literal(node.type === 'bool' ? true : 1, node.type);
  return choose(test('==', call('size', 'number', text), literal(0)), constant, constant);
}

function evenWithValues(claim: Claim): Claim {
  if ('fails' in claim) return { all: [claim, { fails: rewrite(claim.fails, withAValue) }] };
  if ('all' in claim) return { all: claim.all.map(evenWithValues) };
  return 'any' in claim ? { any: claim.any.map(evenWithValues) } : claim;
}

/** The innermost node that has no value, or that is null where it must not be. */
function causeIn(expressions: Expr[], { evaluator }: Assignment): Expr {
  const lacks = (expr: Expr): boolean => evaluator.valueOf(expr) === NO_VALUE;
  const descend = (expr: Expr): Expr => {
    const isMacro = isOneOf(MACROS, expr.op);
    const branch = (): Expr => arg(expr, evaluator.valueOf(arg(expr, 0)) ? 1 : 2);
    const taken = expr.op === '?:' && !lacks(arg(expr, 0)) ? [branch()] : expr.args;
    const inner = (isMacro ? taken.slice(0, 1) : taken).find(lacks);
    if (inner) return descend(inner);
    const suspect = isMacro
      ? nodesOf([arg(expr, 1)]).find(mayBeMissing)
      : expr.args.find((side) => evaluator.valueOf(side) === null);
    return suspect ?? expr;
  };
  return descend(expressions.find(lacks) ?? literal(null));
}

function gapError(expressions: Expr[], assignment: Assignment): CasewrightError {
  const cause = causeIn(expressions, assignment);
  return ruleError(cause.at, `${faultOf(cause, assignment)}. For example: ${assignment.describe()}`);
}

function faultOf(cause: Expr, { evaluator }: Assignment): string {
  const name = show(cause);
  if (cause.op === 'index') return `${name} can be past the end of the list; test its size first`;
  if (isFailure(cause)) return 'the table has no entry for some values; add them';
  if (functionOf(cause)?.isAggregate) {
    const list = show(arg(cause, 0));
    const items = evaluator.valueOf(arg(cause, 0));
    return Array.isArray(items) && items.length > 0
      ? `an item of ${list} can be null here; filter those out`
      : `${list} can be empty here; write size(${list}) > 0 ? ${spelledOut(cause)} : 0, or set minItems in the schema`;
  }
  if (!cause.ref && evaluator.valueOf(cause) !== null) return `${name} can have no value here; guard what it reads`;
  const isNull = cause.ref?.field.isRequired || (cause.args[0]?.op !== 'local' && evaluator.valueOf(cause) === null);
  if (isNull) return `${name} can be null here; guard it with ${name} != null`;
  const written = spelledOut(cause);
  const field = /[.[]/.test(written) ? written : `${cause.ref?.path[0]}.${written}`;
  return `${name} can be absent here; guard it with has(${field}), or require it in the schema or in "assume"`;
}
