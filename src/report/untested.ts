import type { Case } from '../formats/case.js';
import type { Result } from '../formats/result.js';
import type { Suite } from '../suite/suite.js';
import { specsBehind } from './specs-behind.js';

/** The ids of the specs on which no check of the run gave a verdict. However many cases passed, the run says nothing of these. */
export function untestedSpecs(suite: Suite, cases: Case[], results: Result[]): string[] {
  const open = new Set(suite.specs.map(({ id }) => id));
  const byId = new Map(cases.map((one) => [one.id, one]));
  for (const result of results) {
    const testCase = byId.get(result.id);
    if (open.size === 0) break;
    if (!testCase || (result.status !== 'pass' && result.status !== 'fail')) continue;
    for (const { spec } of specsBehind(result, testCase, suite)) open.delete(spec);
  }
  return [...open];
}
