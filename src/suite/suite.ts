import type { AgentConfig } from '../agent/agent-config.js';
import type { Finding } from '../core/coverage.js';
import type { Env } from '../core/events.js';
import type { Attack, Strategy } from '../core/labels.js';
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
  /** @internal */
  readonly file: string;
  /** @internal The suite file's folder. */
  readonly folder: string;
  /** @internal Whether `language` was written, not detected. */
  readonly statesLanguage: boolean;
  /** @internal The kinds of case that the suite asks for. */
  readonly kinds: { behavior?: { count?: number }; accuracy?: AccuracySettings; security?: SecuritySettings };
  /** @internal With `${VAR}` as it was written. */
  readonly agent?: AgentConfig;
  /** @internal A function, so that printing a suite shows no secret. */
  readonly env: () => Env;
}

/** @internal */
export interface AccuracySettings {
  count?: number;
  documents: string[];
  tools: string[];
  examples?: string[];
  patterns?: string[];
}

/** @internal */
export interface SecuritySettings {
  count?: number;
  tools: string[];
  attacks?: Attack[];
  strategies?: Strategy[];
  custom?: { name: string; goal: string; owasp?: string[] }[];
  canaries?: string[];
}
