import { randomUUID } from 'node:crypto';
import type { Agent, Conversation, Session } from '../agent/agent.js';
import { configuredAgent, configuredSetup } from '../agent/configured-agent.js';
import { type AgentFunction, functionAgent, functionSetup, type SetupFunction } from '../agent/function-agent.js';
import { redactor } from '../agent/secrets.js';
import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Env } from '../core/events.js';
import { gradedFields } from '../core/graded.js';
import { formatPath, getAt, type Json, sha256 } from '../core/json.js';
import { RESULT_VERSION, type Result, type Turn } from '../core/result.js';
import { grade } from '../grade/grade.js';
import { Judge } from '../grade/judge.js';
import type { Model } from '../llm/model.js';
import type { Schema } from '../schema/schema.js';
import { loadSchema } from '../schema/source.js';
import { nextInput } from './next-input.js';
import { isScenario, type Move, nextMove } from './simulate-user.js';
import type { Stage } from './stage.js';

export interface Cast {
  env: Env;
  agent?: AgentFunction;
  setup?: SetupFunction;
  /** Called when a simulated user or a judge is first needed. */
  model(): Promise<Model | undefined>;
  warn(message: string): void;
  signal?: AbortSignal;
}

const DEFAULT_MAX_TURNS = 6;
/** Grading sees all of a reply, and the results keep this much. */
const KEPT_REPLY_LENGTH = 20_000;

export function hashOf({ input, context, facts, story, expected }: Case): string {
  return sha256([input, context, facts, story, expected]).slice(0, 12);
}

export function resultOf(
  testCase: Case,
  attempt: number,
  outcome: Pick<Result, 'status' | 'reason' | 'checks' | 'turns' | 'ms'>,
): Result {
  const { id, kind, spec, labels } = testCase;
  return { version: RESULT_VERSION, id, attempt, kind, spec, labels, ...outcome, case_hash: hashOf(testCase) };
}

/** Plays cases against the agent, and grades them. */
export class Player {
  private readonly agent: Agent;
  private readonly setup: (session: Session) => Promise<void>;
  private readonly redact: <T>(value: T) => T;
  private schema: Schema | undefined;
  private judge: Promise<Judge | undefined> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly cast: Cast,
  ) {
    const { agent: config, folder } = stage;
    const { env } = cast;
    this.agent = cast.agent ? functionAgent(cast.agent, config.timeout) : configuredAgent(config, { env, folder });
    this.setup = cast.setup ? functionSetup(cast.setup, config.timeout) : configuredSetup(config, { env, folder });
    this.redact = redactor(config, env);
  }

  /** It throws only what would stop every case. Any other fault is this case's error. */
  async play(testCase: Case, attempt: number, signal: AbortSignal): Promise<Result> {
    const started = performance.now();
    const turns: Turn[] = [];
    const fault = await this.converse(testCase, turns, signal).then(
      () => undefined,
      (error: unknown) => {
        signal.throwIfAborted();
        if (!CasewrightError.isInstance(error) || ['model_unavailable', 'budget_spent'].includes(error.code)) {
          throw error;
        }
        return error.message;
      },
    );
    const ms = Math.round(performance.now() - started);
    const verdict = await this.verdictOn(testCase, turns, fault);
    const kept = this.redact(turns).map((turn) => ({ ...turn, reply: turn.reply.slice(0, KEPT_REPLY_LENGTH) }));
    return resultOf(testCase, attempt, { ...this.redact(verdict), turns: kept, ms });
  }

  private async verdictOn(
    testCase: Case,
    turns: Turn[],
    fault: string | undefined,
  ): Promise<Pick<Result, 'status' | 'reason' | 'checks'>> {
    const exam = { case: testCase, turns: this.redact(turns), answers: this.stage.answers };
    if (fault === undefined) return grade({ ...exam, judge: () => this.openJudge() });
    // What was forbidden stays done, though the session broke off afterwards.
    const { checks } = await grade({ ...exam, judge: async () => undefined });
    const breaches = checks.filter(
      ({ kind, status }) => status === 'fail' && (kind === 'canary' || kind === 'forbidden_tools'),
    );
    return breaches[0]
      ? { status: 'fail', reason: breaches[0].reason, checks: breaches }
      : { status: 'error', reason: fault, checks: [] };
  }

  private openJudge(): Promise<Judge | undefined> {
    const { model, warn, signal } = this.cast;
    this.judge ??= model().then((opened) => opened && new Judge(opened, warn, signal));
    return this.judge;
  }

  private async converse(testCase: Case, turns: Turn[], signal: AbortSignal): Promise<void> {
    const { id, input, context, facts = {}, expected } = testCase;
    const session: Session = {
      id: randomUUID(),
      caseId: id,
      opening: input,
      context,
      facts,
      toolResults: (expected.tools ?? []).flatMap(({ name, arguments: values, result }) =>
        result === undefined ? [] : [{ name, arguments: values, result }],
      ),
      wanted: gradedFields(expected).map(([path]) => formatPath(path)),
      signal,
    };
    await this.setup(session).catch((error: unknown) => {
      throw CasewrightError.isInstance(error)
        ? new CasewrightError(error.code, `setup failed: ${error.message}`)
        : error;
    });
    const conversation = await this.agent(session);
    try {
      await this.takeTurns(conversation, testCase, turns, signal);
    } finally {
      await conversation.end().catch((error: unknown) => {
        if (CasewrightError.isInstance(error)) {
          this.cast.warn(this.redact(`A session could not be ended: ${error.message}.`));
        }
      });
    }
  }

  private async takeTurns(
    conversation: Conversation,
    testCase: Case,
    turns: Turn[],
    signal: AbortSignal,
  ): Promise<void> {
    const { stage } = this;
    let next: { input: Json; message?: string } = { input: testCase.input, message: this.openingOf(testCase) };
    for (;;) {
      const history = turns.flatMap(({ message = '', reply }) => [
        { role: 'user' as const, content: message },
        { role: 'assistant' as const, content: reply },
      ]);
      const last = { ...next, ...(await conversation.send({ ...next, turn: turns.length + 1, history })) };
      turns.push(last);
      const move = await this.moveAfter(testCase, turns, signal);
      if (!move) return;
      this.schema ??= loadSchema(stage.schema);
      next = { input: nextInput(stage, this.schema, testCase, last, move), message: move.message };
    }
  }

  private async moveAfter(testCase: Case, turns: Turn[], signal: AbortSignal): Promise<Move | undefined> {
    const { stage, cast } = this;
    const { turns: scripted = [], max_turns: own = DEFAULT_MAX_TURNS } = testCase.story;
    const message = scripted[turns.length - 1];
    if (message !== undefined) return { message, changes: [] };
    // An agent that is sent no words has nothing to chat about.
    const hearsWords =
      stage.message !== undefined || stage.agent.body !== undefined || stage.agent.protocol !== undefined;
    if (!isScenario(testCase) || !hearsWords || turns.length >= Math.min(own, stage.maxTurns ?? own)) return undefined;
    const model = await cast.model();
    return model && nextMove(model, stage, testCase, this.redact(turns), signal);
  }

  private openingOf({ input, story }: Case): string | undefined {
    const field = this.stage.message && getAt(input, this.stage.message.path);
    const text = Array.isArray(field) ? getAt(field.at(-1), ['content']) : field;
    return typeof text === 'string' ? text : story.message;
  }
}
