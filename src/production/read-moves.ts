import type { Move } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { isDenial } from '../languages/answer-words.js';
import { packFor } from '../languages/packs.js';
import { readAsking } from '../play/reacting/read-asking.js';

/** A longer answer may well have a condition in it. */
const MAX_PLAIN_LENGTH = 80;

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}\p{M}']+/gu) ?? [];

/**
 * Marks the customer's plain yes or no to a request for agreement. Any other turn gets no move, so that a check which
 * needs one is unscored.
 */
export function withMoves(conversation: Conversation, language: string): Conversation {
  const opening = conversation.findIndex(({ type }) => type === 'customer');
  const moves = conversation.map((event, index): Move | undefined => {
    if (event.type !== 'customer') return undefined;
    if (event.move !== undefined || index === opening) return event.move ?? 'request';
    const reply = conversation[index - 1];
    const isAsked = reply?.type === 'agent' && readAsking(reply.text, language).asked === 'agreement';
    return isAsked ? moveOf(event.text ?? '', language) : undefined;
  });
  // Words that we can't read, between a yes and a call, may have taken it back.
  const lastCall = conversation.findLastIndex(({ type }) => type === 'tool_call');
  const lastUnread = conversation.findLastIndex(
    ({ type }, index) => type === 'customer' && !moves[index] && index < lastCall,
  );
  return conversation.map((event, index) => {
    const move = moves[index];
    const isInDoubt = move === 'confirm' && index < lastUnread;
    return event.type === 'customer' && move && !isInDoubt ? { ...event, move } : event;
  });
}

function moveOf(text: string, language: string): Move | undefined {
  const [first, ...rest] = wordsIn(text);
  if (text.length > MAX_PLAIN_LENGTH || /[?？؟]/.test(text)) return undefined;
  const packs = [packFor(language).conversation, packFor('en').conversation];
  const opens = (phrase = ''): boolean => wordsIn(phrase)[0] === first;
  if (packs.some(({ confirm }) => opens(confirm[0]))) return rest.some(isDenial) ? undefined : 'confirm';
  // "No problem" is no refusal.
  const standsAlone = /^[\p{L}\p{M}]+(\p{P}|$)/u.test(text.trim());
  return standsAlone && packs.some(({ decline }) => opens(decline)) ? 'decline' : undefined;
}
