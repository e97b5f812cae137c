import { slotsIn, variablesIn } from '../agent/template.js';
import { suggest } from '../base/words.js';
import type { Document } from '../files/read-document.js';
import { re2Of } from '../rules/functions/re2.js';
import { nameOf, type SceneSchema } from '../schema/scene.js';
import type { OwnAnswer } from './customer-format.js';
import { suiteError } from './suite-file.js';

/** The answers under `customer`, once each pattern compiles and each `{{name}}` is a field that the agent may hear of. */
export function checkAnswers(answers: OwnAnswer[], schema: SceneSchema, document: Document): OwnAnswer[] {
  const names = schema.fields.filter(({ field }) => !field.is('ground-truth')).map(({ path }) => nameOf(path));
  for (const [index, { if_asked: source, say }] of answers.entries()) {
    const fault = (key: string, text: string): Error => suiteError(document, ['customer', 'answers', index, key], text);
    const pattern = re2Of(source);
    if ('refusal' in pattern) throw fault('if_asked', `this is no regular expression (${pattern.refusal}); correct it`);
    const unknown = slotsIn(say).find((name) => !names.includes(name.replace(/\[\d+\]/g, '[0]')));
    if (unknown !== undefined) throw fault('say', `unknown field "${unknown}"${suggest(unknown, names)}`);
    const [variable] = variablesIn(say);
    if (variable !== undefined) throw fault('say', `a customer can't read \${${variable}}; write its value`);
  }
  return answers;
}
