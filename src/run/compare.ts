import { groupBy } from '../core/lists.js';
import type { Result, Status } from '../core/result.js';

export interface Shift {
  id: string;
  before: Status;
  after: Status;
  reason?: string;
  /** The case itself differs between the runs, so the agent may not be the cause. */
  isCaseChanged: boolean;
}

export interface Comparison {
  /** They passed and no longer do, or they fail and did not before. */
  regressions: Shift[];
  fixes: Shift[];
  /** Ids that only one of the runs has. */
  added: string[];
  removed: string[];
  unchanged: number;
}

const WORST_FIRST: Status[] = ['fail', 'error', 'unscored', 'pass'];

/** A case that was played several times counts by its worst result. */
function worstById(results: Result[]): Map<string, Result> {
  const worst = (own: Result[]): Result =>
    own.reduce((a, b) => (WORST_FIRST.indexOf(b.status) < WORST_FIRST.indexOf(a.status) ? b : a));
  return new Map([...groupBy(results, ({ id }) => id)].map(([id, own]) => [id, worst(own)]));
}

export function compare(earlier: Result[], later: Result[]): Comparison {
  const [before, after] = [worstById(earlier), worstById(later)];
  const shifts = [...after].flatMap(([id, { status, reason, case_hash: hash }]): Shift[] => {
    const old = before.get(id);
    return old ? [{ id, before: old.status, after: status, reason, isCaseChanged: old.case_hash !== hash }] : [];
  });
  const regressions = shifts.filter(({ before, after }) => before !== after && (before === 'pass' || after === 'fail'));
  const fixes = shifts.filter((shift) => shift.before !== 'pass' && shift.after === 'pass');
  return {
    regressions,
    fixes,
    added: [...after.keys()].filter((id) => !before.has(id)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    unchanged: shifts.length - regressions.length - fixes.length,
  };
}
