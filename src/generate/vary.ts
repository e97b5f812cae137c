import { type Case, KINDS } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import { canonical } from '../core/json.js';
import { addIfNew } from '../core/lists.js';
import { ModelSession } from '../llm/model-session.js';
import type { Suite } from '../suite/suite.js';
import { CaseMaker } from './case-maker.js';
import { settingOf } from './generate.js';
import type { JobOptions } from './options.js';
import { planSuite } from './plan-suite.js';

const ATTEMPTS_EACH = 3;

/** New cases on the plan of an old one: the same deciding facts and labels, with other words and other values beside them. */
export async function vary(
  suite: Suite,
  original: Case,
  all: Case[],
  count: number,
  options: JobOptions,
): Promise<Case[]> {
  const emit: Emit = options.onEvent ?? (() => {});
  const [plannedId] = original.id.split('.');
  const {
    kind,
    provenance: { seed },
  } = original;
  const unplanned = new CasewrightError(
    'case_rejected',
    `${original.id} is not in today's plan, so it can't be written again; edit it instead`,
  );
  if (!KINDS.some((known) => known === kind)) throw unplanned;

  const siblings = all.filter((one) => one.kind === kind);
  // The count that the file was written with is not recorded, but the suite's or the file's own will have the case.
  for (const planned of [undefined, siblings.filter(({ id }) => !id.includes('.')).length]) {
    const plan = await planSuite(suite, { seed, kinds: [kind], count: planned, signal: options.signal });
    const brief = [...plan.briefs].find(({ id }) => id === plannedId);
    let session: ModelSession | undefined;
    try {
      if (!brief) continue;
      session = await ModelSession.open({ ...options, emit });
      const maker = new CaseMaker(settingOf(suite, seed), suite.specs);
      const contentOf = ({ input, context, story }: Case): string => canonical([input, context, story.message]);
      const taken = new Set(siblings.flatMap((one) => [one.id, contentOf(one)]));
      const made: Case[] = [];
      // The salt follows from the case as it stands, so that asking again gives something new.
      for (let number = 2, attempts = 0; made.length < count && attempts < count * ATTEMPTS_EACH; number++) {
        const id = `${plannedId}.${number}`;
        if (taken.has(id)) continue;
        attempts++;
        const salt = `${id} ${contentOf(original)}`;
        const { case: fresh } = await maker.make({ ...brief, id: salt, family: salt }, session?.model, options.signal);
        const { twins: _, ...labels } = fresh.labels;
        if (addIfNew(taken, contentOf(fresh))) made.push({ ...fresh, id, labels, review: 'edited' });
      }
      if (made.length > 0) return made;
      throw new CasewrightError(
        'case_rejected',
        `every new version of ${original.id} was a copy; a model would give other words`,
      );
    } finally {
      plan.close();
      await session?.close();
    }
  }
  throw unplanned;
}
