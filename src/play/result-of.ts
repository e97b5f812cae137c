import { sha256 } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { ConversationEvent } from '../formats/conversation.js';
import { KEPT_TEXT_LENGTH, RESULT_VERSION, type Result, type Verdict } from '../formats/result.js';
import { turnsOf } from '../formats/turns.js';
import type { Recording } from './converse.js';

export function hashOf({ input, context, facts, story, expected }: Case): string {
  return sha256([input, context, facts, story, expected]).slice(0, 12);
}

/** Of what the agent met. While it stays the same, a saved conversation can be graded against new expectations. */
export function inputHashOf({ input, context, facts, story }: Case): string {
  return sha256([input, context, facts, story]).slice(0, 12);
}

export function resultOf(
  testCase: Case,
  attempt: number,
  verdict: Verdict,
  played: Recording & { ms: number },
): Result {
  const { id, kind, spec, labels } = testCase;
  const { exchanges, ms, replyMs } = played;
  const conversation = played.conversation.map(shortened);
  return {
    version: RESULT_VERSION,
    id,
    attempt,
    kind,
    spec,
    labels,
    ...verdict,
    turns: turnsOf(conversation).map((turn) => ({ ...turn, reply: turn.reply.slice(0, KEPT_TEXT_LENGTH) })),
    conversation,
    ...(exchanges.length > 0 && { exchanges }),
    ms,
    ...(replyMs.length > 0 && { reply_ms: replyMs }),
    case_hash: hashOf(testCase),
    input_hash: inputHashOf(testCase),
  };
}

function shortened(event: ConversationEvent): ConversationEvent {
  if ((event.type !== 'agent' && event.type !== 'reasoning') || event.text.length <= KEPT_TEXT_LENGTH) return event;
  // A slice alone would keep the whole text in memory.
  const text = structuredClone(event.text.slice(0, KEPT_TEXT_LENGTH));
  return event.type === 'agent' ? { ...event, text, cut: true } : { ...event, text };
}
