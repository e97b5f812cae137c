import { CasewrightError } from '../base/errors.js';
import { formatPath, startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import { type Sketch, withValue } from '../base/sketch.js';
import { nameInWords } from '../base/words.js';
import { Field } from './field.js';
import { isText, layoutsOf, SAMPLE_MESSAGE, usualChatAt } from './message-layouts.js';
import { CUSTOMER_ROLE, type MessageLayout, MessagePlace } from './message-place.js';
import { branchesOf } from './node.js';
import type { Schema } from './schema.js';

const SURE_NAMES = [
  ...['user message', 'customer message', 'message', 'messages', 'user input', 'user query', 'user prompt'],
  ...['utterance', 'chat input', 'mensaje', 'nachricht', 'messaggio', 'mensagem', 'meddelande', 'bericht'],
];
/** Vendors put their names together from two words: `inputTranscript`, `queryText`, `newMessage`. */
const COMPOUND_NAME =
  /^(user|customer|human|new|current|incoming|input|query|chat|message) (message|text|transcript|utterance|input|question)$/;
/** These often hold what the user says, and often something else, such as a search term. */
const LIKELY_NAMES = [
  ...['question', 'prompt', 'query', 'input', 'text', 'content', 'conversation', 'transcript'],
  ...['pregunta', 'frage', 'domanda', 'pergunta', 'fråga', 'vraag'],
];
const MAX_DEPTH = 2;

type ChosenBy = 'annotation' | 'name' | 'likely name' | 'shape';

/** The field of a schema that carries what the customer says. */
export class MessageField extends MessagePlace {
  /** All that belongs to the message. */
  readonly field: Field;
  /** The string itself. */
  private readonly text: Field;

  private constructor(
    root: Field,
    layout: MessageLayout,
    readonly chosenBy: ChosenBy,
  ) {
    super(layout);
    this.field = root.at(layout.path);
    this.text = root.at(layout.textPath);
  }

  static find(schema: Schema): MessageField | undefined {
    const { root } = schema;
    const fields = [root, ...root.descendants()];
    const open = fields.filter(
      (field) =>
        field.path.length <= MAX_DEPTH &&
        field.path.every((key) => typeof key === 'string') &&
        !field.is('session-wide') &&
        !field.is('ground-truth'),
    );
    const [layouts, chosenBy] = markedIn(fields) ?? guessedIn(open) ?? [];
    if (!layouts?.[0] || !chosenBy) return undefined;
    // Branches may disagree, as where only a system message's content can be a string.
    const layout = (layouts.length > 1 && layouts.find((one) => fits(schema, one))) || layouts[0];
    return new MessageField(root, { ...layout, history: historyBeside(layout, open) }, chosenBy);
  }

  /** Whether it is one string, with no role or part around it. */
  get isPlain(): boolean {
    return this.text === this.field;
  }

  /** Where some branches have no message, such as a pressed button: for each that has one, the values that select it. */
  get branches(): Sketch[] | undefined {
    for (let field = this.field; field.parent; field = field.parent) {
      const { parent, name } = field;
      const ways = field.certain.length > 0 ? [] : parent.certain.flatMap(branchesOf).map((node) => new Field([node]));
      if (ways.every(({ keys }) => keys.length === 0 || keys.includes(name))) continue;
      return ways
        .filter(({ keys }) => keys.includes(name))
        .map((way) =>
          way.keys.flatMap((key) => (way.member(key).values?.length === 1 ? [[key, way.member(key).values?.[0]]] : [])),
        )
        .map((tags) => withValue(undefined, parent.path, Object.fromEntries(tags) as Sketch));
    }
    return undefined;
  }

  allows(text: string): boolean {
    return this.text.allows(text) && (this.text.certain.length > 0 || [...text].length <= this.maxLength);
  }
}

function markedIn(fields: Field[]): [MessageLayout[], ChosenBy] | undefined {
  const [root] = fields;
  const [marked, second] = fields.filter((field) => field.declares('message'));
  if (!root || !marked) return undefined;
  if (second) {
    throw invalid(second, `${formatPath(marked.path)} is the message already; keep one x-casewright-is-message`);
  }
  const layouts = isText(marked) && !marked.types.includes('array') ? layoutsOf(root, marked) : layoutsIn(marked);
  if (layouts.length > 0) return [layouts, 'annotation'];
  throw invalid(marked, 'a message must be a string, a message with content or parts, or a list of such messages');
}

/** By name where one says so, the surest and outermost first, and else by shape. */
function guessedIn(fields: Field[]): [MessageLayout[], ChosenBy] | undefined {
  const [root] = fields;
  if (!root) return undefined;
  const named = (names: string[]): Field[] =>
    names.flatMap((name) => fields.filter((field) => nameInWords(field.name) === name));
  const isOutermost = (field: Field): boolean => field.path.length === 1;
  const isInMessage = (field: Field): boolean => SURE_NAMES.includes(nameInWords(field.parent?.name ?? ''));
  const sure = named(SURE_NAMES);
  const compound = fields.filter((field) => COMPOUND_NAME.test(nameInWords(field.name)) && !sure.includes(field));
  // A string, or something with a role. An object with neither may be anything.
  const clear = (field: Field): MessageLayout[] =>
    layoutsIn(field).filter(({ role, textPath }) => role !== undefined || textPath === field.path);
  const rounds: [Field[], (field: Field) => MessageLayout[], ChosenBy][] = [
    [root.types.includes('string') || root.types.includes('array') ? [root] : [], clear, 'name'],
    [compound.some(isOutermost) ? sure.filter(isOutermost) : sure, clear, 'name'],
    [compound, layoutsIn, 'likely name'],
    [named(LIKELY_NAMES).filter((field) => isOutermost(field) || isInMessage(field)), clear, 'likely name'],
    [fields, chatLayoutsIn, 'shape'],
    [sure, layoutsIn, 'likely name'],
  ];
  for (const [candidates, layoutsFor, chosenBy] of rounds) {
    const layouts = candidates.map(layoutsFor).find((found) => found.length > 0);
    if (!layouts?.[0]) continue;
    // A string may have a role beside it.
    const [withRole] = layouts[0].role ? [] : layoutsOf(root, root.at(layouts[0].textPath)).filter(({ role }) => role);
    return [withRole ? [withRole] : layouts, layouts[0].role && chosenBy !== 'shape' ? 'name' : chosenBy];
  }
  return undefined;
}

function layoutsIn(field: Field): MessageLayout[] {
  const item = field.member(0);
  const isOpenList = field.types.includes('array') && item.keys.length === 0 && !item.types.includes('string');
  if (isOpenList && (field.name === 'messages' || field.declares('message'))) return [usualChatAt(field.path)];
  // LangGraph's server can't know a graph's input, which is nearly always a list of messages.
  if (field.name === 'input' && field.keys.length === 0 && field.parent?.keys.includes('assistant_id')) {
    return [usualChatAt([...field.path, 'messages'])];
  }
  return layoutsOf(field);
}

/** Under a name that says nothing, it takes a `role` that is listed, or parts, to show a chat. */
function chatLayoutsIn(field: Field): MessageLayout[] {
  return layoutsOf(field).filter(({ role, textPath }) => {
    if (!role || !['role', 'type'].includes(String(role.path.at(-1)))) return false;
    const isListed = field.at(role.path.slice(field.path.length)).keyword('enum') !== undefined;
    return (isListed && CUSTOMER_ROLE.test(String(role.customer))) || textPath.length > role.path.length;
  });
}

/** A list of messages beside one that is no list holds the turns before it. */
function historyBeside({ path, role }: MessageLayout, fields: Field[]): MessageLayout | undefined {
  if (typeof role?.path.at(-2) === 'number') return undefined;
  return fields
    .filter((field) => field.types.includes('array') && !startsWithPath(field.path, path))
    .flatMap((field) => (/history|conversation|^messages$/i.test(field.name) ? layoutsIn(field) : chatLayoutsIn(field)))
    .find((layout) => typeof layout.role?.path.at(-2) === 'number');
}

function fits(schema: Schema, layout: MessageLayout): boolean {
  const fixed = new MessagePlace(layout).place(undefined, SAMPLE_MESSAGE);
  try {
    schema.fill({
      random: new Random('message'),
      now: '2026-01-01T00:00:00Z',
      locale: 'en',
      fixed,
      isBare: () => true,
    });
    return true;
  } catch (error) {
    if (CasewrightError.isInstance(error)) return false;
    throw error;
  }
}

function invalid(field: Field, fault: string): CasewrightError {
  return new CasewrightError('schema_invalid', `${field.place}: ${fault}`);
}
