import { type Answer, type FormSize, fitsIn, type Question } from '../base/form.js';
import { isObject, type Json, type Path, type Scalar } from '../base/json.js';
import { ABSENT, isScalar, type Sketch } from '../base/sketch.js';
import { findPhrase, stemsOf } from '../base/words.js';
import type { Field } from '../schema/field.js';
import { type JsonType, typeOf } from '../schema/node.js';

/** A field lowered to what a model can answer, with the way back. */
export interface Lowered {
  answer: Answer;
  lift(reply: Json): Sketch;
}

export interface OpenField extends Lowered {
  path: Path;
  field: Field;
  /** What a null reply means, where one is allowed. */
  nullMeans?: null | typeof ABSENT;
}

const MAX_TEXT = 200;
const MAX_CHOICES = 40;
const MAX_ITEMS = 8;
/** A record can't be sent in parts, so it must fit every provider whole. Code fills the members that are left over. */
const RECORD_LIMITS: FormSize = { properties: 24, unions: 14, choices: 250 };
/** A record inside another leaves room for its neighbours. */
const INNER_RECORD_LIMITS: FormSize = { properties: 8, unions: 6, choices: 100 };

/** `depth` is how many lists and records may still nest. `story` ranks the values of a long enum. */
export function lowerField(field: Field, story: string, depth: number, as?: JsonType): Lowered | undefined {
  const same = (answer: Answer): Lowered => ({ answer, lift: (reply) => reply });
  const values = field.values?.filter((value): value is Scalar => isScalar(value) && value !== null);
  if (values?.length === 0) return undefined;
  if (values && !values.every((value) => typeof value === 'boolean')) {
    return same({ kind: 'choice', values: shortlist(values, story) });
  }
  const types = field.types.filter((type) => type !== 'null');
  const type = as ?? (['string', 'number'] as const).find((widest) => types.includes(widest)) ?? types[0] ?? 'string';
  if (type === 'boolean') return same({ kind: 'boolean' });
  if (type === 'integer' || type === 'number') return same({ kind: 'number', integer: !types.includes('number') });
  if (type === 'string') return same(textAnswer(field));
  if (depth === 0) return undefined;
  if (type === 'array') return field.keyword('prefixItems') ? undefined : lowerList(field, story, depth);
  return field.keys.length > 0 ? lowerRecord(field, story, depth) : lowerMap(field, story, depth);
}

export function lowerValue(field: Field, value: Json): Lowered | undefined {
  return lowerField(field, '', 0, typeOf(value));
}

function textAnswer(field: Field): Answer {
  const format = field.keyword('format');
  const maxLength = Math.min(MAX_TEXT, field.keyword('maxLength') ?? Infinity);
  return { kind: 'text', maxLength, ...((format === 'date' || format === 'date-time') && { format }) };
}

function shortlist(values: Scalar[], story: string): Scalar[] {
  if (values.length <= MAX_CHOICES) return values;
  const stems = stemsOf(story);
  const mentioned = values.filter((value) => findPhrase(stems, String(value)) >= 0);
  return [...new Set([...mentioned, ...values])].slice(0, mentioned.length > 0 ? MAX_CHOICES : 250);
}

function lowerList(field: Field, story: string, depth: number): Lowered | undefined {
  const item = lowerField(field.member(0), story, depth - 1);
  const maxItems = Math.min(MAX_ITEMS, field.keyword('maxItems') ?? Infinity);
  if (!item || maxItems === 0) return undefined;
  const answer: Answer = {
    kind: 'list',
    item: item.answer,
    minItems: Math.min(maxItems, field.keyword('minItems') ?? 0),
    maxItems,
  };
  return { answer, lift: (reply) => (reply as Json[]).map(item.lift) };
}

function lowerRecord(field: Field, story: string, depth: number): Lowered | undefined {
  const members: OpenField[] = [];
  const byNeed = field.keys.map((key) => field.member(key)).sort((a, b) => Number(b.isRequired) - Number(a.isRequired));
  for (const member of byNeed.slice(0, RECORD_LIMITS.properties)) {
    const lowered = lowerField(member, story, Math.min(depth - 1, 1));
    if (!lowered) continue;
    const next: OpenField = { ...lowered, path: member.path.slice(-1), field: member, nullMeans: nullMeaning(member) };
    const form = [...members, next].map(({ answer, nullMeans }) => ({ answer, nullable: nullMeans !== undefined }));
    if (fitsIn(depth > 1 ? RECORD_LIMITS : INNER_RECORD_LIMITS, form)) members.push(next);
  }
  if (members.length === 0) return undefined;
  const questions = questionsFor(members, (path) => String(path[0]));
  const lift = (reply: Json): Sketch =>
    Object.fromEntries(liftReplies(members, questions, reply).map(([{ field }, value]) => [field.name, value]));
  return { answer: { kind: 'record', questions }, lift };
}

/** No provider takes an open object, so a map travels as a list of entries. */
function lowerMap(field: Field, story: string, depth: number): Lowered | undefined {
  const value = depth > 1 ? lowerField(field.member('key'), story, 0) : undefined;
  if (!value) return undefined;
  const questions: Question[] = [
    { key: 'key', answer: { kind: 'text', maxLength: 40 } },
    { key: 'value', answer: value.answer },
  ];
  return {
    answer: { kind: 'list', item: { kind: 'record', questions }, minItems: 0, maxItems: MAX_ITEMS },
    lift: (reply) =>
      Object.fromEntries(
        (reply as { key: string; value: Json }[]).map((entry) => [entry.key, value.lift(entry.value)]),
      ),
  };
}

export function nullMeaning(field: Field): OpenField['nullMeans'] {
  if (!field.isRequired) return ABSENT;
  return field.types.includes('null') ? null : undefined;
}

/** One question for each field. */
export function questionsFor(fields: OpenField[], nameOf: (path: Path) => string): Question[] {
  const names = fields.map(({ path }) => nameOf(path));
  const keys = keysFor(names);
  return fields.map(({ field, answer, nullMeans }, index) => {
    const [name = '', key = ''] = [names[index], keys[index]];
    const description = [/[^ -~]/.test(name) ? `"${name}".` : '', ...hintsFor(field, answer)].filter(Boolean).join(' ');
    return { key, answer, nullable: nullMeans !== undefined, ...(description && { description }) };
  });
}

/** For each name, a key of its own that every provider accepts. */
export function keysFor(names: string[], taken: string[] = []): string[] {
  const keys = new Set(taken);
  return names.map((name) => {
    const plain =
      name
        .normalize('NFKD')
        .replace(/\p{M}|\]/gu, '')
        .replace(/[^\w.-]/g, '_')
        .replace(/^_+|_+$/g, '')
        .slice(-60) || 'value';
    let key = /^\d+$|^constructor$/.test(plain) ? `field_${plain}` : plain;
    for (let count = 2; keys.has(key); count++) key = `${plain}_${count}`;
    keys.add(key);
    return key;
  });
}

/** One of Casewright's own questions, renamed if a field of the user's has its key. */
export function besides(questions: Question[], own: Question): Question {
  return questions.some(({ key }) => key === own.key) ? besides(questions, { ...own, key: `case_${own.key}` }) : own;
}

/** What the schema says that the form can't enforce. */
function hintsFor(field: Field, answer: Answer): (string | undefined | false)[] {
  const [min, max] = [
    field.keyword('minimum') ?? field.keyword('exclusiveMinimum'),
    field.keyword('maximum') ?? field.keyword('exclusiveMaximum'),
  ];
  const [pattern, format, example, fallback] = [
    field.keyword('pattern'),
    field.keyword('format'),
    field.keyword('examples')?.[0],
    field.keyword('default'),
  ];
  const shown = (value: Json): string => JSON.stringify(value).slice(0, 80);
  return [
    (field.description ?? field.parent?.keyword('items')?.description)?.replace(/\s+/g, ' ').slice(0, 400),
    answer.kind === 'number' && min !== undefined && `At least ${min}.`,
    answer.kind === 'number' && max !== undefined && max < 1e9 && `At most ${max}.`,
    answer.kind === 'text' && answer.maxLength < MAX_TEXT && `At most ${answer.maxLength} characters.`,
    answer.kind === 'text' && !answer.format && format && `Format: ${format}.`,
    pattern && pattern.length <= 80 && `Pattern: ${pattern}`,
    example !== undefined && `Example: ${shown(example)}.`,
    fallback !== undefined && fallback !== null && `Default: ${shown(fallback)}.`,
  ];
}

export function liftReplies(fields: OpenField[], questions: Question[], replies: Json): [OpenField, Sketch][] {
  return fields.map((field, index) => {
    const reply = isObject(replies) ? (replies[questions[index]?.key ?? ''] ?? null) : null;
    return [field, reply === null ? field.nullMeans : field.lift(reply)];
  });
}
