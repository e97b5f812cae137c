import type { Kind, Proximity } from './case.js';

export type TargetKind = 'outcome' | 'condition' | 'boundary' | 'value' | 'list' | 'presence' | 'scope' | 'mutant';

/** Some payload meets a target that is `left_out`, but none of these cases. One that is `blocked` can have no case. */
export type TargetStatus = 'covered' | 'left_out' | 'blocked' | 'unsatisfiable' | 'unsupported' | 'given_up';

export interface TargetCoverage {
  kind: TargetKind;
  target: string;
  status: TargetStatus;
  /** The first case that covers it. */
  case?: string;
  reason?: string;
}

export interface SpecCoverage {
  spec: string;
  cases: Record<Proximity, number>;
  /** Empty for a spec without a rule. */
  targets: TargetCoverage[];
  /** `total` leaves out the mutants that no possible payload tells from the rule. */
  mutants: { caught: number; total: number };
  /** The rule is a draft. The figures then measure the cases against a model's reading, and not against the text. */
  draft?: true;
  /** What the spec leaves open, if anything. */
  open?: string[];
}

/** A fault of the rules themselves, with a payload that shows it. */
export interface Finding {
  kind: 'dead_branch' | 'conflict' | 'division_by_zero' | 'no_answer';
  specs: string[];
  message: string;
}

/** The coverage of the specs, and under each other kind what its generator counts. The shapes here are published. */
export interface Coverage extends Partial<Record<Exclude<Kind, 'behavior'>, object>> {
  specs: SpecCoverage[];
  findings: Finding[];
  accuracy?: { patterns: Counts; documents: Counts; tools: Counts; labels?: Counts };
  security?: {
    attacks: Counts;
    strategies: Counts;
    fields: Counts;
    /** For each class, the fields that carry it. */
    byField: Record<string, Counts>;
    benign: number;
  };
}

/** Cases by name. What no case reaches is there too, with 0. */
export type Counts = Record<string, number>;

/** One generator's coverage, laid out for the terminal and the dashboard. */
export interface CoverageView {
  title: string;
  summary?: string;
  groups: CountGroup[];
}

export interface CountGroup {
  /** In the plural, and clear without the view's title: "attack classes". */
  title: string;
  counts: Counts;
  /** The names are the user's own, such as files, and are shown as they are written. */
  isVerbatim?: boolean;
  /** The same counts, split by a second name. */
  split?: { title: string; columns: string[]; counts: Record<string, Counts> };
}
