import { CasewrightError } from '../base/errors.js';
import { groupBy } from '../base/lists.js';
import type { Case, Failure } from '../formats/case.js';
import type { Emit } from '../formats/events.js';
import { behaviorSettings } from '../generators/behavior/settings.js';
import { analysesOf } from '../generators/behavior/spec-tally.js';
import { CoverageTally } from '../generators/coverage-tally.js';
import type { OnPlanning } from '../generators/generator.js';
import { planSuite, type SuitePlan } from '../generators/plan-suite.js';
import { languageName, toLocale } from '../languages/language.js';
import { hasPack } from '../languages/packs.js';
import { type Model, noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import { adviceFrom } from '../populate/advice.js';
import type { Brief, PopulateContext } from '../populate/brief.js';
import { stamped } from '../populate/carry-over.js';
import { CopyFinder } from '../populate/copies.js';
import { dateWarnings } from '../populate/date-order.js';
import { textWarnings } from '../populate/open-texts.js';
import { failureOf, isFailure, populateAll } from '../populate/populate-all.js';
import { type PopulatedCase, populateCase } from '../populate/populate-case.js';
import { PlanCache } from '../rules/coverage/plan-cache.js';
import { EarlierCases } from '../store/earlier-cases.js';
import type { Suite } from '../suite/suite.js';
import { withDrafts } from './draft-first.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './job-options.js';

export interface GenerateOptions extends JobOptions {
  /** The kinds of case to write, in place of those that the suite asks for. */
  kinds?: readonly string[];
  /** How many cases share one model call. The default is 8 for a hosted model, else 1. */
  batch?: number;
  /** @internal */
  onPlanning?: OnPlanning;
  /** @internal What earlier runs left. */
  earlier?: EarlierCases;
  /** @internal Gets each case as soon as it is made, before it is compared with those ahead of it. */
  onMade?: (testCase: Case) => void;
}

/** @internal */
export function contextOf(suite: Suite, seed = DEFAULT_SEED): PopulateContext {
  const { rulebook, specs, product, language, now } = suite;
  const samples = behaviorSettings(suite).examples;
  return { schema: rulebook.schema, rulebook, specs, product, language, now, seed, samples };
}

/** @internal */
export function planFor(suite: Suite, options: GenerateOptions, isDryRun = false): Promise<SuitePlan> {
  checkOptions(options);
  const { kinds, count, signal, onPlanning, seed = DEFAULT_SEED } = options;
  const cache = typeof options.cache === 'string' ? new PlanCache(options.cache, isDryRun) : undefined;
  const earlier = options.earlier?.plans(seed, (count ?? suite.kinds.behavior?.count) !== undefined);
  const isByTemplates = options.model === 'none';
  return planSuite(suite, { kinds, count, cache, earlier, signal, onPlanning, seed, isByTemplates });
}

/**
 * Yields the suite's cases in plan order. A case that fails is reported to `onEvent` and the rest go on.
 * With a model, a spec that has no rule gets a draft first.
 * It throws when the job cannot go on, or when every case failed.
 */
export async function* generate(loaded: Suite, options: GenerateOptions = {}): AsyncGenerator<Case, void> {
  let suite = loaded;
  const emit: Emit = options.onEvent ?? (() => {});
  let plan = await planFor(suite, options);
  let session: ModelSession | undefined;
  try {
    for (const message of plan.warnings) emit({ type: 'warning', message });
    session = await ModelSession.open({ ...options, emit });
    if (session) suite = await withDrafts(suite, session.model, options, emit);
    const lacksDefaultModel = !session && options.model !== 'none';
    if (
      suite !== loaded ||
      (lacksDefaultModel && [...plan.byKind.values()].some(({ dependsOnModel }) => dependsOnModel))
    ) {
      const earlier = plan;
      plan = await planFor(suite, session ? options : { ...options, model: 'none' });
      earlier.close();
      for (const message of plan.warnings) if (!earlier.warnings.includes(message)) emit({ type: 'warning', message });
    }
    if (!session)
      for (const message of [...plan.templateWarnings, ...templateWarnings(suite)]) emit({ type: 'warning', message });
    emit({ type: 'started', model: session?.opened.id ?? 'none', planned: plan.briefs.length });

    const tally = await CoverageTally.start(
      suite,
      plan.analyses.size > 0 || !options.earlier?.keepsBehavior ? plan.analyses : await analysesOf(suite, options),
    );
    const failures: Failure[] = [];
    const record: Emit = (event) => {
      if (event.type === 'case_failed') failures.push(event.failure);
      emit(event);
    };
    const earlier = options.earlier ?? new EarlierCases(suite.rulebook);
    for await (const testCase of earlier.around(plan.briefs, write(suite, plan, session, options, earlier, record))) {
      tally.add(testCase);
      yield testCase;
    }
    const [first] = failures;
    if (first && failures.length === plan.briefs.length) {
      throw new CasewrightError(first.code, `no case could be made; for ${first.id}, ${first.cause}`);
    }
    emit({
      type: 'finished',
      asked: plan.asked,
      made: plan.briefs.length - failures.length,
      failures,
      usage: session?.usage ?? noUsage(),
      coverage: tally.report(),
    });
  } finally {
    plan.close();
    await session?.close();
  }
}

async function* write(
  suite: Suite,
  { briefs, byKind }: SuitePlan,
  session: ModelSession | undefined,
  options: GenerateOptions,
  earlier: EarlierCases,
  emit: Emit,
): AsyncGenerator<Case> {
  const context = contextOf(suite, options.seed);
  const advice = session && adviceFrom(session.model, { ...context, signal: options.signal }, emit);
  const make = async (brief: Brief, model: Model | undefined, signal: AbortSignal): Promise<PopulatedCase> => {
    const order = { brief, context, writer: byKind.get(brief.kind)?.writer };
    const old = earlier.untouched(brief) ?? (await earlier.carried(order, model?.id));
    if (old) return { case: old };
    const resumed = earlier.resumed(brief, { ...context, model });
    if (resumed) return resumed;
    const made = await populateCase(brief, { ...context, model, advice, signal }, order.writer);
    const testCase = await stamped(made.case, order);
    options.onMade?.(testCase);
    return { ...made, case: testCase };
  };
  const copies = new CopyFinder(context);
  const admit = (made: PopulatedCase, brief: Brief): Case | Failure => {
    try {
      if (!earlier.untouched(brief)) copies.requireNew(made, brief);
      return made.case;
    } catch (error) {
      return failureOf(brief.id, error);
    }
  };

  const refusedKinds: string[] = [];
  for await (const [brief, made] of populateAll({ ...options, briefs, make, session, emit })) {
    if (!isFailure(made) && made.flags?.some(({ code }) => code === 'refused')) refusedKinds.push(brief.kind);
    const result = isFailure(made) ? made : admit(made, brief);
    emit(isFailure(result) ? { type: 'case_failed', failure: result } : { type: 'case_finished', case: result });
    const testCase = isFailure(result) ? earlier.replacementFor(brief) : result;
    if (testCase) yield testCase;
  }
  for (const [kind, refused] of groupBy(refusedKinds, String)) {
    const message = byKind.get(kind)?.refusalWarning?.(refused.length);
    if (message !== undefined) emit({ type: 'warning', message });
  }
}

function templateWarnings(suite: Suite): string[] {
  return [...languageWarnings(suite), ...dateWarnings(suite.rulebook), ...textWarnings(suite.rulebook)];
}

function languageWarnings({ rulebook: { schema }, language }: Suite): string[] {
  const listed = schema.localePath && schema.fieldAt(schema.localePath).values;
  const locales = listed?.flatMap((value) => toLocale(String(value)) ?? []) ?? [language];
  const lacking = [...new Set(locales.filter((locale) => !hasPack(locale)).map(languageName))];
  if (lacking.length === 0) return [];
  return [`There are no templates in ${lacking.join(', ')}, so that text is in English. Name a model to change that.`];
}
