import { pause } from '../../base/pause.js';
import type { Random } from '../../base/random.js';
import { isScalar } from '../../base/sketch.js';
import type { Claim } from '../language/claim.js';
import type { Assignment, Cell } from './assignment.js';
import type { Space } from './space.js';
import type { Variable } from './variables.js';

const STEPS = 2500;
/** How often an id names something in the row. Most of a rule lies behind the ids being right. */
const NAMES_THE_ROW = 0.85;

/**
 * A search for rules in which a request names things inside a record, such as one of an order's items. The solver is slow
 * to compare an id with every item of every row, while taking the id from the row costs nothing.
 */
export class RowWalk {
  /** Each free text that is compared with values of the rows, and those values' variables. */
  private readonly ids: [Variable, Variable[]][];
  private readonly others: Variable[];

  constructor(private readonly space: Space) {
    const free = space.variables.filter(({ path, isBound }) => path.length > 1 && !isBound);
    this.ids = free
      .filter(({ kind, values }) => kind === 'symbol' && !values)
      .map((variable): [Variable, Variable[]] => [variable, space.candidates.texts.boundBeside(variable)])
      .filter(([, named]) => named.length > 0);
    this.others = free.filter((variable) => !this.ids.some(([id]) => id === variable));
  }

  async find(
    claim: Claim,
    starts: Assignment[],
    random: Random,
    signal?: AbortSignal,
  ): Promise<Assignment | undefined> {
    if (this.ids.length === 0 || starts.length === 0) return undefined;
    for (let step = 0; step < STEPS; step++) {
      await pause(signal);
      const next = this.onAnotherRow(random.pick(starts), random);
      if (this.space.confirms(claim, next)) return next;
    }
    return undefined;
  }

  private onAnotherRow(start: Assignment, random: Random): Assignment {
    const { tables, candidates } = this.space;
    const moved = start.with(tables.flatMap((rows) => rows.randomCells(random)));
    const ids = this.ids.flatMap(([id, named]): [Variable, Cell][] => {
      const live = named.filter((one) => moved.isLive(one) && isScalar(moved.get(one)));
      return live.length > 0 && random.chance(NAMES_THE_ROW) ? [[id, moved.get(random.pick(live))]] : [];
    });
    const other = this.others.length > 0 && random.chance(0.3) ? [random.pick(this.others)] : [];
    const changes = other.map((one): [Variable, Cell] => [one, candidates.anyValue(one, moved.get(one), random)]);
    return moved.with([...ids, ...changes].filter(([variable, cell]) => candidates.allows(variable, cell)));
  }
}
