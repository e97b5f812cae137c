import { choiceQuestion } from '../../../base/form.js';
import { findPhrase, stemsOf } from '../../../base/words.js';
import { constantsIn, pathsReadBy } from '../../../rules/language/expression.js';
import { expressionsOf, type Rule } from '../../../rules/language/rule.js';
import { celFor } from '../describe-fields.js';
import type { Drafting } from '../draft.js';
import { askSmall, fieldsShown, type RequestKind } from './small-request.js';

const NONE = 'none';

/**
 * A small model always finds some field. So its word counts only where its draft reads other fields too, and where the
 * draft and the text do not both name another of that field's values.
 */
export async function askScope(drafting: Drafting, draft: Rule): Promise<RequestKind | undefined> {
  const text = stemsOf(drafting.spec.text);
  const named = constantsIn(expressionsOf(draft), 'string').filter((value) => findPhrase(text, String(value)) >= 0);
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
