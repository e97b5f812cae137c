import type { Answer, Form, Question } from '../core/form.js';
import type { JsonObject } from '../core/json.js';
import type { FormLimits, Model, Request } from './model.js';

const EARLIER_ANSWERS_LENGTH = 1500;

/** Asks once, or in several parts when the form is more than the provider takes. Each part sees the latest answers. */
export async function askInParts(model: Model, request: Request): Promise<JsonObject> {
  let answers: JsonObject = {};
  for (const form of split(request.form, model.limits)) {
    const earlier =
      Object.keys(answers).length > 0
        ? `\nAlready chosen: ${JSON.stringify(answers).slice(-EARLIER_ANSWERS_LENGTH)}`
        : '';
    answers = { ...answers, ...(await model.ask({ ...request, form, prompt: request.prompt + earlier })) };
  }
  return answers;
}

function split(form: Form, limits: FormLimits): Form[] {
  const parts: Form[] = [];
  for (const question of form) {
    const last = parts.at(-1);
    const size = total([...(last ?? []), question].map(sizeOfQuestion));
    const fits = size.properties <= limits.properties && size.unions <= limits.unions && size.choices <= limits.choices;
    if (last && fits) last.push(question);
    else parts.push([question]);
  }
  return parts;
}

function sizeOfQuestion({ answer, nullable }: Question): FormLimits {
  return total([sizeOf(answer), { properties: 1, unions: nullable ? 1 : 0 }]);
}

function sizeOf(answer: Answer): FormLimits {
  if (answer.kind === 'list') return sizeOf(answer.item);
  if (answer.kind === 'record') return total(answer.questions.map(sizeOfQuestion));
  if (answer.kind === 'either') return total([...answer.options.map(sizeOf), { unions: 1 }]);
  return total([{ choices: answer.kind === 'choice' ? answer.values.length : 0 }]);
}

function total(sizes: Partial<FormLimits>[]): FormLimits {
  const sum = (key: keyof FormLimits): number => sizes.reduce((count, size) => count + (size[key] ?? 0), 0);
  return { properties: sum('properties'), unions: sum('unions'), choices: sum('choices') };
}
