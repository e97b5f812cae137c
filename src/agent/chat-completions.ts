import { getAt, isObject, type Json, type JsonObject } from '../core/json.js';
import { agentFault, type Utterance } from './agent.js';
import type { Body } from './read-body.js';

/** The protocol has no place for a payload, so the fields beside the message go in a system message. */
export function chatRequest(model: string | undefined, payload: Json, { message, history }: Utterance): Json {
  const holdsMessage = (value: Json): boolean =>
    value === message || (Array.isArray(value) && getAt(value, [value.length - 1, 'content']) === message);
  const others = Object.entries(isObject(payload) ? payload : {}).filter(
    ([, value]) => message === undefined || !holdsMessage(value),
  );
  const system =
    others.length > 0 && message !== undefined
      ? [{ role: 'system', content: JSON.stringify(Object.fromEntries(others)) }]
      : [];
  const messages = [
    ...system,
    ...history.map((turn) => ({ ...turn })),
    { role: 'user', content: message ?? JSON.stringify(payload) },
  ];
  return { ...(model !== undefined && { model }), messages };
}

/** A completion, streamed or not, as one object with `reply` and `tool_calls` beside its own keys. */
export function joinCompletion({ events, isStream, saidDone }: Body): Body {
  const choices = events.flatMap((event) => getAt(event, ['choices', 0]) ?? []);
  if (choices.length === 0) {
    const error = events.map((event) => getAt(event, ['error'])).find(Boolean);
    throw agentFault(
      error
        ? `the agent reported an error: ${JSON.stringify(error).slice(0, 200)}`
        : 'the reply is no chat completion; check the URL',
    );
  }
  if (isStream && !saidDone && !choices.some((choice) => getAt(choice, ['finish_reason']))) {
    throw agentFault('the stream ended before the completion did');
  }
  const parts = choices.map((choice) => getAt(choice, ['delta']) ?? getAt(choice, ['message']));
  const textAt = (value: Json | undefined, ...path: string[]): string => {
    const text = getAt(value, path);
    return typeof text === 'string' ? text : isObject(text) ? JSON.stringify(text) : '';
  };
  const calls = new Map<Json, { name: string; arguments: string }>();
  for (const piece of parts.flatMap((part) => getAt(part, ['tool_calls']) ?? [])) {
    const index = (isStream ? getAt(piece, ['index']) : undefined) ?? calls.size;
    const call = calls.get(index) ?? { name: '', arguments: '' };
    calls.set(index, {
      name: call.name || textAt(piece, 'function', 'name'),
      arguments: call.arguments + textAt(piece, 'function', 'arguments'),
    });
  }
  const reply = parts.map((part) => textAt(part, 'content') + textAt(part, 'refusal')).join('');
  const own: JsonObject = Object.assign({}, ...events.filter(isObject));
  return { events: [{ ...own, reply, tool_calls: [...calls.values()] }], isStream: false };
}
