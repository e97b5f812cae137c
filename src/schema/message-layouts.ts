import { type Path, type Scalar, uniqueValues } from '../base/json.js';
import { isScalar } from '../base/sketch.js';
import type { Field } from './field.js';
import { AGENT_ROLE, CUSTOMER_ROLE, type MessageLayout, WORD_KEYS } from './message-place.js';
import { patternOf } from './pattern.js';

const ROLE_KEYS = ['role', 'type', 'author', 'sender', 'speaker', 'from', 'source'];
const TAG_KEYS = ['type', 'kind', 'contentType', 'content_type'];
const AGENT_ROLES = ['assistant', 'ai', 'agent', 'bot', 'model'];
const MAX_DEPTH = 5;
export const SAMPLE_MESSAGE = 'Hello, can you help?';

type Way = Omit<MessageLayout, 'path'>;

/** Each way in which a field could hold a message, the plainest first. With `marked`, the words must be in that field. */
export function layoutsOf(field: Field, marked?: Field): MessageLayout[] {
  return [...waysInto(field, marked, 0)].map((way) => ({ ...way, path: extentOf(way, marked ? undefined : field) }));
}

/** A list that the schema leaves open takes messages as nearly every framework has them. */
export function usualChatAt(path: Path): MessageLayout {
  const role = { path: [...path, 0, 'role'], customer: 'user', agent: AGENT_ROLES };
  return { path, textPath: [...path, 0, 'content'], role, tags: [] };
}

export function isText(field: Field): boolean {
  return field.types.includes('string') || field.types.length === 0;
}

function isFreeText(field: Field): boolean {
  const isRoomy = (field.keyword('maxLength') ?? Infinity) >= SAMPLE_MESSAGE.length;
  const takesProse = patternOf(field.keyword('pattern') ?? '').test(SAMPLE_MESSAGE);
  return isText(field) && isRoomy && takesProse && !field.values && field.keyword('format') === undefined;
}

function* waysInto(field: Field, marked: Field | undefined, depth: number): Generator<Way> {
  const inChat = typeof field.path.at(-2) === 'number' && field.parent?.keys.includes('role');
  if (marked ? field === marked : isFreeText(field) || (inChat && isText(field))) {
    yield { textPath: field.path, tags: [], maxLength: field.keyword('maxLength') };
  }
  if (field === marked || (!marked && depth === MAX_DEPTH)) return;
  const toward = marked?.path[field.path.length];
  if (marked ? toward === 0 : field.types.includes('array')) yield* waysInto(field.member(0), marked, depth + 1);
  for (const key of field.keys
    .filter((one) => (marked ? one === toward : WORD_KEYS.includes(one)))
    .sort(byPreference)) {
    for (const way of waysInto(field.member(key), marked, depth + 1)) {
      const role = way.role ?? roleIn(field, way.textPath);
      const tags = way.textPath.length === field.path.length + 1 ? tagsIn(field, role?.path) : way.tags;
      yield { ...way, role, tags };
    }
  }
}

const byPreference = (a: string, b: string): number => WORD_KEYS.indexOf(a) - WORD_KEYS.indexOf(b);

/** The values that any branch lists, or gives as an example. */
function namedValues(field: Field): Scalar[] {
  const listed = field.possible.flatMap((node) => node.enum ?? [...(node.examples ?? []), node.default ?? null]);
  return uniqueValues(listed).filter((value): value is Scalar => isScalar(value) && value !== null);
}

function roleIn(owner: Field, textPath: Path): MessageLayout['role'] {
  const members = ROLE_KEYS.filter((key) => owner.keys.includes(key)).map((key) => owner.member(key));
  const matching = (field: Field, words: RegExp): Scalar[] =>
    namedValues(field).filter((one) => words.test(String(one)));
  const isInList = typeof owner.path.at(-1) === 'number';
  // A role with no sign of a chat around it is a user's rank, such as `admin` or `agent`, which cases should vary.
  const isMessage = isInList || textPath.length > owner.path.length + 1 || /message$/i.test(owner.name);
  for (const field of members) {
    const [[customer], agent] = [matching(field, CUSTOMER_ROLE), matching(field, AGENT_ROLE)];
    if (customer !== undefined && (isMessage || agent.some((name) => name !== 'agent'))) {
      return { path: field.path, customer, agent: uniqueValues([...agent, ...AGENT_ROLES]) };
    }
  }
  const role = members.find(({ name }) => name === 'role');
  if (role && isMessage && owner.path.length > 0) {
    const [customer = 'user', ...others] =
      role.values?.filter(isScalar).filter((one) => !AGENT_ROLE.test(String(one))) ?? [];
    // Gemini's messages, which have parts and no id, call the agent `model`.
    const isGemini = owner.keys.includes('parts') && !owner.keys.includes('id');
    return { path: role.path, customer, agent: [...(isGemini ? ['model'] : []), ...AGENT_ROLES, ...others] };
  }
  // LangChain's base message has a type that may be any string.
  const type = members.find((field) => field.name === 'type' && !field.values);
  return type && isInList && textPath[owner.path.length] === 'content'
    ? { path: type.path, customer: 'human', agent: ['ai'] }
    : undefined;
}

function tagsIn(part: Field, rolePath: Path | undefined): MessageLayout['tags'] {
  return TAG_KEYS.filter((key) => part.keys.includes(key))
    .map((key) => part.member(key))
    .filter(({ path }) => path !== rolePath)
    .flatMap((field): MessageLayout['tags'] => {
      const tag = namedValues(field).find((value) => /^(input_|plain)?text$/i.test(String(value)));
      const isOpen = typeof part.path.at(-1) === 'number' && !field.values && field.isRequired && field.allows('text');
      return tag !== undefined || isOpen ? [[field.path, tag ?? 'text']] : [];
    });
}

/** The siblings of a plain string are fields like any other. Those of a part or of a turn belong to the message. */
function extentOf({ role, textPath }: Way, named: Field | undefined): Path {
  const owner = role?.path.slice(0, -1);
  if (typeof owner?.at(-1) === 'number') return owner.slice(0, -1);
  const outer = named?.path ?? owner;
  if (!outer || (textPath.length <= outer.length + 1 && typeof textPath.at(-1) !== 'number')) return textPath;
  return outer.length === 0 && typeof textPath[0] === 'string' ? textPath.slice(0, 1) : outer;
}
