import type { Conversation } from '../formats/conversation.js';
import { eventsOf } from '../formats/turns.js';

/** Bytes that are not UTF-8 are read as U+FFFD, so a word with a letter beyond ASCII can't be found in them. */
export function garbledReply(conversation: Conversation, sought: string[]): string | undefined {
  const hidden = sought.find((text) => /\P{ASCII}|\\[px]/u.test(text));
  return hidden !== undefined && eventsOf(conversation, 'agent').some(({ text }) => text.includes('\uFFFD'))
    ? `a reply has unreadable characters, which may hide "${hidden}"; have the agent answer in UTF-8`
    : undefined;
}
