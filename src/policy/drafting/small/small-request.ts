import type { Form } from '../../../base/form.js';
import type { JsonObject } from '../../../base/json.js';
import { Random } from '../../../base/random.js';
import { shorten } from '../../../base/words.js';
import { isDated, typeOfField } from '../../../rules/language/typing.js';
import type { Field } from '../../../schema/field.js';
import type { SceneField } from '../../../schema/scene.js';
import { celFor, readableFields } from '../describe-fields.js';
import type { Drafting } from '../draft.js';

export const ROLE = 'You apply a policy exactly as it is written.';

/** The kind of request that a policy is about: a field, by its name in a rule, and one of its values. */
export interface RequestKind {
  field: string;
  value: string;
}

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

/** With a `scope`, its field is shown with that value alone, or the model would make up rules for the others. */
export function fieldsAndPolicy(drafting: Drafting, scope?: RequestKind): string {
  const fields = fieldsShown(drafting).map(({ path, field }) => {
    const name = celFor(path);
    if (name === scope?.field) return `${name}: always '${scope.value}'`;
    const about = field.description ? ` (${shorten(field.description.replace(/\s+/g, ' '), MAX_DESCRIPTION)})` : '';
    return `${name}${field.isRequired ? '' : '?'}: ${typeInWords(field)}${about}`;
  });
  return `Fields:\n${fields.join('\n')}\n\nPolicy: ${drafting.spec.text.trim()}\n`;
}

/** Its questions all start with the same words, which it then reads only once. */
export function askSmall(drafting: Drafting, prompt: string, form: Form): Promise<JsonObject> {
  const { model, seed, signal } = drafting;
  const instructions = `${ROLE}\n\n${fieldsAndPolicy(drafting)}`;
  return model.ask({ instructions, prompt, form, seed: new Random(seed, prompt).seed(), signal });
}
