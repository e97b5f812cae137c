import type { Answer, Form } from '../base/form.js';
import type { Json, JsonObject } from '../base/json.js';
import { describeForm } from './describe-form.js';
import { addUsage, noUsage, type OpenModel, type Request, type Traits } from './model.js';

/** Near enough for English and JSON under today's tokenizers. */
const CHARACTERS_PER_TOKEN = 4;

export function estimateTokens({ instructions, examples, prompt, form }: Request): {
  inputTokens: number;
  outputTokens: number;
} {
  const tokensIn = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);
  return {
    inputTokens: tokensIn(instructions + prompt + (examples ? JSON.stringify(examples) : describeForm(form))),
    outputTokens: tokensIn(JSON.stringify(blankReply(form))),
  };
}

/** For a dry run: counts what a job would ask, and answers with blanks that are thrown away. */
export function countingModel(traits: Traits): OpenModel {
  const usage = noUsage();
  return {
    ...traits,
    usage,
    async ask(request) {
      addUsage(usage, { calls: 1, ...estimateTokens(request) });
      return blankReply(request.form);
    },
    async close() {},
  };
}

/** Whether a text is a dry run's, and no model's. */
export function isBlank(text: string): boolean {
  return /^x+$/.test(text);
}

function blankReply(form: Form): JsonObject {
  return Object.fromEntries(form.map(({ key, answer }) => [key, blank(answer)]));
}

function blank(answer: Answer): Json {
  switch (answer.kind) {
    case 'text':
      // Models use about a third of the length that they are allowed.
      return 'x'.repeat(Math.ceil(answer.maxLength / 3));
    case 'number':
      return 1;
    case 'boolean':
      return true;
    case 'choice':
      return answer.values[0] ?? null;
    case 'list':
      return [blank(answer.item)];
    case 'record':
      return blankReply(answer.questions);
    case 'either':
      return blank(answer.options[0] as Answer);
  }
}
