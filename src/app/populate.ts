import { CasewrightError } from '../base/errors.js';
import { canonical, sha256 } from '../base/json.js';
import { Random } from '../base/random.js';
import { startOfToday, toDateTime, toSeconds } from '../base/time.js';
import type { Case, Failure } from '../formats/case.js';
import type { Emit } from '../formats/events.js';
import { judgedSpec } from '../generators/behavior/text-briefs.js';
import { freshBriefs } from '../generators/fresh-briefs.js';
import type { StoryInput } from '../generators/stories.js';
import { storyBriefs } from '../generators/story-briefs.js';
import { detectLanguage, toLocale } from '../languages/language.js';
import { noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import { adviceFrom } from '../populate/advice.js';
import type { PopulateContext } from '../populate/brief.js';
import { isFailure, type PopulateJob, populateAll } from '../populate/populate-all.js';
import { populateCase } from '../populate/populate-case.js';
import { Rulebook } from '../rules/language/rulebook.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema, type SchemaSource } from '../schema/source.js';
import { EarlierCases } from '../store/earlier-cases.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './job-options.js';

export interface PopulateOptions extends JobOptions {
  schema: SchemaSource;
  /** Left out, `count` fresh payloads are made. */
  stories?: readonly (string | StoryInput)[];
  /** A specification in plain words, for the values to exercise. */
  spec?: string;
  /** Dates follow from this time. The default is the start of today, UTC. */
  now?: string;
  /** Of the text that is written. The default is that of each story, else of the spec. */
  language?: string;
  /** @internal What an interrupted job had made. */
  unfinished?: Case[];
}

/** Some stories got no payload. It holds the cases of the others. */
export class PopulateError extends CasewrightError {
  override readonly name = 'PopulateError';

  constructor(
    readonly cases: Case[],
    readonly failures: Failure[],
    options?: ErrorOptions,
  ) {
    const [first] = failures;
    super(
      'cases_failed',
      `${failures.length} of ${failures.length + cases.length} payloads failed; for ${first?.id}, ${first?.cause}`,
      options,
    );
  }
}

type Make = PopulateJob['make'];

const DEFAULT_COUNT = 8;
const MANY = 100;
const REDRAWS = 12;
const REMEMBERED = 100;

/** One case for each story, in order. If any fails, it rejects with a `PopulateError`. */
export async function populate(options: PopulateOptions): Promise<Case[]> {
  const { seed = DEFAULT_SEED } = options;
  const emit: Emit = options.onEvent ?? (() => {});
  const { now, language } = checked(options);
  const schema = new SceneSchema(loadSchema(options.schema));
  schema.fill({ random: new Random('check'), now, locale: 'en' });
  const rulebook = new Rulebook(schema, now);
  const text = options.spec?.trim();
  const spec = text ? judgedSpec(rulebook, { text, hash: `sha256:${sha256({ text })}` }, true) : undefined;
  const briefs = options.stories
    ? storyBriefs(options.stories, schema, spec, options.language && language)
    : await freshBriefs(rulebook, spec, options.count ?? DEFAULT_COUNT, seed);
  const leaks = spec?.answers.flatMap(({ path }) => schema.leakWarning(path) ?? []) ?? [];
  for (const message of [...schema.warnings, ...leaks]) emit({ type: 'warning', message });

  const session = await ModelSession.open({ ...options, emit });
  // Every payload is validated as it is filled. For a few sampled ones, compiling the schema to have Ajv say so again
  // would take longer than the job.
  const skipsVerifying = session === undefined && briefs.length < MANY;
  const context = { schema, rulebook, specs: [], language, now, seed, skipsVerifying };
  const advice = session && adviceFrom(session.model, { ...context, signal: options.signal }, () => {});
  const makeAny: Make = (brief, model, signal) => populateCase(brief, { ...context, model, advice, signal });
  const earlier = new EarlierCases(rulebook, { unfinished: options.unfinished });
  const makeOne = session || options.stories ? makeAny : avoidingRepeats(context);

  const done = new Map<string, Case>();
  const failures: Failure[] = [];
  const inOrder = (): Case[] => briefs.flatMap(({ id }) => done.get(id) ?? []);
  const make: Make = async (brief, model, signal) => {
    const made = earlier.resumed(brief, { ...context, model }) ?? (await makeOne(brief, model, signal));
    done.set(made.case.id, made.case);
    emit({ type: 'case_finished', case: made.case });
    return made;
  };
  try {
    emit({ type: 'started', model: session?.opened.id ?? 'none', planned: briefs.length });
    // Users' own stories never share a call, so that one can't leak into another's payload.
    for await (const [, result] of populateAll({ ...options, briefs, make, session, batch: 1, emit })) {
      if (!isFailure(result)) continue;
      failures.push(result);
      emit({ type: 'case_failed', failure: result });
    }
  } catch (error) {
    if (!CasewrightError.isInstance(error) || done.size === 0) throw error;
    const unfinished = briefs
      .filter(({ id }) => !done.has(id))
      .map(({ id }) => failures.find((failure) => failure.id === id) ?? { id, code: error.code, cause: error.message });
    throw new PopulateError(inOrder(), unfinished, { cause: error });
  } finally {
    await session?.close();
  }
  emit({ type: 'finished', asked: briefs.length, made: done.size, failures, usage: session?.usage ?? noUsage() });
  if (failures.length > 0) throw new PopulateError(inOrder(), failures);
  return inOrder();
}

/** A small schema repeats itself by chance, and without a model another draw is free. */
function avoidingRepeats(context: PopulateContext): Make {
  const seen = new Set<string>();
  return async (brief) => {
    for (let draw = 0; ; draw++) {
      const made = await populateCase({ ...brief, family: `${brief.family} ${draw}` }, context);
      if (seen.size >= REMEMBERED) return made;
      const key = canonical([made.case.input, made.case.context]);
      if (seen.has(key) && draw < REDRAWS) continue;
      seen.add(key);
      return made;
    }
  };
}

function checked(options: PopulateOptions): { now: string; language: string } {
  checkOptions(options);
  const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', fault);
  if (options.stories && options.count !== undefined) {
    throw invalid('each story gets one payload; give stories or a count, not both');
  }
  if (options.stories && !Array.isArray(options.stories)) throw invalid('stories must be a list');
  const seconds = toSeconds(options.now ?? startOfToday());
  if (Number.isNaN(seconds)) throw invalid(`now must be a time such as 2026-06-15T12:00:00Z, not "${options.now}"`);
  const language = options.language === undefined ? detectLanguage(options.spec ?? '') : toLocale(options.language);
  if (language === undefined) throw invalid(`language must be a tag such as en or pt-BR, not "${options.language}"`);
  return { now: toDateTime(seconds), language };
}
