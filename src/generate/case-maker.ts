import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Brief, Setting } from '../populate/brief.js';
import { type Populated, populateCase } from '../populate/populate-case.js';
import type { Spec } from '../suite/suite.js';
import { isStuck, RepeatFinder } from '../verify/duplicates.js';
import { defectsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';

/** Populates briefs, and lets through only the cases that the verifier accepts. */
export class CaseMaker {
  private readonly repeats = new RepeatFinder();

  constructor(
    private readonly setting: Setting,
    private readonly specs: readonly Spec[],
    private readonly wantsSecondOpinion = true,
  ) {}

  async make(brief: Brief, signal: AbortSignal): Promise<Case> {
    const { rulebook } = this.setting;
    const language = brief.given?.language ?? this.setting.language;
    const populated = await populateCase(brief, { ...this.setting, language, signal });
    const testCase = this.withSoundMessage(populated, brief, language);
    const [defect] = this.wantsSecondOpinion ? defectsOf(testCase, rulebook) : [];
    if (defect) throw new CasewrightError('case_rejected', `the verifier refused it: ${defect.message}`);
    return testCase;
  }

  private withSoundMessage({ case: testCase, written }: Populated, brief: Brief, language: string): Case {
    if (!written) return testCase;
    const { message, template } = written;
    if (isStuck(message)) throw rejected("the model's message repeats itself");
    const flags = flagsOf(testCase, { rulebook: this.setting.rulebook, specs: this.specs, language }, message);
    if (flags.length > 0) {
      // A message at odds with the facts would fail a correct agent, so it is kept only as a record.
      const plain = written.fallback();
      return { ...plain, provenance: { ...plain.provenance, flags, replaced_message: message } };
    }
    const earlier =
      brief.kind === 'behavior' && this.repeats.repeats(brief.id, message, template, brief.valuesBy === 'code');
    if (earlier) throw rejected(`the model's message repeats that of ${earlier}`);
    return testCase;
  }
}

function rejected(fault: string): CasewrightError {
  return new CasewrightError('case_rejected', `${fault}; try another --seed or a larger model`);
}
