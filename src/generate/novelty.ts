import { badWriting, CasewrightError } from '../core/errors.js';
import { sha256 } from '../core/json.js';
import type { Brief } from '../populate/brief.js';
import { RepeatFinder } from '../verify/duplicates.js';
import type { Made } from './case-maker.js';

/** Refuses a case that adds nothing to the earlier ones. It sees them in plan order, so timing changes no result. */
export class Novelty {
  private readonly repeats = new RepeatFinder();
  private readonly seen = new Map<number, string>();

  require({ case: { id, input, context, facts, story }, said }: Made, brief: Brief): void {
    const repeated =
      said && this.repeats.repeats(id, said.message, said.template, brief.valuesBy === 'code' && !brief.author);
    if (repeated) throw badWriting(`the model's message repeats that of ${repeated}`);
    const key = Number.parseInt(sha256([input, context, facts, story.message, story.turns]).slice(0, 13), 16);
    const copied = this.seen.get(key);
    if (copied) {
      const fix = 'a model, a rule or more input fields would give more variety';
      throw new CasewrightError('case_rejected', `it would be a copy of ${copied}; ${fix}`);
    }
    this.seen.set(key, id);
  }
}
