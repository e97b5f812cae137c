import type { Proximity } from './case.js';

export type TargetKind = 'outcome' | 'condition' | 'boundary' | 'value' | 'list' | 'presence' | 'scope' | 'mutant';

/** `left_out` is a target that some payload meets, but none of these cases. */
export type TargetStatus = 'covered' | 'left_out' | 'unsatisfiable' | 'unsupported' | 'given_up';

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
}

/** A fault of the rules themselves, with a payload that shows it. */
export interface Finding {
  kind: 'dead_branch' | 'conflict' | 'division_by_zero';
  specs: string[];
  message: string;
}

export interface Coverage {
  specs: SpecCoverage[];
  findings: Finding[];
  accuracy?: { patterns: Counts; documents: Counts; tools: Counts };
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
