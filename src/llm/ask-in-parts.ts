import { type Form, type FormSize, fitsIn } from '../base/form.js';
import type { JsonObject } from '../base/json.js';
import type { Model, Request } from './model.js';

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

function split(form: Form, limits: FormSize): Form[] {
  const parts: Form[] = [];
  for (const question of form) {
    const last = parts.at(-1);
    if (last && fitsIn(limits, [...last, question])) last.push(question);
    else parts.push([question]);
  }
  return parts;
}
