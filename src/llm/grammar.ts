import type { Answer, Question } from '../base/form.js';

const SHARED_RULES = String.raw`
character ::= [^"\\\x00-\x1F\x7F] | "\\" ["\\n]
integer ::= "-"? ("0" | [1-9] [0-9]{0,14})
number ::= integer ("." [0-9]{1,9})?
date ::= [12] [0-9]{3} "-" ("0" [1-9] | "1" [0-2]) "-" ("0" [1-9] | [12] [0-9] | "3" [01])
time ::= ([01] [0-9] | "2" [0-3]) ":" [0-5] [0-9] ":" [0-5] [0-9] ("Z" | [+-] [01] [0-9] ":" [0-5] [0-9])`;

/**
 * A GBNF grammar for one answer, with the space before it and the comma or brace after it, since tokens span those.
 * Every repetition is bounded, so a model that rambles still ends. Unlike the runtime's own converter, it admits no
 * indentation, which would cost a token a line.
 */
export function grammarFor(question: Question): string {
  const value =
    openingOf(question) === '' ? `" " ${questionRule(question)}` : questionRule(question).slice(QUOTE.length);
  return `root ::= ${value} ("," | "}" | "\\n")${SHARED_RULES}`;
}

/** How the answer is sure to start. Code writes that, and saves the model a pass. */
export function openingOf({ answer, nullable }: Question): string {
  return answer.kind === 'text' && !nullable ? ' "' : '';
}

const QUOTE = String.raw`"\""`;

/** JSON's escapes are GBNF's too. */
const literal = (text: string): string => JSON.stringify(text);
const oneOf = (rules: string[]): string => `(${rules.join(' | ')})`;

function questionRule({ answer, nullable }: Question): string {
  return nullable ? oneOf([rule(answer), '"null"']) : rule(answer);
}

function rule(answer: Answer): string {
  switch (answer.kind) {
    case 'text': {
      const body = {
        date: 'date',
        'date-time': 'date "T" time',
        none: `character{${Math.min(1, answer.maxLength)},${answer.maxLength}}`,
      };
      return `${QUOTE} ${body[answer.format ?? 'none']} ${QUOTE}`;
    }
    case 'number':
      return answer.integer ? 'integer' : 'number';
    case 'boolean':
      return '("true" | "false")';
    case 'choice':
      return oneOf(answer.values.map((value) => literal(JSON.stringify(value))));
    case 'list': {
      const { minItems, maxItems } = answer;
      const item = `(${rule(answer.item)})`;
      const more = maxItems > 1 ? ` (", " ${item}){${Math.max(0, minItems - 1)},${maxItems - 1}}` : '';
      return `"[" (${item}${more})${minItems === 0 ? '?' : ''} "]"`;
    }
    case 'record': {
      const members = answer.questions.map((question) => `${literal(`"${question.key}": `)} ${questionRule(question)}`);
      return `"{" ${members.join(' ", " ')} "}"`;
    }
    case 'either':
      return oneOf(answer.options.map(rule));
  }
}
