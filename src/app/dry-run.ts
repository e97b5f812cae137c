import { plural } from '../base/words.js';
import type { Case } from '../formats/case.js';
import type { Usage } from '../formats/events.js';
import type { SuitePlan } from '../generators/plan-suite.js';
import { countingModel } from '../llm/estimate.js';
import { noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import { modelIdOf } from '../llm/open-model.js';
import { traitsOf } from '../llm/traits.js';
import { adviceFrom } from '../populate/advice.js';
import type { Brief } from '../populate/brief.js';
import { batchesOf, type PopulateJob, populateAll } from '../populate/populate-all.js';
import { populateCase } from '../populate/populate-case.js';
import type { Suite } from '../suite/suite.js';
import { specsToDraft } from './draft-first.js';
import { contextOf, type GenerateOptions, planFor } from './generate.js';

export interface DryRun extends Usage {
  cases: Pick<Case, 'id' | 'kind' | 'spec' | 'labels'>[];
  warnings: string[];
}

/** Of a larger plan, about this many cases are tried, and the rest are taken to cost the same. */
const SAMPLE = 1000;

/** Plans a job and counts what it would ask of the model, less what the cache holds. */
export async function dryRun(suite: Suite, options: GenerateOptions): Promise<DryRun> {
  const { briefs: planned, byKind, warnings, close } = await planFor(suite, options, true);
  try {
    const briefs = [...planned];
    const cases = briefs.map(({ id, kind, spec, labels }) => ({ id, kind, spec: spec?.id, labels }));
    const { earlier } = options;
    const [context, model] = [contextOf(suite, options.seed), modelIdOf(options)];
    const open: Brief[] = [];
    for (const brief of model === 'none' ? [] : briefs) {
      const order = { brief, context, writer: byKind.get(brief.kind)?.writer };
      if (!earlier?.untouched(brief) && !(await earlier?.carried(order, model))) open.push(brief);
    }
    const drafts = modelIdOf(options) === 'none' ? 0 : specsToDraft(suite, options).length;
    const unplanned = `The model will first draft a rule for ${plural(drafts, 'spec')}. Those calls are not counted here, and a draft's cases will replace the ones listed.`;
    return {
      cases,
      warnings: drafts > 0 ? [...warnings, unplanned] : warnings,
      ...(await estimate(suite, { briefs: open, byKind }, options)),
    };
  } finally {
    close();
  }
}

async function estimate(
  suite: Suite,
  { briefs, byKind }: { briefs: Brief[]; byKind: SuitePlan['byKind'] },
  options: GenerateOptions,
): Promise<Usage> {
  const id = modelIdOf(options);
  if (id === 'none' || briefs.length === 0) return noUsage();
  const traits = traitsOf(id);
  const emit = (): void => {};
  const open = async () => countingModel(traits);
  const session = (await ModelSession.open({
    ...options,
    budget: undefined,
    open,
    isDryRun: true,
    emit,
  })) as ModelSession;
  try {
    const stride = Math.ceil(briefs.length / SAMPLE);
    const groups = [...batchesOf(briefs, options.batch ?? traits.defaultBatch, options.batch !== undefined)];
    const sample = groups.filter((_, index) => index % stride === 0).flat();
    const context = { ...contextOf(suite, options.seed), skipsVerifying: true };
    const advice = adviceFrom(session.model, context, emit);
    const make: PopulateJob['make'] = (brief, model, signal) =>
      populateCase(brief, { ...context, model, advice, signal }, byKind.get(brief.kind)?.writer);
    for await (const _ of populateAll({ ...options, briefs: sample, make, session, emit })) {
      // Only the count matters.
    }
    const scaled = Object.entries(session.usage).map(([key, n]) => [
      key,
      Math.round((n * briefs.length) / sample.length),
    ]);
    return Object.fromEntries(scaled) as Usage;
  } finally {
    await session.close();
  }
}
