import { groupBy } from '../base/lists.js';
import { plural } from '../base/words.js';
import type { Result, Status } from '../formats/result.js';
import { countOf } from './flaky.js';

export interface Shift {
  id: string;
  before: Status;
  after: Status;
  reason?: string;
  /** The case itself differs between the runs, so the agent may not be the cause. */
  isCaseChanged: boolean;
}

export interface Comparison {
  /** They passed and no longer do, they fail and did not before, or they often passed and now always fail. */
  regressions: Shift[];
  fixes: Shift[];
  /** One of the runs met an error, which says nothing of whether the agent is right. */
  errors: Shift[];
  /** Ids that only one of the runs has. */
  added: string[];
  removed: string[];
  unchanged: number;
}

const WORST_FIRST: Status[] = ['fail', 'unscored', 'pass', 'error'];

const playsById = (results: Result[]): Map<string, Result[]> => groupBy(results, ({ id }) => id);

/** A case that was played several times counts by its worst result. An error is one only if every play met it. */
const worstOf = (plays: Result[]): Result =>
  plays.reduce((a, b) => (WORST_FIRST.indexOf(b.status) < WORST_FIRST.indexOf(a.status) ? b : a));

/** By its worst result, such a case failed in both runs. With fewer plays than before, it may only be unlucky. */
function stoppedPassing(earlier: Result[], later: Result[]): string | undefined {
  const [passes, failures] = [countOf(earlier, 'pass'), countOf(earlier, 'fail')];
  const graded = passes + failures;
  const hasStopped =
    failures > 0 && passes >= failures && countOf(later, 'pass') === 0 && countOf(later, 'fail') >= graded;
  return hasStopped ? `it passed ${passes} of ${graded} plays, and now passes none` : undefined;
}

export function compare(earlier: Result[], later: Result[]): Comparison {
  const [before, after] = [playsById(earlier), playsById(later)];
  const shifts = [...after].flatMap(([id, plays]): Shift[] => {
    const oldPlays = before.get(id);
    if (!oldPlays) return [];
    const old = worstOf(oldPlays);
    const { status, reason, case_hash: hash } = worstOf(plays);
    const shift = { id, before: old.status, after: status, reason, isCaseChanged: old.case_hash !== hash };
    const stopped = stoppedPassing(oldPlays, plays);
    return [stopped ? { ...shift, before: 'pass', reason: [stopped, reason].filter(Boolean).join('; ') } : shift];
  });
  const changed = shifts.filter((shift) => shift.before !== shift.after);
  const hasError = (shift: Shift): boolean => shift.before === 'error' || shift.after === 'error';
  const errors = changed.filter(hasError);
  const graded = changed.filter((shift) => !hasError(shift));
  const regressions = graded.filter((shift) => shift.before === 'pass' || shift.after === 'fail');
  const fixes = graded.filter((shift) => shift.after === 'pass');
  return {
    regressions,
    fixes,
    errors,
    added: [...after.keys()].filter((id) => !before.has(id)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    unchanged: shifts.length - regressions.length - fixes.length - errors.length,
  };
}

/** No case was played to its end in both runs and graded in one, so no regression could show. */
export function sharesNoCase(earlier: Result[], later: Result[]): boolean {
  const before = playsById(earlier);
  return ![...playsById(later)].some(([id, plays]) => {
    const oldPlays = before.get(id);
    if (!oldPlays) return false;
    const both = [worstOf(oldPlays).status, worstOf(plays).status];
    return !both.includes('error') && both.some((one) => one !== 'unscored');
  });
}

export function comparisonLine({ regressions, fixes, errors, added, removed, unchanged }: Comparison): string {
  const uncompared = errors.length > 0 ? `, ${errors.length} not compared` : '';
  return `${plural(regressions.length, 'regression')}, ${fixes.length} fixed, ${unchanged} as before, ${added.length} new, ${removed.length} gone${uncompared}.`;
}
