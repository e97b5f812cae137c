import type { Answer, Form } from '../base/form.js';

/** The form in words, for servers and grammars that enforce a schema without showing it to the model. */
export function describeForm(form: Form): string {
  return `Reply in JSON with these fields:\n${lines(form, '').join('\n')}`;
}

function lines(form: Form, indent: string): string[] {
  return form.flatMap(({ key, description, answer, nullable }) => {
    const isPlainText = answer.kind === 'text' && !answer.format && !nullable;
    const orNull = nullable ? ' or null' : '';
    const type = isPlainText ? '' : ` (${typeName(answer)}${orNull})`;
    const inner = answer.kind === 'list' ? answer.item : answer;
    const line = `${indent}- ${key}${type}${description ? `: ${description}` : ''}`;
    return [line, ...(inner.kind === 'record' ? lines(inner.questions, `${indent}  `) : [])];
  });
}

function typeName(answer: Answer): string {
  switch (answer.kind) {
    case 'text':
      return answer.format ?? 'text';
    case 'number':
      return answer.integer ? 'integer' : 'number';
    case 'boolean':
      return 'true or false';
    case 'choice':
      return answer.values.map((value) => JSON.stringify(value)).join(' | ');
    case 'list':
      return `list of ${typeName(answer.item)}`;
    default:
      return 'object';
  }
}
