import { type Json, type JsonObject, jsonEqual } from '../../base/json.js';
import { at, listAt, textAt } from '../pick.js';
import { indexOfWords, roleOf, sinceCustomer, textOf } from '../read-message.js';

const isUser = (message: Json): boolean => roleOf(message) === 'user';

/** Tells the messages of one run of a graph from the older ones that it shows. */
export class NewMessages {
  /** The customer's last message in the chat. A run that resumes another adds none, so it shows that one's messages again. */
  private readonly said: string;
  private readonly oldIds: Set<Json | undefined>;
  private readonly ids: Set<Json>;

  /** `last` is what the run before this one kept. */
  constructor(request: Json, last: JsonObject | undefined) {
    const resumed = at(request, 'command') === undefined ? undefined : last;
    this.said = resumed ? textAt(resumed, 'said') : textOf(at(listAt(request, 'input.messages').at(-1), 'content'));
    this.ids = new Set(listAt(resumed, 'ids'));
    this.oldIds = new Set(this.ids);
  }

  get kept(): JsonObject {
    return { said: this.said, ids: [...this.ids] };
  }

  inChat(messages: Json[]): Json[] {
    return this.unseen(sinceCustomer(messages, this.said));
  }

  /** A graph may trim its history as it runs. What the last snapshot lacks was still said and done, and is then removed. */
  inSnapshots(snapshots: Json[]): Json[] {
    const chats = snapshots.map((snapshot) => listAt(snapshot, 'messages'));
    const last = this.inChat(chats.at(-1) ?? []);
    const idOf = (message: Json): string => textAt(message, 'id');
    if (!last.every(idOf)) return last;
    // Until the graph has added the customer's message, a snapshot ends with the turn before.
    const openers = chats.map((chat) => chat[indexOfWords(chat, this.said) ?? chat.findLastIndex(isUser)]);
    const opener = openers.findLast(Boolean);
    const own = chats.slice(0, -1).filter((_, index) => opener && jsonEqual(openers[index], opener));
    const earlier = own.flatMap((chat) => this.inChat(chat)).filter(idOf);
    const all = new Map([...earlier, ...last].map((message) => [idOf(message), message]));
    const hasReply = last.some((message) => roleOf(message) === 'agent' && textOf(at(message, 'content')) !== '');
    const removed = [...all.keys()].filter((id) => hasReply && !last.some((message) => idOf(message) === id));
    return [...all.values(), ...removed.map((id) => ({ type: 'remove', id }))];
  }

  /** These seldom hold the customer's message, so one in their role is the graph's own. */
  inChanges(messages: Json[]): Json[] {
    const hasChat = this.said === '' || indexOfWords(messages, this.said) !== undefined;
    return hasChat ? this.inChat(messages) : this.unseen(messages);
  }

  private unseen(messages: Json[]): Json[] {
    const unseen = messages.filter((message) => !this.oldIds.has(at(message, 'id')));
    for (const message of unseen) if (at(message, 'id')) this.ids.add(at(message, 'id') ?? null);
    return unseen;
  }
}
