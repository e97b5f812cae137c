import type { AgentConfig } from '../agent/agent-config.js';
import type { Document } from '../files/read-document.js';
import type { Kind } from '../formats/case.js';
import type { Finding } from '../formats/coverage.js';
import type { Env } from '../formats/events.js';
import type { Example, OpenQuestion } from '../rules/language/example.js';
import type { Rule } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import type { CheckCommand } from './checks-format.js';
import type { CitedPolicy } from './cited-policy.js';
import type { OwnAnswer } from './customer-format.js';
import type { GateSettings } from './gate-format.js';
import type { WrittenRule } from './suite-file.js';
import type { SuiteTools } from './suite-tools.js';

export interface Spec {
  readonly id: string;
  readonly text: string;
  /** @internal What a customer says to ask for it. */
  readonly request?: string;
  /** @internal It is judged on every conversation. */
  readonly always?: boolean;
  /** @internal Patterns that no reply may match. */
  readonly neverSays?: string[];
  /** @internal A hash of the text and the rule. */
  readonly hash: string;
  /** @internal As the file has it. */
  readonly rule?: WrittenRule;
  /** @internal */
  readonly otherDrafts: readonly WrittenRule[];
  /** @internal */
  readonly open: readonly OpenQuestion[];
  /** @internal */
  readonly examples: readonly Example[];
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
  readonly tools: SuiteTools;
  /** @internal What the customer says if the agent asks. */
  readonly answers: OwnAnswer[];
  /** @internal Checks a rule that is not in the file, as if it were. Its faults are placed under `draft`. */
  readonly ruleFrom: (spec: string, written: WrittenRule) => Rule;
  /** @internal A spec's rule, with another time for `now`. */
  readonly ruleAt: (spec: string, now: string) => Rule;
  /** @internal What the suite was read from. */
  readonly document: () => Document;
  /** @internal */
  readonly policy?: CitedPolicy;
  /** @internal */
  readonly findings: Finding[];
  /** @internal */
  readonly file: string;
  /** @internal The suite file's folder. */
  readonly folder: string;
  /** @internal Whether `language` was written, not detected. */
  readonly statesLanguage: boolean;
  /** @internal The kinds of case that the suite asks for, each with its generator's settings. */
  readonly kinds: Partial<Record<Kind, { count?: number }>>;
  /** @internal With `${VAR}` as it was written. */
  readonly agent?: AgentConfig;
  /** @internal */
  readonly checks?: CheckCommand[];
  /** @internal */
  readonly gate?: GateSettings;
  /** @internal A function, so that printing a suite shows no secret. */
  readonly env: () => Env;
}
