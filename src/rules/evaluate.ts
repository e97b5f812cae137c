import { Environment, EvaluationError } from '@marcbachmann/cel-js';
import { roundDecimal } from '../core/decimal.js';
import { isObject, type Json } from '../core/json.js';
import { toSeconds } from '../core/time.js';
import { patternOf } from '../schema/pattern.js';
import type { Scene } from '../schema/scene.js';
import { ARITHMETIC, arg, type Expr, isOneOf, MACROS } from './expression.js';

/** What an expression gives when it reads an absent field, computes with null or divides by zero. */
export const NO_VALUE = Symbol('no value');
export type Value = Json | typeof NO_VALUE;

const undefinedResult = new EvaluationError('no value');

function finite(value: unknown): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw undefinedResult;
  return roundDecimal(value);
}

/** CEL as the library has it, and the few functions that give it JSON's numbers and a `has` that looks deep. */
const cel = new Environment({ homogeneousAggregateLiterals: false, limits: { maxDepth: 5000 } })
  .registerVariable('payload', 'dyn')
  .registerVariable('facts', 'dyn')
  .registerFunction('exact(dyn): dyn', finite)
  .registerFunction('remainder(dyn, dyn): dyn', (a: unknown, b: unknown) => finite(finite(a) % finite(b)))
  .registerFunction('seconds(dyn): dyn', (text: unknown) => (text === null ? null : finite(toSeconds(String(text)))))
  .registerFunction('fits(string, string): bool', (text: string, source: string) => patternOf(source).test(text))
  .registerFunction('fail(): dyn', () => finite(undefined))
  .registerFunction('withoutFirst(list): list', (list: unknown[]) => list.slice(1))
  .registerFunction('withoutLast(list): list', (list: unknown[]) => list.slice(0, -1))
  .registerFunction('onlyFirst(list): list', (list: unknown[]) => list.slice(0, 1))
  .registerFunction('holds(dyn, list): bool', (owner: unknown, keys: string[]) => {
    return keys.reduce((value, key) => (value instanceof Map ? value.get(key) : undefined), owner) !== undefined;
  });

/** The text that the library evaluates. Every number in it is a double. */
export function toCel(expr: Expr): string {
  const { op, name = '' } = expr;
  const args = op === 'has' ? [] : expr.args.map(toCel);
  const [first, second, third] = args;
  if (isOneOf(MACROS, op)) return `dyn(${first}).${op}(${name}, ${second})`;
  if (isOneOf(ARITHMETIC, op)) {
    return op === '%'
      ? `remainder(${first}, ${second})`
      : `${expr.type === 'string' ? 'dyn' : 'exact'}(${first} ${op} ${second})`;
  }
  switch (op) {
    case 'literal':
      return `dyn(${typeof expr.value === 'number' && /^-?\d+$/.test(String(expr.value)) ? `${expr.value}.0` : JSON.stringify(expr.value)})`;
    case 'root':
    case 'local':
      return name;
    case 'member':
      return `dyn(${first})[${JSON.stringify(name)}]`;
    case 'index':
      return `dyn(${first})[int(${second})]`;
    case 'list':
      return `[${args.join(', ')}]`;
    case 'has':
      return presenceInCel(arg(expr, 0), []);
    case '!':
      return `!(${first})`;
    case '?:':
      return `(${first} ? dyn(${second}) : dyn(${third}))`;
    case 'call':
      return name === 'size' || name === 'int'
        ? `dyn(double(${name}(${first})))`
        : `dyn(${name === 'timestamp' ? 'seconds' : name}(${args.join(', ')}))`;
    case 'method':
      if (name === 'matches') return `fits(${first}, ${second})`;
      if (arg(expr, 0).type === 'time') return `dyn(double(timestamp(int(${first})).${name}(${second ?? ''})))`;
      return `dyn(${first}.${name}(${second ?? ''}))`;
    default:
      return `(dyn(${first}) ${op} dyn(${second}))`;
  }
}

function presenceInCel(expr: Expr, keys: string[]): string {
  return expr.op === 'member'
    ? presenceInCel(arg(expr, 0), [expr.name ?? '', ...keys])
    : `holds(${toCel(expr)}, ${JSON.stringify(keys)})`;
}

const programs = new WeakMap<Expr, (context: object) => unknown>();

/** Evaluates expressions on one scene, each once. */
export class Evaluator {
  private readonly context: object;
  private readonly results = new Map<Expr, Value>();

  constructor(scene: Scene) {
    this.context = { payload: toCelValue(scene.payload), facts: toCelValue(scene.facts ?? {}) };
  }

  valueOf(expr: Expr): Value {
    if (!this.results.has(expr)) this.results.set(expr, this.run(expr));
    return this.results.get(expr) as Value;
  }

  private run(expr: Expr): Value {
    const program = programs.get(expr) ?? cel.parse(toCel(expr));
    programs.set(expr, program);
    try {
      return fromCelValue(program(this.context));
    } catch (error) {
      if (error instanceof EvaluationError || error instanceof RangeError) return NO_VALUE;
      throw error;
    }
  }
}

/** Objects become maps, since the library can't read an object with a key named `constructor`. */
function toCelValue(value: Json): unknown {
  if (Array.isArray(value)) return value.map(toCelValue);
  return isObject(value) ? new Map(Object.entries(value).map(([key, member]) => [key, toCelValue(member)])) : value;
}

function fromCelValue(value: unknown): Json {
  if (Array.isArray(value)) return value.map(fromCelValue);
  return value instanceof Map
    ? Object.fromEntries([...value].map(([key, member]) => [key, fromCelValue(member)]))
    : (value as Json);
}
