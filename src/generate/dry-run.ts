import type { Case } from '../core/case.js';
import type { Usage } from '../core/events.js';
import { chunksOf } from '../core/lists.js';
import { countingModel } from '../llm/estimate.js';
import { noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import { modelIdOf } from '../llm/open-model.js';
import { traitsOf } from '../llm/traits.js';
import type { Brief } from '../populate/brief.js';
import type { Suite } from '../suite/suite.js';
import { CaseMaker } from './case-maker.js';
import { type GenerateOptions, settingOf } from './generate.js';
import { runJob } from './job.js';
import { planSuite } from './plan-suite.js';

export interface DryRun extends Usage {
  cases: Pick<Case, 'id' | 'kind' | 'spec' | 'labels'>[];
  warnings: string[];
}

/** Of a larger plan, about this many cases are tried, and the rest are taken to cost the same. */
const SAMPLE = 1000;

/** Plans a job and counts what it would ask of the model, less what the cache holds. */
export async function dryRun(suite: Suite, options: GenerateOptions): Promise<DryRun> {
  const { briefs: planned, warnings, close } = await planSuite(suite, options);
  try {
    const briefs = [...planned];
    const cases = briefs.map(({ id, kind, spec, labels }) => ({ id, kind, spec: spec?.id, labels }));
    const open = briefs.filter((brief) => !options.earlier?.reviewed(brief));
    return { cases, warnings, ...(await estimate(suite, open, options)) };
  } finally {
    close();
  }
}

async function estimate(suite: Suite, briefs: Brief[], options: GenerateOptions): Promise<Usage> {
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
    const groups = [...chunksOf(briefs, options.batch ?? traits.defaultBatch)];
    const sample = groups.filter((_, index) => index % stride === 0).flat();
    const maker = new CaseMaker(settingOf(suite, options.seed), suite.specs, false);
    for await (const _ of runJob({ ...options, briefs: sample, make: maker.make.bind(maker), session, emit })) {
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
