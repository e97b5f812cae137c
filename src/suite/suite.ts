import type { Finding } from '../core/coverage.js';
import type { Rulebook } from '../rules/rulebook.js';

export interface Spec {
  readonly id: string;
  readonly text: string;
  /** @internal A hash of the text and the rule. */
  readonly hash: string;
}

/** A suite file, read and checked. Only `loadSuite` makes one. */
export interface Suite {
  readonly product?: string;
  readonly language: string;
  readonly now: string;
  readonly specs: readonly Spec[];
  /** The path of the cases file. */
  readonly casesFile: string;
  /** What is suspect in the suite, but does not stop it. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly rulebook: Rulebook;
  /** @internal */
  readonly findings: Finding[];
  /** @internal The kinds of case that the suite asks for, and how many of each. */
  readonly kinds: Partial<Record<string, { count?: number }>>;
}
