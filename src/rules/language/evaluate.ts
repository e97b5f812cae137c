import { getOwn, type Json } from '../../base/json.js';
import type { Scene } from '../../schema/scene.js';
import { functionOf } from '../functions/functions.js';
import { arg, type Expr } from './expression.js';
import { operatorOf } from './operators.js';
import { isRecord, NO_VALUE, toJson, UNDEFINED_RESULT, type Value } from './value.js';

export { NO_VALUE };

type Evaluated = Value | typeof NO_VALUE;

/** What an expression is evaluated on. */
interface Frame {
  id: number;
  scene: Scene;
  locals: Map<string, Value> | undefined;
}

/** An expression as a function. Planning evaluates each one thousands of times, so it is taken apart only once. */
type Compiled = (frame: Frame) => Evaluated;

const compiled = new WeakMap<Expr, Compiled>();
let frames = 0;

/** The value of a function or an operator, from the values of all its arguments. */
export function apply(expr: Expr, values: Value[]): Evaluated {
  return operationOf(expr)(values);
}

/** Evaluates expressions on one scene, exactly. */
export class Evaluator {
  private readonly frame: Frame;

  /** `locals` are the values of the names that the parser was given with `bind`. */
  constructor(scene: Scene, locals?: Map<string, Value>) {
    this.frame = { id: ++frames, scene, locals };
  }

  /** The final result, with its numbers rounded to nine decimals. */
  valueOf(expr: Expr): Json | typeof NO_VALUE {
    const value = compile(expr)(this.frame);
    return value === NO_VALUE || typeof value === 'boolean' ? value : toJson(value);
  }
}

function compile(expr: Expr): Compiled {
  let run = compiled.get(expr);
  if (!run) {
    run = expr.op === 'literal' ? build(expr) : remembering(build(expr));
    compiled.set(expr, run);
  }
  return run;
}

/** A `let` is read in many places, and a mutant shares nearly all of its nodes with its rule. */
function remembering(run: Compiled): Compiled {
  let lastFrame = 0;
  let lastValue: Evaluated = NO_VALUE;
  return (frame) => {
    // Inside a macro, a node has another value for each item.
    if (frame.locals) return run(frame);
    if (frame.id !== lastFrame) {
      lastValue = run(frame);
      lastFrame = frame.id;
    }
    return lastValue;
  };
}

function build(expr: Expr): Compiled {
  const { op, name = '', value = null } = expr;
  const parts = expr.args.map(compile);
  const [first, second, third] = parts as [Compiled, Compiled, Compiled];
  switch (op) {
    case 'literal':
      return () => value;
    case 'root':
      return name === 'facts' ? ({ scene }) => scene.facts ?? {} : ({ scene }) => scene.payload;
    case 'local':
      return ({ locals }) => found(locals?.get(name));
    case 'member':
      return (frame) => {
        const owner = first(frame);
        return isRecord(owner) ? found(getOwn(owner, name)) : NO_VALUE;
      };
    case 'has':
      return presenceOf(arg(expr, 0));
    case '&&':
    case '||':
      return (frame) => settle(op === '||', parts, frame);
    case '?:':
      return (frame) => {
        const condition = first(frame);
        if (typeof condition !== 'boolean') return NO_VALUE;
        return condition ? second(frame) : third(frame);
      };
    case 'all':
    case 'exists':
    case 'exists_one':
    case 'filter':
    case 'map':
      return macroOf(expr, first, second);
    default: {
      const operation = op === 'list' ? (values: Value[]) => values : operationOf(expr);
      // Most nodes are comparisons and sums.
      if (parts.length === 2) {
        return (frame) => {
          const left = first(frame);
          const right = second(frame);
          return left === NO_VALUE || right === NO_VALUE ? NO_VALUE : operation([left, right]);
        };
      }
      return (frame) => {
        const values = parts.map((part) => part(frame));
        return values.includes(NO_VALUE) ? NO_VALUE : operation(values as Value[]);
      };
    }
  }
}

function operationOf(expr: Expr): (values: Value[]) => Evaluated {
  const operation = functionOf(expr)?.value ?? operatorOf(expr);
  return (values) => {
    try {
      return operation(values, expr);
    } catch (error) {
      if (error === UNDEFINED_RESULT) return NO_VALUE;
      throw error;
    }
  };
}

/** An absent object on the way makes it false. Only what the chain of members starts from must have a value. */
function presenceOf(member: Expr): Compiled {
  let start = member;
  while (start.op === 'member') start = arg(start, 0);
  const [owner, value] = [compile(start), compile(member)];
  return (frame) => (owner(frame) === NO_VALUE ? NO_VALUE : value(frame) !== NO_VALUE);
}

function macroOf({ op, name = '' }: Expr, list: Compiled, body: Compiled): Compiled {
  return (frame) => {
    const items = list(frame);
    if (!Array.isArray(items)) return NO_VALUE;
    const locals = new Map(frame.locals);
    const inner = { id: frame.id, scene: frame.scene, locals };
    const results = items.map((item) => {
      locals.set(name, item);
      return body(inner);
    });

    if (op === 'map') return results.includes(NO_VALUE) ? NO_VALUE : (results as Value[]);
    if (op === 'all' && results.includes(false)) return false;
    if (op === 'exists' && results.includes(true)) return true;
    if (results.some((result) => typeof result !== 'boolean')) return NO_VALUE;
    if (op === 'all' || op === 'exists') return op === 'all';
    const kept = items.filter((_, index) => results[index]);
    return op === 'filter' ? kept : kept.length === 1;
  };
}

function found(value: Value | undefined): Evaluated {
  return value === undefined ? NO_VALUE : value;
}

/** CEL's `||` is true once any part is, even if another has no value; `&&`, `all` and `exists` likewise. */
function settle(decisive: boolean, parts: Compiled[], frame: Frame): Evaluated {
  let result: Evaluated = !decisive;
  for (const part of parts) {
    const value = part(frame);
    if (value === decisive) return decisive;
    if (typeof value !== 'boolean') result = NO_VALUE;
  }
  return result;
}
