import type { Scalar } from '../../base/json.js';
import { Random } from '../../base/random.js';
import type { TargetStatus } from '../../formats/coverage.js';
import { nameOf } from '../../schema/scene.js';
import type { Claim } from '../language/claim.js';
import { show } from '../language/show.js';
import type { Assignment } from './assignment.js';
import type { Encoding } from './encoding.js';
import { type Proposal, Proposer } from './proposer.js';
import { RowWalk } from './row-walk.js';
import { search, searchNeighbours } from './search.js';
import type { Smt } from './smt.js';
import type { Space } from './space.js';
import { hasOnlyUsualValues } from './unknowns.js';

export interface Miss {
  status: Exclude<TargetStatus, 'covered' | 'left_out'>;
  reason: string;
  /** A payload could meet it, but none of the user's rows does. */
  lacksRow?: boolean;
}

export interface Found {
  status: 'found';
  assignment: Assignment;
}

export const NO_PAYLOAD = 'no possible payload meets it';

/** Searches start from this many of the assignments found last. */
const STARTS = 4;
const HELD_ATTEMPTS = 4;
/** A question about a product costs the solver far more, so a search for one goes on longer. */
const QUICK_SEARCH_STEPS = { linear: 60, withProducts: 400 };
const SEARCH_STEPS = 1500;

/** Finds scenes that meet claims. It tries what is cheap first, and calls a claim unsatisfiable only with a proof. */
export class Solver {
  private readonly proposer: Proposer;
  private readonly rowWalk: RowWalk;
  private readonly witnesses: Assignment[] = [];
  private readonly random = new Random('solver');

  private constructor(
    readonly space: Space,
    readonly signal?: AbortSignal,
  ) {
    this.proposer = new Proposer(space, signal);
    this.rowWalk = new RowWalk(space);
  }

  /** Runs `use` with a solver of its own, so that one spec's cases never depend on another's. */
  static async with<T>(space: Space, signal: AbortSignal | undefined, use: (solver: Solver) => Promise<T>): Promise<T> {
    const solver = new Solver(space, signal);
    try {
      return await use(solver);
    } finally {
      await solver.proposer.close();
    }
  }

  /** The space with its usual values, for callers that have wishes of their own. */
  get usual(): Encoding {
    return this.proposer.encoding('usual');
  }

  /** An assignment that meets the claim, by the evaluator's word, or the reason why there is none. */
  async find(claim: Claim): Promise<Found | Miss> {
    const known = this.witnesses.findLast((witness) => witness.meets(claim));
    if (known) return { status: 'found', assignment: known };
    const guessed = await this.guess(claim);
    const result: Found | Miss = guessed ? { status: 'found', assignment: guessed } : await this.decide(claim);
    if (result.status === 'found') this.witnesses.push(result.assignment);
    return result;
  }

  /** An assignment like `start` that meets the claim, and as many wishes as it easily can. It doesn't try hard. */
  findNear(start: Assignment, claim: Claim, wishes: (Smt | Claim)[] = []): Promise<Assignment | undefined> {
    return this.proposer.near(start, claim, wishes);
  }

  /** Which of the claims can't hold together; empty when they can. */
  async contradictionAmong(claims: Claim[]): Promise<number[]> {
    const all = this.proposer.encoding('all');
    const solution = await all.solve([], { droppable: claims.map((claim) => all.encode(claim)) });
    return solution.status === 'none' ? (solution.core ?? []).sort((a, b) => a - b) : [];
  }

  /** What is cheaper than a full question: the neighbours of the last find, other rows, a short search, products made linear. */
  private async guess(claim: Claim): Promise<Assignment | undefined> {
    const { space, random, signal, witnesses } = this;
    const neighbour =
      searchNeighbours(space, claim, witnesses.at(-1), random) ??
      (await this.rowWalk.find(claim, witnesses, random, signal));
    if (neighbour || (!space.isStepped && space.factors.length === 0)) return neighbour;
    const steps = QUICK_SEARCH_STEPS[space.factors.length > 0 ? 'withProducts' : 'linear'];
    const near = await search(space, claim, { starts: witnesses, steps, random, signal });
    if (near || space.factors.length === 0) return near;
    for (let attempt = 0; attempt < HELD_ATTEMPTS; attempt++) {
      const held = space.factors.map((variable) =>
        this.usual.unknowns.equals(variable, space.candidates.plausible(variable, random) as Scalar),
      );
      const proposal = await this.proposer.propose('usual', claim, { held });
      if (proposal.status === 'solved') return proposal.assignment;
      if (proposal.status === 'unknown') break;
    }
    return undefined;
  }

  private async decide(claim: Claim): Promise<Found | Miss> {
    const { space, proposer } = this;
    let proposal = await proposer.propose('usual', claim, { starts: this.witnesses.slice(-STARTS) });
    const isSettled = proposal.status === 'none' && space.variables.every(hasOnlyUsualValues);
    if (proposal.status === 'unconfirmed' || (proposal.status === 'none' && !isSettled)) {
      const wider = await proposer.propose('all', claim, {});
      proposal = wider.status === 'unknown' && proposal.status === 'unconfirmed' ? proposal : wider;
    }
    if (proposal.status === 'solved') return { status: 'found', assignment: proposal.assignment };
    if (proposal.status === 'none') return (await this.blockage(claim)) ?? this.unsatisfiable(proposal);
    return this.searchAtLength(claim, proposal);
  }

  private async searchAtLength(claim: Claim, proposal: Proposal): Promise<Found | Miss> {
    const start = proposal.status === 'unconfirmed' ? proposal : await this.usual.solve([]);
    const starts = [...('assignment' in start ? [start.assignment] : []), ...this.witnesses.slice(-STARTS)];
    const plan = { starts, steps: SEARCH_STEPS, random: this.random, signal: this.signal };
    const assignment = await search(this.space, claim, plan);
    if (assignment) return { status: 'found', assignment };
    const unsupported = proposal.status === 'unconfirmed' && this.proposer.encoding('all').unsupportedIn(claim);
    if (!unsupported) {
      return { status: 'given_up', reason: 'neither the solver, within its limit, nor a search found a valid payload' };
    }
    const reason = `the solver cannot express ${show(unsupported)} for every value, and a search found no payload`;
    return { status: 'unsupported', reason };
  }

  /** For a claim that no case can meet: the avoided scenes that would meet it, if any do. */
  private async blockage(claim: Claim): Promise<Miss | undefined> {
    const { avoided = [] } = this.space.scope;
    if (avoided.length === 0) return undefined;
    const solution = await this.proposer.anywhere(claim);
    if (solution.status === 'none') return this.unsatisfiable(solution);
    const cause =
      solution.status === 'solved' ? avoided.find((one) => solution.assignment.meets(one.claim)) : undefined;
    return { status: 'blocked', reason: (cause ?? avoided[0])?.reason ?? '' };
  }

  private unsatisfiable({ reason = NO_PAYLOAD, lacksRow }: { reason?: string; lacksRow?: boolean }): Miss {
    const list = this.space.variables.find(({ mayBeLonger, members }) => mayBeLonger && members.size > 0);
    const limit = list && !lacksRow ? `, with up to ${list.maxLength} different items in ${nameOf(list.path)}` : '';
    return { status: 'unsatisfiable', reason: reason + limit, ...(lacksRow && { lacksRow }) };
  }
}
