import { timesStep } from '../core/decimal.js';
import { canonical, type Scalar } from '../core/json.js';
import { ABSENT } from '../core/sketch.js';
import type { Candidates } from './candidates.js';
import { and, equal, integer, not, or, real, type Script, type Smt } from './smt.js';
import type { Variable } from './variables.js';
import { type Cell, World } from './world.js';

const EARLIEST = Date.UTC(1900, 0, 1) / 1000;
const LATEST = Date.UTC(2200, 0, 1) / 1000;
const MOST_STEPS = 1e14;

/** The variables as the solver's constants. A number or a time is a whole count of its steps, and a symbol is an index. */
export class Unknowns {
  readonly constants: string[] = [];
  private readonly symbols = new Map<string, [index: number, value: Scalar]>();

  constructor(
    readonly variables: Variable[],
    private readonly candidates: Candidates,
    script: Script,
  ) {
    for (const variable of variables) {
      const { id, kind } = variable;
      if (variable.mayBeAbsent) this.constants.push(script.declare(`${id}_present`, 'Bool'));
      if (variable.mayBeNull) this.constants.push(script.declare(`${id}_null`, 'Bool'));
      if (kind === 'object' || kind === 'unread') continue;
      this.constants.push(script.declare(id, kind === 'bool' ? 'Bool' : 'Int'));
      script.assert(this.range(variable));
    }
  }

  isPresent({ id, mayBeAbsent }: Variable): Smt {
    return mayBeAbsent ? `${id}_present` : 'true';
  }

  isNull({ id, mayBeNull }: Variable): Smt {
    return mayBeNull ? `${id}_null` : 'false';
  }

  /** A Real for a number, a time or the length of a list; else the constant itself. */
  valueOf({ id, kind, step }: Variable): Smt {
    if (kind === 'bool' || kind === 'symbol') return id;
    return kind === 'list' || step === 1 ? `(to_real ${id})` : `(* ${real(step)} (to_real ${id}))`;
  }

  symbol(value: Scalar): Smt {
    const key = canonical(value);
    const entry = this.symbols.get(key) ?? [this.symbols.size, value];
    this.symbols.set(key, entry);
    return String(entry[0]);
  }

  is(variable: Variable, cell: Cell): Smt {
    if (cell === ABSENT) return not(this.isPresent(variable));
    if (cell === null) return and(this.isPresent(variable), this.isNull(variable));
    return and(this.isPresent(variable), not(this.isNull(variable)), this.equals(variable, cell));
  }

  /** The value alone, whether or not the variable is present. */
  equals(variable: Variable, value: Scalar): Smt {
    const { id, kind } = variable;
    if (kind === 'object' || kind === 'unread') return 'true';
    if (kind === 'symbol') return equal(id, this.symbol(value));
    if (kind === 'bool') return value ? id : not(id);
    return typeof value === 'number' ? equal(this.valueOf(variable), real(value)) : 'false';
  }

  isExactly(world: World): Smt {
    return and(
      ...this.variables
        .filter((variable) => world.isLive(variable))
        .map((variable) => this.is(variable, world.get(variable))),
    );
  }

  worldFrom(values: Map<string, number | boolean>): World {
    const symbols = [...this.symbols.values()];
    const cellOf = ({ id, kind, step }: Variable): Cell => {
      const value = values.get(id) ?? true;
      if (values.get(`${id}_present`) === false) return ABSENT;
      if (values.get(`${id}_null`) === true) return null;
      if (typeof value === 'boolean' || kind === 'list') return value;
      return kind === 'symbol' ? (symbols[value]?.[1] ?? '') : timesStep(value, step);
    };
    return new World(this.variables, new Map(this.variables.map((variable) => [variable, cellOf(variable)])));
  }

  private range(variable: Variable): Smt {
    const { id, kind, step } = variable;
    const between = (low: number, high: number): Smt =>
      `(<= ${integer(Math.ceil(low))} ${id} ${integer(Math.floor(high))})`;
    if (kind === 'bool') return 'true';
    if (kind === 'list') return between(0, variable.maxLength);
    if (kind === 'time') return between(EARLIEST / step, LATEST / step);
    const domain = this.candidates.domainOf(variable);
    return domain.length > 0
      ? or(...domain.map((value) => this.equals(variable, value)))
      : between(-MOST_STEPS, MOST_STEPS);
  }
}
