import type { Json, JsonObject } from '../../base/json.js';
import { at, listAt, textAt } from '../pick.js';
import { indexOfWords, sinceCustomer, textOf } from '../read-message.js';

/** Tells the messages of one run of a graph from the older ones that it shows. */
export class NewMessages {
  /** The customer's last message in the chat. A run that resumes another adds none, so it shows that one's messages again. */
  private readonly said: string;
  private readonly oldIds: Set<Json | undefined>;
  private readonly ids: Json[];

  /** `last` is what the run before this one kept. */
  constructor(request: Json, last: JsonObject | undefined) {
    const resumed = at(request, 'command') === undefined ? undefined : last;
    this.said = resumed ? textAt(resumed, 'said') : textOf(at(listAt(request, 'input.messages').at(-1), 'content'));
    this.ids = [...listAt(resumed, 'ids')];
    this.oldIds = new Set(this.ids);
  }

  get kept(): JsonObject {
    return { said: this.said, ids: this.ids };
  }

  inChat(messages: Json[]): Json[] {
    return this.unseen(sinceCustomer(messages, this.said));
  }

  /** These seldom hold the customer's message, so one in their role is the graph's own. */
  inChanges(messages: Json[]): Json[] {
    const hasChat = this.said === '' || indexOfWords(messages, this.said) !== undefined;
    return hasChat ? this.inChat(messages) : this.unseen(messages);
  }

  private unseen(messages: Json[]): Json[] {
    const unseen = messages.filter((message) => !this.oldIds.has(at(message, 'id')));
    for (const message of unseen) if (at(message, 'id')) this.ids.push(at(message, 'id') ?? null);
    return unseen;
  }
}
