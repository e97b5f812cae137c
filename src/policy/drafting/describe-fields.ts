import { formatPath, type Path } from '../../base/json.js';
import { shorten, stemsOf } from '../../base/words.js';
import { isIdentifier } from '../../rules/language/show.js';
import type { Field } from '../../schema/field.js';
import type { SceneField, SceneSchema } from '../../schema/scene.js';

const MAX_VALUES = 60;
const MAX_DESCRIPTION = 300;
const BOUNDS = [
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'exclusiveMaximum',
  'multipleOf',
  'minItems',
  'maxItems',
] as const;

/** The fields that a rule may read. Of more than `limit`, those that share most words with the text. */
export function readableFields(schema: SceneSchema, text: string, limit: number): SceneField[] {
  const stems = new Set(stemsOf(text));
  const relevance = ({ path, field }: SceneField): number =>
    stemsOf([...path.slice(1), ...(field.values ?? [])].join(' ')).filter((word) => stems.has(word)).length;
  const readable = schema.fields.filter(
    (one) =>
      !one.field.is('ground-truth') &&
      (!schema.isPlumbing(one.path) || (schema.isInKnob(one.path) && relevance(one) > 0)),
  );
  const offered = new Set(readable.toSorted((a, b) => relevance(b) - relevance(a)).slice(0, limit));
  return readable.filter((field) => offered.has(field));
}

/** The fields in which the schema keeps the right answer. */
export function answerFields({ fields }: SceneSchema): SceneField[] {
  return fields.filter(
    ({ path, field }) =>
      field.is('ground-truth') && field.keys.length === 0 && path.every((key) => typeof key === 'string'),
  );
}

/** How a rule names the field at a scene path. */
export function celFor([part, ...keys]: Path): string {
  const step = (key: Path[number]): string => {
    if (typeof key === 'number') return '[i]';
    return isIdentifier(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  };
  const steps = keys.map(step).join('');
  return steps.startsWith('.') ? steps.slice(1) : `${part}${steps}`;
}

export function fieldLine(name: string, field: Field): string {
  const { values, description } = field;
  const listed = values?.slice(0, MAX_VALUES).map((value) => JSON.stringify(value));
  const traits = [
    listed
      ? `one of ${listed.join(', ')}${values && values.length > MAX_VALUES ? ', ...' : ''}`
      : field.types.join(' or '),
    field.keyword('format'),
    ...BOUNDS.map((bound) => field.keyword(bound) !== undefined && `${bound} ${field.keyword(bound)}`),
    !field.isRequired && 'may be absent',
  ];
  const about = description ? `: ${shorten(description.replace(/\s+/g, ' '), MAX_DESCRIPTION)}` : '';
  return `- ${name} (${traits.filter(Boolean).join('; ') || 'any value'})${about}`;
}

/** A line for each field below a root, such as a tool's arguments. */
export function memberLines(root: Field, limit: number): string[] {
  return root
    .descendants(limit)
    .slice(0, limit)
    .map((field) => fieldLine(formatPath(field.path), field));
}
