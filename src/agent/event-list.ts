import { getAt, type Json, leavesOf } from '../base/json.js';
import type { ReplyEvent, ToolCallEvent, ToolResultEvent } from '../formats/conversation.js';
import { parseJson } from './read-body.js';

/** Puts a turn's events together from the pieces in which they arrive. */
export class EventList {
  private readonly list: ReplyEvent[] = [];
  /** By id, the latest last. Some servers give every call the same one. */
  private readonly calls = new Map<string, ToolCallEvent[]>();
  private readonly results = new Map<string, ToolResultEvent>();
  private readonly names = new Set<string>();
  private lastName: string | undefined;
  /** The text that the next piece of its type continues. */
  private open: { type: 'agent' | 'reasoning'; text: string } | undefined;

  /** Arguments that came as text are parsed, where they are JSON. */
  get events(): ReplyEvent[] {
    return this.list.map((event) =>
      event.type === 'tool_call' ? { ...event, arguments: parsed(event.arguments) } : event,
    );
  }

  text(piece: Json | undefined): void {
    this.extend('agent', piece);
  }

  reasoning(piece: Json | undefined): void {
    this.extend('reasoning', piece);
  }

  /** The next text is another message. */
  endText(): void {
    this.open = undefined;
  }

  /** A call whose id and name are known already is the same call, told again or more fully, unless its arguments differ. */
  call(id: Json | undefined, name: Json | undefined, values?: Json): void {
    const known = this.callsWith(id).findLast(
      (call) => !name || (name === call.name && !contradicts(parsed(values), parsed(call.arguments))),
    );
    if (known) {
      known.arguments = values ?? known.arguments;
    } else if (typeof name === 'string' && name !== '') {
      const call: ToolCallEvent = { type: 'tool_call', ...withId(id), name, arguments: values ?? '' };
      if (call.id) this.calls.set(call.id, [...this.callsWith(id), call]);
      if (this.callsWith(id).length > 1) this.results.delete(call.id ?? '');
      this.list.push(call);
      this.names.add(name);
      this.lastName = name;
      this.endText();
    }
  }

  /** The next call with this id is another one, however alike. */
  endCall(id: Json | undefined): void {
    if (this.calls.delete(idOf(id) ?? '')) this.results.delete(idOf(id) ?? '');
  }

  hasCallWith(id: Json | undefined): boolean {
    return this.callsWith(id).length > 0;
  }

  hasResult(id: Json | undefined): boolean {
    return this.results.has(idOf(id) ?? '');
  }

  hasCall(name: string): boolean {
    return this.names.has(name);
  }

  moreArguments(id: Json | undefined, piece: Json | undefined): void {
    const call = this.callsWith(id).at(-1);
    if (!call || piece === undefined || piece === null || piece === '') return;
    const earlier = typeof call.arguments === 'string' ? call.arguments : '';
    call.arguments = typeof piece === 'string' ? earlier + piece : piece;
  }

  /** With no id, it is the result of the latest call, or of the latest with that name. */
  result(id: Json | undefined, value: Json | undefined, about: { name?: Json; isError?: boolean } = {}): void {
    const name = this.callsWith(id).at(-1)?.name ?? (typeof about.name === 'string' ? about.name : this.lastName);
    const isJson = typeof value === 'string' && /^\s*[{[]/.test(value);
    const outcome = about.isError
      ? { error: asText(value ?? 'the call failed') }
      : { result: isJson ? (parseJson(value) ?? value) : value };
    const result: ToolResultEvent = { type: 'tool_result', ...withId(id), name, ...outcome };
    const earlier = this.results.get(result.id ?? '');
    if (earlier) this.list[this.list.indexOf(earlier)] = result;
    else this.list.push(result);
    if (result.id) this.results.set(result.id, result);
    this.endText();
  }

  private callsWith(id: Json | undefined): ToolCallEvent[] {
    return this.calls.get(idOf(id) ?? '') ?? [];
  }

  private extend(type: 'agent' | 'reasoning', piece: Json | undefined): void {
    if (typeof piece !== 'string' || piece === '') return;
    if (this.open?.type !== type) {
      this.open = { type, text: '' };
      this.list.push(this.open);
    }
    this.open.text += piece;
  }
}

export const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

function parsed<Values extends Json | undefined>(values: Values): Json | Values {
  return typeof values === 'string' ? (parseJson(values.trim() || '{}') ?? values) : values;
}

/** While arguments stream in, there come more of them, and the last one grows. */
function contradicts(later: Json | undefined, earlier: Json | undefined): boolean {
  const leaves = leavesOf(earlier ?? {}).filter(([path, value]) => path.length > 0 && typeof value !== 'object');
  return leaves.some(([path, value], index) => {
    const now = String(getAt(later, path) ?? value);
    return index < leaves.length - 1 ? now !== String(value) : !now.startsWith(String(value));
  });
}

function idOf(id: Json | undefined): string | undefined {
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

function withId(id: Json | undefined): { id?: string } {
  return idOf(id) === undefined ? {} : { id: idOf(id) };
}
