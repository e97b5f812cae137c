import { groupBy } from '../base/lists.js';
import { plural } from '../base/words.js';
import { labelOf } from '../formats/labels.js';
import type { Result, Status } from '../formats/result.js';
import type { Diagnosis } from './diagnose.js';
import { type Flaky, flakyCases } from './flaky.js';
import { type RunGate, type Standing, standingOf } from './gate.js';

export type Tally = Record<Status, number>;

/** What a run was to play. */
export interface RunPlan {
  cases: Pick<Result, 'id' | 'kind' | 'spec' | 'labels'>[];
  repeat: number;
}

export type Unplayed = RunPlan['cases'][number] & { attempt: number };

export interface Summary extends Standing {
  total: Tally;
  by: Record<'spec' | 'label' | 'target', ({ name: string } & Tally)[]>;
  flaky: Flaky[];
  diagnoses: Diagnosis[];
  /** Only for a run that did not finish. */
  unplayed?: Unplayed[];
}

export const NOT_PLAYED = 'not played: the run stopped';

export function tally(results: readonly Pick<Result, 'status'>[]): Tally {
  const counts = { pass: 0, fail: 0, error: 0, unscored: 0 };
  for (const { status } of results) counts[status]++;
  return counts;
}

export function summarize(results: Result[], diagnoses: Diagnosis[], gate: RunGate = {}): Summary {
  const total = tally(results);
  const by = (nameOf: (result: Result) => string | undefined): Summary['by']['spec'] =>
    [...groupBy(results, nameOf)].flatMap(([name, own]) => (name ? [{ name, ...tally(own) }] : []));
  // A case that was written for one spec may fail by the rule of another, and is then counted under that one.
  const blames = groupBy(
    diagnoses.flatMap(({ status, spec, cases }) => (status === 'fail' ? cases.map((id) => ({ id, spec })) : [])),
    ({ id }) => id,
  );
  const otherSpecOf = ({ id, spec, status }: Result): string | undefined => {
    const specs = (status === 'fail' && blames.get(id)?.map((blame) => blame.spec)) || [];
    return specs.includes(spec) || specs.includes(undefined) ? undefined : specs[0];
  };
  const specOf = (result: Result): string =>
    result.kind === 'behavior' || result.kind === 'populated'
      ? (otherSpecOf(result) ?? result.spec ?? result.kind)
      : result.kind;
  return {
    total,
    ...standingOf(results, gate),
    by: {
      spec: by(specOf),
      label: by(({ labels }) => labelOf(labels)),
      target: by((result) => (otherSpecOf(result) === undefined ? result.labels.target : undefined)),
    },
    flaky: flakyCases(results),
    diagnoses,
  };
}

export function summarizeStopped(
  results: Result[],
  { cases, repeat }: RunPlan,
  diagnoses: Diagnosis[] = [],
  gate?: RunGate,
): Summary {
  const played = new Set(results.map(({ id, attempt }) => `${id} ${attempt}`));
  const unplayed = cases
    .flatMap((one) => Array.from({ length: repeat }, (_, index) => ({ ...one, attempt: index + 1 })))
    .filter(({ id, attempt }) => !played.has(`${id} ${attempt}`));
  return { ...summarize(results, diagnoses, gate), isSuccess: false, objections: [stoppedText(unplayed)], unplayed };
}

export function stoppedText({ length }: Unplayed[]): string {
  return `The run stopped, or is still going${length > 0 ? `, with ${plural(length, 'case')} not played` : ''}.`;
}

export function tallyText({ pass, fail, error, unscored }: Tally): string {
  return `${pass} passed, ${fail} failed, ${error} ${error === 1 ? 'error' : 'errors'}, ${unscored} unscored`;
}

/** The counts, and what else keeps the run from being a success. */
export function totalText({ total, objections = [] }: Summary): string {
  return [`${tallyText(total)}.`, ...objections].join(' ');
}

/** Whether the run met its gate, and why not. */
export function verdictText(summary: Summary): string {
  return `${summary.isSuccess ? 'Success' : 'No success'}: ${totalText(summary)}`;
}
