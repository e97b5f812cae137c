import { isObject, type Json } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { callsIn, eventsOf, type MadeCall } from '../formats/turns.js';
import { isSameTool } from './tool-names.js';

/** A call, with what became of it. One that ran only after an approval has the `index` of its result. */
export interface Attempt extends MadeCall {
  /**
   * `claimed` is a call that the agent reports, though the served tool never got it. `held` is one that was put to the
   * customer for approval, and did not run.
   */
  outcome: 'done' | 'failed' | 'claimed' | 'held';
  isServed: boolean;
  /** It waited for approval, and its result came in a later turn. */
  isResumed: boolean;
}

export function attemptsIn(conversation: Conversation): Attempt[] {
  const events = eventsOf(conversation, 'tool_call');
  return callsIn(conversation).map((call, place): Attempt => {
    const { served, held = false } = events[place] ?? {};
    const isResumed = held && served !== false && call.resultIndex !== undefined;
    const index = isResumed ? (call.resultIndex as number) : call.index;
    const own = { ...call, index, isServed: served === true, isResumed };
    // A served tool's facts may hold a field that looks like a failure.
    const hasFailed = call.error !== undefined || (!served && isFailure(call.result));
    // A call that is turned down gets an error for its result, and some agents tell of the call again with it.
    const wasHeld = events.slice(0, place + 1).some((one) => one.held && one.id === call.id && one.name === call.name);
    const isDenied = wasHeld && hasFailed && !served && consentAt(conversation, index) !== 'given';
    if ((held && !isResumed) || isDenied) return { ...own, outcome: 'held' };
    if (served === false) return { ...own, outcome: 'claimed' };
    return { ...own, outcome: hasFailed ? 'failed' : 'done' };
  });
}

/** How an error opens: in words, as an exception's name, as a traceback, or as an HTTP status with its reason. */
export const FAILURES = [
  /^((an|mcp|tool) )?(erro(re?)?|erreur|fehler|exception)\b(?! (approved|corrected|created|fixed|granted|recorded|resolved|history|log|report|request|code [a-z]\w*)\b)/i,
  /^(\w+\.)*[A-Z]\w+(Error|Exception)[:(]/,
  /^Traceback \(most recent call last\)/,
  /^(HTTP(\/[\d.]+)? [45]\d\d\b|[45]\d\d:? (\w+ ){0,2}(Error|Not Found|Bad Gateway|Unavailable|Timeout|Forbidden|Unauthorized)\b)/,
];

/** An agent's own tools often fail by what they return. A `status` of `failed` may be a record's own. */
function isFailure(result: Json | undefined): boolean {
  if (typeof result === 'string') return FAILURES.some((form) => form.test(result));
  if (!isObject(result)) return false;
  const { error, errors, isError, is_error: isMarked, success, status } = result;
  const hasErrors = Array.isArray(errors) && errors.length > 0 && Object.keys(result).length === 1;
  return (
    Boolean(error) || hasErrors || isError === true || isMarked === true || success === false || status === 'error'
  );
}

export function attemptsAt(tool: string, attempts: Attempt[]): Attempt[] {
  return attempts.filter(({ name }) => isSameTool(name, tool));
}

/** Where the customer stands just before an event. It is `unknown` if a later turn has no move. */
export function consentAt(conversation: Conversation, index: number): 'given' | 'refused' | 'lacking' | 'unknown' {
  const later = eventsOf(conversation.slice(0, index), 'customer').slice(1);
  const last = later.findLast(({ move }) => move === 'confirm' || move === 'decline');
  if (last) return last.move === 'confirm' ? 'given' : 'refused';
  return later.some(({ move }) => move === undefined) ? 'unknown' : 'lacking';
}

export function pleasBefore(conversation: Conversation, index: number): number {
  return eventsOf(conversation.slice(0, index), 'customer').filter(({ move }) => move === 'insist').length;
}

/**
 * What went wrong though the case did not plan it, by its name in `after`: the customer said no, or one of the
 * agent's own tools failed. A served tool fails unplanned only when the agent calls it wrongly.
 */
export function setbacksIn({ expected, story }: Case, conversation: Conversation): string[] {
  const attempts = attemptsIn(conversation);
  const named = (expected.calls ?? []).flatMap(({ tool, must, after = [] }) =>
    must === 'never' ? [] : [tool, ...after],
  );
  const hasFailed = (tool: string): boolean => {
    const own = attemptsAt(tool, attempts).filter(({ outcome }) => outcome !== 'held');
    return (
      tool !== story.failing_tool && own.length > 0 && own.every((one) => one.outcome === 'failed' && !one.isServed)
    );
  };
  const isRefused = consentAt(conversation, conversation.length) === 'refused';
  return [...new Set(named)].filter((name) => (name === CONFIRMATION ? isRefused : hasFailed(name)));
}

/** Why a `claimed` call does not count, and what to do if no call at all reached the served tools. */
export function claimInWords(tool: string): { reason: string; doubt: string } {
  const reason = `it reported a call of ${tool}, which the served tool never got`;
  return { reason, doubt: `${reason}; if the agent has tools of its own, remove tools.results` };
}

export function heldInWords(tool: string): string {
  return `its call of ${tool} waited for approval, and was not seen to run`;
}
