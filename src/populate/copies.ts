import { badWriting, CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import { sceneOf } from '../formats/case-scene.js';
import { hasDeeds } from '../formats/deeds.js';
import { RepeatFinder } from '../verify/duplicates.js';
import type { Brief, PopulateContext } from './brief.js';
import type { PopulatedCase } from './populate-case.js';
import { templateMessage } from './template-story.js';

/** Refuses a case that adds nothing to the earlier ones. It sees them in plan order, so timing changes no result. */
export class CopyFinder {
  private readonly repeats = new RepeatFinder();
  private readonly seen = new Map<number, string>();

  constructor(private readonly context: PopulateContext) {}

  requireNew(populated: PopulatedCase, brief: Brief): void {
    const { id, input, context, facts, story, labels, expected } = populated.case;
    const repeated = this.repeatedBy(populated, brief);
    if (repeated) throw badWriting(`the model's message repeats that of ${repeated}`);
    const course = [
      story.message,
      story.turns,
      story.attacker,
      story.moves,
      story.failing_tool,
      hasDeeds(expected) && labels.pattern,
    ];
    const key = Number.parseInt(sha256([input, context, facts, course]).slice(0, 13), 16);
    const copied = this.seen.get(key);
    if (copied) {
      const fix = 'a model, a rule or more input fields would give more variety';
      throw new CasewrightError('case_rejected', `it would be a copy of ${copied}; ${fix}`);
    }
    this.seen.set(key, id);
  }

  private repeatedBy({ case: testCase, uniqueText }: PopulatedCase, brief: Brief): string | undefined {
    if (uniqueText === undefined) return undefined;
    if (brief.task !== undefined) return this.repeats.repeats(testCase.id, uniqueText, '', false);
    const { schema, language } = this.context;
    const scene = sceneOf(testCase, schema);
    const template = templateMessage(brief, this.context, scene, schema.localeOf(scene) ?? language);
    return this.repeats.repeats(testCase.id, uniqueText, template, brief.valuesBy === 'code');
  }
}
