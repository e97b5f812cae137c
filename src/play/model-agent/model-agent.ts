import { randomInt } from 'node:crypto';
import { type AgentConnection, agentFault, errorEvent, type Session, within } from '../../agent/agent.js';
import { withoutMessage } from '../../agent/protocol-turns.js';
import { requirePatterns, withProseFields } from '../../agent/read-prose.js';
import { closeTurn } from '../../agent/read-reply.js';
import { fillText, requireVariables } from '../../agent/template.js';
import { splitThinking } from '../../agent/think-blocks.js';
import { CasewrightError } from '../../base/errors.js';
import { isObject, type Json } from '../../base/json.js';
import { payloadOf } from '../../formats/case.js';
import type { ReplyEvent } from '../../formats/conversation.js';
import type { Env } from '../../formats/events.js';
import type { OpenModel } from '../../llm/model.js';
import type { ChatResult, ChatSetting, ChatStep, ToolChat } from '../../llm/tool-chat.js';
import type { PlaySettings } from '../play-settings.js';
import type { CaseTools } from '../served/case-tools.js';
import { FormChats } from './form-chat.js';

/** The choice is whole: the address and the key of the model that judges are never added to it. */
export type OpenAgentModel = (choice: {
  model: string;
  baseUrl?: string;
  apiKey?: string;
}) => Promise<OpenModel | undefined>;

export const MAX_STEPS = 25;
/** For one turn, with all of its calls. The embedded model is slow, and shares its cores among the cases. */
const DEFAULT_TIMEOUT_SECONDS = 900;

/** An agent that is only a model, a system prompt and the suite's tools. Casewright runs its tool loop. */
export class ModelAgent {
  private model: Promise<OpenModel> | undefined;
  private formChats: FormChats | undefined;

  constructor(
    private readonly settings: PlaySettings,
    private readonly env: Env,
    private readonly openModel: OpenAgentModel,
  ) {
    requireVariables(settings.agent, env);
    requirePatterns(settings.agent.fields);
  }

  /** What the model says between its calls goes to `record` at once, so that it stands among them in true order. */
  async connect(
    session: Session,
    tools: CaseTools | undefined,
    record: (event: ReplyEvent) => void,
  ): Promise<AgentConnection> {
    const { fields: patterns, timeout = DEFAULT_TIMEOUT_SECONDS } = this.settings.agent;
    const chat = await this.chatFor(session);
    const takeTurn = async (words: string, signal: AbortSignal): Promise<ReplyEvent[]> => {
      let given: string | ChatResult[] = words;
      for (let count = 0; count < MAX_STEPS; count++) {
        const step: ChatStep = await chat.next(given, signal);
        signal.throwIfAborted();
        const events = eventsOf(step);
        if (step.calls.length === 0) {
          const said = events.flatMap((event) => (event.type === 'agent' ? event.text : [])).join('\n');
          const fields = withProseFields(undefined, said, patterns, session.answers);
          return closeTurn(events, { fields, shows_calls: true });
        }
        for (const event of events) record(event);
        given = step.calls.map((call) => tools?.call(call.name, call.arguments) ?? { error: 'there are no tools' });
      }
      throw agentFault(`the model called tools ${MAX_STEPS} times in a row, and gave no reply`);
    };
    return {
      async send({ input, message, turn }) {
        try {
          const words = wordsFor(input, message, turn);
          return { events: await within(timeout, session.signal, (signal) => takeTurn(words, signal)) };
        } catch (error) {
          session.signal.throwIfAborted();
          if (CasewrightError.isInstance(error) && error.code === 'model_unavailable') throw error;
          return { events: [errorEvent(error)] };
        }
      },
      async end() {},
    };
  }

  private async chatFor({ opening: input, context }: Session): Promise<ToolChat> {
    const { agent, systemFile, serving, now } = this.settings;
    const scope = { variables: { payload: payloadOf({ input, context }), input, context, now }, env: this.env };
    const about = Object.keys(context).length > 0 ? ` This session: ${JSON.stringify(context)}` : '';
    const setting: ChatSetting = {
      instructions: [fillText(agent.system ?? '', scope), systemFile].filter(Boolean).join('\n\n'),
      session: `The time is ${now}.${about}`,
      tools: serving?.tools ?? [],
    };
    this.model ??= this.open();
    const model = await this.model;
    if (model.chat) return model.chat(setting);
    this.formChats ??= new FormChats(model, setting.tools);
    return this.formChats.start(setting, randomInt(2 ** 31));
  }

  private async open(): Promise<OpenModel> {
    const { model = '', base_url: url, api_key: key } = this.settings.agent;
    const filled = (text: string): string => fillText(text, { variables: {}, env: this.env });
    try {
      const opened = await this.openModel({
        model: filled(model),
        baseUrl: url && filled(url),
        apiKey: key && filled(key),
      });
      if (opened) return opened;
      throw new CasewrightError('option_invalid', '"none" can be no agent; name a model, such as local');
    } catch (error) {
      this.model = undefined;
      if (!CasewrightError.isInstance(error)) throw error;
      const message = error.message.replace('--base-url', 'agent.base_url');
      throw new CasewrightError('model_unavailable', `agent.model: ${message}`, { cause: error });
    }
  }
}

/** The first turn also carries the rest of the payload, which a model can be given in no other way. */
function wordsFor(input: Json, message: string | undefined, turn: number): string {
  if (message === undefined) return JSON.stringify(input);
  const rest = turn === 1 && isObject(input) ? withoutMessage(input, message) : {};
  return Object.keys(rest).length > 0 ? `${message}\n\nSent with the message: ${JSON.stringify(rest)}` : message;
}

function eventsOf({ text, reasoning }: ChatStep): ReplyEvent[] {
  const thoughts: ReplyEvent[] = reasoning ? [{ type: 'reasoning', text: reasoning }] : [];
  const said = splitThinking({ type: 'agent', text });
  return [...thoughts, ...said.filter((event) => event.type !== 'agent' || event.text.trim() !== '')];
}
