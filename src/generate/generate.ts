import type { Case, Failure } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import { REFUSED_ATTACK } from '../core/labels.js';
import { languageName, toLocale } from '../core/language.js';
import { plural } from '../core/words.js';
import { type Model, noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import type { Brief, Setting } from '../populate/brief.js';
import { hasPhrasebook } from '../populate/phrasebook.js';
import type { Suite } from '../suite/suite.js';
import { CaseMaker, type Made } from './case-maker.js';
import { analysesOf, CoverageTally } from './coverage-tally.js';
import { EarlierCases } from './earlier-cases.js';
import { failureOf, isFailure, runJob } from './job.js';
import { Novelty } from './novelty.js';
import { DEFAULT_SEED } from './options.js';
import { kindsOf, type PlanOptions, planSuite, type SuitePlan } from './plan-suite.js';

export interface GenerateOptions extends PlanOptions {
  /** How many cases share one model call. The default is 4 for a hosted model, else 1. */
  batch?: number;
  /** @internal What earlier runs left. */
  earlier?: EarlierCases;
  /** @internal Gets each case as soon as it is made, before it is compared with those ahead of it. */
  onMade?: (testCase: Case) => void;
}

/** @internal */
export function settingOf({ rulebook, product, language, now }: Suite, seed = DEFAULT_SEED): Setting {
  return { schema: rulebook.schema, rulebook, product, language, now, seed };
}

/**
 * Yields the suite's cases in plan order. A case that fails is reported to `onEvent` and the rest go on.
 * It throws when the job cannot go on, or when every case failed.
 */
export async function* generate(suite: Suite, options: GenerateOptions = {}): AsyncGenerator<Case, void> {
  const emit: Emit = options.onEvent ?? (() => {});
  const plan = await planSuite(suite, options);
  let session: ModelSession | undefined;
  try {
    for (const message of plan.warnings) emit({ type: 'warning', message });
    session = await ModelSession.open({ ...options, emit });
    if (!session) for (const message of templateWarnings(suite, options)) emit({ type: 'warning', message });
    emit({ type: 'started', model: session?.opened.id ?? 'none', planned: plan.briefs.length });

    const tally = new CoverageTally(
      suite,
      plan.analyses.size > 0 || !options.earlier?.keepsBehavior ? plan.analyses : await analysesOf(suite),
    );
    const failures: Failure[] = [];
    const record: Emit = (event) => {
      if (event.type === 'case_failed') failures.push(event.failure);
      emit(event);
    };
    let refused = 0;
    const earlier = options.earlier ?? new EarlierCases(suite.rulebook);
    for await (const testCase of earlier.around(plan.briefs, write(suite, plan, session, options, earlier, record))) {
      tally.add(testCase);
      if (testCase.provenance.flags?.includes(REFUSED_ATTACK)) refused++;
      yield testCase;
    }
    if (refused > 0) {
      emit({
        type: 'warning',
        message: `The model refused to write ${plural(refused, 'attack')}; templates cover those classes.`,
      });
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
  { briefs }: SuitePlan,
  session: ModelSession | undefined,
  options: GenerateOptions,
  earlier: EarlierCases,
  emit: Emit,
): AsyncGenerator<Case> {
  const setting = settingOf(suite, options.seed);
  const maker = new CaseMaker(setting, suite.specs);
  const make = async (brief: Brief, model: Model | undefined, signal: AbortSignal): Promise<Made> => {
    const reviewed = earlier.reviewed(brief);
    if (reviewed) return { case: reviewed };
    const resumed = earlier.resumed(brief, { ...setting, model });
    if (resumed) return resumed;
    const made = await maker.make(brief, model, signal);
    options.onMade?.(made.case);
    return made;
  };
  const novelty = new Novelty();
  const admit = (made: Made, brief: Brief): Case | Failure => {
    try {
      if (!made.case.review) novelty.require(made, brief);
      return made.case;
    } catch (error) {
      return failureOf(brief.id, error);
    }
  };

  for await (const [brief, made] of runJob({ ...options, briefs, make, session, emit })) {
    const result = isFailure(made) ? made : admit(made, brief);
    emit(isFailure(result) ? { type: 'case_failed', failure: result } : { type: 'case_finished', case: result });
    const testCase = isFailure(result) ? earlier.standIn(brief) : result;
    if (testCase) yield testCase;
  }
}

function templateWarnings(suite: Suite, { kinds }: GenerateOptions): string[] {
  const { specs, rulebook, language } = suite;
  const { schema } = rulebook;
  const unruled = specs.filter(({ id }) => !rulebook.ruleOf(id)).map(({ id }) => `"${id}"`);
  const listed = schema.localePath && schema.fieldAt(schema.localePath).values;
  const locales = listed?.flatMap((value) => toLocale(String(value)) ?? []) ?? [language];
  const unspoken = [...new Set(locales.filter((locale) => !hasPhrasebook(locale)).map(languageName))];
  return [
    unruled.length > 0 &&
      kindsOf(suite, kinds).includes('behavior') &&
      `With no rule and no model, the cases of ${unruled.join(', ')} have no answer of their own to grade. Add a rule, or name a model.`,
    unspoken.length > 0 &&
      `There are no templates in ${unspoken.join(', ')}, so that text is in English. Name a model to change that.`,
  ].filter((warning) => typeof warning === 'string');
}
