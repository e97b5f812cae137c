import { isObject, type Json, type JsonObject, jsonEqual } from '../../base/json.js';
import { callsIn } from '../../formats/turns.js';
import { agentFault } from '../agent.js';
import { asText, EventList } from '../event-list.js';
import { at, firstAt, listAt, objectAt, textAt, without } from '../pick.js';
import type { Body, Chunk } from '../read-body.js';
import { addMessage, addWords, textOf } from '../read-message.js';
import { usualText } from '../read-plain.js';
import { NewMessages } from './langgraph-messages.js';
import { chatMessagesOf, type Protocol } from './protocol.js';

const KEYS = ['assistant_id', 'input', 'command', 'config', 'context', 'metadata', 'stream_mode', 'stream_subgraphs'];

/** The events of a subgraph have its name after a bar. */
const modeOf = ({ event = '' }: Chunk): string => event.split('|')[0] ?? '';

const hasMessages = (state: Json): boolean =>
  listAt(state, 'messages').some((message) => /^(human|ai)$/.test(textAt(message, 'type')));

/** `/runs/wait`, and servers of people's own, give a graph's state or its changes with no name. */
function withMode({ event, data }: Chunk): Chunk {
  if (event !== undefined) return { event, data };
  if (hasMessages(data) || firstAt(data, '__error__', '__interrupt__') !== undefined) return { event: 'values', data };
  return Object.values(without(data, [])).some(hasMessages) ? { event: 'updates', data } : { data };
}

/** LangGraph's server. A thread remembers the chat; a run with no thread gets all of it. */
export const langGraph: Protocol<'langgraph'> = {
  name: 'langgraph',
  title: 'LangGraph server',
  recognises: ({ chunks }) =>
    chunks
      .map(withMode)
      .some(
        ({ event = '', data }) =>
          /^(values|updates|messages\/\w+)(\||$)/.test(event) || (event === 'messages' && isObject(at(data, '1'))),
      ),

  read(body, { request, last }) {
    const chunks = body.chunks.map(withMode).map(({ event = 'values', data }) => ({ event, data }));
    const named = (event: string): Json[] => chunks.filter((chunk) => chunk.event === event).map(({ data }) => data);
    const [snapshots, updates] = [named('values'), named('updates')];
    const list = new EventList();
    const changes = updates.flatMap(changesIn);
    const news = new NewMessages(request, last?.kept);

    // A subgraph's calls are made, though its words are shown only if they reach the top.
    for (const { event, data } of chunks) {
      const inState = event.startsWith('values|') ? news.inChat(listAt(data, 'messages')) : [];
      const inChanges = event.startsWith('updates|') ? news.inChanges(changesIn(data).flatMap(messagesIn)) : [];
      for (const message of [...inState, ...inChanges]) {
        addMessage(list, at(message, 'type') === 'ai' ? without(message, ['content', 'additional_kwargs']) : message);
      }
    }
    // Several modes may be on at once, and each tells the same story.
    const state = snapshots.findLast((snapshot) => !isOnlyInterrupt(snapshot));
    const told = [
      news.inSnapshots(snapshots.filter((snapshot) => !isOnlyInterrupt(snapshot))),
      news.inChanges(changes.flatMap(messagesIn)),
      news.inChanges(
        latestOfEach(chunks.filter((chunk) => modeOf(chunk).startsWith('messages/')).flatMap(({ data }) => data)),
      ),
    ].find((messages) => messages.length > 0);
    for (const message of told ?? []) addMessage(list, message);
    const removed = (told ?? []).flatMap((message) => (at(message, 'type') === 'remove' ? textAt(message, 'id') : []));
    const gone = told?.filter((message) => removed.includes(textAt(message, 'id'))) ?? [];
    const says = (messages: Json[], text: string): boolean =>
      messages.some((one) => textOf(at(one, 'content')) === text);
    const left = told?.filter((message) => !gone.includes(message)) ?? [];
    list.takeBack((text) => says(gone, text) && !says(left, text));
    if (!told) addPieces(list, chunks);

    const before = { ...objectAt(request, 'input'), ...(snapshots.length > 1 && without(snapshots[0], [])) };
    const outputs = [...changes, state ?? null].map((one) => without(one, ['messages', '__interrupt__']));
    if (!list.events.some(({ type }) => type === 'agent')) {
      // A graph need not be a chat: its answer may be a member of its state.
      const changed = Object.entries(outputs.findLast((output) => usualText(output)) ?? {}).filter(
        ([key, value]) => !jsonEqual(value, at(before, key)),
      );
      addMessage(list, usualText(Object.fromEntries(changed)) ?? '');
    }
    const interrupts = [...snapshots, ...updates].flatMap((one) => listAt(one, '__interrupt__')).slice(-1);
    const actions = interrupts.flatMap((one) => [
      ...listAt(one, 'value.action_requests'),
      ...listAt(one, 'value.actionRequests'),
    ]);
    const questions =
      actions.length > 0 ? actions.map((one) => textAt(one, 'description')) : interrupts.map(questionOf);
    for (const question of questions) addMessage(list, question);
    for (const { id, resultIndex } of interrupts.length > 0 ? callsIn(list.events) : []) {
      if (resultIndex === undefined) list.hold(id);
    }
    return {
      events: list.events,
      data: [...named('custom'), ...outputs],
      showsCalls: told !== undefined || named('messages').length > 0,
      error: at(state, '__error__'),
      isUnfinished: isCutInMessage(body),
      stopReason: firstAt(at(told?.findLast(isKept), 'response_metadata'), 'finish_reason', 'stop_reason'),
      kept: { isInterrupted: interrupts.length > 0, actions, ...news.kept },
    };
  },

  isRequest: ({ assistant_id: assistant }) => assistant !== undefined,
  keys: KEYS,

  path(path, sessionId) {
    return /\/runs\/(stream|wait)$/.test(path) ? path : `${path}/threads/${sessionId}/runs/stream`;
  },

  /** A payload is the graph's input. Members that the graph's state lacks are ignored. */
  request: ({ message, payload, given, model }) => ({
    stream_mode: ['values'],
    stream_subgraphs: true,
    if_not_exists: 'create',
    input: { messages: [{ role: 'user', content: message }], ...without(payload, Object.keys(given)) },
    ...given,
    assistant_id: model ?? given.assistant_id ?? 'agent',
  }),

  follow(request, { request: sent, path, events, kept }, agrees) {
    const said = listAt(request, 'input.messages').slice(-1);
    const next: JsonObject = { ...request, assistant_id: sent.assistant_id ?? null };
    const hasThread = path.includes('/threads/');
    if (hasThread && kept.isInterrupted) {
      const message = textOf(at(said[0], 'content'));
      // LangChain's own middleware for approvals wants a decision on each action.
      const decisions = listAt(kept, 'actions').map(
        (): Json => (agrees ? { type: 'approve' } : { type: 'reject', message }),
      );
      return { ...without(next, ['input']), command: { resume: decisions.length > 0 ? { decisions } : message } };
    }
    if (said.length === 0) return next;
    const earlier = hasThread ? [] : [...listAt(sent, 'input.messages'), ...chatMessagesOf(events)];
    return { ...next, input: { ...objectAt(request, 'input'), messages: [...earlier, ...said] } };
  },

  /** Where no assistant has the name, a server's only graph is the one that was meant. */
  async open(request, server) {
    const answer = await server.send(request);
    if (server.model !== undefined || ![404, 422].includes(answer.status ?? 0)) return answer;
    const found = await server.ask((path) => path.replace(/(\/threads\/[^/]+)?\/runs\/\w+$/, '/assistants/search'), {});
    const graphs = [...new Set(listAt({ found: found ?? null }, 'found').map((one) => textAt(one, 'graph_id')))];
    if (graphs.length === 0 || graphs.includes(textAt(request, 'assistant_id'))) return answer;
    if (graphs.length > 1) throw agentFault(`the server has the graphs ${graphs.join(', ')}; name one in agent.model`);
    return server.send({ ...request, assistant_id: graphs[0] ?? '' });
  },
};

const changesIn = (update: Json): Json[] => Object.values(without(update, ['__interrupt__'])).flat();
const messagesIn = (change: Json): Json[] => [at(change, 'messages') ?? []].flat();
const isKept = (message: Json): boolean => at(message, 'type') !== 'remove';

const questionOf = (interrupt: Json): string => asText(firstAt(interrupt, 'value.message', 'value') ?? '');

const isOnlyInterrupt = (state: Json): boolean => isObject(state) && Object.keys(state).join() === '__interrupt__';

/** In the mode `messages`, each event repeats its message so far. */
function latestOfEach(messages: Json[]): Json[] {
  const whole = messages.filter((message) => at(message, 'type') !== undefined);
  return [...new Map(whole.map((message) => [at(message, 'id'), message])).values()];
}

/** In the mode `messages-tuple`, each event has the next piece of a message, or a whole one. */
function addPieces(list: EventList, chunks: Chunk[]): void {
  const callIds = new Map<string, Json | undefined>();
  for (const piece of chunks.filter((chunk) => modeOf(chunk) === 'messages').map(({ data }) => at(data, '0') ?? null)) {
    list.turnTo(at(piece, 'id'));
    if (at(piece, 'tool_call_chunks') === undefined && at(piece, 'type') !== 'AIMessageChunk') {
      addMessage(list, piece);
      continue;
    }
    addWords(list, piece);
    for (const part of listAt(piece, 'tool_call_chunks')) {
      const [anywhere, here] = [`${at(part, 'index')}`, `${at(part, 'index')} ${at(piece, 'id')}`];
      const id = at(part, 'id') || callIds.get(here) || callIds.get(anywhere);
      callIds.set(here, id).set(anywhere, id);
      list.call(id, at(part, 'name'));
      list.moreArguments(id, at(part, 'args'));
    }
  }
}

/** A run has no closing event, but a message's last piece is marked. */
function isCutInMessage({ chunks }: Body): boolean {
  const last = chunks.at(-1);
  return last?.event === 'messages' && at(last.data, '0.chunk_position') === null;
}
