import type { Claim } from '../language/claim.js';
import type { Assignment } from './assignment.js';
import { Encoding, type Solution } from './encoding.js';
import { searchAlongLines } from './line-search.js';
import { usualRanges } from './linked.js';
import { RowSearch } from './row-search.js';
import { not, type Smt } from './smt.js';
import type { Space } from './space.js';
import type { Reach } from './unknowns.js';

/** `unconfirmed`: the solver has solutions, but the evaluator refuses them. */
export type Proposal = Solution | { status: 'unconfirmed'; assignment: Assignment };

const PROPOSALS = 4;
/** `near` is optional work, so it stops asking once this many questions have been too hard. */
const HARD_NEAR_QUESTIONS = 2;

/** Puts claims to Z3, and keeps its solutions to the user's rows and to what the evaluator confirms. */
export class Proposer {
  private readonly encodings = new Map<Reach, Encoding>();
  private readonly rowSearches: RowSearch[];
  /** No avoided scene is this one. The encoding of all values leaves it out, to be able to tell what it blocks. */
  private readonly clear: Claim;
  private hardNearQuestions = 0;

  constructor(
    private readonly space: Space,
    private readonly signal?: AbortSignal,
  ) {
    const read = space.tables.filter(({ variables }) => variables.length > 0);
    this.rowSearches = read.map((rows) => new RowSearch(rows, signal));
    this.clear = { all: (space.scope.avoided ?? []).map(({ claim }) => ({ not: claim })) };
  }

  encoding(reach: Reach): Encoding {
    const { given } = this.space.scope;
    const encoding =
      this.encodings.get(reach) ??
      new Encoding(this.space, reach, reach === 'usual' ? [...given, this.clear] : given, this.signal);
    this.encodings.set(reach, encoding);
    return encoding;
  }

  /** `held` are further terms. `starts` are points to search from where a rough solution leads nowhere. */
  async propose(
    reach: Reach,
    wanted: Claim,
    { held = [], starts = [] }: { held?: Smt[]; starts?: Assignment[] },
  ): Promise<Proposal> {
    const { space, signal } = this;
    const encoding = this.encoding(reach);
    const claim = reach === 'usual' ? wanted : { all: [wanted, this.clear] };
    if (space.isStepped) {
      const wishes = reach === 'usual' ? usualRanges(space, encoding) : [];
      const rough = await this.amongRows(encoding, claim, [...held, ...encoding.termsFor(claim, 'rough')], (terms) =>
        encoding.solvePreferring(terms, wishes),
      );
      if (rough.status === 'none') return rough;
      const first = rough.status === 'solved' ? [rough.assignment] : [];
      for (const start of reach === 'usual' ? [...first, ...starts] : []) {
        const assignment = await searchAlongLines(space, claim, start, signal);
        if (assignment) return { status: 'solved', assignment };
      }
    }
    const terms = [...held, ...encoding.termsFor(claim, 'exact')];
    let refused: Assignment | undefined;
    for (let attempt = 0; attempt < PROPOSALS; attempt++) {
      const isPatient = attempt === 0 && held.length === 0;
      const solution = await this.amongRows(encoding, claim, terms, (all) => encoding.solveInDecimals(all, isPatient));
      if (solution.status !== 'solved') return refused ? { status: 'unconfirmed', assignment: refused } : solution;
      if (space.confirms(claim, solution.assignment)) return solution;
      refused ??= solution.assignment;
      terms.push(not(encoding.unknowns.isExactly(solution.assignment)));
    }
    return { status: 'unconfirmed', assignment: refused as Assignment };
  }

  /** One quick question, with the factors and the rows kept near those of `start`. */
  async near(start: Assignment, claim: Claim, wishes: (Smt | Claim)[]): Promise<Assignment | undefined> {
    if (this.hardNearQuestions >= HARD_NEAR_QUESTIONS) return undefined;
    const { space } = this;
    const usual = this.encoding('usual');
    const precision = space.isStepped ? 'rough' : 'exact';
    const held = space.factors.map((variable) => usual.unknowns.is(variable, start.get(variable)));
    const rows = this.rowSearches.map((table) => table.near(usual, start));
    const wished = wishes.map((wish) => (typeof wish === 'string' ? wish : usual.encode(wish, precision)));
    const solution = await usual.solvePreferring([...held, ...usual.termsFor(claim, precision), ...rows], wished);
    if (solution.status === 'unknown') this.hardNearQuestions++;
    return solution.status === 'solved' && space.confirms(claim, solution.assignment) ? solution.assignment : undefined;
  }

  /** The solver's word on any valid scene, avoided or not. */
  anywhere(claim: Claim): Promise<Solution> {
    const all = this.encoding('all');
    return this.amongRows(all, claim, all.termsFor(claim, 'exact'), (terms) => all.solveInDecimals(terms, true));
  }

  async close(): Promise<void> {
    for (const encoding of this.encodings.values()) await encoding.close();
  }

  private async amongRows(
    encoding: Encoding,
    claim: Claim,
    terms: Smt[],
    solve: (terms: Smt[]) => Promise<Solution>,
  ): Promise<Solution> {
    let solution = await solve(terms);
    const whole = { all: [claim, ...this.space.scope.given] };
    const onRows: Smt[] = [];
    for (const table of solution.status === 'solved' ? this.rowSearches : []) {
      const found = await table.find(encoding, whole, [...terms, ...onRows]);
      if (found.status !== 'solved') {
        // The rows chosen from earlier tables may be what is wrong, and then nothing is proved.
        const alone = onRows.length > 0 ? await table.find(encoding, whole, terms) : found;
        const reason = `no row of ${table.rows.table.name} meets it`;
        return alone.status === 'none' ? { status: 'none', reason, lacksRow: true } : { status: 'unknown' };
      }
      onRows.push(found.onRow as Smt);
      solution = found;
    }
    return onRows.length > 0 && encoding.unknowns.reach === 'all' ? solve([...terms, ...onRows]) : solution;
  }
}
