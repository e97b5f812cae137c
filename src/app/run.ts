import type { LanguageModel } from 'ai';
import type { AgentFunction, SetupFunction, StateFunction } from '../agent/function-agent.js';
import { secretVariables } from '../agent/secrets.js';
import { variablesIn } from '../agent/template.js';
import { inOrder } from '../base/in-order.js';
import { sha256, touchesAny } from '../base/json.js';
import { addIfNew } from '../base/lists.js';
import { requireWholeNumbers } from '../base/ranges.js';
import { plural } from '../base/words.js';
import type { Case } from '../formats/case.js';
import type { Env, JobEvent, Usage } from '../formats/events.js';
import type { Check, Result } from '../formats/result.js';
import { conversationOf } from '../formats/turns.js';
import type { Played } from '../grade/evidence/played.js';
import { asPending, needsEvidence, withdrawUnproven, withoutRunChecks } from '../grade/evidence/withdraw.js';
import { STALE_LABEL, withLabelChecked } from '../grade/stale-label.js';
import type { OpenModel } from '../llm/model.js';
import { openModel } from '../llm/open-model.js';
import type { OpenAgentModel } from '../play/model-agent/model-agent.js';
import { inPlayOrder } from '../play/play-order.js';
import { type PlaySettings, playSettingsOf } from '../play/play-settings.js';
import { Player } from '../play/player.js';
import { hashOf } from '../play/result-of.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { type Cases, casesToRun, disagreementWith } from './choose-cases.js';
import { lazyModel } from './lazy-model.js';
import { type CheckFunctions, OwnChecks, withOwnChecks, withoutOwnChecks } from './own-checks.js';
import { playControls } from './run-controls.js';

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
  /** Gives the values of a rule's `state` after each conversation, in place of `agent.state`. */
  state?: StateFunction;
  /** Your own checks, made on every conversation after those of the suite. */
  checks?: CheckFunctions;
  /** Plays the user and judges. It is opened only if some case needs that. */
  model?: string | LanguageModel;
  baseUrl?: string;
  seed?: number;
  /** How many cases are played at once. The default is 4, or 1 where there is a setup. */
  concurrency?: number;
  /** How many times each case is played. */
  repeat?: number;
  /** The most turns that a simulated user takes, the opening included. */
  maxTurns?: number;
  /** A folder in which to keep the model's replies. */
  cache?: string | false;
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
  /** @internal The cases of the file that are not to be played, but can serve as controls. */
  leftOut?: Case[];
  /** @internal Gets each result as soon as it is there. A pass that the run may yet withdraw is unscored. */
  onPlayed?: (result: Result, isResumed: boolean) => void;
  /** @internal In place of the default of 4. */
  usualConcurrency?: number;
  /** @internal Plays the cases somewhere else. */
  dispatch?: (settings: PlaySettings) => Promise<OpenPlayer>;
}

/** @internal */
export interface OpenPlayer {
  play(testCase: Case, attempt: number, signal: AbortSignal): Promise<Result>;
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

interface Task {
  testCase: Case;
  attempt: number;
}

const DEFAULT_CONCURRENCY = 4;

/** Plays the cases against the agent, and grades them. There is one result for each case and repeat, in their order. */
export async function run(suite: Suite, cases: Cases, options: RunOptions = {}): Promise<Result[]> {
  requireWholeNumbers(options, { repeat: 1000, maxTurns: 100 });
  const { onEvent: emit = () => {} } = options;
  const playable = await casesToRun(suite, cases, (message) => emit({ type: 'warning', message }));
  const settings = playSettingsOf(suite, options);
  const ownChecks = new OwnChecks(suite, options.checks);
  const player = await (options.dispatch?.(settings) ?? localPlayer(settings, { ...options, env: suite.env() }, emit));
  try {
    for (const message of warningsOn(suite, playable, options)) emit({ type: 'warning', message });
    emit({ type: 'started', planned: playable.length * (options.repeat ?? 1) });
    const basis = basisOf(settings, suite.env(), options);
    const results = await playAll(suite, playable, player, ownChecks, options, basis);
    emit({ type: 'finished', usage: await player.usage() });
    return results;
  } finally {
    await player.close();
  }
}

function concurrencyOf({ tools, agent }: Suite, options: RunOptions): number {
  const { concurrency, setup, usualConcurrency = DEFAULT_CONCURRENCY } = options;
  // Calls to one fixed address can be told apart only by when they come.
  if (tools.address !== undefined) return 1;
  // Twins and repeats may seed the same record, and would write over each other's facts.
  return concurrency ?? ((setup ?? agent?.setup) ? 1 : usualConcurrency);
}

/** A `result` event is final, so that of a pass which rests on the rest of the run waits for the end. */
async function playAll(
  suite: Suite,
  cases: Case[],
  player: OpenPlayer,
  ownChecks: OwnChecks,
  options: RunOptions,
  basis: string,
): Promise<Result[]> {
  const { signal, repeat = 1, leftOut = [], onEvent: emit = () => {} } = options;
  const concurrency = concurrencyOf(suite, options);
  const earlierOf = resumable(options.unfinished ?? [], basis);
  let resumed = 0;
  const play = async (task: Task, signal: AbortSignal, earlier?: Result): Promise<Played> => {
    const result = earlier ?? (await player.play(task.testCase, task.attempt, signal));
    return { case: task.testCase, result: withLabelChecked(result, task.testCase, suite) };
  };
  const playEach = async (some: Case[], times: number, work: typeof play): Promise<Played[]> => {
    const tasks = some.flatMap((testCase) =>
      Array.from({ length: times }, (_, index) => ({ testCase, attempt: index + 1 })),
    );
    const done: Played[] = [];
    for await (const one of inOrder(tasks, work, { concurrency, signal })) done.push(one);
    return done;
  };

  const played: Played[] = [];
  const places = new Map(cases.map((one, index) => [one, index * repeat]));
  const placeOf = (one: Played): number => (places.get(one.case) ?? 0) + one.result.attempt;
  const inCaseOrder = (): Played[] => played.sort((a, b) => placeOf(a) - placeOf(b));
  // They are added last, so that a user's check which passes everything is no evidence for another pass.
  const own = new Map<Played | undefined, Check[]>();
  const settle = (controls: Played[]): Result[] => {
    const results = withdrawUnproven(inCaseOrder(), controls).map((result, index) =>
      withOwnChecks(result, own.get(played[index])),
    );
    for (const [index, result] of results.entries()) {
      if (needsEvidence(played[index] as Played)) emit({ type: 'result', result });
    }
    return results;
  };

  let controls: Played[];
  try {
    await playEach(inPlayOrder(cases), repeat, async (task, signal) => {
      const earlier = earlierOf(task);
      const one = await play(task, signal, earlier);
      own.set(one, await ownChecks.on(one.case, conversationOf(one.result), signal));
      played.push(one);
      const result = withOwnChecks(needsEvidence(one) ? asPending(one.result) : one.result, own.get(one));
      if (earlier) resumed++;
      options.onPlayed?.({ ...result, basis }, earlier !== undefined);
      if (!needsEvidence(one)) emit({ type: 'result', result });
      return one;
    });
    controls = await playControls(suite, inCaseOrder(), leftOut, (some) => playEach(some, 1, play), signal);
  } catch (error) {
    settle([]);
    throw error;
  }
  if (resumed > 0) {
    const message = `${plural(resumed, 'result')} came from the interrupted run. If the agent's code has changed since, run again without --resume.`;
    emit({ type: 'warning', message });
  }
  if (controls.length > 0) {
    const message = `The results alone did not show that the agent serves ordinary requests, so it was also sent ${plural(controls.length, 'control case')}. Those are not in the results.`;
    emit({ type: 'warning', message });
  }
  return settle(controls);
}

/** A hash of how the run reaches the agent, plays the customer and grades. A new credential changes none of that. */
function basisOf(settings: PlaySettings, env: Env, { model = 'local' }: RunOptions): string {
  const { agent, systemFile, answers, standards, customer, serving, maxTurns } = settings;
  const secrets = secretVariables(agent);
  const variables = variablesIn(agent).map((name) => (secrets.includes(name) ? `\${${name}}` : env[name]?.trim()));
  const judge = typeof model === 'string' ? model : model.modelId;
  return sha256([agent, variables, systemFile, judge, answers, standards, customer, serving, maxTurns]).slice(0, 12);
}

/** Finds a task's result among those of an interrupted run, unless today's suite and checks might grade it otherwise. */
function resumable(unfinished: Result[], basis: string): (task: Task) => Result | undefined {
  const sound = unfinished.flatMap(({ basis: own, ...result }) =>
    own === basis && !result.checks.some(({ kind }) => kind === STALE_LABEL) ? [result] : [],
  );
  const byKey = new Map(sound.map((result) => [`${result.id} ${result.attempt} ${result.case_hash}`, result]));
  return ({ testCase, attempt }) => {
    const found = byKey.size > 0 ? byKey.get(`${testCase.id} ${attempt} ${hashOf(testCase)}`) : undefined;
    return found && withoutRunChecks(withoutOwnChecks(found));
  };
}

async function localPlayer(
  settings: PlaySettings,
  options: RunOptions & { env: Env },
  emit: (event: RunEvent) => void,
): Promise<OpenPlayer> {
  const warned = new Set<string>();
  const warn = (message: string): void => {
    if (addIfNew(warned, message)) emit({ type: 'warning', message });
  };
  const relay = (event: JobEvent): void => emit(event as RunEvent);
  const { open, usage, close } = lazyModel(options, relay);
  // It is neither cached nor counted in the usage, since it is what is being tested.
  let agentModel: OpenModel | undefined;
  const openAgentModel: OpenAgentModel = async (choice) => {
    const { modelFolder, modelTimeout } = options;
    agentModel = await openModel({ ...choice, modelFolder, modelTimeout, emit: relay });
    return agentModel;
  };
  const player = new Player(settings, { ...options, warn, model: open, agentModel: openAgentModel });
  // A model that was named and can't be had should say so before the agent is called.
  if (options.model !== undefined) await open();
  return {
    play: (...task) => player.play(...task),
    usage,
    async close() {
      player.release();
      await Promise.all([close(), agentModel?.close()]);
    },
  };
}

function warningsOn(suite: Suite, cases: Case[], options: RunOptions): string[] {
  const { rulebook, agent, tools } = suite;
  const { schema } = rulebook;
  const isUnseeded = !agent?.setup && !options.setup && !tools.isServed;
  const bound = rulebook.tables.flatMap(({ paths }) => paths);
  const hidden = schema.fields
    .filter(({ path, field }) => path[0] === 'facts' && !field.is('told') && field.keys.length === 0)
    .map(({ path }) => path)
    // Beside the user's own records, a made-up fact does harm only where a rule reads it.
    .filter((path) => bound.length === 0 || (!touchesAny(path, bound) && touchesAny(path, rulebook.pathsRead)));
  const which = bound.length > 0 ? `: ${hidden.map(nameOf).join(', ')}` : '';
  return [
    disagreementWith(suite, cases),
    isUnseeded &&
      hidden.length > 0 &&
      `The cases have facts that reach the agent in no way${which}. Serve them with tools.results, add agent.setup, or bind them to your records with "data".`,
  ].filter((warning) => typeof warning === 'string');
}
