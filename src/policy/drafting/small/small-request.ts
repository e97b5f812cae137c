import type { Form } from '../../../base/form.js';
import type { JsonObject } from '../../../base/json.js';
import { Random } from '../../../base/random.js';
import { shorten } from '../../../base/words.js';
import { isDated, typeOfField } from '../../../rules/language/typing.js';
import type { Field } from '../../../schema/field.js';
import type { SceneField } from '../../../schema/scene.js';
import { celFor, readableFields } from '../describe-fields.js';
import type { Drafting } from '../draft.js';

// Every question to a small model starts with the same few words, which it then reads only once.

const MAX_FIELDS = 16;
const MAX_VALUES = 12;
const MAX_DESCRIPTION = 100;

export function fieldsShown({ suite, spec }: Drafting): SceneField[] {
  const { schema } = suite.rulebook;
  return readableFields(schema, spec.text, MAX_FIELDS).filter(({ path }) => path !== schema.localePath);
}

/** A field's type as JavaScript's programmers write it. */
export function typeInWords(field: Field): string {
  const values = field.values?.slice(0, MAX_VALUES).map((value) => (typeof value === 'string' ? `'${value}'` : value));
  const types = field.types.map((type) => (type === 'string' && isDated(field) ? 'Date' : type));
  return (values && typeOfField(field) !== 'bool' ? values : types).map(String).join(' | ');
}

export function askSmall(drafting: Drafting, prompt: string, form: Form): Promise<JsonObject> {
  const { spec, model, seed, signal } = drafting;
  const fields = fieldsShown(drafting).map(({ path, field }) => {
    const about = field.description ? ` (${shorten(field.description.replace(/\s+/g, ' '), MAX_DESCRIPTION)})` : '';
    return `${celFor(path)}${field.isRequired ? '' : '?'}: ${typeInWords(field)}${about}`;
  });
  const instructions = `You apply a policy exactly as it is written.\n\nFields:\n${fields.join('\n')}\n\nPolicy: ${spec.text.trim()}\n`;
  return model.ask({ instructions, prompt, form, seed: new Random(seed, prompt).seed(), signal });
}
