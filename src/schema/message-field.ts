import { CasewrightError } from '../core/errors.js';
import { formatPath, getAt, type Json, type Path } from '../core/json.js';
import type { Sketch } from '../core/sketch.js';
import { nameInWords } from '../core/words.js';
import type { Field } from './field.js';
import { patternOf } from './pattern.js';

const SURE_NAMES = [
  'user message',
  'customer message',
  'message',
  'messages',
  'user input',
  'user query',
  'user prompt',
  'utterance',
  'chat input',
  'mensaje',
  'nachricht',
  'messaggio',
  'mensagem',
  'meddelande',
  'bericht',
];
/** These often hold what the user says, and often something else, such as a search term. */
const LIKELY_NAMES = [
  'question',
  'prompt',
  'query',
  'input',
  'text',
  'content',
  'conversation',
  'pregunta',
  'frage',
  'domanda',
  'pergunta',
  'fråga',
  'vraag',
];

const ALL_NAMES = [...SURE_NAMES, ...LIKELY_NAMES];

/** The field that carries what the user says: a string, or a list of `{role, content}`. */
export class MessageField {
  /** The string itself. */
  readonly text: Field;

  private constructor(
    readonly field: Field,
    readonly chosenBy: 'annotation' | 'name' | 'likely name',
  ) {
    this.text = isChat(field) ? field.at([0, 'content']) : field;
  }

  static find(root: Field): MessageField | undefined {
    const fields = [root, ...root.descendants()];
    const [marked, second] = fields.filter((field) => field.declares('message'));
    if (second) {
      throw invalid(
        second,
        `${formatPath(marked?.path ?? [])} is the message already; keep one x-casewright-is-message`,
      );
    }
    if (marked && !isChat(marked) && !isText(marked)) {
      throw invalid(marked, 'a message must be a string, or a list of {role, content}');
    }
    if (marked) return new MessageField(marked, 'annotation');
    if (root.types.includes('string') && isFreeText(root)) return new MessageField(root, 'name');
    if (isChat(root)) return new MessageField(root, 'name');

    const candidates = fields.filter(
      (field) =>
        field.path.length <= 2 &&
        field.path.every((key) => typeof key === 'string') &&
        ALL_NAMES.includes(nameInWords(field.name)) &&
        (isChat(field) || isFreeText(field)) &&
        !field.is('session-wide') &&
        !field.is('ground-truth'),
    );
    for (const name of ALL_NAMES) {
      const isSure = SURE_NAMES.includes(name);
      const match = candidates.find(
        (field) => nameInWords(field.name) === name && (isSure || field.path.length === 1 || isInMessage(field)),
      );
      if (match) return new MessageField(match, isSure ? 'name' : 'likely name');
    }
    return undefined;
  }

  get path(): Path {
    return this.field.path;
  }

  /** The field's whole value for an opening message. Without `text`, the words stay open. */
  holding(text?: string): Sketch {
    if (this.text === this.field) return text;
    const roles = this.field.at([0, 'role']).values ?? ['user'];
    const role = roles.find((value) => /^(user|human|customer)$/i.test(String(value))) ?? roles[0];
    return [{ role, content: text }];
  }

  read(payload: Json): string | undefined {
    const text = getAt(payload, this.text.path);
    return typeof text === 'string' ? text : undefined;
  }
}

function isText(field: Field): boolean {
  return field.types.includes('string') || field.types.length === 0;
}

function isFreeText(field: Field): boolean {
  const isRoomy = (field.keyword('maxLength') ?? Infinity) >= 20;
  const takesProse = patternOf(field.keyword('pattern') ?? '').test('Hello, can you help?');
  return isText(field) && isRoomy && takesProse && !field.values && field.keyword('format') === undefined;
}

function isChat(field: Field): boolean {
  return field.types.includes('array') && field.member(0).keys.includes('role') && isText(field.at([0, 'content']));
}

function isInMessage(field: Field): boolean {
  return SURE_NAMES.includes(nameInWords(field.parent?.name ?? ''));
}

function invalid(field: Field, fault: string): CasewrightError {
  return new CasewrightError('schema_invalid', `${field.place}: ${fault}`);
}
