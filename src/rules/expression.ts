import { CasewrightError } from '../core/errors.js';
import { type Path, type Scalar, startsWithPath } from '../core/json.js';
import type { Field } from '../schema/field.js';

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
}

/** Where an expression was written. */
export interface Source {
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
  at?: { source: Source; offset: number };
}

export function isOneOf<T extends string>(ops: readonly T[], op: string): op is T {
  return (ops as readonly string[]).includes(op);
}

export function literal(value: Scalar, type?: Type): Expr {
  const own = value === null ? 'null' : typeof value === 'boolean' ? 'bool' : (typeof value as Type);
  return { op: 'literal', args: [], value, type: type ?? own };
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

export function choose(condition: Expr, then: Expr, otherwise: Expr): Expr {
  return { op: '?:', args: [condition, then, otherwise], type: then.type === 'null' ? otherwise.type : then.type };
}

export function allOf(conditions: Expr[]): Expr {
  return conditions.length === 0 ? TRUE : conditions.reduce((a, b) => test('&&', a, b));
}

/** An expression that has no value. Put in a branch, it shows whether the branch is reached. */
export function failure(type: Type): Expr {
  return call('fail', type);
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
  const args = expr.args.map((node) => rewrite(node, change));
  return args.every((node, index) => node === expr.args[index]) ? expr : { ...expr, args, alias: undefined };
}

/** The values that a ternary chain can give, each with the conditions that lead to it. */
export function branchesOf(expr: Expr, conditions: Expr[] = []): { leaf: Expr; conditions: Expr[] }[] {
  if (expr.op !== '?:') return expr.name === 'fail' && expr.op === 'call' ? [] : [{ leaf: expr, conditions }];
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
  const read = nodesOf(roots).flatMap(({ ref }) => (ref ? [ref.path] : []));
  return read.filter((path) => !read.some((other) => other.length > path.length && startsWithPath(other, path)));
}
