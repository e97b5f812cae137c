import type { Scalar } from '../../base/json.js';
import type { Random } from '../../base/random.js';
import { call, type Expr, method, ruleError, type Type } from '../language/expression.js';
import { asWritten, requireType } from '../language/typing.js';
import type { Value } from '../language/value.js';
import type { Script } from '../solver/script.js';
import type { Floor, Smt } from '../solver/smt.js';
import type { Term } from '../solver/term.js';

/** All that is known of one function of the rule language. Only its name and its value are required. */
export interface RuleFunction {
  name: string;
  /** Checks the types of a call, and gives its node. Without this, only Casewright's own expressions can call it. */
  check?(written: WrittenCall): Expr;
  /** Every argument has a value, which may be null. It calls `fail` where the function has none. */
  value(args: Value[], node: Expr): Value;
  /**
   * The value for the solver. Without this, the solver gets a table of `value` over the values that the arguments can
   * take, or where those are too many, a free constant that a search has to confirm.
   */
  encode?(args: Term[], tools: EncodingTools): Term | undefined;
  /** Mistakes that an agent might make in this call. `results` are the rule's results that depend on it. */
  mutants?(node: Expr, results: Expr[]): Variant[];
  /** Where the value jumps or bends: each gets a case at it, just above and just below. */
  limits?(node: Expr, stepOf: (expr: Expr) => number): Limit[];
  /** The call with an argument one step off. A condition that this would turn is on a boundary. */
  nudges?(node: Expr): Nudge[];
  /** About the smallest change of its value. The default is 1. */
  step?(node: Expr, stepOf: (expr: Expr) => number): number;
  /** Texts made from a real one that pass a test of text, or only just miss it. */
  texts?(sample: string, argument: string, random: Random): string[];
  /** With one argument, it goes through every item of a list. */
  isAggregate?: boolean;
  /** It has no value for some texts in its last argument. */
  canRefuseText?: boolean;
  /** Its encoding takes a floor. That is slow to solve for, so values and a rough encoding are tried first. */
  isStepped?: boolean;
  /** What is suspect in a call that works. */
  warning?(node: Expr): string | undefined;
}

/** For a method, the first argument is what stands before the dot. */
export interface WrittenCall {
  name: string;
  args: Expr[];
  at: Expr['at'];
  /** The suite's. */
  timezone: string;
}

export interface EncodingTools {
  script: Script;
  /** A rough one, where `isRough`. */
  floor: Floor;
  /** A value that is only nearly right will do, as long as the right one is among those allowed. */
  isRough: boolean;
  /** In seconds. */
  now: number;
  /** That the term has this one of its `cases`. */
  isValue(term: Term, value: Scalar): Smt;
  /** The default encoding, with a value for arguments that are not in the table. */
  tabulated(otherwise: Smt): Term;
  /** Like `ite` of two Reals, but a search of the usual values stays where the condition holds. */
  usually(condition: Smt, then: Smt, otherwise: Smt): Smt;
}

export interface Variant {
  becomes: Expr;
  /** What it replaces, if not the call itself. */
  node?: Expr;
}

export interface Limit {
  subject: Expr;
  limit: Expr;
  step: number;
}

export interface Nudge {
  becomes: Expr;
  /** "birth_date were a day later" */
  description: string;
  /** Where the nudge can turn a condition in several places, this holds at the one that is meant. */
  preferred?: Expr;
}

/** The arguments, once they are known to be as many as the function takes. */
export function argumentsOf({ name, args, at }: WrittenCall, least: number, most = least): [Expr, ...Expr[]] {
  if (args.length >= least && args.length <= most) return args as [Expr, ...Expr[]];
  const count = most === least ? `${least}` : `${least} or ${most === Infinity ? 'more' : most}`;
  throw ruleError(at, `${name} takes ${count} value${most === 1 ? '' : 's'}, counting any before the dot`);
}

/** The `check` of a function with one type for each argument. */
export function signature(style: 'call' | 'method', parameters: Type[], result: Type): (written: WrittenCall) => Expr {
  return (written) => {
    const args = argumentsOf(written, parameters.length).map((one, index) =>
      requireType(asWritten(one), parameters[index] as Type),
    );
    return (style === 'call' ? call : method)(written.name, result, ...args);
  };
}

/** A variant that is shown in words. */
export function described(description: string, becomes: Expr): Variant {
  return { becomes: { ...becomes, alias: description } };
}
