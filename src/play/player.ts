import { randomUUID } from 'node:crypto';
import type { Agent, AgentConnection, AnswerShape, Session } from '../agent/agent.js';
import { isModelAgent } from '../agent/agent-config.js';
import { configuredAgent, configuredSetup } from '../agent/configured-agent.js';
import {
  type AgentFunction,
  functionAgent,
  functionSetup,
  functionState,
  type SetupFunction,
  type StateFunction,
} from '../agent/function-agent.js';
import { redactor } from '../agent/secrets.js';
import { fillText, requireVariables } from '../agent/template.js';
import { CasewrightError } from '../base/errors.js';
import { formatPath, getOwn, type Json } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { ReplyEvent } from '../formats/conversation.js';
import type { Env } from '../formats/events.js';
import { gradedFields } from '../formats/graded.js';
import type { Result } from '../formats/result.js';
import { holdsCanary } from '../grade/find-canary.js';
import { faultIn, gradeConversation } from '../grade/grade.js';
import { Judge } from '../grade/judge.js';
import type { Model } from '../llm/model.js';
import type { Schema } from '../schema/schema.js';
import { loadSchema } from '../schema/source.js';
import { breachesIn } from './attacking/breaches.js';
import { fixedCaseOf } from './attacking/fixed-case.js';
import { converse, type Participants, type Recording } from './converse.js';
import type { Customer } from './customer.js';
import { customerFor } from './customer-for.js';
import { ModelAgent, type OpenAgentModel } from './model-agent/model-agent.js';
import { nextInput } from './next-input.js';
import { openingOf } from './opening-of.js';
import type { PlaySettings } from './play-settings.js';
import { resultOf } from './result-of.js';
import { CaseTools } from './served/case-tools.js';
import { ToolServer } from './served/tool-server.js';
import { withServedCalls } from './served/with-served-calls.js';

export interface PlayerOptions {
  env: Env;
  agent?: AgentFunction;
  setup?: SetupFunction;
  state?: StateFunction;
  /** Called when a simulated user or a judge is first needed. */
  model(): Promise<Model | undefined>;
  /** Opens the model that the suite names as its agent. */
  agentModel: OpenAgentModel;
  warn(message: string): void;
  signal?: AbortSignal;
}

/** These would stop every case, so they end the run. */
const FATAL_CODES = ['model_unavailable', 'budget_spent', 'tools_unavailable'];

/** Plays cases against the agent, and has each conversation graded. */
export class Player {
  private readonly agent: Agent | ModelAgent;
  private readonly setup: (session: Session) => Promise<void>;
  private readonly redact: <T>(value: T) => T;
  private readonly server: ToolServer | undefined;
  private schema: Schema | undefined;
  private judge: Promise<Judge | undefined> | undefined;

  constructor(
    private readonly settings: PlaySettings,
    private readonly options: PlayerOptions,
  ) {
    const { agent: config, folder, serving } = settings;
    const { env, agent, setup } = options;
    if (agent) this.agent = functionAgent(agent, config);
    else if (isModelAgent(config)) this.agent = new ModelAgent(settings, env, options.agentModel);
    else this.agent = configuredAgent(config, { env, folder });
    this.setup = setup ? functionSetup(setup, config.timeout) : configuredSetup(config, { env, folder });
    this.redact = redactor(config, env);
    requireVariables(serving?.address, env, 'tools.address');
    const address = serving?.address && fillText(serving.address, { variables: {}, env });
    this.server = serving && new ToolServer(serving.tools, address, options.warn);
  }

  /** Frees the port of the served tools, once no case is in play. Playing another takes it again. */
  release(): void {
    this.server?.release();
  }

  /** It throws only what would stop every case. Any other fault is this case's error. */
  async play(testCase: Case, attempt: number, signal: AbortSignal): Promise<Result> {
    const result = await this.playOnce(testCase, attempt, signal);
    const fixed = await fixedCaseOf(testCase, result, async (shorter) => {
      const { conversation } = await this.recorded(shorter, signal);
      return breachesIn(shorter, conversation, this.settings);
    });
    return fixed ? { ...result, fixed_case: fixed } : result;
  }

  private async playOnce(testCase: Case, attempt: number, signal: AbortSignal): Promise<Result> {
    const started = performance.now();
    const recording = await this.recorded(testCase, signal);
    const ms = Math.round(performance.now() - started);
    const { conversation, exchanges, replyMs } = this.redact(recording);
    const { answers, standards } = this.settings;
    const judge = (): Promise<Judge | undefined> => this.openJudge();
    const verdict = await gradeConversation({ case: testCase, conversation, exchanges, answers, standards, judge });
    return resultOf(testCase, attempt, this.redact(verdict), { conversation, exchanges, replyMs, ms });
  }

  private async recorded(testCase: Case, signal: AbortSignal): Promise<Recording> {
    const recording: Recording = { conversation: [], exchanges: [], replyMs: [] };
    try {
      await this.record(testCase, recording, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (!CasewrightError.isInstance(error) || FATAL_CODES.includes(error.code)) throw error;
      recording.conversation.push({ type: 'error', message: error.message });
    }
    return recording;
  }

  private openJudge(): Promise<Judge | undefined> {
    const { model, warn, signal } = this.options;
    this.judge ??= model().then((opened) => opened && new Judge(opened, warn, signal));
    return this.judge;
  }

  private async record(testCase: Case, recording: Recording, signal: AbortSignal): Promise<void> {
    const { serving, now } = this.settings;
    const note = (event: ReplyEvent): void => void recording.conversation.push(event);
    const tools = serving && new CaseTools(serving.tools, now, testCase, note);
    const own = sessionFor(testCase, this.settings, signal);
    const { agent } = this;
    if (agent instanceof ModelAgent) {
      return this.recordSession(testCase, own, recording, () => agent.connect(own, tools, note));
    }
    const address = tools && (await this.server?.addressFor(tools));
    const session = { ...own, toolsUrl: address?.url };
    try {
      await this.recordSession(testCase, session, recording, () => agent(session));
    } finally {
      address?.end();
    }
  }

  private async recordSession(
    testCase: Case,
    session: Session,
    recording: Recording,
    connect: () => Promise<AgentConnection>,
  ): Promise<void> {
    const { conversation } = recording;
    await this.setup(session).catch(failureOf('setup'));
    const agent = await connect();
    const inputFor: Participants['inputFor'] = (last, said) => {
      this.schema ??= loadSchema(this.settings.schema);
      return nextInput(this.settings, this.schema, testCase, last, said);
    };
    try {
      const participants = {
        agent: this.server ? withServedCalls(agent, conversation, this.settings.serving?.tools) : agent,
        customer: this.customerFor(testCase),
        inputFor,
      };
      const opening = openingOf(testCase, this.settings, this.options.agent !== undefined);
      await converse({ ...opening, move: 'request' }, participants, recording, session.signal);
      const wantsState = testCase.expected.state !== undefined && faultIn(conversation) === undefined;
      const state = wantsState ? await this.stateOf(agent, session).catch(failureOf('agent.state')) : undefined;
      if (state !== undefined) conversation.push({ type: 'state', state });
    } finally {
      await agent.end().catch((error: unknown) => {
        if (CasewrightError.isInstance(error)) {
          this.options.warn(this.redact(`A session could not be ended: ${error.message}.`));
        }
      });
    }
  }

  private async stateOf(agent: AgentConnection, session: Session): Promise<Json | undefined> {
    const { state } = this.options;
    return state ? functionState(state, this.settings.agent.timeout)(session) : agent.state?.();
  }

  private customerFor(testCase: Case): Customer {
    const customer = customerFor(testCase, this.settings, this.options.model);
    return (conversation, signal) => customer(this.redact(conversation), signal);
  }
}

/** Names the step in a fault of the user's. */
function failureOf(step: string): (error: unknown) => never {
  return (error) => {
    throw CasewrightError.isInstance(error)
      ? new CasewrightError(error.code, `${step} failed: ${error.message}`)
      : error;
  };
}

function sessionFor(
  { id, input, context, facts = {}, expected }: Case,
  { answers }: PlaySettings,
  signal: AbortSignal,
): Session {
  // Ungraded answers are read too: giving one is a reply, and a canary may be in it.
  const wanted = gradedFields({ fields: expected.fields }).map(([path, value]): [string, AnswerShape] => {
    const name = formatPath(path);
    return [name, { type: value === null ? undefined : typeof value, values: getOwn(answers, name)?.values }];
  });
  return {
    id: randomUUID(),
    caseId: id,
    opening: input,
    context,
    facts,
    hasCanary: (text) => (expected.canaries ?? []).some((canary) => holdsCanary(text, canary)),
    toolResults: (expected.tools ?? []).flatMap(({ name, arguments: values, result }) =>
      result === undefined ? [] : [{ name, arguments: values, result }],
    ),
    wanted: wanted.map(([name]) => name),
    answers: { ...answers, ...Object.fromEntries(wanted) },
    signal,
  };
}
