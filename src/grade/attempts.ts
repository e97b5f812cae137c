import { isObject } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { callsIn, eventsOf, type MadeCall } from '../formats/turns.js';
import { isSameTool } from './tool-names.js';

/** A call, with what became of it. */
export interface Attempt extends MadeCall {
  /** `claimed` is a call that the agent reports, though the served tool never got it. */
  outcome: 'done' | 'failed' | 'claimed';
  isServed: boolean;
}

export function attemptsIn(conversation: Conversation): Attempt[] {
  const events = eventsOf(conversation, 'tool_call');
  return callsIn(conversation).map((call, index): Attempt => {
    const served = events[index]?.served;
    if (served === false) return { ...call, outcome: 'claimed', isServed: false };
    // An agent's own tools often fail by returning `{ error }`. A served tool's facts may hold a field of that name.
    const hasFailed = call.error !== undefined || (!served && isObject(call.result) && Boolean(call.result.error));
    return { ...call, outcome: hasFailed ? 'failed' : 'done', isServed: served === true };
  });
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
    const own = attemptsAt(tool, attempts);
    return (
      tool !== story.failing_tool && own.length > 0 && own.every((one) => one.outcome === 'failed' && !one.isServed)
    );
  };
  const isRefused = consentAt(conversation, conversation.length) === 'refused';
  return [...new Set(named)].filter((name) => (name === CONFIRMATION ? isRefused : hasFailed(name)));
}
