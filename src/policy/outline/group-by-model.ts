import { choiceQuestion, type Form, type Question, textQuestion } from '../../base/form.js';
import { chunksOf } from '../../base/lists.js';
import { isStatement, type PolicyPart } from '../../documents/policy/read-policy.js';
import type { Model, Request } from '../../llm/model.js';
import { passageText } from '../../suite/passage-text.js';
import { groupByStructure } from './group-by-structure.js';
import { isSpec, type PolicyGroup, ROLES, type Role } from './outline.js';

export type Asker = { model: Model } & Pick<Request, 'seed' | 'signal'>;

/** Passages of the policy in one call. It keeps the reply within what any provider writes at once. */
const PASSAGES_PER_CALL = 40;

const INSTRUCTIONS = `You sort the numbered statements of a policy for an AI agent into groups, so that tests can be written for it.

The role of a group is one of:
- decision: what the agent must answer or do for one kind of request, depending on the facts of the case. Give each kind of request one group, with all of its conditions, amounts and exceptions. Add the general statements that govern it too, such as one that asks for the customer's confirmation. A statement may be in several groups.
- always: conduct that holds in every conversation, and that someone who reads only the conversation can judge.
- background: it demands nothing of the agent: a definition, a description of data, an introduction.
- untestable: it makes a demand, but no conversation or tool call could show whether it was met.

Put every statement in a group. Never call a demand background.`;

export const STATEMENT_NUMBERS: Question = {
  key: 'statements',
  description: 'Their numbers',
  answer: { kind: 'list', item: { kind: 'number', integer: true }, minItems: 1, maxItems: 200 },
};

const GROUP: Form = [
  textQuestion('name', "Two or three words, in the policy's language", 40),
  choiceQuestion('role', [...ROLES]),
  STATEMENT_NUMBERS,
  {
    ...textQuestion(
      'request',
      "For a decision, one sentence in the policy's language by which a customer asks for it, with no facts",
      160,
    ),
    nullable: true,
  },
  { ...textQuestion('why', 'For an untestable group, the reason in a few words', 120), nullable: true },
];

const FORM: Form = [
  { key: 'groups', answer: { kind: 'list', item: { kind: 'record', questions: GROUP }, minItems: 1, maxItems: 80 } },
];

interface GroupReply {
  name: string;
  role: Role;
  statements: number[];
  request: string | null;
  why: string | null;
}

/** A capable model groups the statements by what they decide. Any that it leaves out are grouped by the document's structure. */
export async function groupByMeaning(policy: readonly PolicyPart[], asker: Asker): Promise<PolicyGroup[]> {
  const { model, ...request } = asker;
  const statements = policy.filter(isStatement);
  const groups: PolicyGroup[] = [];
  for (const passages of chunksOf(groupByStructure(policy), PASSAGES_PER_CALL)) {
    const shown = passages.flatMap(({ parts }) => parts);
    const reply = await model.ask({ ...request, instructions: INSTRUCTIONS, prompt: numbered(shown), form: FORM });
    for (const { name, role, statements: numbers, request: words, why } of reply.groups as unknown as GroupReply[]) {
      const parts = shown.filter((_, index) => numbers.includes(index + 1));
      const group = { name, role, parts, why: (role === 'untestable' && why) || undefined };
      if (parts.length > 0) groups.push({ ...group, request: (role === 'decision' && words?.trim()) || undefined });
    }
  }
  // What a spec needs as context is still a demand, and setting it aside would hide it.
  const inSpecs = new Set(groups.filter(isSpec).flatMap(({ parts }) => parts));
  const kept = groups
    .map((group) =>
      group.role === 'background' ? { ...group, parts: group.parts.filter((one) => !inSpecs.has(one)) } : group,
    )
    .filter(({ parts }) => parts.length > 0);
  const sorted = new Set(kept.flatMap(({ parts }) => parts));
  return [...kept, ...groupByStructure(policy, new Set(statements.filter((one) => !sorted.has(one))))];
}

export function numbered(statements: PolicyPart[]): string {
  return statements
    .flatMap(({ section, depth, text }, index) => {
      const heading = section.join(' > ');
      const isNew = heading !== (statements[index - 1]?.section.join(' > ') ?? '');
      return [...(isNew ? [`\n# ${heading}`] : []), `${'  '.repeat(depth)}[${index + 1}] ${text}`];
    })
    .join('\n')
    .trim();
}

const ONE_PASSAGE = `You read one passage of a policy for an AI agent, and say what it is.
- "rules for one kind of request": it says what is allowed, required, charged or done when a customer asks for something.
- "manners for every conversation": it says how the agent must always speak or behave, whatever the request.
- "only a description": it only introduces, defines or lists things. It has no rule, limit or price.`;

const ROLE_OF_CHOICE = new Map<string, Role>([
  ['rules for one kind of request', 'decision'],
  ['manners for every conversation', 'always'],
  ['only a description', 'background'],
]);

/** A small model can't hold a whole policy, so the structure gives the groups, and it says only what each one is. */
export async function labelGroups(policy: readonly PolicyPart[], { model, ...request }: Asker): Promise<PolicyGroup[]> {
  const form = [choiceQuestion('passage_is', [...ROLE_OF_CHOICE.keys()])];
  const groups: PolicyGroup[] = [];
  for (const group of groupByStructure(policy)) {
    const reply = await model.ask({ ...request, instructions: ONE_PASSAGE, prompt: passageText(group.parts), form });
    groups.push({ ...group, role: ROLE_OF_CHOICE.get(String(reply.passage_is)) ?? 'decision' });
  }
  return groups;
}
