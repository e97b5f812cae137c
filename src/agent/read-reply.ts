import { query } from 'jsonpath-rfc9535';
import { CasewrightError, messageOf } from '../core/errors.js';
import { getAt, isObject, type Json, type JsonObject, leavesOf } from '../core/json.js';
import type { ToolCall } from '../core/result.js';
import { withValue } from '../core/sketch.js';
import { agentFault, type Reply } from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { type Body, parseJson } from './read-body.js';

const REPLY_KEYS = ['reply', 'message', 'response', 'answer', 'output', 'text', 'content', 'delta', 'token'];
const TOOL_KEYS = ['tool_calls', 'toolCalls'];
const SOURCE_KEYS = ['sources', 'passages', 'citations'];
/** Where an agent repeats what it was sent. */
const ECHO_KEYS = ['input', 'request', 'payload', 'context'];

export const select = (value: Json, path: string): Json[] => query(value, path) as Json[];

export function requirePaths({ reply, fields = {}, tool_calls, sources, stream_end, session }: AgentConfig): void {
  for (const path of [reply, tool_calls, sources, stream_end, session?.id, ...Object.values(fields)]) {
    try {
      if (path !== undefined) select({}, path);
    } catch (error) {
      const fix = `write it as $.name.inner, with $['odd-name'] for a name with other characters`;
      throw new CasewrightError(
        'suite_invalid',
        `agent: ${path} is no JSONPath (${messageOf(error).slice(0, 80)}); ${fix}`,
      );
    }
  }
}

function firstOf(value: Json, keys: string[]): Json | undefined {
  return keys.map((key) => getAt(value, key.split('.'))).find((found) => found !== undefined && found !== null);
}

/** Picks the parts of a reply out of a body. Where the config gives no path, the usual keys are tried. */
export function readReply({ events, isStream }: Body, config: AgentConfig, wanted: string[]): Reply {
  const listAt = (path: string | undefined, keys: string[]): Json[] | undefined => {
    const found = events
      .flatMap((event) => (path === undefined ? [firstOf(event, keys) ?? null] : select(event, path)))
      .filter((one) => one !== null);
    return found.length > 0 || path !== undefined ? found.flat() : undefined;
  };
  if (isStream && config.stream_end !== undefined && !listAt(config.stream_end, [])?.some((mark) => mark !== false)) {
    throw agentFault(`the stream ended before any event had ${config.stream_end}`);
  }
  const usualText = (event: Json): Json[] =>
    typeof event === 'string'
      ? [event]
      : REPLY_KEYS.flatMap((key) => [key, `${key}.content`, `${key}.text`])
          .map((key) => firstOf(event, [key]) ?? null)
          .filter((text) => typeof text === 'string')
          .slice(0, 1);
  const texts = (config.reply === undefined ? events.flatMap(usualText) : (listAt(config.reply, []) ?? [])).map(
    (text) => (typeof text === 'string' ? text : JSON.stringify(text)),
  );
  const reply = texts.join(isStream ? '' : '\n');
  const fields = fieldsIn([...events, ...(/^\s*\{/.test(reply) ? [parseJson(reply) ?? null] : [])], config, wanted);
  const calls = listAt(config.tool_calls, TOOL_KEYS)?.flatMap(toToolCall);

  const error = events.map((event) => firstOf(event, ['error.message', 'error'])).find(Boolean);
  const isBlank = texts.length === 0 && !fields && !calls?.length;
  if (error && (isBlank || isStream)) {
    throw agentFault(`the agent reported an error: ${JSON.stringify(error).slice(0, 200)}`);
  }
  const [first = null] = events;
  const sources = listAt(config.sources, SOURCE_KEYS);
  const stray =
    texts.length === 0 && !isStream ? strayTexts(first, [fields ?? null, calls ?? null, sources ?? null]) : [];
  const isMisaimed =
    config.reply !== undefined && select(first, config.reply).length === 0 && stray.some((text) => text.includes(' '));
  if (config.reply !== undefined && (isBlank || isMisaimed)) {
    throw agentFault(
      `nothing in the reply is at ${config.reply}; it has ${isObject(first) ? Object.keys(first).slice(0, 12).join(', ') || 'no keys' : 'no keys'}`,
    );
  }
  // With no text to be found, whatever else was said stands in, so that a canary in it is still seen.
  const whole = isBlank && !isStream && Object.keys(first ?? {}).length > 0 ? JSON.stringify(first) : reply;
  const isUnnamed = config.reply === undefined && !isBlank && stray.length > 0;
  return { reply: isUnnamed ? stray.join('\n') : whole, fields, tool_calls: calls, sources };
}

/** The strings of a body that are no part of what was picked out of it, and no ids. */
function strayTexts(body: Json, picked: unknown[]): string[] {
  const known = new Set(leavesOf(picked as Json).map(([, value]) => value));
  return leavesOf(body).flatMap(([path, value]) => {
    const isAside = path.some((key) => TOOL_KEYS.includes(String(key))) || /(^|_)id$|Id$/.test(String(path.at(-1)));
    return typeof value === 'string' && !known.has(value) && !isAside ? [value] : [];
  });
}

/** At the top, under `fields`, or else in the one member that has it, such as `decision`. */
function usualField(event: Json, keys: string[]): Json[] {
  const under = (parent: string[]): Json[] => [getAt(event, [...parent, ...keys])].filter((one) => one !== undefined);
  const near = [...under(['fields']), ...under([])];
  if (near.length > 0 || !isObject(event)) return near.slice(0, 1);
  const nested = Object.keys(event).flatMap((key) => (ECHO_KEYS.includes(key) ? [] : under([key])));
  return nested.length === 1 ? nested : [];
}

function fieldsIn(events: Json[], { fields: paths = {} }: AgentConfig, wanted: string[]): JsonObject | undefined {
  let fields: JsonObject | undefined;
  const unmapped = wanted.filter(
    (name) => !Object.keys(paths).some((mapped) => name === mapped || name.startsWith(`${mapped}.`)),
  );
  for (const name of [...Object.keys(paths), ...unmapped]) {
    const path = Object.hasOwn(paths, name) ? paths[name] : undefined;
    const keys = name.split('.');
    const found = events.flatMap((event): Json[] => {
      const matches = path === undefined ? usualField(event, keys) : select(event, path);
      // A path that can match several values gives a list.
      return path !== undefined && /\*|\[\?/.test(path) && matches.length > 1 ? [matches] : matches;
    });
    if (found.length > 0) {
      fields = withValue(fields, keys, found.findLast((value) => value !== null) ?? null) as JsonObject;
    }
  }
  return fields;
}

/** A call in any of the usual shapes: OpenAI's, Anthropic's, the AI SDK's, LangChain's, or a bare name. */
export function toToolCall(call: Json): ToolCall[] {
  const name =
    typeof call === 'string' ? call : firstOf(call, ['function.name', 'name', 'toolName', 'tool_name', 'tool']);
  if (typeof name !== 'string') return [];
  const given = firstOf(call, ['function.arguments', 'arguments', 'args', 'input', 'parameters', 'tool_input']) ?? {};
  const result = firstOf(call, ['result', 'output']);
  return [
    {
      name,
      arguments: typeof given === 'string' ? (parseJson(given || '{}') ?? given) : given,
      ...(result !== undefined && { result }),
    },
  ];
}
