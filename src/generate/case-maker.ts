import type { Case } from '../core/case.js';
import { badWriting, CasewrightError } from '../core/errors.js';
import type { Model } from '../llm/model.js';
import type { Brief, Setting } from '../populate/brief.js';
import { type Populated, populateCase } from '../populate/populate-case.js';
import type { Spec } from '../suite/suite.js';
import { isStuck } from '../verify/duplicates.js';
import { defectsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';

export interface Made {
  case: Case;
  /** The words that a model wrote for its message, and what they had to say. */
  said?: { message: string; template: string };
}

/** Populates briefs, and lets through only the cases that the verifier accepts. */
export class CaseMaker {
  constructor(
    private readonly setting: Setting,
    private readonly specs: readonly Spec[],
    private readonly wantsSecondOpinion = true,
  ) {}

  async make(brief: Brief, model: Model | undefined, signal?: AbortSignal): Promise<Made> {
    const { rulebook } = this.setting;
    const language = brief.given?.language ?? brief.language ?? this.setting.language;
    const populated = await populateCase(brief, { ...this.setting, language, model, signal });
    const made = this.withSoundMessage(populated, language);
    const [defect] = this.wantsSecondOpinion ? defectsOf(made.case, rulebook) : [];
    if (defect) throw new CasewrightError('case_rejected', `the verifier refused it: ${defect.message}`);
    return made;
  }

  private withSoundMessage({ case: testCase, written, words }: Populated, language: string): Made {
    if (!written) return { case: testCase, said: words === undefined ? undefined : { message: words, template: '' } };
    const { message, template } = written;
    if (isStuck(message)) throw badWriting("the model's message repeats itself");
    const flags = flagsOf(testCase, { rulebook: this.setting.rulebook, specs: this.specs, language }, message);
    if (flags.length === 0) return { case: testCase, said: { message, template } };
    // A message at odds with the facts would fail a correct agent, so it is kept only as a record.
    const plain = written.fallback();
    return { case: { ...plain, provenance: { ...plain.provenance, flags, replaced_message: message } } };
  }
}
