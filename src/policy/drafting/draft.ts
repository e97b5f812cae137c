import { CasewrightError } from '../../base/errors.js';
import type { Model } from '../../llm/model.js';
import type { OpenQuestion } from '../../rules/language/example.js';
import type { Rule } from '../../rules/language/rule.js';
import type { Spec, Suite } from '../../suite/suite.js';
import type { WrittenRule } from '../../suite/suite-file.js';

/** All that drafting one spec's rule needs. */
export interface Drafting {
  suite: Suite;
  spec: Spec;
  /** The other specs' rules, with those that were drafted just now. */
  neighbours: Rule[];
  model: Model;
  seed: number;
  signal?: AbortSignal;
}

/** One reading of a spec's text, which loads. */
export interface Draft {
  written: WrittenRule;
  rule: Rule;
}

/** What drafting leaves in a spec. */
export interface Drafted {
  /** Absent where the text decides nothing that a rule can compute, or where the model could not say what. */
  draft?: Draft;
  /** Drafts that differ from it, and from each other. */
  others: Draft[];
  open: OpenQuestion[];
  /** The parts of the text that no field can express. */
  inexpressible: string[];
  /** What the checker still finds in the draft. */
  findings: string[];
}

export const NO_DRAFT: Drafted = { others: [], open: [], inexpressible: [], findings: [] };

export const ALONE: OpenQuestion = { question: 'Only one draft could be used, so no other confirms it. Is it right?' };

export function unusable(why: string): CasewrightError {
  return new CasewrightError('rule_invalid', `the model wrote no usable rule; ${why}`);
}
