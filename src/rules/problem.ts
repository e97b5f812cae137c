import { CasewrightError } from '../core/errors.js';
import type { Path } from '../core/json.js';
import { Random } from '../core/random.js';
import type { Sketch } from '../core/sketch.js';
import { Candidates } from './candidates.js';
import type { Claim } from './claim.js';
import { Encoder } from './encode.js';
import { SchemaEncoder } from './encode-schema.js';
import type { Expr } from './expression.js';
import { Rows } from './rows.js';
import type { Rulebook } from './rulebook.js';
import { show } from './show.js';
import { not, Script, type Smt } from './smt.js';
import { Solver } from './solver.js';
import { Unknowns } from './unknowns.js';
import { type Variable, variablesOf } from './variables.js';
import type { World } from './world.js';

export interface Miss {
  status: 'unsatisfiable' | 'unsupported' | 'given_up';
  reason: string;
  /** A payload could meet it, but none of the user's rows does. */
  lacksRow?: boolean;
}

export type Attempt = { status: 'found'; world: World } | Miss;

export interface ProblemScope {
  expressions: Expr[];
  /** Further scene paths to give a value. */
  paths?: Path[];
  /** True of every scene. */
  ground: Claim[];
  /** Ignore the user's tables. */
  withoutRows?: boolean;
}

const SOLVER_ATTEMPTS = 4;
const SEARCH_STEPS = 1500;
const REMEMBERED_WORLDS = 5000;

/** The scenes that a suite allows, as far as some expressions can tell them apart, and ways to find one. */
export class Problem {
  readonly variables: Variable[];
  readonly candidates: Candidates;
  readonly unknowns: Unknowns;
  readonly tables: Rows[];
  private readonly encoder: Encoder;
  private readonly fillable = new Map<string, boolean>();

  private constructor(
    private readonly rulebook: Rulebook,
    private readonly scope: ProblemScope,
    private readonly script: Script,
    private readonly solver: Solver,
  ) {
    const { schema, now } = rulebook;
    this.variables = variablesOf(schema, scope.expressions, scope.paths);
    this.tables = scope.withoutRows ? [] : rulebook.tables.map((table) => new Rows(table, this.variables));
    this.candidates = new Candidates(this.variables, scope.expressions, now, (variable) =>
      this.tables.flatMap((rows) => rows.valuesOf(variable)),
    );
    this.unknowns = new Unknowns(this.variables, this.candidates, script);
    this.encoder = new Encoder(this.unknowns, script);
    const schemas = new SchemaEncoder(this.unknowns, this.candidates);
    for (const [part, { node }] of schema.roots) {
      const root = this.variables[0]?.members.get(part);
      if (root) script.assert(schemas.can(true, node, root));
    }
    for (const claim of scope.ground) script.assert(this.encode(claim));
  }

  /** Runs `use` with a solver of its own, so that one spec's cases never depend on another's. */
  static async with<T>(rulebook: Rulebook, scope: ProblemScope, use: (problem: Problem) => T | Promise<T>): Promise<T> {
    const script = new Script();
    const solver = await Solver.open(script);
    try {
      return await use(new Problem(rulebook, scope, script, solver));
    } finally {
      solver.close();
    }
  }

  encode(claim: Claim): Smt {
    return this.encoder.claim(claim);
  }

  /** A world that meets the claim, by the evaluator's word, or the reason why there is none. */
  find(claim: Claim): Attempt {
    const terms = [this.encode(claim)];
    for (let attempt = 0; attempt < SOLVER_ATTEMPTS; attempt++) {
      const solved = this.solveAmongRows(terms);
      if (solved.status === 'unsatisfiable' && attempt === 0) return solved;
      if (solved.status === 'found' && solved.world.meets(claim) && this.isPossible(solved.world)) return solved;
      const start = solved.status === 'found' ? solved.world : this.solve([]);
      const world = start && attempt < 2 ? this.search(claim, start, new Random('search', attempt)) : undefined;
      if (world) return { status: 'found', world };
      if (solved.status !== 'found') break;
      terms.push(not(this.unknowns.isExactly(solved.world)));
    }
    const { unsupported } = this.encoder;
    if (unsupported) {
      return {
        status: 'unsupported',
        reason: `the solver cannot express ${show(unsupported)}, and a search found no payload`,
      };
    }
    return { status: 'given_up', reason: 'neither the solver, within its limit, nor a search found a valid payload' };
  }

  /** The solver's word alone. */
  solve(terms: Smt[]): World | undefined {
    const verdict = this.solver.check(terms, this.unknowns.constants);
    return verdict.status === 'sat' ? this.unknowns.worldFrom(verdict.values) : undefined;
  }

  /** A solution that keeps as many wishes as it easily can, earlier ones before later, and the wishes kept. */
  solvePreferring(terms: Smt[], wishes: Smt[]): { world: World; kept: Smt[] } | undefined {
    for (let kept = [...new Set(wishes)].filter((wish) => wish !== 'true' && wish !== 'false'); ; ) {
      const verdict = this.solver.check(terms, this.unknowns.constants, kept);
      if (verdict.status === 'sat') return { world: this.unknowns.worldFrom(verdict.values), kept };
      if (verdict.status === 'unknown' || verdict.core.length === 0) return undefined;
      kept = kept.toSpliced(Math.max(...verdict.core), 1);
    }
  }

  /** Which of the claims can't hold together; empty when they can. */
  contradictionAmong(claims: Claim[]): number[] {
    const verdict = this.solver.check(
      [],
      [],
      claims.map((claim) => this.encode(claim)),
    );
    return verdict.status === 'unsat' ? verdict.core.sort((a, b) => a - b) : [];
  }

  /** Keeps a solution among the rows near the world's own. */
  nearRowsOf(world: World): Smt[] {
    return this.tables.map((rows) => rows.onPage(rows.pageOf(world) ?? 0, this.unknowns, this.script));
  }

  /** Whether the world is part of a valid scene. */
  isPossible(world: World): boolean {
    if (
      !this.scope.ground.every((claim) => world.meets(claim)) ||
      this.tables.some((rows) => rows.pageOf(world) === undefined)
    ) {
      return false;
    }
    const { key } = world;
    const isFillable = this.fillable.get(key) ?? this.canFill(world);
    if (this.fillable.size < REMEMBERED_WORLDS) this.fillable.set(key, isFillable);
    return isFillable;
  }

  /** The world's values, and a row of each table that agrees with them. */
  sketchOf(world: World, takesRow = true): Sketch {
    return this.tables.reduce<Sketch>((sketch, rows) => rows.withRow(sketch, world, takesRow), world.sketch);
  }

  private canFill(world: World): boolean {
    const { schema, now } = this.rulebook;
    try {
      schema.fill({
        random: new Random('check'),
        now,
        locale: 'en',
        fixed: this.sketchOf(world, false),
        wish: { payload: {}, facts: {} },
      });
      return true;
    } catch (error) {
      if (CasewrightError.isInstance(error)) return false;
      throw error;
    }
  }

  private solveAmongRows(terms: Smt[]): Attempt {
    const check = (extra: Smt[]): Attempt => {
      const verdict = this.solver.check([...terms, ...extra], this.unknowns.constants);
      if (verdict.status === 'sat') return { status: 'found', world: this.unknowns.worldFrom(verdict.values) };
      return {
        status: verdict.status === 'unsat' ? 'unsatisfiable' : 'given_up',
        reason: 'no possible payload meets it',
      };
    };
    const pages: Smt[] = [];
    let result = check(pages);
    for (const rows of this.tables) {
      if (result.status !== 'found') break;
      for (let page = 0; page < rows.pageCount; page++) {
        const onPage = rows.onPage(page, this.unknowns, this.script);
        result = check([...pages, onPage]);
        if (result.status !== 'unsatisfiable') {
          pages.push(onPage);
          break;
        }
        result = { ...result, reason: `no row of ${rows.table.name} meets it`, lacksRow: true };
      }
    }
    return result;
  }

  /** Seeded search on the evaluator: change a few values of the starting world at a time. */
  private search(claim: Claim, start: World, random: Random): World | undefined {
    const movable = this.variables.filter(({ path }) => path.length > 1);
    let base = start;
    for (let step = 0; step < SEARCH_STEPS && movable.length > 0; step++) {
      const changed = Array.from({ length: random.pick([1, 1, 2, 2, 3, movable.length]) }, () => random.pick(movable));
      const cells = changed.map(
        (variable) => [variable, this.candidates.anyValue(variable, base.get(variable), random)] as const,
      );
      const rows = this.tables.flatMap((table) => (random.chance(0.5) ? table.randomCells(random) : []));
      const world = base.with([...cells.filter(([variable, cell]) => this.candidates.allows(variable, cell)), ...rows]);
      if (world.meets(claim) && this.isPossible(world)) return world;
      // Mostly stay near the solver's answer, which has the expressible part right.
      base = random.chance(0.3) ? world : start;
    }
    return undefined;
  }
}
