import { CasewrightError } from '../../core/errors.js';
import type { Answer, Form, Question } from '../../core/form.js';
import type { Json, JsonObject } from '../../core/json.js';
import { isScalar } from '../../core/sketch.js';
import { stemsOf, wordsOf } from '../../core/words.js';
import type { Model } from '../../llm/model.js';
import { nameOf, type SceneSchema } from '../../schema/scene.js';
import { typeOfField } from '../typing.js';
import { type Terms, termsOf } from './terms.js';
import { conditionNode, conditionsToCel, sumNode, sumToCel } from './tree.js';

/** A rule as it would stand in the suite file. */
export interface DraftRule {
  draft: true;
  when?: string;
  expect: Record<string, string>;
}

export interface Drafted {
  rule: DraftRule;
  /** What the model says that the text leaves open. */
  open: string[];
  /** The parts of the text that the model says no field can express. */
  inexpressible: string[];
}

export interface DraftRequest {
  model: Model;
  schema: SceneSchema;
  text: string;
  seed: number;
  signal?: AbortSignal;
}

/** The field that the draft decides, and the node for its value. */
interface Subject {
  name: string;
  result: Answer;
}

const MAX_ROWS = 10;
const MAX_SUBJECTS = 4;

const list = (key: string, description: string, item: Answer, minItems: number, maxItems: number): Question => ({
  key,
  description,
  answer: { kind: 'list', item, minItems, maxItems },
});
const REMARK: Answer = { kind: 'text', maxLength: 200 };

/** Drafts a rule from a spec's text: one call for each field that it decides, and one to name the field if none is marked. */
export async function draftRule(request: DraftRequest): Promise<Drafted> {
  const { model, schema, text, seed, signal } = request;
  const terms = termsOf(schema, text);
  const condition = conditionNode(terms);
  if (!condition) {
    throw new CasewrightError(
      'rule_invalid',
      'no field holds a number, a listed value, a date or a flag for a rule to read; describe some under "facts"',
    );
  }
  const drafted: Drafted = { rule: { draft: true, expect: {} }, open: [], inexpressible: [] };
  for (const [index, subject] of (await subjectsOf(request, terms)).entries()) {
    const row: Answer = {
      kind: 'record',
      questions: [
        list('if_all', 'Conditions that must all hold.', condition, 1, 5),
        { key: 'then', answer: subject.result },
      ],
    };
    const form: Form = [
      list('rows', `The first row whose conditions hold gives ${subject.name}.`, row, 1, MAX_ROWS),
      { key: 'otherwise', description: `${subject.name} when no row holds.`, answer: subject.result },
      ...(index === 0 ? framingQuestions(terms) : []),
    ];
    const reply = await model.ask({
      instructions: INSTRUCTIONS,
      prompt: promptFor(text, terms, subject),
      form,
      seed,
      signal,
    });
    drafted.rule.expect[subject.name] = tableToCel(reply, terms);
    if (index > 0) continue;
    const scope = typeof reply.only_for === 'string' ? reply.only_for : undefined;
    const when = scopesOf(terms).get(scope ?? '');
    if (when) drafted.rule = { draft: true, when, expect: drafted.rule.expect };
    drafted.open = remarks(reply.open_questions);
    drafted.inexpressible = remarks(reply.not_expressible);
  }
  return drafted;
}

const INSTRUCTIONS = `You turn a policy into a decision table. Use only what the policy says. A condition is one of:
{"field": "plan", "is": "one of", "values": ["pro"]}
{"field": "suspended", "is": true}
{"field": "seats", "is": "at most", "number": 10, "times": "nothing"}
{"field": "usage", "is": "more than", "number": 2, "times": "quota"}
An amount is a sum, such as [{"number": 5, "times": "seats"}, {"number": 20, "times": "nothing"}].`;

function promptFor(text: string, { listed, flags, numbers, ids }: Terms, subject: Subject): string {
  const line =
    (type: string) =>
    ({ name, values, description }: Terms['listed'][number]): string =>
      `- ${name} (${values ? values.join(', ') : type})${description ? `: ${description}` : ''}`;
  const fields = [
    ...listed.map(line('')),
    ...flags.map(line('true or false')),
    ...numbers.map(line('number')),
    ...ids.map(line('id')),
  ];
  return [`Policy: ${text}`, 'Fields:', ...fields, `Write the table that decides ${subject.name}.`].join('\n');
}

/** A rule's `when` is one value of a field that says what the request is about. */
function scopesOf({ listed, flags }: Terms): Map<string, string> {
  const isAboutRequest = ({ name }: { name: string }): boolean =>
    /intent|topic|request\b|wants|action|asks|purpose|operation/.test(wordsOf(name).join(' '));
  return new Map([
    ...listed
      .filter(isAboutRequest)
      .flatMap(({ name, cel, guards, values = [] }) =>
        values.map(
          (value) => [`${name} is ${value}`, [...guards, `${cel} == ${JSON.stringify(value)}`].join(' && ')] as const,
        ),
      ),
    ...flags
      .filter(isAboutRequest)
      .map(({ name, cel, guards }) => [`${name} is true`, [...guards, cel].join(' && ')] as const),
  ]);
}

function framingQuestions(terms: Terms): Form {
  const scopes = [...scopesOf(terms).keys()];
  const scope: Question = {
    key: 'only_for',
    description: 'The requests that the policy is about.',
    answer: { kind: 'choice', values: [...scopes, 'every request'] },
  };
  return [
    ...(scopes.length > 0 ? [scope] : []),
    list('open_questions', 'What the policy leaves unclear, if anything.', REMARK, 0, 3),
    list('not_expressible', 'Parts of the policy that none of the fields can express, if any.', REMARK, 0, 5),
  ];
}

function remarks(reply: Json | undefined): string[] {
  return [...new Set((Array.isArray(reply) ? reply : []).map((remark) => String(remark).trim()))].filter(Boolean);
}

async function subjectsOf({ model, schema, text, seed, signal }: DraftRequest, terms: Terms): Promise<Subject[]> {
  const marked = schema.fields.filter(
    ({ path, field }) =>
      field.is('ground-truth') &&
      path.every((key) => typeof key === 'string') &&
      ['bool', 'number', 'string'].includes(typeOfField(field)),
  );
  const stems = stemsOf(text);
  const spoken = marked.filter(({ field }) => stemsOf(field.name).some((word) => stems.includes(word)));
  if (marked.length > 0) {
    return (spoken.length > 0 ? spoken : marked)
      .slice(0, MAX_SUBJECTS)
      .map(({ path, field }) => ({ name: nameOf(path), result: resultNode(typeOfField(field), terms, field.values) }));
  }
  const known = new Set(schema.fields.flatMap(({ field }) => [field.name, ...(field.values ?? [])]));
  const identifiers = [...new Set(text.match(/\b[a-z]+(?:_[a-z]+)+\b/g))].filter((name) => !known.has(name));
  const form: Form = [
    {
      key: 'name',
      description: 'A snake_case name for what the policy decides.',
      answer: identifiers.length > 0 ? { kind: 'choice', values: identifiers } : { kind: 'text', maxLength: 30 },
    },
    { key: 'kind', answer: { kind: 'choice', values: ['yes or no', 'an amount', 'one of several outcomes'] } },
  ];
  const reply = await model.ask({ instructions: 'Say what a policy decides.', prompt: text, form, seed, signal });
  const name = wordsOf(String(reply.name)).join('_') || 'decision';
  const quoted = [...new Set([...text.matchAll(/"([\w -]{2,30})"/g)].map((match) => match[1] as string))];
  const type = reply.kind === 'yes or no' ? 'bool' : reply.kind === 'an amount' ? 'number' : 'string';
  return [
    {
      name: known.has(name) ? `expected_${name}` : name,
      result: resultNode(type, terms, quoted.length > 1 ? quoted : undefined),
    },
  ];
}

function resultNode(type: string, terms: Terms, values?: Json[]): Answer {
  if (type === 'bool') return { kind: 'boolean' };
  if (values && (type === 'string' || values.every((value) => typeof value === 'number'))) {
    return { kind: 'choice', values: values.filter(isScalar) };
  }
  return type === 'number' ? sumNode(terms) : { kind: 'text', maxLength: 40 };
}

function tableToCel(reply: JsonObject, terms: Terms): string {
  const result = (value: Json | undefined): string =>
    Array.isArray(value) ? sumToCel(value as JsonObject[], terms) : JSON.stringify(value);
  const all = (reply.rows as { if_all: JsonObject[]; then: Json }[]).map((row) => ({
    when: conditionsToCel(row.if_all, terms) || 'true',
    then: result(row.then),
  }));
  const otherwise = result(reply.otherwise);
  // A repeated condition is never reached, and last rows that give the fallback say nothing.
  const distinct = all.filter(({ when }, index) => all.findIndex((row) => row.when === when) === index);
  const rows = distinct.slice(0, distinct.findLastIndex(({ then }) => then !== otherwise) + 1);
  const [only] = rows;
  if (only && rows.length === 1 && only.then === 'true' && otherwise === 'false') return only.when;
  return [...rows.map(({ when, then }) => `${when} ? ${then} :`), otherwise].join('\n');
}
