import type { Case } from '../formats/case.js';
import type { Result } from '../formats/result.js';
import { hashOf } from '../play/result-of.js';
import type { History, PastRun } from '../store/history.js';

const RUNS_SEARCHED = 20;

/**
 * Each case's latest results, by run, the latest first. A run of a few cases says nothing of the others, so theirs come from
 * earlier runs against the same agent, unless the case has changed since.
 */
export function latestResults(history: History, suite: string, cases: Case[]): { run: PastRun; results: Result[] }[] {
  const [latest, ...earlier] = history.runsOf(suite).filter(({ summary }) => summary);
  if (!latest) return [];
  const found = [{ run: latest, results: history.resultsOf(latest.id) }];
  const lacking = new Map(cases.map((one) => [one.id, one]));
  for (const { id } of found[0]?.results ?? []) lacking.delete(id);
  const isWanted = ({ id, case_hash: hash }: Pick<Result, 'id' | 'case_hash'>): boolean => {
    const testCase = lacking.get(id);
    return testCase !== undefined && hashOf(testCase) === hash;
  };
  for (const run of earlier.filter(({ agent }) => agent === latest.agent).slice(0, RUNS_SEARCHED)) {
    if (lacking.size === 0) break;
    if (!history.statusesOf(run.id).some(isWanted)) continue;
    const results = history.resultsOf(run.id).filter(isWanted);
    found.push({ run, results });
    for (const { id } of results) lacking.delete(id);
  }
  return found;
}
