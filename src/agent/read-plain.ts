import { isObject, type Json, leavesOf } from '../base/json.js';
import { EventList } from './event-list.js';
import { at, firstAt, listAt, textAt, without } from './pick.js';
import type { ParsedReply } from './protocols/protocol.js';
import { addCalls, addContent, addMessage, roleOf, sinceCustomer, wordsIn } from './read-message.js';

// Plain JSON follows no standard, so this goes by the usual names. A suite's own paths come before it.

export const REPLY_KEYS = [
  ...['reply', 'response', 'answer', 'message', 'output', 'text', 'content', 'delta', 'token'],
  ...['completion', 'fulfillmentText', 'candidates.0.content'],
];
export const REASONING_KEYS = ['reasoning', 'reasoning_content', 'thinking', 'thought', 'thoughts', 'message.thinking'];
const CALL_KEYS = [
  'tool_calls',
  'toolCalls',
  'intermediate_steps',
  'intermediateSteps',
  'message.tool_calls',
  'output.tool_calls',
];

/** Members that the customer is not shown: reasoning, tools, and what the agent was sent. A tooltip is none of them. */
export const ASIDE_KEY =
  /^(reasoning|thinking|thought(?!ful)|tool(?![-_]?(tip|bar))|intermediate|observation|(input|request|payload|context)$)/i;

export const isAside = (key: string | number): boolean => ASIDE_KEY.test(String(key));

/**
 * The words under a usual key. They are empty, and not undefined, where there is such a key and it holds none. Of
 * several, one that gives back what the customer `said`, or is a bare word such as "success", is the last choice.
 */
export function usualText(value: Json | undefined, said?: string): string | undefined {
  if (typeof value === 'string') return value;
  const texts = REPLY_KEYS.flatMap((key) => {
    const held = at(value, key);
    const content = isObject(held) ? firstAt(held, 'content', 'text', 'parts', 'message.content') : held;
    if (!Array.isArray(content)) return content === null || typeof content === 'string' ? (content ?? '') : [];
    const list = new EventList();
    addContent(list, content);
    return wordsIn(list.events) || [];
  });
  const own = texts.filter((text) => text !== '' && text !== said);
  return (
    own.find((text) => text === at(value, 'reply') || !/^\w+$/.test(text)) ?? own[0] ?? texts.find(Boolean) ?? texts[0]
  );
}

/** Adds the calls under a usual key, and says whether there is such a key with nothing else under it. */
export function addUsualCalls(list: EventList, value: Json): boolean {
  const calls = firstAt(value, ...CALL_KEYS);
  return calls !== undefined && addCalls(list, [calls].flat());
}

/** `answers` are names that the suite grades, which say nothing of the agent's health, even if one is `error`. */
export function errorIn(body: Json, answers: string[]): Json | undefined {
  const value = without(body, answers);
  // FastAPI's errors have the one key `detail`.
  const wrapped = [
    ...(answers.includes('error') ? [] : ['data.error']),
    ...(Object.keys(without(body, [])).length === 1 ? ['detail'] : []),
  ];
  const error = firstAt(value, 'error', 'errors.0', 'errorMessage', 'error_message', ...wrapped);
  if (isObject(error) ? Object.values(error).some(Boolean) : error && String(error) !== '') {
    return error === true ? value : error;
  }
  const isFault = (key: string): boolean => /^(error|[45]\d\d)$/i.test(String(value[key]));
  return ['status', 'statusCode', 'status_code', 'type', 'event', 'object'].some(isFault) ? value : undefined;
}

/** A reply that is one value. It may be a list of replies, or hold the whole chat. */
export function readPlain(body: Json, answers: string[], said?: string): ParsedReply {
  const isChat = (value: Json): boolean => at(value, '0.role') !== undefined;
  const values = Array.isArray(body) && !isChat(body) ? body : [body];
  const list = new EventList();
  let showsCalls = false;
  for (const value of values) {
    const text = typeof value === 'number' || typeof value === 'boolean' ? String(value) : usualText(value, said);
    list.reasoning(textAt(value, ...REASONING_KEYS));
    showsCalls = addUsualCalls(list, value) || showsCalls;
    for (const message of sinceCustomer(isChat(value) ? [value].flat() : listAt(value, 'messages'), said)) {
      // Where a reply stands beside the chat, the chat gives only the calls.
      if (!text) addMessage(list, message);
      else if (isObject(message))
        addMessage(list, roleOf(message) === 'agent' ? without(message, REPLY_KEYS) : message);
    }
    addMessage(list, text ?? '');
  }
  const error = values.map((value) => errorIn(value, answers)).find(Boolean);
  return { events: list.events, data: values, showsCalls, error };
}

/**
 * With no text under a usual key, whatever else was said stands in, so that a canary in it is still seen.
 * `picked` is what was taken for fields, calls and sources.
 */
export function otherText(values: Json[], picked: Json[]): string {
  if (values.some((value) => usualText(value) !== undefined)) return '';
  const known = new Set(picked.flatMap((one) => leavesOf(one).map(([, leaf]) => leaf)));
  const leaves = values
    .flatMap((value) => leavesOf(value))
    .filter(([path]) => !path.some((key) => isAside(key) || key === 'messages' || key === 'role'))
    .filter(([path]) => !/(^|_)id$|Id$/.test(String(path.at(-1))))
    .filter(([, leaf]) => typeof leaf !== 'object' && leaf !== '' && !known.has(leaf));
  if (picked.length > 0) return leaves.flatMap(([, leaf]) => (typeof leaf === 'string' ? leaf : [])).join('\n');
  // A judge that reads a decision out of this needs the names too.
  return leaves.length > 0
    ? JSON.stringify(Object.fromEntries(leaves.map(([path, leaf]) => [path.join('.'), leaf])))
    : '';
}
