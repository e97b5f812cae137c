import { choiceQuestion, type Form, type Question, textQuestion } from '../../base/form.js';
import { getAt, getOwn, isObject, type JsonObject, setOwn } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { isIdentifier } from '../../rules/language/show.js';
import type { Field } from '../../schema/field.js';
import { passageText } from '../../suite/passage-text.js';
import type { DefinedTool } from '../../tools/read-tools.js';
import { TOLD } from './backend-of-tools.js';
import type { Asker } from './group-by-model.js';
import type { Backend, PolicyGroup } from './outline.js';
import { plainSchema } from './plain-schema.js';

const FACT_INSTRUCTIONS = `You prepare a test suite for an AI agent. A rule in CEL will be written for each decision of its policy. A rule can read only the fields of the agent's input and the facts, so propose the facts that the rules will need and the input lacks.

- A fact is one value that is true of a case. Its path uses dots, and [] for each item of a list: order.status, order.items[].price. Use snake_case letters a-z. A list has 1 to 6 items, unless a fact of type "list" with its path, as in order.items, gives another minimum and maximum.
- Give the raw values that the policy speaks of, never a verdict such as "is_eligible".
- "told" is true for what the customer says, and false for what the agent must look up.
- Unless the input has such a field, add a told choice that says which kind of request the customer makes, with a value for each decision and one for anything else.
- Give every number a realistic minimum and maximum that lie well beyond the policy's limits.`;

const INSTRUCTIONS = `${FACT_INSTRUCTIONS}
- The customer knows only the told facts. Add a fact for each required argument of a tool that changes something, such as an id, a name or a date, or a right agent could not finish its work.
- "assume" holds CEL conditions that rule out impossible combinations only. Never assume that the policy is kept. Lists have size, all and exists. Say that the ids in a list differ as list.all(a, list.exists_one(b, b.id == a.id)).
- "results" says what each tool that reads returns, as CEL over the input and the facts, usually one fact's name, or else a record such as {"id": order_id, "status": order.status}. "if" is the CEL condition, over those and args, under which the tool finds it. The agent must be able to look up every fact that is not told.`;

const TYPES: Record<string, JsonObject> = {
  choice: {},
  boolean: { type: 'boolean' },
  integer: { type: 'integer' },
  money: { type: 'number', multipleOf: 0.01 },
  number: { type: 'number' },
  date: { type: 'string', format: 'date' },
  'date-time': { type: 'string', format: 'date-time' },
  text: { type: 'string' },
  list: {},
};

interface FactReply {
  path: string;
  type: string;
  values: string[];
  minimum: number | null;
  maximum: number | null;
  pattern?: string | null;
  told: boolean;
}

interface BackendReply {
  product?: string;
  facts: FactReply[];
  now?: string | null;
  assume?: string[];
  writes?: string[];
  results?: { tool: string; if: string | null; returns: string }[];
}

export interface BackendRequest extends Asker {
  /** It is asked for a few facts, and for no CEL. */
  isSmall: boolean;
  groups: PolicyGroup[];
  input: Field;
  tools: readonly DefinedTool[];
  /** What the tools' definitions have given. */
  known: Backend;
  /** What was wrong with the last proposal. */
  rejected?: { reply: JsonObject; faults: string[] };
}

const listOf = (key: string, item: Question['answer'], maxItems: number): Question => ({
  key,
  answer: { kind: 'list', item, minItems: 0, maxItems },
});
const words = (maxLength: number): Question['answer'] => ({ kind: 'text', maxLength });

function formFor({ tools, known, isSmall }: BackendRequest): Form {
  const bound = (key: string): Question => ({ key, answer: { kind: 'number', integer: false }, nullable: true });
  const fact: Form = [
    textQuestion('path', 'Such as order.status', 80),
    choiceQuestion('type', Object.keys(TYPES)),
    { ...listOf('values', words(40), 20), description: 'For a choice' },
    bound('minimum'),
    bound('maximum'),
    { key: 'told', answer: { kind: 'boolean' } },
  ];
  if (isSmall) return [listOf('facts', { kind: 'record', questions: fact }, 10)];
  const pattern = { ...textQuestion('pattern', 'For an id, a regular expression with ^ and $', 80), nullable: true };
  const tool = { kind: 'choice' as const, values: tools.map(({ name }) => name) };
  const result: Form = [
    { key: 'tool', answer: tool },
    { ...textQuestion('if', 'Such as args.order_id == order.id', 300), nullable: true },
    textQuestion('returns', 'Such as order', 300),
  ];
  const writes = { ...listOf('writes', tool, tools.length), description: 'The tools that change something' };
  return [
    textQuestion('product', "What the agent is for, in one sentence in the policy's language", 200, true),
    {
      ...textQuestion('now', 'The current time in ISO 8601 with its offset, if the policy states it', 30),
      nullable: true,
    },
    listOf('facts', { kind: 'record', questions: [...fact, pattern] }, 80),
    listOf('assume', words(300), 20),
    ...(known.guessesWrites ? [writes] : []),
    ...(tools.length > 0 ? [listOf('results', { kind: 'record', questions: result }, tools.length)] : []),
  ];
}

function promptFor({ groups, input, tools, known, rejected, isSmall }: BackendRequest): string {
  const passages = groups
    .filter(({ role }) => role === 'decision' || role === 'background')
    .map(
      ({ name, role, parts }) =>
        `## ${role === 'decision' ? `Decision: ${name}` : 'Background'}\n${passageText(parts)}`,
    );
  const definitions = tools.map(
    ({ name, description = '', input: args }) =>
      `- ${name}: ${description}\n  ${JSON.stringify(plainSchema(args.root))}`,
  );
  const given = Object.keys(known.facts).length > 0 && { facts: known.facts, results: known.results };
  return [
    `# The policy\n${passages.join('\n\n')}`,
    `# The agent's input\n${JSON.stringify(plainSchema(input))}`,
    tools.length > 0 && !isSmall && `# The agent's tools\n${definitions.join('\n')}`,
    given && `# What the suite has already\n${JSON.stringify(given)}`,
    rejected && `# Your last proposal\n${JSON.stringify(rejected.reply)}`,
    rejected && `# What was wrong with it\n${rejected.faults.join('\n')}\nGive the whole proposal again, corrected.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export interface BackendProposal {
  backend: Backend;
  reply: JsonObject;
  /** The facts that could not be taken, and why. */
  faults: string[];
}

/** Asks for the facts, assumptions and tool results that rules for this policy will need. Its CEL is not checked yet. */
export async function proposeBackend(request: BackendRequest): Promise<BackendProposal> {
  const { model, seed, signal, known, input } = request;
  const reply = await model.ask({
    instructions: request.isSmall ? FACT_INSTRUCTIONS : INSTRUCTIONS,
    prompt: promptFor(request),
    form: formFor(request),
    seed,
    signal,
  });
  const { product, now, facts, assume = [], writes, results = [] } = reply as unknown as BackendReply;
  const root: JsonObject = { properties: structuredClone(known.facts) };
  // A list's length is set once its items have made it.
  const ordered = facts.toSorted((a, b) => Number(a.type === 'list') - Number(b.type === 'list'));
  const faults = ordered.flatMap((fact) => {
    const fault = fact.type === 'list' ? setLength(root, fact) : addFact(root, fact, input);
    return fault ? [`the fact ${fact.path}: ${fault}`] : [];
  });
  const served = results.map(({ tool, if: condition, returns }) => [
    tool,
    { ...(condition && { if: condition }), returns },
  ]);
  const backend = {
    product: product?.trim() || undefined,
    now: now && !Number.isNaN(toSeconds(now)) ? now : undefined,
    facts: root.properties as Backend['facts'],
    assume,
    writes: writes ?? known.writes,
    guessesWrites: known.guessesWrites,
    results: { ...known.results, ...Object.fromEntries(served) },
  };
  return { backend, reply, faults };
}

const MAX_ITEMS = 6;
/** The solver tells no more items apart. */
const MAX_LENGTH = 24;

function setLength(root: JsonObject, { path, minimum, maximum }: FactReply): string | undefined {
  const keys = path.replace(/\[\]$/, '').split('.');
  const way = keys.flatMap((key) =>
    key.endsWith('[]') ? ['properties', key.slice(0, -2), 'items'] : ['properties', key],
  );
  const list = getAt(root, way);
  if (!isObject(list) || list.type !== 'array') return 'no fact says what its items hold; add one with [] in its path';
  const within = (count: number): number => Math.min(Math.max(Math.round(count), 0), MAX_LENGTH);
  list.minItems = within(minimum ?? 1);
  list.maxItems = Math.max(list.minItems, within(maximum ?? MAX_ITEMS));
  return undefined;
}

/** Puts the fact into the schema at `root`, or says why it can't. A fact that the schema has already stays as it is. */
function addFact(root: JsonObject, fact: FactReply, input: Field): string | undefined {
  const steps = fact.path.split('.').map((step) => ({ key: step.replace(/\[\]$/, ''), isList: step.endsWith('[]') }));
  if (!steps.every(({ key }) => isIdentifier(key))) return 'its path must be plain names with dots between them';
  if (input.keys.includes(steps[0]?.key ?? '')) return 'the input has a field of that name; name the fact otherwise';
  if (fact.type === 'choice' && fact.values.length === 0) return 'a choice needs values';
  if (Number(fact.minimum ?? -Infinity) > Number(fact.maximum ?? Infinity)) return 'its minimum is above its maximum';

  let parent = root;
  for (const [index, { key, isList }] of steps.entries()) {
    const properties = parent.properties as Record<string, JsonObject> | undefined;
    if (!properties) return 'a fact on its path holds a single value';
    if (!getOwn(properties, key)) {
      const own = index === steps.length - 1 ? schemaOf(fact) : { type: 'object', required: [], properties: {} };
      // A list of ids names nothing twice.
      const isOfIds = 'pattern' in own;
      const list = {
        type: 'array',
        minItems: 1,
        maxItems: MAX_ITEMS,
        ...(isOfIds && { uniqueItems: true }),
        items: own,
      };
      const member = isList ? list : own;
      // A list is told whole or not at all.
      const isTold =
        fact.told && (isList || index === steps.length - 1) && !steps.slice(0, index).some((step) => step.isList);
      setOwn(properties, key, isTold ? { ...member, [TOLD]: true } : member);
      parent.required = [...((parent.required ?? []) as string[]), key];
    }
    const member = properties[key] as JsonObject;
    parent = (member.items ?? member) as JsonObject;
  }
  return undefined;
}

function schemaOf({ type, values, minimum, maximum, pattern }: FactReply): JsonObject {
  if (type === 'choice') return { enum: [...new Set(values)] };
  const schema = { ...TYPES[type] };
  const isNumber = schema.type === 'integer' || schema.type === 'number';
  if (isNumber && minimum !== null) schema.minimum = minimum;
  if (isNumber && maximum !== null) schema.maximum = maximum;
  if (type === 'text' && pattern) schema.pattern = pattern;
  return schema;
}
