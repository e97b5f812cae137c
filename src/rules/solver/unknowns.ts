import { timesStep } from '../../base/decimal.js';
import type { Scalar } from '../../base/json.js';
import { ABSENT } from '../../base/sketch.js';
import { divide, toPlain } from '../language/exact.js';
import { FIRST_SECOND, LAST_SECOND } from '../language/operators.js';
import { Assignment, type Cell } from './assignment.js';
import type { Script } from './script.js';
import { and, equal, integer, ite, not, or, real, type Smt } from './smt.js';
import type { Texts } from './texts.js';
import type { Variable } from './variables.js';

/**
 * Which values the solver may choose. The `usual` ones are quick to solve for and good to read: whole steps, known
 * texts, short lists and the years 1900 to 2200. Only a search of `all` can show that there is no payload.
 */
export type Reach = 'usual' | 'all';

export const USUAL_TIMES = [Date.UTC(1900, 0, 1) / 1000, Date.UTC(2200, 0, 1) / 1000] as const;
const USUAL_STEPS = 1e14;
/** No longer list is ever built. */
const MAX_BUILT_ITEMS = 5000;

/** In a search of all values, a list's last item may be repeated any number of times below 2 to this power. */
const COPY_BITS = 10;

/** The usual values are all that the schema allows it. */
export function hasOnlyUsualValues({ kind, values, field, isContinuous, isBound, mayBeLonger }: Variable): boolean {
  if (values || (isBound && kind !== 'time')) return true;
  if (kind !== 'number') return kind !== 'time' && kind !== 'symbol' && !mayBeLonger;
  const bounds = [field.keyword('minimum'), field.keyword('maximum')];
  return !isContinuous && bounds.every((bound) => Math.abs(bound ?? Infinity) < 1e9);
}

/** The variables as the solver's constants. A number or a time is a whole count of its steps, and a symbol is an index. */
export class Unknowns {
  readonly constants: string[] = [];
  private readonly symbols = new Map<Scalar, number>();

  constructor(
    readonly variables: Variable[],
    readonly reach: Reach,
    private readonly texts: Texts,
    script: Script,
  ) {
    for (const variable of variables) {
      const { id, kind } = variable;
      if (variable.mayBeAbsent) this.constants.push(script.declare(`${id}_present`, 'Bool'));
      if (variable.mayBeNull) this.constants.push(script.declare(`${id}_null`, 'Bool'));
      if (kind === 'object' || kind === 'unread') continue;
      for (const bit of this.copiesIn(variable)) script.declare(bit, 'Bool');
      const numeric = this.isReal(variable) ? 'Real' : 'Int';
      this.constants.push(script.declare(id, kind === 'bool' ? 'Bool' : numeric));
    }
    for (const variable of variables) script.assert(this.range(variable));
  }

  /** It is solved as it is, and not in steps. */
  isReal({ isContinuous, isBound }: Variable): boolean {
    return isContinuous && (isBound || this.reach === 'all');
  }

  /** The values that the solver knows one by one, and whether there are others. */
  casesOf(variable: Variable): { cases?: Scalar[]; isOpen?: boolean } {
    if (variable.kind === 'bool') return { cases: [true, false] };
    if (variable.kind !== 'symbol' || variable.values) return { cases: variable.values };
    const isOpen = this.reach === 'all' || variable.isBound || this.texts.boundBeside(variable).length > 0;
    return { cases: this.texts.domainOf(variable), isOpen };
  }

  /** The bits of the number of times that a list's last item is repeated, lowest first. */
  copiesIn({ id, mayBeLonger, members }: Variable): Smt[] {
    const repeats = this.reach === 'all' && mayBeLonger && members.size > 0;
    return Array.from({ length: repeats ? COPY_BITS : 0 }, (_, bit) => `${id}_copies${bit}`);
  }

  isPresent({ id, mayBeAbsent }: Variable): Smt {
    return mayBeAbsent ? `${id}_present` : 'true';
  }

  isNull({ id, mayBeNull }: Variable): Smt {
    return mayBeNull ? `${id}_null` : 'false';
  }

  /** A Real for a number, a time or the length of a list; else the constant itself. */
  valueOf(variable: Variable): Smt {
    const { id, kind, step } = variable;
    if (kind === 'bool' || kind === 'symbol' || this.isReal(variable)) return id;
    return kind === 'list' || step === 1 ? `(to_real ${id})` : `(* ${real(step)} (to_real ${id}))`;
  }

  symbol(value: Scalar): Smt {
    if (!this.symbols.has(value)) this.symbols.set(value, this.symbols.size);
    return String(this.symbols.get(value));
  }

  is(variable: Variable, cell: Cell): Smt {
    if (cell === ABSENT) return not(this.isPresent(variable));
    if (cell === null) return and(this.isPresent(variable), this.isNull(variable));
    return and(this.isPresent(variable), not(this.isNull(variable)), this.equals(variable, cell));
  }

  /** The value alone, whether or not the variable is present. Z3 substitutes an equality of this plain form. */
  equals(variable: Variable, value: Scalar): Smt {
    const { id, kind, step } = variable;
    if (kind === 'object' || kind === 'unread') return 'true';
    if (kind === 'symbol') return equal(id, this.symbol(value));
    if (kind === 'bool') return value ? id : not(id);
    if (typeof value !== 'number' || Number.isNaN(value)) return 'false';
    if (this.isReal(variable)) return equal(id, real(value));
    const steps = toPlain(divide(value, kind === 'list' ? 1 : step));
    return Number.isInteger(steps) ? equal(id, integer(steps as number)) : 'false';
  }

  /** Symbols that are numbered one after another make a range, which Z3 takes in far quicker than a long list. */
  isOneOf(variable: Variable, values: Scalar[]): Smt {
    if (variable.kind !== 'symbol') return or(...values.map((value) => this.equals(variable, value)));
    const numbers = new Set(values.map((value) => Number(this.symbol(value))));
    const ranges = [...numbers]
      .filter((first) => !numbers.has(first - 1))
      .map((first) => {
        let last = first;
        while (numbers.has(last + 1)) last++;
        return last === first ? equal(variable.id, String(first)) : `(<= ${first} ${variable.id} ${last})`;
      });
    return or(...ranges);
  }

  isExactly(assignment: Assignment): Smt {
    return and(...assignment.live.map((variable) => this.is(variable, assignment.get(variable))));
  }

  assignmentFrom(values: Map<string, number | boolean>): Assignment {
    const symbols = [...this.symbols.keys()];
    const cellOf = (variable: Variable): Cell => {
      const { id, kind, step } = variable;
      const value = values.get(id) ?? (kind === 'number' ? 0 : true);
      if (values.get(`${id}_present`) === false) return ABSENT;
      if (values.get(`${id}_null`) === true) return null;
      if (typeof value === 'boolean' || this.isReal(variable)) return value;
      if (kind === 'list') return Math.min(value, MAX_BUILT_ITEMS);
      return kind === 'symbol' ? (symbols[value] ?? this.texts.domainOf(variable)[0] ?? '') : timesStep(value, step);
    };
    return new Assignment(this.variables, this.variables.map(cellOf));
  }

  private anyLength(list: Variable): Smt {
    const { id, maxLength } = list;
    const copies = this.copiesIn(list).map((isSet, bit) => ite(isSet, String(2 ** bit), '0'));
    const further = ite(`(> ${id} ${maxLength})`, `(- ${id} ${maxLength})`, '0');
    return and(`(>= ${id} 0)`, copies.length > 0 ? equal(further, `(+ ${copies.join(' ')})`) : 'true');
  }

  private range(variable: Variable): Smt {
    const { id, kind, step } = variable;
    const isUsual = this.reach === 'usual';
    const between = (low: number, high: number): Smt => `(<= ${real(low)} ${this.valueOf(variable)} ${real(high)})`;
    const isOneOf = (values: Scalar[]): Smt => this.isOneOf(variable, values);
    if (kind === 'bool' || kind === 'object' || kind === 'unread') return 'true';
    if (kind === 'list')
      return isUsual || !variable.mayBeLonger ? between(0, variable.maxLength) : this.anyLength(variable);
    if (variable.values) return isOneOf(variable.values);
    if (kind === 'time')
      return isUsual && !variable.isBound ? between(...USUAL_TIMES) : between(FIRST_SECOND, LAST_SECOND);
    if (kind === 'number')
      return isUsual && !variable.isBound ? between(-USUAL_STEPS * step, USUAL_STEPS * step) : 'true';
    if (!isUsual || variable.isBound) return not(isOneOf(this.texts.refusedBy(variable)));
    const isLikeARow = this.texts.boundBeside(variable).map((other) => equal(id, other.id));
    return or(isOneOf(this.texts.domainOf(variable)), ...isLikeARow);
  }
}
