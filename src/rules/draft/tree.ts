import { type Answer, choiceQuestion, type Question } from '../../core/form.js';
import type { Json, JsonObject } from '../../core/json.js';
import type { Term, Terms } from './terms.js';

// The tree that a model fills in: rows of conditions, each with a result. Every node is typed by the schema, so
// whatever the model answers prints as CEL that parses and type-checks.

const OPERATORS: Record<string, string> = {
  'at most': '<=',
  'less than': '<',
  'at least': '>=',
  'more than': '>',
  exactly: '==',
};
const PLAIN = 'nothing';

const record = (...questions: Question[]): Answer => ({ kind: 'record', questions });
const namesOf = (terms: Term[]): string[] => terms.map(({ name }) => name);
const NUMBER: Question = { key: 'number', answer: { kind: 'number', integer: false } };

export function conditionNode({ listed, flags, numbers, ids, optional }: Terms): Answer | undefined {
  const options = [
    ...listed.map(({ name, values = [] }) =>
      record(choiceQuestion('field', [name]), choiceQuestion('is', ['one of', 'none of']), {
        key: 'values',
        answer: {
          kind: 'list',
          item: { kind: 'choice', values },
          minItems: 1,
          maxItems: Math.max(1, values.length - 1),
        },
      }),
    ),
    flags.length > 0 && record(choiceQuestion('field', namesOf(flags)), { key: 'is', answer: { kind: 'boolean' } }),
    numbers.length > 0 &&
      record(
        choiceQuestion('field', namesOf(numbers)),
        choiceQuestion('is', Object.keys(OPERATORS)),
        NUMBER,
        choiceQuestion('times', [PLAIN, ...namesOf(numbers)]),
      ),
    ids.length > 1 &&
      record(
        choiceQuestion('field', namesOf(ids)),
        choiceQuestion('is', ['the same as', 'different from']),
        choiceQuestion('other', namesOf(ids)),
      ),
    optional.length > 0 &&
      record(choiceQuestion('field', namesOf(optional)), choiceQuestion('is', ['present', 'absent'])),
  ].filter((option) => option !== false);
  return options.length > 1 ? { kind: 'either', options } : options[0];
}

/** A number is a sum of terms, each a constant times at most one field. */
export function sumNode({ numbers }: Terms): Answer {
  const factors = namesOf(numbers.filter(({ guards }) => guards.length === 0));
  return { kind: 'list', item: record(NUMBER, choiceQuestion('times', [PLAIN, ...factors])), minItems: 1, maxItems: 3 };
}

function find(terms: Term[], name: Json | undefined): Term | undefined {
  return terms.find((term) => term.name === name);
}

function product({ number, times }: JsonObject, { numbers }: Terms): string {
  const factor = find(numbers, times);
  return !factor || number === 0 ? String(number) : number === 1 ? factor.cel : `${number} * ${factor.cel}`;
}

export function sumToCel(sum: JsonObject[], terms: Terms): string {
  return (
    sum
      .map((term) => product(term, terms))
      .join(' + ')
      .replaceAll('+ -', '- ') || '0'
  );
}

/** The conditions joined by `&&`, each after the guards that it needs. */
export function conditionsToCel(conditions: JsonObject[], terms: Terms): string {
  return [...new Set(conditions.flatMap((condition) => conjunctsOf(condition, terms)))].join(' && ');
}

function conjunctsOf(condition: JsonObject, terms: Terms): string[] {
  const { field, is, values, other, times } = condition;
  if (is === 'present' || is === 'absent') return [`${is === 'absent' ? '!' : ''}${find(terms.optional, field)?.cel}`];
  const { cel, guards } = find([...terms.listed, ...terms.flags, ...terms.numbers, ...terms.ids], field) as Term;
  if (typeof is === 'boolean') return [...guards, is ? cel : `!${cel}`];
  if (Array.isArray(values)) {
    const listed = [...new Set(values.map((value) => JSON.stringify(value)))];
    if (listed.length === 1) return [...guards, `${cel} ${is === 'one of' ? '==' : '!='} ${listed[0]}`];
    return [...guards, is === 'one of' ? `${cel} in [${listed.join(', ')}]` : `!(${cel} in [${listed.join(', ')}])`];
  }
  const second = find(terms.ids, other);
  if (second) return [...guards, ...second.guards, `${cel} ${is === 'the same as' ? '==' : '!='} ${second.cel}`];
  // "At most 30 times days" is how a small model says "at most 30 days".
  const limit = { ...condition, times: times === field ? PLAIN : (times ?? PLAIN) };
  return [
    ...guards,
    ...(find(terms.numbers, limit.times)?.guards ?? []),
    `${cel} ${OPERATORS[String(is)]} ${product(limit, terms)}`,
  ];
}
