import type { Path, Scalar } from '../../core/json.js';
import { isScalar } from '../../core/sketch.js';
import { stemsOf } from '../../core/words.js';
import { isIdName } from '../../schema/plausible-text.js';
import { nameOf, type SceneField, type SceneSchema } from '../../schema/scene.js';
import { isIdentifier } from '../show.js';
import { isDated, typeOfField } from '../typing.js';

/** Something that a draft may speak of: a field, or a quantity that follows from fields. */
export interface Term {
  /** What the model calls it. */
  name: string;
  cel: string;
  /** CEL that must hold before it is read. */
  guards: string[];
  values?: Scalar[];
  description?: string;
}

export type Terms = Record<'listed' | 'flags' | 'numbers' | 'ids' | 'optional', Term[]>;

/** Of a larger schema, the fields that share most words with the spec are offered. */
const MAX_FIELDS = 24;
const MAX_LISTED_FIELDS = 12;
const MAX_VALUES = 30;

export function termsOf(schema: SceneSchema, text: string): Terms {
  const stems = new Set(stemsOf(text));
  const relevance = ({ field }: SceneField): number =>
    stemsOf([field.name, ...(field.values ?? [])].join(' ')).filter((word) => stems.has(word)).length;
  const readable = schema.fields.filter(
    ({ path, field }) =>
      path.every((key) => typeof key === 'string') &&
      !field.is('ground-truth') &&
      path !== schema.localePath &&
      field !== schema.message?.field,
  );
  const offered = new Set(readable.toSorted((a, b) => relevance(b) - relevance(a)).slice(0, MAX_FIELDS));
  const fields = readable.filter((field) => offered.has(field));
  const termOf = ({ path, field }: SceneField): Term => {
    const cel = celFor(path);
    const isOptional = path.some((_, index) => index > 0 && !schema.fieldAt(path.slice(0, index + 1)).isRequired);
    const guards = [
      ...(isOptional ? [presenceOf(path)] : []),
      ...(field.types.includes('null') ? [`${cel} != null`] : []),
    ];
    return {
      name: nameOf(path),
      cel,
      guards,
      values: field.values?.filter(isScalar).slice(0, MAX_VALUES),
      description: field.description,
    };
  };
  const ofType = (type: string): SceneField[] => fields.filter(({ field }) => typeOfField(field) === type);
  const times = fields.filter(({ field }) => isDated(field) && field.name !== 'now').map(termOf);
  return {
    listed: ofType('string')
      .filter(({ field }) => field.values)
      .slice(0, MAX_LISTED_FIELDS)
      .map(termOf),
    flags: ofType('bool').map(termOf),
    numbers: [
      ...ofType('number').map(termOf),
      ...times.flatMap((time) => [
        { ...time, name: `hours since ${time.name}`, cel: `(now - ${time.cel}) / duration("1h")` },
        { ...time, name: `days since ${time.name}`, cel: `(now - ${time.cel}) / duration("24h")` },
      ]),
      ...ofType('list').flatMap((list) => countsOf(list, termOf(list))),
    ],
    ids: ofType('string')
      .filter(({ path, field }) => isIdName(path) && !field.values)
      .map(termOf),
    optional: fields
      .filter(({ field }) => !field.isRequired)
      .map(({ path }) => ({ name: nameOf(path), cel: presenceOf(path), guards: [] })),
  };
}

function countsOf({ field }: SceneField, list: Term): Term[] {
  const item = field.member(0);
  const members =
    item.keys.length > 0
      ? item.keys
          .filter(isIdentifier)
          .map((key) => item.member(key))
          .filter(({ isRequired }) => isRequired)
      : [item];
  const filtered = members.flatMap((member) => {
    const [name, cel] = member === item ? ['', 'item'] : [`${member.name} `, `item.${member.name}`];
    const values = member.values?.filter(isScalar) ?? (typeOfField(member) === 'bool' ? [true, false] : []);
    return values.map((value) => ({
      name: `count of ${list.name} with ${name}${value}`,
      cel: `size(${list.cel}.filter(item, ${cel} == ${JSON.stringify(value)}))`,
    }));
  });
  const counts = [{ name: `count of ${list.name}`, cel: `size(${list.cel})` }, ...filtered.slice(0, MAX_VALUES)];
  return counts.map((count) => ({ ...count, guards: list.guards }));
}

function celFor([, first, ...rest]: Path): string {
  const step = (key: Path[number] | undefined): string =>
    isIdentifier(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return (isIdentifier(String(first)) ? String(first) : `payload${step(first)}`) + rest.map(step).join('');
}

function presenceOf(path: Path): string {
  const cel = celFor(path);
  return `has(${path.length === 2 && path[0] === 'payload' && isIdentifier(cel) ? 'payload.' : ''}${cel})`;
}
