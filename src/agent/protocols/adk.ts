import { randomUUID } from 'node:crypto';
import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { agentFault } from '../agent.js';
import { EventList } from '../event-list.js';
import { at, firstAt, hasKeys, listAt, objectAt, textAt } from '../pick.js';
import type { Body } from '../read-body.js';
import { addCall, addContent, textOf, WAITING } from '../read-message.js';
import { withoutThinking } from '../think-blocks.js';
import type { Protocol, Server } from './protocol.js';

const KEYS = [
  ...['appName', 'userId', 'sessionId', 'newMessage', 'stateDelta', 'streaming'],
  ...['app_name', 'user_id', 'session_id', 'new_message', 'state_delta'],
];
/** The kit asks for approval by a call of this name, which holds the real one. */
const CONFIRMATION_CALL = 'adk_request_confirmation';
const ENDPOINT = /\/run(_sse)?$/;

/** `/run` answers with a list of the events that `/run_sse` streams. */
const eventsOf = ({ chunks }: Body): Json[] => chunks.flatMap(({ data }) => data);

/** The server takes each key in either spelling. */
function inCamelCase(request: JsonObject): JsonObject {
  const camel = (key: string): string => key.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(request).map(([key, value]) => [camel(key), value]));
}

/** The API server of Google's Agent Development Kit. A session, which must be made first, remembers the chat. */
export const adk: Protocol<'adk'> = {
  name: 'adk',
  title: 'Google ADK',
  recognises: (body) =>
    eventsOf(body).some(
      (event) => at(event, 'author') && firstAt(event, 'invocationId', 'invocation_id', 'content.parts') !== undefined,
    ),

  read(body) {
    const all = eventsOf(body).filter(isObject).map(inCamelCase);
    const list = new EventList();
    // Partial events are told again in one whole event, unless the stream ends first.
    const lastWhole = all.findLastIndex((event) => !event.partial && event.content);
    const events = all.filter((event, index) => event.author !== 'user' && (!event.partial || index > lastWhole));
    const approvals: Json[] = [];
    list.progress(takenBack(all.slice(0, lastWhole + 1)));
    for (const event of events) {
      for (const part of listAt(event, 'content.parts').filter(isObject).map(inCamelCase)) {
        const result = objectAt(part, 'functionResponse');
        const about = { name: result.name, isError: Boolean(at(result, 'response.error')) };
        if (at(part, 'functionCall.name') === CONFIRMATION_CALL) approvals.push(objectAt(part, 'functionCall'));
        else if (part.functionCall) addCall(list, part.functionCall);
        else if (part.functionResponse) list.result(result.id, result.response, about);
        else addContent(list, [part]);
      }
      if (!event.partial) list.endText();
    }
    const held = approvals.map((call) => at(call, 'args.originalFunctionCall.id'));
    for (const id of [...held, ...stillRunning(events, list)]) list.hold(id);
    // A model that reaches its limit of tokens has still answered, and an agent may recover from an error.
    const last = events.findLast((event) => firstAt(event, 'content', 'error', 'errorCode', 'errorMessage'));
    const error = last?.errorCode === 'MAX_TOKENS' ? undefined : firstAt(last, 'error', 'errorMessage', 'errorCode');
    return {
      events: list.events,
      data: events.flatMap((event) => [at(event, 'actions.stateDelta') ?? null, event.output ?? null]),
      sources: events.flatMap((event) => listAt(event, 'groundingMetadata.groundingChunks')),
      showsCalls: true,
      error,
      isUnfinished: body.isStream && last !== undefined && last === events.at(-1) && !isFinal(last),
      stopReason: firstAt(last, 'finishReason', 'errorCode'),
      kept: { approvals },
    };
  },

  isRequest: (payload) => Array.isArray(firstAt(payload, 'newMessage.parts', 'new_message.parts')),
  keys: KEYS,
  // Where an agent fails, `/run` answers with none of the calls that it made.
  path: (path) => (ENDPOINT.test(path) ? path : `${path}/run_sse`),

  /** The payload's other fields go in the session's state. */
  request({ message, given, others, model, sessionId }) {
    const { sessionId: _, ...own } = inCamelCase(given);
    const stateDelta = { ...others, ...objectAt(own, 'stateDelta') };
    return {
      userId: sessionId,
      newMessage: { role: 'user', parts: [{ text: message }] },
      ...own,
      ...(model !== undefined && { appName: model }),
      ...(hasKeys(stateDelta) && { stateDelta }),
    };
  },

  follow(request, last, agrees) {
    const { appName = null, sessionId = null } = inCamelCase(last.request);
    const parts = listAt(last.kept, 'approvals').map((call) => ({
      functionResponse: { id: textAt(call, 'id'), name: CONFIRMATION_CALL, response: { confirmed: true } },
    }));
    const approval = agrees && parts.length > 0 && { newMessage: { role: 'user', parts } };
    return { ...inCamelCase(request), appName, sessionId, ...approval };
  },

  /** A payload's own session is used if the server has it. Otherwise each play gets a new one. */
  async open(given, server) {
    const request = inCamelCase(given);
    const answer = request.sessionId === undefined ? undefined : await server.send(given);
    if (answer && ![400, 404].includes(answer.status ?? 0)) return answer;
    const appName = server.model ?? (await appOf(request, server));
    const [app, user] = [appName, textAt(request, 'userId')].map(encodeURIComponent);
    const session = await server.ask((path) => path.replace(ENDPOINT, `/apps/${app}/users/${user}/sessions`), {});
    return server.send({ ...request, appName, sessionId: textAt(session, 'id') || randomUUID() });
  },
};

/** The words that were streamed, where a callback has changed them in the whole event. */
function takenBack(events: JsonObject[]): string {
  const wordsOf = (isPartial: boolean): string =>
    events
      .filter(({ author, partial }) => author !== 'user' && Boolean(partial) === isPartial)
      .flatMap((event) => listAt(event, 'content.parts').filter((part) => !at(part, 'thought')))
      .map(textOf)
      .join('');
  return wordsOf(false).includes(wordsOf(true)) ? '' : withoutThinking(wordsOf(true));
}

async function appOf(request: JsonObject, server: Server): Promise<string> {
  const found = await server.ask((path) => path.replace(ENDPOINT, '/list-apps'));
  const [apps, own] = [Array.isArray(found) ? found.map(String) : [], textAt(request, 'appName')];
  if (apps.length === 1) return apps[0] ?? '';
  if (apps.includes(own) || (apps.length === 0 && own !== '')) return own;
  const known = apps.length > 0 ? `has the apps ${apps.join(', ')}` : 'lists no apps at /list-apps';
  throw agentFault(`the server ${known}; check the URL, and name the app in agent.model`);
}

/** A long-running tool answers at once, and only to say that it has begun. */
function stillRunning(events: JsonObject[], list: EventList): Json[] {
  const results = list.events.filter((event) => event.type === 'tool_result');
  const isWaiting = (id: Json): boolean =>
    results.every((one) => one.id !== id || WAITING.test(textAt(one.result, 'status')));
  return events.flatMap((event) => listAt(event, 'longRunningToolIds')).filter(isWaiting);
}

/** As the kit has it: a run does not end on a piece, a call or a result, unless it waits or hands over. */
function isFinal(event: JsonObject): boolean {
  if (firstAt(event, 'actions.skipSummarization', 'actions.escalate', 'longRunningToolIds.0')) return true;
  const parts = listAt(event, 'content.parts');
  return !event.partial && !parts.some((part) => firstAt(part, 'functionCall', 'functionResponse'));
}
