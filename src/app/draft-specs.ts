import { CasewrightError } from '../base/errors.js';
import type { Model } from '../llm/model.js';
import type { Drafted } from '../policy/drafting/draft.js';
import { draftSpec } from '../policy/drafting/draft-spec.js';
import type { Rule } from '../rules/language/rule.js';
import type { Spec, Suite } from '../suite/suite.js';
import { DEFAULT_SEED, type JobOptions } from './job-options.js';

/** Drafts the specs of one suite in turn, each beside the rules and the drafts that came before it. */
export class Drafter {
  private rules: Rule[];

  constructor(
    private readonly suite: Suite,
    private readonly model: Model,
    private readonly options: Pick<JobOptions, 'seed' | 'signal'>,
  ) {
    this.rules = suite.rulebook.rules;
  }

  /** A spec that can't be drafted gives the reason. It throws only where no other spec could be drafted either. */
  async draft(spec: Spec): Promise<Drafted | { error: string }> {
    const { suite, model } = this;
    const { seed = DEFAULT_SEED, signal } = this.options;
    const neighbours = this.rules.filter((rule) => rule.spec !== spec.id);
    try {
      const drafted = await draftSpec({ suite, spec, neighbours, model, seed, signal });
      if (drafted.draft) this.rules = [...neighbours, drafted.draft.rule];
      return drafted;
    } catch (error) {
      if (!CasewrightError.isInstance(error) || error.code === 'model_unavailable') throw error;
      return { error: error.message };
    }
  }
}
