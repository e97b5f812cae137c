import { isObject, type Json, type JsonObject } from '../base/json.js';
import type { AgentConfig } from './agent-config.js';
import { splitSecrets, withSlots } from './curl-secrets.js';
import { firstAt, hasKeys, listAt, objectAt, textAt, without } from './pick.js';
import { textOf } from './read-message.js';

export interface Curl {
  /** Credentials are replaced by `${VAR}`. */
  agent: AgentConfig;
  /** The part of the request's body that cases will vary. */
  sample?: Json;
}

type ProtocolName = NonNullable<AgentConfig['protocol']>;

/** How a copied request of one protocol is known, and split into what every request repeats and what it doesn't. */
interface CopiedRequest {
  /** How the URL's path ends. */
  path?: RegExp;
  /** The paths that its body has. A bar parts two spellings of one. */
  has: string[];
  /** The keys that may hold `agent.model`. */
  model?: string[];
  /** The keys that belong to the one conversation that was copied. */
  ownKeys: string[];
  /** What to keep of those. */
  kept?(body: JsonObject): JsonObject;
}

const isInstruction = (message: Json): boolean => /^(system|developer)$/.test(textAt(message, 'role'));
const instructionsIn = (body: JsonObject): JsonObject => ({ messages: listAt(body, 'messages').filter(isInstruction) });

const COPIED: Partial<Record<ProtocolName, CopiedRequest>> = {
  openai: {
    path: /\/chat\/completions$/,
    has: ['messages'],
    model: ['model'],
    ownKeys: ['messages'],
    kept: instructionsIn,
  },
  'openai-responses': {
    path: /\/responses$/,
    has: ['input'],
    model: ['model'],
    ownKeys: ['input', 'instructions', 'previous_response_id', 'conversation'],
    kept(body) {
      const said = listAt(body, 'input').filter(isInstruction);
      const texts = [body.instructions, ...said.map((message) => (message as JsonObject).content)].map(textOf);
      return { instructions: texts.filter(Boolean).join('\n\n') };
    },
  },
  anthropic: {
    path: /\/v1\/messages$/,
    has: ['messages', 'max_tokens'],
    model: ['model'],
    ownKeys: ['messages', 'system'],
    kept: (body) => ({ system: textOf(body.system) }),
  },
  'ai-sdk': {
    has: ['id', 'messages.0.parts'],
    ownKeys: ['id', 'messages', 'trigger', 'messageId'],
    kept: instructionsIn,
  },
  'ag-ui': {
    has: ['threadId', 'runId', 'messages'],
    ownKeys: ['threadId', 'runId', 'parentRunId', 'messages', 'resume'],
    kept: instructionsIn,
  },
  a2a: {
    has: ['jsonrpc', 'params.message.parts'],
    ownKeys: ['jsonrpc', 'id', 'method', 'params'],
    kept: (body) => ({
      // The protocol's adapter finds out which version the server speaks.
      method: /stream/i.test(textAt(body, 'method')) ? 'message/stream' : '',
      params: without(body.params, ['message']),
    }),
  },
  langgraph: {
    path: /\/runs\/(stream|wait)$/,
    has: ['assistant_id', 'input.messages'],
    model: ['assistant_id'],
    ownKeys: ['input', 'command', 'checkpoint', 'checkpoint_id', 'stream_mode'],
    kept: (body) => ({
      input: { ...without(body.input, ['messages']), ...filled(instructionsIn(objectAt(body, 'input'))) },
    }),
  },
  adk: {
    path: /\/run(_sse)?$/,
    has: ['newMessage.parts|new_message.parts'],
    model: ['appName', 'app_name'],
    ownKeys: ['userId', 'user_id', 'sessionId', 'session_id', 'newMessage', 'new_message'],
  },
};

/** Adds what a copied request's body says to the agent's settings. */
export function withBody(agent: AgentConfig, body: Json): Curl {
  if (!isObject(body)) return { agent, sample: body };
  const { url = '' } = agent;
  const path = url.replace(/\/?(\?.*)?$/s, '');
  for (const [name, copied] of Object.entries(COPIED)) {
    if (
      copied.path?.test(path) === false ||
      !copied.has.every((keys) => firstAt(body, ...keys.split('|')) !== undefined)
    )
      continue;
    const { model = [], ownKeys, kept } = copied;
    const extra = withSlots({ ...without(body, [...model, ...ownKeys]), ...filled(kept?.(body) ?? {}) });
    const settings = {
      // Each conversation gets a LangGraph thread of its own.
      url: name === 'langgraph' ? url.replace(/\/threads\/[^/]+\/runs\/\w+/, '') : url,
      protocol: name as ProtocolName,
      model: textAt(body, ...model) || undefined,
    };
    return { agent: { ...agent, ...settings, ...(hasKeys(extra) && { extra_body: extra }) } };
  }
  return withPlainBody(agent, body);
}

/** The body is a sample, but for its credentials and a chat's instructions and tools, which stay as they are. */
function withPlainBody(agent: AgentConfig, body: JsonObject): Curl {
  const [secrets, open] = splitSecrets(body);
  const messages = listAt(open, 'messages');
  const chat = messages.length > 0 ? filled({ ...instructionsIn(open), tools: listAt(open, 'tools') }) : {};
  const sample = without(open, chat.tools ? ['tools'] : []);
  if (chat.messages) sample.messages = messages.filter((message) => !isInstruction(message));
  const extra = { ...secrets, ...chat };
  if (!hasKeys(extra)) return { agent, sample };
  if (Object.values(extra).some((value) => typeof value !== 'string')) {
    return { agent: { ...agent, extra_body: extra }, sample };
  }
  const template = Object.keys(body).map((key) => [
    key,
    Object.hasOwn(secrets, key) ? secrets[key] : `{{payload.${key}}}`,
  ]);
  return { agent: { ...agent, body: Object.fromEntries(template) }, sample };
}

/** The members that are not empty. */
function filled(object: JsonObject): JsonObject {
  const isFilled = (value: Json): boolean =>
    typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : value !== '';
  return Object.fromEntries(Object.entries(object).filter(([, value]) => isFilled(value)));
}
