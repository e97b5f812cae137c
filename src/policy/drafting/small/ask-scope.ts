import { choiceQuestion } from '../../../base/form.js';
import { constantsIn, pathsReadBy } from '../../../rules/language/expression.js';
import { expressionsOf, type Rule } from '../../../rules/language/rule.js';
import { celFor } from '../describe-fields.js';
import type { Drafting } from '../draft.js';
import { askSmall, fieldsShown } from './small-request.js';

/** The kind of request that a policy is about: a field, by its name in a rule, and one of its values. */
export interface RequestKind {
  field: string;
  value: string;
}

const NONE = 'none';

/** A small model always finds some field, so its word counts only where its own draft could do without that field. */
export async function askScope(drafting: Drafting, draft: Rule): Promise<RequestKind | undefined> {
  const named = constantsIn(expressionsOf(draft), 'string');
  const read = pathsReadBy(expressionsOf(draft)).map(celFor);
  const listed = fieldsShown(drafting).flatMap(({ path, field }) => {
    const values = field.values?.filter((value) => typeof value === 'string') ?? [];
    const isPlain = values.length > 1 && field.isRequired && path.every((key) => typeof key === 'string');
    return isPlain ? [{ name: celFor(path), values, used: values.filter((value) => named.includes(value)) }] : [];
  });
  const spare = listed.filter(({ name, used }) => used.length <= 1 && read.some((other) => other !== name));
  if (spare.length === 0) return undefined;

  const { field } = await askSmall(
    drafting,
    'Which field names the kind of request, that is, what the customer wants to do?',
    [choiceQuestion('field', [...listed.map(({ name }) => name), NONE])],
  );
  const chosen = spare.find(({ name }) => name === field);
  if (!chosen) return undefined;
  const { value } = await askSmall(drafting, `Which ${chosen.name} is the policy about?`, [
    choiceQuestion('value', chosen.values),
  ]);
  return chosen.used.every((one) => one === value) ? { field: chosen.name, value: String(value) } : undefined;
}
