import { CasewrightError } from '../base/errors.js';
import { canonical } from '../base/json.js';
import { addIfNew } from '../base/lists.js';
import { type Case, KINDS, originOf } from '../formats/case.js';
import type { Emit } from '../formats/events.js';
import { briefLike } from '../generators/brief-like.js';
import { planSuite } from '../generators/plan-suite.js';
import { ModelSession } from '../llm/model-session.js';
import { adviceFrom } from '../populate/advice.js';
import type { Brief } from '../populate/brief.js';
import { populateCase } from '../populate/populate-case.js';
import type { CaseWriter } from '../populate/writer.js';
import { readCaseFile, replaceCase, versionOf } from '../store/case-file.js';
import type { Suite } from '../suite/suite.js';
import { contextOf } from './generate.js';
import type { JobOptions } from './job-options.js';

const MORE_CASES = 3;
const ATTEMPTS_EACH = 3;

export interface VaryJobOptions extends JobOptions {
  id: string;
  /** Whether one new case takes the place of the old. Otherwise some are added after it. */
  replaces: boolean;
}

interface Variation {
  original: Case;
  /** The cases of its kind, none of which may be repeated. */
  siblings: Case[];
  count: number;
}

/**
 * Writes one case of the suite's file again from its plan, or adds some with the deciding values that it has now. It gives
 * the new cases.
 */
export async function varyJob(suite: Suite, { id, replaces, ...options }: VaryJobOptions): Promise<Case[]> {
  const all = readCaseFile(suite);
  const original = all.find((one) => one.id === id);
  if (!original) throw new CasewrightError('option_invalid', `no case has the id ${id}`);
  const siblings = all.filter(({ kind }) => kind === original.kind);
  const variation = { original, siblings, count: replaces ? 1 : MORE_CASES };
  const made = await withPlanOf(suite, variation, options, async (planned, writer) => {
    const brief = replaces ? planned : briefLike(original, suite, planned);
    if (brief) return vary(suite, variation, { brief, writer }, options);
    throw new CasewrightError(
      'case_rejected',
      `${id} is not in today's plan, so it can't be written again; edit it instead`,
    );
  });

  if (replaces) {
    const review = original.review === 'rejected' ? 'rejected' : 'edited';
    const renewed = made.map(
      (one): Case => ({
        ...one,
        id,
        labels: { ...one.labels, twins: original.labels.twins },
        origin: 'requested',
        review,
      }),
    );
    replaceCase(suite, id, versionOf(original), () => renewed);
    return renewed;
  }
  // An answer that no rule gives was a person's word on these very values, so it holds for the new cases too.
  const { expected, truth } = original;
  const keepsAnswer =
    truth !== 'rule' && (original.kind === 'populated' || (original.kind === 'behavior' && originOf(original)));
  const added = keepsAnswer ? made.map((one) => (one.truth === 'rule' ? one : { ...one, expected, truth })) : made;
  replaceCase(suite, id, versionOf(original), (old) => [old, ...added]);
  return added;
}

/** Calls `use` with the brief that the case was written from, if today's plan has it, while that plan is open. */
async function withPlanOf<T>(
  suite: Suite,
  { original, siblings }: Variation,
  { signal }: JobOptions,
  use: (brief?: Brief, writer?: CaseWriter) => Promise<T>,
): Promise<T> {
  const kind = KINDS.find((known) => known === original.kind);
  if (!kind) return use();
  // The count that the file was written with is not recorded, but the suite's or the file's own will have the case.
  const counts = [undefined, siblings.filter(({ id }) => !id.includes('.')).length];
  for (const request of [false, true].flatMap((isByTemplates) => counts.map((count) => ({ count, isByTemplates })))) {
    const plan = await planSuite(suite, { seed: original.provenance.seed, kinds: [kind], ...request, signal });
    try {
      const brief = [...plan.briefs].find(({ id }) => id === stemOf(original));
      if (brief) return await use(brief, plan.byKind.get(kind)?.writer);
    } finally {
      plan.close();
    }
  }
  return use();
}

const stemOf = ({ id }: Case): string => id.replace(/\.\d+$/, '');
const contentOf = ({ input, context, story }: Case): string => canonical([input, context, story.message]);

/** New cases on one brief: the same deciding facts and labels, with other words and other values beside them. */
async function vary(
  suite: Suite,
  { original, siblings, count }: Variation,
  { brief, writer }: { brief: Brief; writer?: CaseWriter },
  options: JobOptions,
): Promise<Case[]> {
  const emit: Emit = options.onEvent ?? (() => {});
  const session = await ModelSession.open({ ...options, emit });
  try {
    const shared = { ...contextOf(suite, original.provenance.seed), signal: options.signal };
    const context = { ...shared, model: session?.model, advice: session && adviceFrom(session.model, shared, emit) };
    const taken = new Set(siblings.flatMap((one) => [one.id, contentOf(one)]));
    const made: Case[] = [];
    // The salt follows from the case as it stands, so that asking again gives something new.
    for (let number = 2, attempts = 0; made.length < count && attempts < count * ATTEMPTS_EACH; number++) {
      const id = `${stemOf(original)}.${number}`;
      if (taken.has(id)) continue;
      attempts++;
      const salt = `${id} ${contentOf(original)}`;
      const { case: fresh } = await populateCase({ ...brief, id: salt, family: salt }, context, writer);
      const { twins: _, ...labels } = fresh.labels;
      if (addIfNew(taken, contentOf(fresh))) made.push({ ...fresh, id, labels, origin: 'requested', review: 'edited' });
    }
    if (made.length > 0) return made;
    const message = `every new version of ${original.id} was a copy; a model would give other words`;
    throw new CasewrightError('case_rejected', message);
  } finally {
    await session?.close();
  }
}
