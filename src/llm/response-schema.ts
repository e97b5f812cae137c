import { CasewrightError } from '../base/errors.js';
import type { Answer, Form, Question } from '../base/form.js';
import { getOwn, isObject, type Json, type JsonObject, type Scalar } from '../base/json.js';

/**
 * The form as a JSON Schema in the subset that all providers share: closed objects, every property required, enums of
 * strings, `anyOf` below the root, and no bounds, patterns or formats. Descriptions carry those instead.
 */
export function responseSchema(form: Form): JsonObject {
  return {
    type: 'object',
    properties: Object.fromEntries(form.map((question) => [question.key, questionSchema(question)])),
    required: form.map(({ key }) => key),
    additionalProperties: false,
  };
}

function questionSchema({ answer, description, nullable }: Question): JsonObject {
  const schema = answerSchema(answer);
  const format = answer.kind === 'text' && answer.format ? `An RFC 3339 ${answer.format}.` : '';
  const words = [description, format].filter(Boolean).join(' ');
  return { ...(nullable ? { anyOf: [schema, { type: 'null' }] } : schema), ...(words && { description: words }) };
}

function answerSchema(answer: Answer): JsonObject {
  switch (answer.kind) {
    case 'text':
      return { type: 'string' };
    case 'number':
      return { type: answer.integer ? 'integer' : 'number' };
    case 'boolean':
      return { type: 'boolean' };
    case 'choice':
      return { type: 'string', enum: labelsOf(answer.values) };
    case 'list':
      return { type: 'array', items: answerSchema(answer.item) };
    case 'record':
      return responseSchema(answer.questions);
    case 'either':
      return { anyOf: answer.options.map(answerSchema) };
  }
}

/** Each value as a distinct, non-empty string without quotes or line breaks. */
function labelsOf(values: Scalar[]): string[] {
  const plain = values.map(
    (value) =>
      String(value)
        .replace(/["\\\p{Cc}]/gu, ' ')
        .slice(0, 100) || '(empty)',
  );
  return plain.map((label, index) => (plain.indexOf(label) === index ? label : `${label} (${index + 1})`));
}

/** The model's reply with labels turned back into values. Throws where the reply doesn't fit the form. */
export function readReply(form: Form, reply: unknown): JsonObject {
  const entries = form.map(({ key, answer, nullable }): [string, Json] => {
    const raw = isObject(reply) ? getOwn(reply, key) : undefined;
    const value = nullable && raw === null ? null : readAnswer(answer, raw);
    if (value !== undefined) return [key, value];
    const fault = raw === undefined ? `lacks "${key}"` : `has ${JSON.stringify(raw).slice(0, 60)} for "${key}"`;
    throw new CasewrightError(
      'model_failed',
      `the model's reply ${fault}; use a model that supports structured output`,
    );
  });
  return Object.fromEntries(entries);
}

function readAnswer(answer: Answer, raw: Json | undefined): Json | undefined {
  switch (answer.kind) {
    case 'text':
      return typeof raw === 'string' ? raw : undefined;
    case 'number':
      return Number.isFinite(raw) ? raw : undefined;
    case 'boolean':
      return typeof raw === 'boolean' ? raw : undefined;
    case 'choice': {
      // Anthropic may change the letter case of an enum value.
      const labels = labelsOf(answer.values);
      const exact = labels.indexOf(String(raw));
      return answer.values[
        exact >= 0 ? exact : labels.findIndex((label) => label.toLowerCase() === String(raw).toLowerCase())
      ];
    }
    case 'list': {
      const items = Array.isArray(raw) ? raw.map((item) => readAnswer(answer.item, item)) : undefined;
      return items?.every((item) => item !== undefined) ? items : undefined;
    }
    case 'record':
      try {
        return readReply(answer.questions, raw);
      } catch {
        return undefined;
      }
    case 'either':
      return answer.options.map((option) => readAnswer(option, raw)).find((value) => value !== undefined);
  }
}
