import { CasewrightError } from '../../base/errors.js';
import type { Path, Scalar } from '../../base/json.js';
import type { Field } from '../../schema/field.js';

/** Times and durations are numbers of seconds underneath. */
export type Type = 'bool' | 'number' | 'string' | 'time' | 'duration' | 'null' | 'list' | 'object' | 'any';

export const ORDERINGS = ['<', '<=', '>', '>='] as const;
export const COMPARISONS = [...ORDERINGS, '==', '!='] as const;
export const ARITHMETIC = ['+', '-', '*', '/', '%'] as const;
export const MACROS = ['all', 'exists', 'exists_one', 'filter', 'map'] as const;

export type Op =
  | (typeof COMPARISONS | typeof ARITHMETIC | typeof MACROS)[number]
  | ('literal' | 'root' | 'local' | 'member' | 'index' | 'has' | 'list')
  | ('!' | '&&' | '||' | '?:' | 'in' | 'call' | 'method');

/** What is known of a value before any payload exists. */
export interface Typing {
  type: Type;
  /** The field that it is read from. In the scene path, index 0 stands for any item of a list. */
  ref?: { path: Path; field: Field };
  /** For a list that is no field. */
  item?: Typing;
  /** For a time: it is a day of the calendar, which is the same day in every time zone. */
  isDay?: boolean;
}

/** Where an expression was written. */
export interface ExpressionSource {
  /** `casewright.yaml:20:9: specs[0].rule.when (spec "returns")` */
  place: string;
  text: string;
}

/** A checked CEL expression. A `let` is inlined: all its uses are one node, so a change to it reaches them all. */
export interface Expr extends Typing {
  op: Op;
  args: Expr[];
  value?: Scalar;
  /** Of the root, the member, the function, or the variable that a macro binds. */
  name?: string;
  /** How the user wrote it: a `let` name, or `duration("24h")`. */
  alias?: string;
  /** A call that the user didn't write, which is shown as its first argument. */
  isImplicit?: boolean;
  at?: { source: ExpressionSource; offset: number };
}

export function isOneOf<T extends string>(ops: readonly T[], op: string): op is T {
  return (ops as readonly string[]).includes(op);
}

export function literal(value: Scalar, type?: Type): Expr {
  return { op: 'literal', args: [], value, type: type ?? typeOfValue(value) };
}

function typeOfValue(value: Scalar): Type {
  if (value === null) return 'null';
  return typeof value === 'boolean' ? 'bool' : (typeof value as Type);
}

export const TRUE = literal(true);
export const FALSE = literal(false);

/** A boolean operation. */
export function test(op: Op, ...args: Expr[]): Expr {
  return { op, args, type: 'bool' };
}

export function call(name: string, type: Type, ...args: Expr[]): Expr {
  return { op: 'call', name, args, type };
}

/** A call that is written after its first argument, as in `code.startsWith("A")`. */
export function method(name: string, type: Type, ...args: Expr[]): Expr {
  return { op: 'method', name, args, type };
}

/** Arithmetic whose result has the type of its left side. */
export function compute(left: Expr, op: (typeof ARITHMETIC)[number], right: Expr | number): Expr {
  return { op, args: [left, typeof right === 'number' ? literal(right) : right], type: left.type, isDay: left.isDay };
}

/** The node with other arguments. It no longer goes by the name of its `let`. */
export function withArguments(expr: Expr, ...args: Expr[]): Expr {
  return { ...expr, args, alias: undefined };
}

export function choose(condition: Expr, then: Expr, otherwise: Expr): Expr {
  const [first = then, second = first] = [then, otherwise].filter((side) => side.type !== 'null' && !isFailure(side));
  return {
    op: '?:',
    args: [condition, then, otherwise],
    type: first.type === 'null' ? otherwise.type : first.type,
    isDay: first.isDay && second.isDay,
  };
}

export function allOf(conditions: Expr[]): Expr {
  return conditions.length === 0 ? TRUE : conditions.reduce((a, b) => test('&&', a, b));
}

/** An expression that has no value. Put in a branch, it shows whether the branch is reached. */
export function failure(type: Type): Expr {
  return call('fail', type);
}

export function isFailure({ op, name }: Expr): boolean {
  return op === 'call' && name === 'fail';
}

/** The argument at a position that the operation is known to have. */
export function arg(expr: Expr, index: number): Expr {
  return expr.args[index] as Expr;
}

/** Every node once, each before its arguments. */
export function nodesOf(roots: Expr[]): Expr[] {
  const found = new Set<Expr>();
  const visit = (expr: Expr): void => {
    if (found.has(expr)) return;
    found.add(expr);
    expr.args.forEach(visit);
  };
  roots.forEach(visit);
  return [...found];
}

/** A copy in which `change` has replaced some nodes. Untouched parts are shared. */
export function rewrite(expr: Expr, change: (node: Expr) => Expr | undefined): Expr {
  const changed = change(expr);
  if (changed) return changed;
  let args = expr.args;
  for (let index = 0; index < args.length; index++) {
    const inner = rewrite(arg(expr, index), change);
    if (inner !== args[index]) args = args.with(index, inner);
  }
  return args === expr.args ? expr : withArguments(expr, ...args);
}

/** Whether the expression is the same in every scene. */
export function isConstant(expr: Expr): boolean {
  return nodesOf([expr]).every(({ op }) => op !== 'root') && isClosed(expr);
}

/** Whether it can be evaluated on its own: it reads no variable of a macro around it. */
export function isClosed(expr: Expr): boolean {
  const nodes = nodesOf([expr]);
  const bound = nodes.filter(({ op }) => isOneOf(MACROS, op)).map(({ name }) => name);
  return nodes.every(({ op, name }) => op !== 'local' || bound.includes(name));
}

/** The smallest parts that are true or false. */
export function conditionsIn(roots: Expr[]): Expr[] {
  const nodes = nodesOf(roots);
  const looksOnly = new Set(nodes.filter(({ op }) => op === 'has').map((node) => arg(node, 0)));
  return nodes.filter(
    (node) =>
      node.type === 'bool' &&
      !isOneOf(['literal', '!', '&&', '||', '?:'], node.op) &&
      !looksOnly.has(node) &&
      !isFailure(node),
  );
}

/** Equal for the same place in any item of a list. */
export function placeKey(path: Path): string {
  return JSON.stringify(path.map((key) => (typeof key === 'number' ? 0 : key)));
}

/** The constants of some types that the expressions hold. */
export function constantsIn(roots: Expr[], ...types: Type[]): Scalar[] {
  const literals = nodesOf(roots).filter(({ op, type }) => op === 'literal' && types.includes(type));
  return [...new Set(literals.map(({ value }) => value ?? null))];
}

/** The values that a ternary chain can give, each with the conditions that lead to it. */
export function branchesOf(expr: Expr, conditions: Expr[] = []): { leaf: Expr; conditions: Expr[] }[] {
  if (expr.op !== '?:') return isFailure(expr) ? [] : [{ leaf: expr, conditions }];
  const condition = arg(expr, 0);
  return [
    ...branchesOf(arg(expr, 1), [...conditions, condition]),
    ...branchesOf(arg(expr, 2), [...conditions, test('!', condition)]),
  ];
}

export function ruleError(at: Expr['at'], fault: string): CasewrightError {
  if (!at) return new CasewrightError('rule_invalid', fault);
  const text = at.source.text.trimEnd().replace(/\s/g, ' ');
  const start = Math.max(0, at.offset - 60);
  const excerpt = `  ${text.slice(start, start + 110)}\n  ${' '.repeat(at.offset - start)}^`;
  return new CasewrightError('rule_invalid', `${at.source.place}, column ${at.offset + 1}: ${fault}\n${excerpt}`);
}

/** The scene paths of the innermost fields that the expressions read. */
export function pathsReadBy(roots: Expr[]): Path[] {
  const read = new Map(nodesOf(roots).flatMap(({ ref }) => (ref ? [[placeKey(ref.path), ref.path] as const] : [])));
  const outer = new Set([...read.values()].flatMap((path) => path.map((_, depth) => placeKey(path.slice(0, depth)))));
  return [...read].filter(([place]) => !outer.has(place)).map(([, path]) => path);
}
