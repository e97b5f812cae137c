import { getAt, isObject, type Json, type Path, type Scalar } from '../base/json.js';
import { knownPart, type Sketch, withValue } from '../base/sketch.js';

/** Where a payload has the customer's words. It is JSON, so that it can go to a worker. */
export interface MessageLayout {
  /** Of all that belongs to the message: a string, a message with parts, or a list of messages. */
  path: Path;
  textPath: Path;
  role?: { path: Path; customer: Scalar; agent: Scalar[] };
  /** What marks a part as text, such as `type: text`. */
  tags: [Path, Scalar][];
  maxLength?: number;
  /** A list beside the message, for the turns before it. */
  history?: MessageLayout;
}

export const CUSTOMER_ROLE = /^(role_)?(user|human|customer|client|caller|visitor|guest)$/i;
export const AGENT_ROLE = /^(role_)?(assistant|ai|agent|bot|model)$/i;
/** Where a message or a part holds its words, best first. */
export const WORD_KEYS = ['content', 'parts', 'text', 'message', 'body'];

/** Puts a message in a payload, reads it back, and adds a turn. All else that handles a message goes through this. */
export class MessagePlace {
  constructor(readonly layout: MessageLayout) {}

  get path(): Path {
    return this.layout.path;
  }

  get maxLength(): number {
    return this.layout.maxLength ?? Infinity;
  }

  /** The payload with an opening message in a customer's role. Without `text`, the words stay open. */
  place(payload: Sketch, text?: string): Sketch {
    const { role, tags, textPath } = this.layout;
    const values: [Path, Sketch][] = [...tags, [textPath, text]];
    if (role) values.unshift([role.path, role.customer]);
    return values.reduce((sketch, [path, value]) => withValue(sketch, path, value), payload);
  }

  /** The customer's latest words, in whichever form this payload has them. */
  read(payload: Json): string | undefined {
    const { role } = this.layout;
    const path = this.latestIn(payload);
    const speaker = role && this.listPath && getAt(payload, [...path, ...role.path.slice(-1)]);
    if (speaker && speaker !== role.customer && !CUSTOMER_ROLE.test(String(speaker))) return undefined;
    const texts = this.textPathsIn(payload, path).map((one) => getAt(payload, one));
    return texts.length > 0 ? texts.join('\n') : undefined;
  }

  /**
   * The payloads that could carry the next turn, best first. The caller takes the first that its schema allows: a list
   * of messages grows with the chat, or failing that holds the latest alone.
   */
  addTurn(payload: Json, reply: string, text: string, newId: (old: string) => string): Json[] {
    const { history } = this.layout;
    const path = this.latestIn(payload);
    const list = this.listPath;
    return [newId, (old: string) => old].flatMap((idFor) => {
      const next = this.saying(payload, path, text, idFor);
      if (history) {
        const earlier = new MessagePlace(history);
        const said = earlier.messageSaying(payload, this.read(payload) ?? '', idFor);
        return [...earlier.extended(next, [said], reply, [], idFor), next];
      }
      if (!list || !Array.isArray(getAt(payload, list))) return [next];
      const said = getAt(next, path) ?? null;
      return [...this.extended(payload, [], reply, [said], idFor), withValue(payload, list, [said])];
    });
  }

  /** Of the list that has a message for each turn, if there is one. */
  private get listPath(): Path | undefined {
    const path = this.layout.role?.path;
    return typeof path?.at(-2) === 'number' ? path.slice(0, -2) : undefined;
  }

  /** The path of the customer's latest message: the last of a list, or the only one. */
  private latestIn(payload: Json): Path {
    const { path, role } = this.layout;
    const owner = role?.path.slice(0, -1) ?? path;
    if (!this.listPath) return owner.length < path.length ? path : owner;
    const list = getAt(payload, this.listPath);
    return Array.isArray(list) ? [...this.listPath, list.length - 1] : this.listPath;
  }

  private textPathsIn(payload: Json, path: Path): Path[] {
    const value = getAt(payload, path);
    if (typeof value === 'string') return [path];
    if (Array.isArray(value)) return value.flatMap((_, index) => this.textPathsIn(payload, [...path, index]));
    const keys = isObject(value) ? [String(this.layout.textPath[path.length]), ...WORD_KEYS] : [];
    return keys.map((key) => this.textPathsIn(payload, [...path, key])).find((paths) => paths.length > 0) ?? [];
  }

  /** The payload with other words in the message at `path`, which is then another message, with an id of its own. */
  private saying(payload: Json, path: Path, text: string, idFor: (old: string) => string): Json {
    const inner = this.layout.textPath.slice(path.length);
    const [first] = this.textPathsIn(payload, path);
    let next = withValue(payload, first ?? [...path, ...inner], text);
    // Parts other than the words, such as a picture, belong to their own turn.
    const index = first?.findIndex((key, at) => at >= path.length && typeof key === 'number') ?? -1;
    if (first && index >= 0) {
      next = withValue(next, first.slice(0, index), [getAt(next, first.slice(0, index + 1)) ?? null]);
    }
    for (const key of this.layout.role ? ['id', 'messageId', 'message_id'] : []) {
      const id = getAt(next, [...path, key]);
      if (typeof id === 'string') next = withValue(next, [...path, key], idFor(id));
    }
    return next;
  }

  /** One item for the list: like its last, or else a bare one. */
  private messageSaying(payload: Json, text: string, idFor: (old: string) => string): Json {
    const { role } = this.layout;
    const base = getAt(payload, this.latestIn(payload)) ? payload : knownPart(this.place(undefined, ''));
    const path = this.latestIn(base);
    const message = getAt(this.saying(base, path, text, idFor), path) ?? null;
    return role && getAt(message, role.path.slice(-1))
      ? withValue(message, role.path.slice(-1), role.customer)
      : message;
  }

  /** The payload with the agent's reply added to the list between `before` and `after`, in each way that it might be. */
  private extended(
    payload: Json,
    before: Json[],
    reply: string,
    after: Json[],
    idFor: (old: string) => string,
  ): Json[] {
    const { role } = this.layout;
    if (!role || !this.listPath) return [];
    const earlier = [getAt(payload, this.listPath) ?? []].flat();
    const message = this.messageSaying(payload, reply, idFor);
    const roleKey = getAt(message, role.path.slice(-1)) === undefined ? 'role' : String(role.path.at(-1));
    const partType = ['content', 0, 'type'];
    const forms = getAt(message, partType) === 'input_text' ? [withValue(message, partType, 'output_text')] : [];
    const answers = [...forms, message, withValue(message, ['content'], reply)].flatMap((form) =>
      role.agent.map((name) => [withValue(form, [roleKey], name)]),
    );
    // Servers refuse an empty message, as after a turn with only a call.
    return (reply === '' ? [[]] : answers).map((answer) =>
      withValue(payload, this.listPath ?? [], [...earlier, ...before, ...answer, ...after]),
    );
  }
}
