import { groupBy } from '../base/lists.js';
import type { History, PastRun } from '../store/history.js';
import type { Trends, UnsteadyCase } from './api.js';

/** Cases are followed through this many of the latest finished runs. */
const FOLLOWED_RUNS = 20;

/** The pass rates of a suite's finished runs, oldest first, and the cases that give no steady verdict. */
export function trendsOf(history: History, suite: string): Trends {
  const finished = history.runsOf(suite).filter(({ summary }) => summary !== undefined);
  const runs = finished.toReversed().flatMap(({ id, startedAt, agent, summary }) => {
    if (!summary) return [];
    const { total, by, isSuccess, untested, leftOut } = summary;
    return [{ id, startedAt, agent, total, specs: by.spec, isSuccess, untested, leftOut }];
  });
  return { runs, unsteady: unsteadyIn(history, finished.slice(0, FOLLOWED_RUNS).reverse()) };
}

/** One turn from pass to fail is a bug, and a second is its fix. It takes a third, or both in one run, to be unsteady. */
function unsteadyIn(history: History, runs: PastRun[]): UnsteadyCase[] {
  const graded = runs.flatMap(({ id: run, agent }) =>
    history
      .statusesOf(run)
      .filter(({ status }) => status === 'pass' || status === 'fail')
      .map((result) => ({ ...result, run, agent })),
  );
  const found = [...groupBy(graded, ({ id }) => id)].flatMap(([id, all]): UnsteadyCase[] => {
    const last = all.at(-1);
    const same = all.filter(({ case_hash: hash, agent }) => hash === last?.case_hash && agent === last.agent);
    const byRun = [...groupBy(same, ({ run }) => run)].map(([run, own]) => ({
      run,
      passed: own.filter(({ status }) => status === 'pass').length,
      played: own.length,
    }));
    const isFlaky = byRun.some(({ passed, played }) => passed > 0 && passed < played);
    const turns = byRun.filter(({ passed }, index) => index > 0 && passed > 0 !== (byRun[index - 1]?.passed ?? 0) > 0);
    return isFlaky || turns.length >= 3 ? [{ id, isFlaky, runs: byRun }] : [];
  });
  return found.sort((a, b) => Number(b.isFlaky) - Number(a.isFlaky));
}
