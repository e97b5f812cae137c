import { choiceQuestion, textQuestion } from '../../../base/form.js';
import { wordsOf } from '../../../base/words.js';
import type { Type } from '../../../rules/language/expression.js';
import { typeOfField } from '../../../rules/language/typing.js';
import { nameOf, type SceneField } from '../../../schema/scene.js';
import { answerFields } from '../describe-fields.js';
import type { Drafting } from '../draft.js';
import { askSmall, typeInWords } from './small-request.js';

/** The one result that a small model's draft works out. */
export interface Decided {
  name: string;
  type: Type;
  /** Its type, as the model is told it. */
  inWords: string;
  /** Those that the schema lists. */
  values?: SceneField['field']['values'];
}

const NOTHING = 'none of these';
const KINDS: Record<string, Pick<Decided, 'type' | 'inWords'>> = {
  'yes or no': { type: 'bool', inWords: 'boolean' },
  'an amount': { type: 'number', inWords: 'number' },
  'a category': { type: 'string', inWords: 'string' },
};

/** What the policy decides, if the model finds that it decides anything. */
export async function askResult(drafting: Drafting): Promise<Decided | undefined> {
  const { suite, spec } = drafting;
  const answers = answerFields(suite.rulebook.schema).map(({ path, field }) => ({
    name: nameOf(path),
    type: typeOfField(field),
    inWords: typeInWords(field),
    values: field.values,
  }));
  const named = answers.find(({ name }) => spec.text.includes(name));
  if (named || (answers.length === 1 && suite.specs.length === 1)) return named ?? answers[0];
  if (answers.length > 0) {
    const form = [choiceQuestion('decides', [...answers.map(({ name }) => name), NOTHING])];
    const { decides } = await askSmall(drafting, 'Which of these does the policy decide?', form);
    return answers.find(({ name }) => name === decides);
  }
  const reply = await askSmall(drafting, 'What does the policy work out from the fields?', [
    choiceQuestion('kind', [...Object.keys(KINDS), NOTHING]),
    textQuestion('name', 'A variable name for it.', 30),
  ]);
  const kind = KINDS[String(reply.kind)];
  const name = wordsOf(String(reply.name)).join('_').toLowerCase();
  const isFree = name !== '' && !suite.rulebook.schema.payload.root.keys.includes(name);
  return kind && { ...kind, name: isFree ? name : 'result' };
}
