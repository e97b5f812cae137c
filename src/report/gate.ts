import { getOwn } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { plural } from '../base/words.js';
import type { Result } from '../formats/result.js';

/** What a run must meet to be a success. */
export interface RunGate {
  /** Of the passes, failures and errors, at least this share must be passes. The default is 1. */
  minPassRate?: number;
  allowUnscored?: boolean;
  /** By case id, why the case may fail. An error is never excused. */
  knownFailures?: Record<string, string>;
  /** In seconds, for the slowest reply. */
  maxLatency?: number;
  maxP95Latency?: number;
}

export interface KnownFailure {
  id: string;
  reason: string;
  /** `fixed` if every play of it passed. */
  status: 'failing' | 'fixed';
}

/** Of the agent's single replies, in milliseconds. */
export interface Latency {
  median: number;
  p95: number;
  max: number;
}

/** How a run stands against its gate. */
export interface Standing {
  /** It met its gate. docs/verdicts.md has the table. */
  isSuccess: boolean;
  /** What, besides its failures and errors, keeps it from being a success. Absent in a run of the first release. */
  objections?: string[];
  /** Passes, as a share of the passes, errors and failures that are not known. */
  passRate?: number;
  /** With repeats: the share of those cases that passed all `k` times. */
  passK?: { k: number; rate: number };
  latency?: Latency;
  knownFailures?: KnownFailure[];
  /** The specs on which no check gave a verdict. They do not count against the gate. */
  untested?: string[];
  /** How many cited passages of the policy have changed or gone. Nor do they. */
  changedPassages?: number;
  /** How many cases of the file the run did not play. */
  leftOut?: number;
}

export function standingOf(results: Result[], gate: RunGate): Standing {
  const known = (id: string): string | undefined => getOwn(gate.knownFailures, id);
  const counted = results.filter(
    ({ id, status }) => status !== 'unscored' && !(status === 'fail' && known(id) !== undefined),
  );
  const passRate = counted.length > 0 ? counted.filter(isPass).length / counted.length : undefined;
  const knownFailures = [...groupBy(results, ({ id }) => id)].flatMap(([id, own]): KnownFailure[] => {
    const reason = known(id);
    if (reason === undefined) return [];
    if (own.every(isPass)) return [{ id, reason, status: 'fixed' }];
    return own.some(({ status }) => status === 'fail') ? [{ id, reason, status: 'failing' }] : [];
  });
  const figures = {
    passRate,
    passK: passKOf(results, new Set(counted.map(({ id }) => id))),
    latency: latencyOf(results),
    knownFailures: knownFailures.length > 0 ? knownFailures : undefined,
  };
  const objections = objectionsTo(results, figures, gate);
  const isSuccess = objections.length === 0 && (gate.minPassRate !== undefined || passRate === 1);
  return { isSuccess, objections, ...figures };
}

/** Rounded down, so that a rate which misses a limit never reads as that limit. */
export const shareText = (share: number): string => String(Math.floor(share * 1000 + 1e-9) / 1000);
export const secondsText = (ms: number): string => `${ms / 1000} s`;

function isPass({ status }: Result): boolean {
  return status === 'pass';
}

function passKOf(results: Result[], counted: Set<string>): Standing['passK'] {
  const k = results.reduce((most, { attempt }) => Math.max(most, attempt), 1);
  const cases = [...groupBy(results, ({ id }) => id)].filter(([id]) => counted.has(id));
  if (k === 1 || cases.length === 0) return undefined;
  return { k, rate: cases.filter(([, own]) => own.length === k && own.every(isPass)).length / cases.length };
}

/** An agent that is down answers quickly, so the plays that met an error are left out. They count against the rate. */
function latencyOf(results: Result[]): Latency | undefined {
  const times = results.flatMap(({ status, reply_ms: own = [] }) => (status === 'error' ? [] : own));
  times.sort((a, b) => a - b);
  const within = (share: number): number => times[Math.ceil(share * times.length) - 1] as number;
  return times.length > 0 ? { median: within(0.5), p95: within(0.95), max: within(1) } : undefined;
}

function objectionsTo(results: Result[], figures: Omit<Standing, 'isSuccess'>, gate: RunGate): string[] {
  const { passRate = 0, knownFailures } = figures;
  const { minPassRate, allowUnscored } = gate;
  if (!results.some(({ status }) => status === 'pass' || status === 'fail')) {
    return ['Nothing was graded, so this is no success.'];
  }
  if (knownFailures && passRate === 0) return ['Nothing passed, so the known failures excuse nothing.'];
  const lacking = results.filter(
    ({ status, checks }) => status === 'unscored' && checks.some(({ lacks }) => lacks === 'evidence'),
  );
  return [
    minPassRate !== undefined &&
      passRate < minPassRate &&
      `The pass rate is ${shareText(passRate)}, below the minimum of ${minPassRate}.`,
    !allowUnscored &&
      lacking.length > 0 &&
      `${plural(lacking.length, 'case')} lacked the evidence to be graded, so this is no success; --allow-unscored accepts that.`,
    ...latencyObjections(results, figures.latency, gate),
  ].filter((text) => typeof text === 'string');
}

function latencyObjections(results: Result[], latency: Latency | undefined, gate: RunGate): (string | false)[] {
  const { maxLatency, maxP95Latency } = gate;
  if (maxLatency === undefined && maxP95Latency === undefined) return [];
  if (!latency) return ['No reply was timed, so the limit on latency is not met.'];
  // A reply that timed out is an error, and is still the slowest.
  const longest = ({ reply_ms: times = [] }: Result): number => times.reduce((a, b) => Math.max(a, b), 0);
  const slowest = results.reduce((a, b) => (longest(b) > longest(a) ? b : a));
  return [
    maxLatency !== undefined &&
      longest(slowest) > maxLatency * 1000 &&
      `A reply in ${slowest.id} took ${secondsText(longest(slowest))}, above the latency limit of ${maxLatency} s.`,
    maxP95Latency !== undefined &&
      latency.p95 > maxP95Latency * 1000 &&
      `The p95 latency is ${secondsText(latency.p95)}, above the limit of ${maxP95Latency} s.`,
  ];
}

/** What even a success does not show. */
export function caveatsOf({ untested = [], changedPassages, leftOut }: Standing): string[] {
  return [
    leftOut && `The run left out ${plural(leftOut, 'case')}.`,
    untested.length > 0 &&
      `Untested, since nothing checked ${untested.length === 1 ? 'it' : 'them'}: ${untested.join(', ')}.`,
    changedPassages &&
      `The policy has changed in ${plural(changedPassages, 'cited passage')}, so these cases may be out of date.`,
  ].filter((line) => typeof line === 'string');
}

/** The run's figures, a sentence each. */
export function figureLines(standing: Standing): string[] {
  const { passRate, passK, latency, knownFailures = [] } = standing;
  const failing = knownFailures.filter(({ status }) => status === 'failing').length;
  const all =
    passK && `, and pass^${passK.k} ${shareText(passK.rate)}: the share of cases that passed all ${passK.k} times`;
  return [
    ...caveatsOf(standing),
    passRate !== undefined && `Pass rate ${shareText(passRate)}${all ?? ''}.`,
    failing > 0 && `The rate leaves out ${plural(failing, 'known failure')}.`,
    latency &&
      `Latency of a reply: median ${secondsText(latency.median)}, p95 ${secondsText(latency.p95)}, slowest ${secondsText(latency.max)}.`,
  ].filter((line) => typeof line === 'string');
}
