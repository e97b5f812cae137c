import { CasewrightError } from '../base/errors.js';
import { groupBy } from '../base/lists.js';
import type { Case } from '../formats/case.js';
import { kindsOf } from '../generators/plan-suite.js';
import type { Suite } from '../suite/suite.js';
import { dryRun } from './dry-run.js';
import { generate } from './generate.js';
import type { JobOptions } from './job-options.js';

export interface PreviewReport {
  sample: Case;
  /** The count of each kind, and what the model would be asked. */
  plan?: { cases: Record<string, number>; calls: number; tokens: number; cached: number };
  warnings: string[];
}

/** Planning more than this for every keystroke would be too slow. */
const MAX_PREVIEWED = 5000;

/** One case from templates, and the size of the plan: quick enough to follow an edit of the suite. */
export async function previewJob(suite: Suite, options: JobOptions): Promise<PreviewReport> {
  const sample = await sampleOf(suite);
  if (Object.values(suite.kinds).some(({ count = 0 }) => count > MAX_PREVIEWED)) {
    return { sample, warnings: ['For so large a count, "casewright generate --dry-run" shows the plan.'] };
  }
  const { cases, warnings, calls, inputTokens, outputTokens, cached = 0 } = await dryRun(suite, options);
  const byKind = Object.fromEntries([...groupBy(cases, ({ kind }) => kind)].map(([kind, own]) => [kind, own.length]));
  return { sample, plan: { cases: byKind, calls, tokens: inputTokens + outputTokens, cached }, warnings };
}

export async function sampleOf(suite: Suite): Promise<Case> {
  for await (const sample of generate(suite, { model: 'none', count: 1, kinds: kindsOf(suite).slice(0, 1) })) {
    return sample;
  }
  throw new CasewrightError('suite_invalid', 'the suite gives no case; add a spec, a document or a tool');
}
