import { canonical } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import type { Result } from '../formats/result.js';

/** A case whose repeats both passed and failed. */
export interface Flaky {
  id: string;
  passed: number;
  played: number;
}

/** A steady failure is put down to chance when chance would give at least this share of them. */
const PLAUSIBLE_SHARE = 0.05;

export const countOf = (results: Result[], wanted: Result['status']): number =>
  results.filter(({ status }) => status === wanted).length;

export function flakyCases(results: Result[]): Flaky[] {
  return [...groupBy(results, ({ id }) => id)].flatMap(([id, own]) => {
    const passed = countOf(own, 'pass');
    return passed > 0 && countOf(own, 'fail') > 0 ? [{ id, passed, played: own.length }] : [];
  });
}

/** The ids of the failed cases that show no steady mistake, and so must not be blamed on a rule. */
export function failedByChance(results: Result[]): Set<string> {
  const graded = results.filter(({ status }) => status === 'pass' || status === 'fail');
  const cases = [...groupBy(graded, ({ id }) => id).values()];
  const answersOf = ({ status, checks }: Result): string =>
    canonical([status, checks.flatMap(({ kind, actual }) => (kind === 'field' ? [actual ?? null] : []))]);
  const failed = cases.filter((own) => countOf(own, 'fail') > 0);
  const unsteady = failed.filter((own) => new Set(own.map(answersOf)).size > 1);
  const steady = new Set(failed.filter((own) => new Set(own.map(answersOf)).size === 1));
  // An agent that answers at random also fails some cases on every repeat.
  const others = cases.filter((own) => !steady.has(own)).flat();
  const failureRate = countOf(others, 'fail') / others.length;
  const expected = cases.reduce((sum, own) => sum + failureRate ** own.length, 0);
  const byChance = expected >= PLAUSIBLE_SHARE * steady.size ? failed : unsteady;
  return new Set(byChance.map(([first]) => (first as Result).id));
}
