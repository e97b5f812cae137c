import { labelOf } from '../core/labels.js';
import { groupBy } from '../core/lists.js';
import type { Result, Status } from '../core/result.js';
import type { Diagnosis } from './diagnose.js';

export type Tally = Record<Status, number>;

export interface Summary {
  total: Tally;
  /** No case failed or met an error, and some case was graded. */
  isSuccess: boolean;
  by: Record<'spec' | 'label' | 'target', ({ name: string } & Tally)[]>;
  /** Cases that both passed and failed, with `repeat`. */
  flaky: { id: string; passed: number; played: number }[];
  diagnoses: Diagnosis[];
}

export function tally(results: readonly Result[]): Tally {
  const counts = { pass: 0, fail: 0, error: 0, unscored: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export function summarize(results: Result[], diagnoses: Diagnosis[]): Summary {
  const total = tally(results);
  const by = (nameOf: (result: Result) => string | undefined): Summary['by']['spec'] =>
    [...groupBy(results, nameOf)].flatMap(([name, own]) => (name ? [{ name, ...tally(own) }] : []));
  const flaky = [...groupBy(results, ({ id }) => id)].flatMap(([id, own]) => {
    const { pass, fail } = tally(own);
    return pass > 0 && fail > 0 ? [{ id, passed: pass, played: own.length }] : [];
  });
  return {
    total,
    isSuccess: total.fail + total.error === 0 && total.pass > 0,
    by: {
      spec: by(({ spec, kind }) => (kind === 'behavior' || kind === 'populated' ? (spec ?? kind) : kind)),
      label: by(({ labels }) => labelOf(labels)),
      target: by(({ labels }) => labels.target),
    },
    flaky,
    diagnoses,
  };
}

export function tallyText({ pass, fail, error, unscored }: Tally): string {
  return `${pass} passed, ${fail} failed, ${error} ${error === 1 ? 'error' : 'errors'}, ${unscored} unscored`;
}
