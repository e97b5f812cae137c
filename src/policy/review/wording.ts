import { toDate, toDateTime } from '../../base/time.js';
import { humanize } from '../../base/words.js';
import { isNow } from '../../rules/language/example.js';
import { arg, type Expr, isFailure, isOneOf, ORDERINGS } from '../../rules/language/expression.js';
import type { Rule } from '../../rules/language/rule.js';
import { spelledOut } from '../../rules/language/show.js';
import { callInWords } from './function-words.js';
import { inSeries, lengthOfTime, plainValue } from './value-words.js';

/** How tightly words hold together. Looser ones get brackets inside tighter ones, so a sentence has one reading. */
const RANK = { clause: 1, test: 2, phrase: 3, sum: 4, product: 5, name: 6 } as const;

type RankedText = [text: string, rank: number];

const DENIALS = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
const ORDER_WORDS = {
  time: { '<': 'is before', '<=': 'is no later than', '>': 'is after', '>=': 'is no earlier than' },
  other: { '<': 'is less than', '<=': 'is at most', '>': 'is more than', '>=': 'is at least' },
};

/** Puts one rule's expressions into English. A `let` is called by its name in square brackets, and noted in `terms`. */
export class Wording {
  /** The `let`s that have been named so far, each with its definition. */
  readonly terms = new Map<string, Expr>();

  /** `amountOf` gives what a `let` or a computed side of a comparison comes to, where the facts are known. */
  constructor(
    private readonly rule: Rule,
    private readonly amountOf: (expr: Expr) => string | undefined = () => undefined,
  ) {}

  isTerm({ alias }: Expr): boolean {
    return alias !== undefined && this.rule.parser.definitions.has(alias);
  }

  /** With `holds` false, the denial of a condition. */
  of(expr: Expr, holds = true): string {
    return this.words(expr, holds)[0];
  }

  private words(expr: Expr, holds: boolean): RankedText {
    if (this.isTerm(expr)) {
      const name = this.termName(expr);
      if (expr.type === 'bool' || !holds) return [`${name} ${holds ? 'holds' : 'does not hold'}`, RANK.test];
      return [name + this.amount(expr), RANK.name];
    }
    return expr.type === 'bool' || !holds ? this.condition(expr, holds) : this.value(expr);
  }

  /** A rule's `let` may take the name of the suite's. */
  private termName(expr: Expr): string {
    for (let number = 1; ; number++) {
      const name = `[${humanize(expr.alias as string)}${number > 1 ? ` ${number}` : ''}]`;
      const known = this.terms.get(name);
      if (known && spelledOut(known) !== spelledOut(expr)) continue;
      this.terms.set(name, { ...expr, alias: undefined });
      return name;
    }
  }

  private within(rank: number, expr: Expr, holds = true): string {
    const [text, own] = this.words(expr, holds);
    return own < rank ? `(${text})` : text;
  }

  /** One side of a comparison. */
  private side(expr: Expr): string {
    if (this.isTerm(expr) || expr.op === 'literal') return this.within(RANK.phrase, expr);
    return isField(expr) ? this.value(expr)[0] : this.within(RANK.phrase, expr) + this.amount(expr);
  }

  private amount(expr: Expr): string {
    const amount = this.amountOf(expr);
    return amount === undefined ? '' : ` (here ${amount})`;
  }

  private condition(expr: Expr, holds: boolean): RankedText {
    const { op, args } = expr;
    const test = (text: string): RankedText => [text, RANK.test];
    if (isOneOf(ORDERINGS, op)) {
      const words = ORDER_WORDS[arg(expr, 0).type === 'time' ? 'time' : 'other'][holds ? op : DENIALS[op]];
      return test(`${this.side(arg(expr, 0))} ${words} ${this.side(arg(expr, 1))}`);
    }
    switch (op) {
      case 'literal':
        return [plainValue(expr.value === holds), RANK.name];
      case '!':
        return this.words(arg(expr, 0), !holds);
      case '&&':
      case '||': {
        const { needsAll, parts } = this.junctionOf(expr, holds) as Junction;
        return [parts.map((part) => this.within(RANK.test, ...part)).join(needsAll ? ' and ' : ' or '), RANK.clause];
      }
      case '==':
      case '!=':
        return test(
          `${this.side(arg(expr, 0))} ${holds === (op === '==') ? 'is' : 'is not'} ${this.side(arg(expr, 1))}`,
        );
      case 'in': {
        const list = arg(expr, 1);
        const isSpelt = list.op === 'list' && list.args.length > 0 && !this.isTerm(list);
        const choices = isSpelt ? list.args.map((one) => this.within(RANK.name, one)) : [this.within(RANK.name, list)];
        return test(`${this.side(arg(expr, 0))} is ${holds ? 'one' : 'none'} of ${choices.join(', ')}`);
      }
      case 'has':
        return test(`${this.value(arg(expr, 0))[0]} is ${holds ? 'given' : 'not given'}`);
      case 'all':
      case 'exists':
      case 'exists_one':
        return [this.quantified(expr, holds), RANK.clause];
      case '?:':
        return this.choice(expr, holds);
      case 'call':
      case 'method':
        return test(callInWords(expr, this.operands(args), holds));
      default:
        return test(`${this.value(expr)[0]} is ${plainValue(holds)}`);
    }
  }

  /** The parts of a chain of `&&` or of `||`, with a denial carried down to them. It stops at a `let`. */
  junctionOf(expr: Expr, holds: boolean): Junction | undefined {
    if (this.isTerm(expr)) return undefined;
    if (expr.op === '!') return this.junctionOf(arg(expr, 0), !holds);
    if (expr.op !== '&&' && expr.op !== '||') return undefined;
    const needsAll = (expr.op === '&&') === holds;
    const parts = expr.args.flatMap((part): Junction['parts'] => {
      const inner = this.junctionOf(part, holds);
      return inner?.needsAll === needsAll ? inner.parts : [[part, holds]];
    });
    return { needsAll, parts };
  }

  private quantified(expr: Expr, holds: boolean): string {
    const [list, body] = expr.args as [Expr, Expr];
    const each = `${localName(expr)} in ${this.within(RANK.name, list)}`;
    if (expr.op === 'all' && holds) return `for every ${each}, ${this.within(RANK.test, body)}`;
    if (expr.op === 'all') return `for at least one ${each}, ${this.within(RANK.test, body, false)}`;
    const counts = expr.op === 'exists' ? ['at least one', 'no'] : ['exactly one', 'no or more than one'];
    return `there is ${counts[holds ? 0 : 1]} ${each} where ${this.within(RANK.test, body)}`;
  }

  private choice(expr: Expr, holds: boolean): RankedText {
    const [condition, then, otherwise] = expr.args as [Expr, Expr, Expr];
    const first = `${this.within(RANK.test, then, holds)} if ${this.within(RANK.test, condition)}`;
    if (isFailure(otherwise)) return [first, RANK.clause];
    const goesOn = otherwise.op === '?:' && !this.isTerm(otherwise);
    return [`${first}, otherwise ${this.within(goesOn ? RANK.clause : RANK.test, otherwise, holds)}`, RANK.clause];
  }

  private operands(args: Expr[]): string[] {
    return args.map((one) => this.within(RANK.name, one));
  }

  private value(expr: Expr): RankedText {
    const { op, args, name = '' } = expr;
    if (expr.isImplicit) return this.implicit(expr);
    switch (op) {
      case 'literal':
        return [literalInWords(expr), RANK.name];
      case 'root':
        return [name, RANK.name];
      case 'local':
        return [localName(expr), RANK.name];
      case 'member': {
        const owner = arg(expr, 0).op === 'root' ? '' : `${this.within(RANK.name, arg(expr, 0))} `;
        return [owner + humanize(name), RANK.name];
      }
      case 'index': {
        const { value } = arg(expr, 1);
        const position = typeof value === 'number' ? value + 1 : `(${this.within(RANK.sum, arg(expr, 1))} + 1)`;
        return [`item ${position} of ${this.within(RANK.name, arg(expr, 0))}`, RANK.phrase];
      }
      case 'list':
        return [inSeries(this.operands(args), 'and') || 'an empty list', args.length > 1 ? RANK.clause : RANK.name];
      case 'map':
        return [
          `${this.within(RANK.phrase, arg(expr, 1))} for each ${localName(expr)} in ${this.within(RANK.name, arg(expr, 0))}`,
          RANK.clause,
        ];
      case 'filter':
        return [
          `every ${localName(expr)} in ${this.within(RANK.name, arg(expr, 0))} where ${this.within(RANK.test, arg(expr, 1))}`,
          RANK.clause,
        ];
      case '?:':
        return this.choice(expr, true);
      case 'call':
      case 'method':
        return [callInWords(expr, this.operands(args)), RANK.phrase];
      default:
        return this.arithmetic(expr);
    }
  }

  /** A call that nobody wrote shows only where it changes what the words mean. */
  private implicit(expr: Expr): RankedText {
    const [inner, zone] = expr.args as [Expr, Expr?];
    if (expr.name === 'startOfDay') return [`the day of ${this.within(RANK.name, inner)}`, RANK.phrase];
    if (!zone) return this.words(inner, true);
    return [`${this.within(RANK.name, inner)} in the time zone ${this.within(RANK.name, zone)}`, RANK.phrase];
  }

  private arithmetic(expr: Expr): RankedText {
    const [left, right] = expr.args as [Expr, Expr];
    const [a, b] = this.operands(expr.args);
    if (expr.op === '%') return [`the remainder of ${a} divided by ${b}`, RANK.phrase];
    if (expr.op === '-' && right.type === 'time') return [`the time from ${b} to ${a}`, RANK.phrase];
    if (expr.type === 'string' || expr.type === 'list') return [`${a} followed by ${b}`, RANK.phrase];
    const rank = expr.op === '+' || expr.op === '-' ? RANK.sum : RANK.product;
    const sign = expr.op === '*' ? '×' : expr.op;
    return [`${this.within(rank, left)} ${sign} ${this.within(rank + 1, right)}`, rank];
  }
}

export interface Junction {
  /** False where any one part is enough. */
  needsAll: boolean;
  parts: [expr: Expr, holds: boolean][];
}

/** A value of the case, read as it is. */
export function isField(expr: Expr): boolean {
  return expr.op === 'member' || expr.op === 'local' || (expr.name === 'timestamp' && expr.isImplicit === true);
}

function localName({ name = '' }: Expr): string {
  return humanize(name.replace(/__\d+$/, ''));
}

function literalInWords(expr: Expr): string {
  const { value = null, type, isDay } = expr;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'number' || type === 'number') return plainValue(value);
  if (type === 'duration') return lengthOfTime(value);
  if (isNow(expr)) return 'now';
  return isDay ? toDate(value) : toDateTime(value);
}
