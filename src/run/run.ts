import type { LanguageModel } from 'ai';
import type { AgentFunction, SetupFunction } from '../agent/function-agent.js';
import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { JobEvent, Usage } from '../core/events.js';
import { inOrder } from '../core/in-order.js';
import { addIfNew } from '../core/lists.js';
import { requireWholeNumbers } from '../core/ranges.js';
import type { Result } from '../core/result.js';
import { plural } from '../core/words.js';
import { noUsage } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import type { Suite } from '../suite/suite.js';
import type { AnyCase } from '../verify/case-scene.js';
import { completeCase, readCases, toCase } from '../verify/read-cases.js';
import { defectsOf } from '../verify/verify-case.js';
import { type Cast, hashOf, Player } from './player.js';
import { type Stage, stageOf } from './stage.js';

/** What a run reports as it goes. All are JSON. `finished` comes last, unless the run throws. */
export type RunEvent =
  | Extract<JobEvent, { type: 'warning' | 'download' }>
  | { type: 'started'; planned: number }
  | { type: 'result'; result: Result }
  | { type: 'finished'; usage: Usage };

export interface RunOptions {
  /** In place of the suite's. */
  agent?: AgentFunction;
  /** Gets each case's facts before its session, in place of `agent.setup`. */
  setup?: SetupFunction;
  /** Plays the user and judges. It is opened only if some case needs that. */
  model?: string | LanguageModel;
  baseUrl?: string;
  seed?: number;
  /** How many cases are played at once. The default is 4. */
  concurrency?: number;
  /** How many times each case is played. */
  repeat?: number;
  /** The most turns that a simulated user takes, the opening included. */
  maxTurns?: number;
  /** A folder in which to keep the model's replies. */
  cache?: string;
  signal?: AbortSignal;
  onEvent?: (event: RunEvent) => void;
  /** @internal */
  apiKey?: string;
  /** @internal */
  modelFolder?: string;
  /** @internal */
  modelTimeout?: number;
  /** @internal What an interrupted run had finished. */
  unfinished?: Result[];
  /** @internal Plays the cases somewhere else. */
  dispatch?: (stage: Stage) => Promise<Troupe>;
}

/** @internal */
export interface Troupe {
  play(testCase: Case, attempt: number, signal: AbortSignal): Promise<Result>;
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

/** A path, or the cases themselves. One that was written elsewhere needs only `input`. */
export type Cases = string | Iterable<Partial<Case> & Pick<Case, 'input'>> | AsyncIterable<Case>;

const DEFAULT_CONCURRENCY = 4;

/** Plays the cases against the agent, and grades them. There is one result for each case and repeat, in their order. */
export async function run(suite: Suite, cases: Cases, options: RunOptions = {}): Promise<Result[]> {
  requireWholeNumbers(options, { repeat: 1000, maxTurns: 100 });
  const { signal, repeat = 1, concurrency = DEFAULT_CONCURRENCY, onEvent: emit = () => {} } = options;
  const playable = await casesToRun(suite, cases);
  const stage = stageOf(suite, options);
  const troupe = await (options.dispatch?.(stage) ?? localTroupe(stage, { ...options, env: suite.env() }, emit));
  try {
    for (const message of warningsOn(suite, playable, options)) emit({ type: 'warning', message });
    const done = new Map(
      options.unfinished?.map((result) => [`${result.id} ${result.attempt} ${result.case_hash}`, result]),
    );
    const tasks = playable.flatMap((testCase) =>
      Array.from({ length: repeat }, (_, index) => ({ testCase, attempt: index + 1 })),
    );
    const work = async ({ testCase, attempt }: (typeof tasks)[number], signal: AbortSignal): Promise<Result> => {
      const earlier = done.size > 0 ? done.get(`${testCase.id} ${attempt} ${hashOf(testCase)}`) : undefined;
      const result = earlier ?? (await troupe.play(testCase, attempt, signal));
      emit({ type: 'result', result });
      return result;
    };
    emit({ type: 'started', planned: tasks.length });
    const results: Result[] = [];
    for await (const result of inOrder(tasks, work, { concurrency, signal })) results.push(result);
    emit({ type: 'finished', usage: await troupe.usage() });
    return results;
  } finally {
    await troupe.close();
  }
}

/** @internal */
export async function localTroupe(
  stage: Stage,
  options: RunOptions & { env: Cast['env'] },
  emit: (event: RunEvent) => void,
): Promise<Troupe> {
  const warned = new Set<string>();
  const warn = (message: string): void => {
    if (addIfNew(warned, message)) emit({ type: 'warning', message });
  };
  let session: Promise<ModelSession | undefined> | undefined;
  const open = (): Promise<ModelSession | undefined> => {
    session ??= ModelSession.open({ ...options, emit: (event) => emit(event as RunEvent) });
    return session;
  };
  const player = new Player(stage, { ...options, warn, model: async () => (await open())?.model });
  // A model that was named and can't be had should say so before the agent is called.
  if (options.model !== undefined) await open();
  return {
    play: (...task) => player.play(...task),
    usage: async () => (await session)?.usage ?? noUsage(),
    close: async () => (await session?.catch(() => undefined))?.close(),
  };
}

/** @internal Whole cases, without the rejected ones. */
export async function casesToRun(suite: Suite, cases: Cases): Promise<Case[]> {
  const given: AnyCase[] = [];
  if (typeof cases === 'string') for (const line of readCases(cases, suite.rulebook.schema)) given.push(line.case);
  else for await (const one of cases) given.push(toCase(one, `cases[${given.length}]`, `case-${given.length + 1}`));
  const ids = new Set<string>();
  const name = typeof cases === 'string' ? cases : 'cases';
  const repeated = given.find(({ id }) => !addIfNew(ids, id));
  if (repeated) {
    throw new CasewrightError('file_invalid', `${name}: two cases have the id "${repeated.id}"; give each its own`);
  }
  const kept = given.filter(({ review }) => review !== 'rejected').map(completeCase);
  if (kept.length === 0) {
    throw new CasewrightError('file_invalid', `${name}: no cases; write some with "casewright generate"`);
  }
  return kept;
}

/** @internal */
export function disagreementWith({ rulebook }: Suite, cases: Case[]): string | undefined {
  const unfit = cases.flatMap((one) =>
    defectsOf(one, rulebook)
      .slice(0, 1)
      .map(({ message }) => `${one.id}: ${message}`),
  );
  if (unfit.length === 0) return undefined;
  return `The suite disagrees with ${plural(unfit.length, 'case')} (${unfit[0]}). "casewright check" lists them.`;
}

function warningsOn(suite: Suite, cases: Case[], options: RunOptions): string[] {
  const { rulebook, agent } = suite;
  const { schema } = rulebook;
  const isUnseeded = !agent?.setup && !options.setup && rulebook.tables.length === 0;
  const hasHiddenFacts = schema.fields.some(
    ({ path, field }) => path[0] === 'facts' && !field.is('told') && field.keys.length === 0,
  );
  return [
    disagreementWith(suite, cases),
    isUnseeded &&
      hasHiddenFacts &&
      'The cases have facts that reach the agent in no way. Add agent.setup, or bind them to your records with "data".',
  ].filter((warning) => typeof warning === 'string');
}
