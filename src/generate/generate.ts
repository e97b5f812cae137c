import type { Case, Failure } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import { sha256 } from '../core/json.js';
import { languageName, toLocale } from '../core/language.js';
import { suggest } from '../core/words.js';
import { planBehavior } from '../generators/behavior/plan-behavior.js';
import type { Generator, Plan } from '../generators/generator.js';
import { noUsage } from '../llm/model.js';
import { openModel } from '../llm/open-model.js';
import type { Brief } from '../populate/brief.js';
import { hasPhrasebook } from '../populate/phrasebook.js';
import type { Suite } from '../suite/suite.js';
import { CaseMaker } from './case-maker.js';
import { CoverageTally } from './coverage-tally.js';
import { isFailure, runJob } from './job.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './options.js';

const GENERATORS = new Map<string, Generator>([['behavior', planBehavior]]);

export interface GenerateOptions extends JobOptions {
  /** @internal The kinds to write, in place of the suite's. */
  kinds?: string[];
  /** @internal A sound case from an earlier run, to stand in for one that fails now. */
  standIn?: (brief: Brief) => Case | undefined;
}

/** @internal Plans the cases of every kind asked for. It calls no model. */
export async function planSuite(suite: Suite, options: GenerateOptions): Promise<Plan & { asked: number }> {
  checkOptions(options);
  const kinds = options.kinds ?? Object.keys(suite.kinds);
  const missing = kinds.filter((kind) => !GENERATORS.has(kind));
  if (missing[0] !== undefined && (options.kinds || missing.length === kinds.length)) {
    throw new CasewrightError(
      'option_invalid',
      `this version has no generator of the kind "${missing[0]}"${suggest(missing[0], [...GENERATORS.keys()])}`,
    );
  }
  const skipped = missing.map((kind) => `This version has no ${kind} generator, so generate.${kind} is skipped.`);
  const whole: Plan & { asked: number } = {
    briefs: [],
    analyses: new Map(),
    warnings: [...suite.warnings, ...skipped],
    asked: 0,
  };
  for (const [kind, generator] of GENERATORS) {
    if (!kinds.includes(kind)) continue;
    const count = options.count ?? suite.kinds[kind]?.count;
    const plan = await generator(suite, { seed: options.seed ?? DEFAULT_SEED, count, signal: options.signal });
    whole.briefs = whole.briefs.concat(plan.briefs);
    whole.analyses = new Map([...whole.analyses, ...plan.analyses]);
    whole.warnings.push(...plan.warnings);
    whole.asked += count ?? plan.briefs.length;
  }
  return whole;
}

/**
 * Yields the suite's cases in plan order. A case that fails is reported to `onEvent` and the rest go on.
 * It throws when the job cannot go on, or when every case failed.
 */
export async function* generate(suite: Suite, options: GenerateOptions = {}): AsyncGenerator<Case, void> {
  const { rulebook, product, language, now } = suite;
  const { signal, seed = DEFAULT_SEED } = options;
  const emit: Emit = options.onEvent ?? (() => {});
  const { briefs, analyses, warnings, asked } = await planSuite(suite, options);
  for (const message of warnings) emit({ type: 'warning', message });

  const model = await openModel({ ...options, emit });
  try {
    if (!model) for (const message of templateWarnings(suite)) emit({ type: 'warning', message });
    emit({ type: 'started', model: model?.id ?? 'none', planned: briefs.length });
    const maker = new CaseMaker(
      { schema: rulebook.schema, rulebook, product, language, now, seed, model },
      suite.specs,
    );
    const seen = new Map<string, string>();
    const make = async (brief: Brief, signal: AbortSignal): Promise<Case> =>
      refuseCopy(await maker.make(brief, signal), seen);

    const tally = new CoverageTally(suite, analyses);
    const failures: Failure[] = [];
    const concurrency = options.concurrency ?? model?.defaultConcurrency ?? 1;
    let index = 0;
    for await (const result of runJob({ briefs, make, concurrency, emit, signal })) {
      const brief = briefs[index++] as Brief;
      if (isFailure(result)) failures.push(result);
      const testCase = isFailure(result) ? options.standIn?.(brief) : result;
      if (!testCase) continue;
      tally.add(testCase);
      yield testCase;
    }
    const [first] = failures;
    if (first && failures.length === briefs.length) {
      throw new CasewrightError(first.code, `no case could be made; for ${first.id}, ${first.cause}`);
    }
    emit({
      type: 'finished',
      asked,
      made: briefs.length - failures.length,
      failures,
      usage: model?.usage ?? noUsage(),
      coverage: tally.report(),
    });
  } finally {
    await model?.close();
  }
}

function refuseCopy(testCase: Case, seen: Map<string, string>): Case {
  const { id, input, context, facts, story } = testCase;
  const key = sha256([input, context, facts, story.message]).slice(0, 20);
  const earlier = seen.get(key);
  if (earlier) {
    throw new CasewrightError(
      'case_rejected',
      `it would be a copy of ${earlier}; a model, a rule or more input fields would give more variety`,
    );
  }
  seen.set(key, id);
  return testCase;
}

function templateWarnings({ specs, rulebook, language }: Suite): string[] {
  const { schema } = rulebook;
  const unruled = specs.filter(({ id }) => !rulebook.ruleOf(id)).map(({ id }) => `"${id}"`);
  const listed = schema.localePath && schema.fieldAt(schema.localePath).values;
  const locales = listed?.flatMap((value) => toLocale(String(value)) ?? []) ?? [language];
  const unspoken = [...new Set(locales.filter((locale) => !hasPhrasebook(locale)).map(languageName))];
  return [
    unruled.length > 0 &&
      `With no rule and no model, the cases of ${unruled.join(', ')} have no answer of their own to grade. Add a rule, or name a model.`,
    unspoken.length > 0 &&
      `There are no templates in ${unspoken.join(', ')}, so that text is in English. Name a model to change that.`,
  ].filter((warning) => typeof warning === 'string');
}
