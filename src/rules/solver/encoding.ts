import { toSeconds } from '../../base/time.js';
import { type Claim, expressionsIn } from '../language/claim.js';
import { divide, toPlain } from '../language/exact.js';
import { type Expr, nodesOf } from '../language/expression.js';
import type { Assignment } from './assignment.js';
import { Encoder } from './encode.js';
import { SchemaEncoder } from './encode-schema.js';
import { Script } from './script.js';
import { and, exactFloor, type Floor, real, type Smt } from './smt.js';
import type { Space } from './space.js';
import { type Reach, Unknowns } from './unknowns.js';
import { type Z3Question, Z3Session } from './z3.js';

export type Solution =
  | { status: 'solved'; assignment: Assignment }
  /** `reason` says what was not looked at, if anything. */
  | { status: 'none'; reason?: string; lacksRow?: boolean; core?: number[] }
  | { status: 'unknown' };

/** Whether a rounding, or a step of the calendar, is exact or may be off by less than one. */
export type Precision = 'exact' | 'rough';

/** Where a field's own steps won't do, these many parts of a step are tried, the fewest first. */
const FINER_STEPS = [1, 10, 100, 1e4, 1e7];

/** A space as Z3 knows it, with a context of its own. */
export class Encoding {
  readonly unknowns: Unknowns;
  private readonly encoders: Record<Precision, Encoder>;
  private readonly session: Z3Session;
  private readonly given: Claim;
  private readonly roughlyGiven: Smt;

  constructor(space: Space, reach: Reach, given: Claim[], signal?: AbortSignal) {
    const { variables, candidates, rulebook } = space;
    const script = new Script();
    this.session = new Z3Session(script, signal);
    this.unknowns = new Unknowns(variables, reach, candidates.texts, script);
    const encoder = (floor: Floor): Encoder => new Encoder(this.unknowns, script, toSeconds(rulebook.now), floor);
    this.encoders = { exact: encoder(exactFloor), rough: encoder(script.roughFloor) };
    const schemas = new SchemaEncoder(this.unknowns);
    for (const [part, { node }] of rulebook.schema.roots) {
      const root = variables[0]?.members.get(part);
      if (root) script.assert(schemas.can(true, node, root));
    }
    this.given = { all: given };
    this.roughlyGiven = this.encoders.rough.claim(this.given);
    script.assert(this.roughlyGiven);
  }

  /** The operation nearest the claim's own part of the rule that the solver cannot express in full. */
  unsupportedIn(claim: Claim): Expr | undefined {
    const { unsupported } = this.encoders.exact;
    const nodes = nodesOf(expressionsIn(claim)).filter((node) => unsupported.has(node));
    return nodes.findLast(({ at }) => !at) ?? nodes[0] ?? [...unsupported][0];
  }

  encode(claim: Claim, precision: Precision = 'exact'): Smt {
    return this.encoders[precision].claim(claim);
  }

  /** The terms by which to ask for a scene that meets the claim. */
  termsFor(claim: Claim, precision: Precision): Smt[] {
    const given = this.encode(this.given, precision);
    return [this.encode(claim, precision), ...(given === this.roughlyGiven ? [] : [given])];
  }

  /** The solver's word alone. */
  async solve(terms: Smt[], options: Pick<Z3Question, 'droppable' | 'isPatient'> = {}): Promise<Solution> {
    const answer = await this.session.check({ terms, constants: this.unknowns.constants, ...options });
    if (answer.status === 'sat') return { status: 'solved', assignment: this.unknowns.assignmentFrom(answer.values) };
    return answer.status === 'unsat' ? { status: 'none', core: answer.core } : answer;
  }

  /** As `solve`, where a real number such as a third must give way to a decimal that JSON can hold. */
  async solveInDecimals(terms: Smt[], isPatient: boolean): Promise<Solution> {
    const reals = this.unknowns.variables.filter((one) => this.unknowns.isReal(one) && !one.isBound && !one.values);
    const solution = await this.solve(terms, { isPatient });
    if (solution.status !== 'solved' || reals.length === 0) return solution;
    const inParts = (parts: number): Smt =>
      and(
        ...reals.map(({ id, kind, step }) => {
          const finer = toPlain(divide(step, kind === 'time' ? Math.min(parts, 1000) : parts)) ?? step;
          return `(is_int (/ ${id} ${real(finer)}))`;
        }),
      );
    let last: Solution = solution;
    for (const parts of FINER_STEPS) {
      last = await this.solve([...terms, inParts(parts)]);
      if (last.status === 'solved') return last;
    }
    return last.status === 'none' ? { status: 'none', reason: 'no number of up to nine decimals meets it' } : last;
  }

  /** A solution that keeps as many wishes as it easily can, earlier ones before later. */
  async solvePreferring(terms: Smt[], wishes: Smt[]): Promise<Solution> {
    for (let kept = [...new Set(wishes)].filter((wish) => wish !== 'true' && wish !== 'false'); ; ) {
      const solution = await this.solve(terms, { droppable: kept });
      if (solution.status !== 'none' || !solution.core?.length) return solution;
      kept = kept.toSpliced(Math.max(...solution.core), 1);
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }
}
