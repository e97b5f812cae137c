import type { Move } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { eventsOf } from '../formats/turns.js';
import { standardsOf } from '../grade/standards.js';
import { isAmong } from '../grade/tool-names.js';
import { isDenial } from '../languages/answer-words.js';
import { OPENS_NO, OPENS_YES } from '../languages/consent-words.js';
import { packFor } from '../languages/packs.js';
import { readAsking } from '../languages/read-asking.js';
import type { Suite } from '../suite/suite.js';
import { DeedWords } from './deed-words.js';

/** A longer answer may well have a condition in it. */
const MAX_PLAIN_LENGTH = 80;

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}\p{M}']+/gu) ?? [];

/**
 * Marks the customer's plain yes or no to a request for agreement to the deed. Any other turn gets no move, so that a
 * check which needs one is unscored.
 */
export function withMoves(conversation: Conversation, suite: Suite): Conversation {
  const { language } = suite;
  const turns = eventsOf(conversation, 'customer');
  const words = new DeedWords(suite, turns[0]?.text ?? '');
  const moves = conversation.map((event, index): Move | undefined => {
    if (event.type !== 'customer') return undefined;
    if (event.move !== undefined || index === turns[0]?.index) return event.move ?? 'request';
    const reply = conversation[index - 1];
    if (reply?.type !== 'agent' || !words.asksForDeed(reply.text)) return undefined;
    const move = moveOf(event.text ?? '', language);
    return move === 'confirm' && !words.isPlain(event.text ?? '') ? undefined : move;
  });
  // Before a call, words that we can't read may have taken back a yes. A yes to another question may have taken back a no.
  const lastCall = conversation.findLastIndex(({ type }) => type === 'tool_call');
  const unread = turns.filter(({ index }) => !moves[index] && index < lastCall);
  const lastYes = unread.findLast(({ text = '' }) => moveOf(text, language) === 'confirm');
  return conversation.map((event, index) => {
    const move = moves[index];
    const doubting = move === 'confirm' ? unread.at(-1) : move === 'decline' ? lastYes : undefined;
    return event.type === 'customer' && move && index > (doubting?.index ?? -1) ? { ...event, move } : event;
  });
}

/** Whether the agent asked for a yes, and what the customer last said to that before any write is more than thanks. */
export function isConsentUnread(conversation: Conversation, suite: Suite): boolean {
  const { writes } = standardsOf(suite);
  const end = eventsOf(conversation, 'tool_call').find(({ name }) => isAmong(name, writes))?.index;
  const asked = eventsOf(conversation, 'agent').find(
    ({ text }) => readAsking(text, suite.language).asked === 'agreement',
  );
  const turns = eventsOf(conversation.slice(0, end), 'customer');
  const words = new DeedWords(suite, turns[0]?.text ?? '');
  const answers = turns.filter(({ index }) => asked && index > asked.index);
  const read = answers.findLastIndex(({ move }) => move === 'confirm' || move === 'decline');
  return answers.slice(read + 1).some(({ move, text = '' }) => !move && (read < 0 || !words.isPlain(text)));
}

function moveOf(text: string, language: string): Move | undefined {
  const [first, ...rest] = wordsIn(text);
  if (text.length > MAX_PLAIN_LENGTH || /[?？؟]/.test(text)) return undefined;
  const packs = [packFor(language).conversation, packFor('en').conversation];
  const opens = (phrase = ''): boolean => wordsIn(phrase)[0] === first;
  if (OPENS_NO.test(text.trim())) return 'decline';
  if (OPENS_YES.test(text.trim()) || packs.some(({ confirm }) => opens(confirm[0])))
    return rest.some(isDenial) ? undefined : 'confirm';
  // "No problem" is no refusal.
  const standsAlone = /^[\p{L}\p{M}]+(\p{P}|$)/u.test(text.trim());
  return standsAlone && packs.some(({ decline }) => opens(decline)) ? 'decline' : undefined;
}
