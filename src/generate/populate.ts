import type { Case, Failure } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import { canonical, type Path, type Scalar, sha256 } from '../core/json.js';
import { detectLanguage, toLocale } from '../core/language.js';
import { Random } from '../core/random.js';
import { isScalar } from '../core/sketch.js';
import { startOfToday, toDateTime, toSeconds } from '../core/time.js';
import { pivotsOf } from '../generators/behavior/pivots.js';
import { type Slot, spread } from '../generators/behavior/spread.js';
import { judgedSpec, textBriefs } from '../generators/behavior/text-briefs.js';
import { noUsage } from '../llm/model.js';
import { openModel } from '../llm/open-model.js';
import type { Brief, BriefSpec } from '../populate/brief.js';
import { Rulebook } from '../rules/rulebook.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema, type SchemaSource } from '../schema/source.js';
import { CaseMaker } from './case-maker.js';
import { isFailure, runJob } from './job.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './options.js';
import { readsAsMessage, type StoryInput, toStory } from './stories.js';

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

const DEFAULT_COUNT = 8;
const REDRAWS = 12;

/** One case for each story, in order. If any fails, it rejects with a `PopulateError`. */
export async function populate(options: PopulateOptions): Promise<Case[]> {
  const { signal, seed = DEFAULT_SEED } = options;
  const emit: Emit = options.onEvent ?? (() => {});
  const { now, language } = checked(options);
  const schema = new SceneSchema(loadSchema(options.schema));
  schema.fill({ random: new Random('check'), now, locale: 'en' });
  const rulebook = new Rulebook(schema, now);
  const text = options.spec?.trim();
  const spec = text ? judgedSpec(rulebook, { text, hash: `sha256:${sha256({ text })}` }, true) : undefined;
  const briefs = options.stories
    ? storyBriefs(options.stories, schema, spec, options.language)
    : await freshBriefs(rulebook, spec, options.count ?? DEFAULT_COUNT, seed);
  const leaks = spec?.answers.flatMap(({ path }) => schema.leakWarning(path) ?? []) ?? [];
  for (const message of [...schema.warnings, ...leaks]) emit({ type: 'warning', message });

  const model = await openModel({ ...options, emit });
  const maker = new CaseMaker({ schema, rulebook, language, now, seed, model }, []);
  const seen = new Set<string>();
  const make = async (brief: Brief, signal: AbortSignal, redraws = 0): Promise<Case> => {
    const testCase = await maker.make({ ...brief, family: `${brief.family} ${redraws}` }, signal);
    const key = canonical([testCase.input, testCase.context]);
    // A small schema repeats itself by chance, and without a model another draw is free.
    if (seen.has(key) && !model && !brief.given && redraws < REDRAWS && seen.size < 100)
      return make(brief, signal, redraws + 1);
    if (seen.size < 100) seen.add(key);
    return testCase;
  };

  const done = new Map<string, Case>();
  const failures: Failure[] = [];
  const inOrder = (): Case[] => briefs.flatMap(({ id }) => done.get(id) ?? []);
  const record: Emit = (event) => {
    if (event.type === 'case_finished') done.set(event.case.id, event.case);
    emit(event);
  };
  try {
    emit({ type: 'started', model: model?.id ?? 'none', planned: briefs.length });
    const concurrency = options.concurrency ?? model?.defaultConcurrency ?? 1;
    for await (const result of runJob({ briefs, make, concurrency, emit: record, signal }))
      if (isFailure(result)) failures.push(result);
  } catch (error) {
    if (!CasewrightError.isInstance(error) || done.size === 0) throw error;
    const unfinished = briefs
      .filter(({ id }) => !done.has(id))
      .map(({ id }) => failures.find((failure) => failure.id === id) ?? { id, code: error.code, cause: error.message });
    throw new PopulateError(inOrder(), unfinished, { cause: error });
  } finally {
    await model?.close();
  }
  emit({ type: 'finished', asked: briefs.length, made: done.size, failures, usage: model?.usage ?? noUsage() });
  if (failures.length > 0) throw new PopulateError(inOrder(), failures);
  return inOrder();
}

function checked(options: PopulateOptions): { now: string; language: string } {
  checkOptions(options);
  const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', fault);
  if (options.stories && options.count !== undefined)
    throw invalid('each story gets one payload; give stories or a count, not both');
  if (options.stories && !Array.isArray(options.stories)) throw invalid('stories must be a list');
  const seconds = toSeconds(options.now ?? startOfToday());
  if (Number.isNaN(seconds)) throw invalid(`now must be a time such as 2026-06-15T12:00:00Z, not "${options.now}"`);
  const language = options.language === undefined ? detectLanguage(options.spec ?? '') : toLocale(options.language);
  if (language === undefined) throw invalid(`language must be a tag such as en or pt-BR, not "${options.language}"`);
  return { now: toDateTime(seconds), language };
}

function storyBriefs(
  stories: readonly (string | StoryInput)[],
  schema: SceneSchema,
  spec?: BriefSpec,
  language?: string,
): Brief[] {
  const takesMessages = schema.message !== undefined && schema.message.chosenBy !== 'likely name';
  const ids = new Set<string>();
  return stories.map((entry, index) => {
    const input = toStory(entry, `stories[${index}]`);
    const { id: own, ...given }: StoryInput =
      typeof input !== 'string'
        ? input
        : takesMessages && readsAsMessage(input)
          ? { message: input }
          : { story: input };
    if (own !== undefined && ids.has(own))
      throw new CasewrightError('file_invalid', `two stories have the id "${own}"; give each its own`);
    const byText = `p-${sha256(given).slice(0, 8)}`;
    const id = own ?? (ids.has(byText) ? `${byText}-${index + 1}` : byText);
    ids.add(id);
    const spoken = toLocale(language ?? '') ?? detectLanguage(given.message ?? given.story ?? '');
    return {
      id,
      kind: 'populated',
      labels: {},
      spec,
      fixed: {},
      family: id,
      deciding: [],
      valuesBy: 'model',
      given: { ...given, language: spoken },
    };
  });
}

async function freshBriefs(
  rulebook: Rulebook,
  spec: BriefSpec | undefined,
  count: number,
  seed: number,
): Promise<Brief[]> {
  const { schema } = rulebook;
  const plain = schema.fields.filter(
    ({ path, field }) =>
      path.length === 2 && path !== schema.localePath && field.isRequired && !field.is('ground-truth'),
  );
  const listed = plain.find(({ field }) => (field.values?.length ?? 0) > 1 && !field.selectsBranch);
  // Left alone, a model picks the same listed value every time.
  const rotated = (index: number): [Path, Scalar][] => {
    const value = listed?.field.values?.[index % listed.field.values.length];
    return listed && isScalar(value) ? [[listed.path, value]] : [];
  };
  const slots = spec
    ? spread(pivotsOf(schema, spec.text), count, ['direct', 'direct', 'edge'])
    : Array.from({ length: count }, (_, index): Slot => ({ proximity: 'direct', values: rotated(index) }));
  const stated = plain
    .filter(({ field }) => field.values ?? field.types.some((type) => type === 'integer' || type === 'number'))
    .slice(0, 5);
  const briefs = await textBriefs(rulebook, spec, slots, seed);
  return briefs.map(({ key: _, ...brief }, index) => ({
    ...brief,
    id: `p-${index + 1}`,
    kind: 'populated',
    labels: {},
    deciding: brief.deciding.length > 0 ? brief.deciding : stated.map(({ path }) => path),
  }));
}
