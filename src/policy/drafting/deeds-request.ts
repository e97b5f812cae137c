import type { Answer, Form, Question } from '../../base/form.js';
import type { Json, JsonObject } from '../../base/json.js';
import { shorten } from '../../base/words.js';
import { CONFIRMATION } from '../../formats/deeds.js';
import type { Suite } from '../../suite/suite.js';
import type { WrittenRule } from '../../suite/suite-file.js';
import { byName, CEL, listQuestion, NAME, NAMED, oneLine } from './cel-form.js';
import { memberLines } from './describe-fields.js';

// The part of a drafting request that is about what the agent does. Only a suite with tools has it.

const MAX_ARGUMENTS = 30;
const MAX_DESCRIPTION = 400;

const DEEDS = `The agent has tools, so say what it must do under "calls", and use "expect" only for an answer that it returns as a field.
- An entry of "calls" is for a tool that changes something. Where "if" is true the agent must call it exactly once, and where it is false, never. Any write without an entry is forbidden wherever the rule applies. Reads are free and need no entry.
- "with" gives CEL for each argument that the policy or the fields settle. Leave out free text, and what the agent may choose. A member of an object has a dotted name.
- "after" names the tools that the policy wants called first, and "${CONFIRMATION}" if the customer must say yes first.
- "each" is a list, where the call is made once for every item; "if" and "with" can then read item. "optional" allows a call without demanding it.
- "says" is for a number, or for exact words in double quotes, that the policy says the customer must be told. It is matched by code, so never use it for a paraphrase.`;

const STATE =
  '- "state" gives, by dotted name, the value that a field has afterwards, whether the call was made or not.';

const record = (...questions: Question[]): Answer => ({ kind: 'record', questions });
const cel = (key: string): Question => ({ key, answer: CEL });

function readsState({ agent }: Suite): boolean {
  return agent !== undefined && 'state' in agent;
}

export function deedsInstructions(suite: Suite): string[] {
  const { list, writes } = suite.tools;
  if (list.length === 0) return [];
  const tools = list.flatMap(({ name, description = '', input }) => [
    `- ${name}${writes.includes(name) ? ' (a write)' : ''}: ${shorten(oneLine(description), MAX_DESCRIPTION)}`,
    ...memberLines(input.root, MAX_ARGUMENTS).map((line) => `  ${line}`),
  ]);
  return [[DEEDS, ...(readsState(suite) ? [STATE] : [])].join('\n'), ['The tools:', ...tools].join('\n')];
}

export function deedsForm(suite: Suite): Form {
  if (suite.tools.list.length === 0) return [];
  const call = record(
    { key: 'tool', answer: NAME },
    { ...cel('each'), nullable: true },
    cel('if'),
    listQuestion('with', 'Its arguments.', NAMED),
    listQuestion('after', 'What must come first.', NAME),
    { key: 'optional', answer: { kind: 'boolean' } },
  );
  const before = { key: 'before', description: 'A tool, if it must be said first.', answer: NAME, nullable: true };
  return [
    listQuestion('calls', 'What the agent must do.', call),
    listQuestion('says', 'What it must tell the customer.', record(cel('if'), cel('value'), before)),
    ...(readsState(suite) ? [listQuestion('state', 'What must be true afterwards.', NAMED)] : []),
  ];
}

/** The deeds in a reply, with each key undefined where its default will do. */
export function deedsIn(reply: JsonObject): Pick<WrittenRule, 'calls' | 'says' | 'state'> {
  const some = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
  const condition = (text: Json | undefined): string | undefined => oneLine(text).replace(/^true$/, '') || undefined;
  const calls = ((reply.calls ?? []) as JsonObject[]).map((call) => ({
    tool: oneLine(call.tool),
    each: oneLine(call.each) || undefined,
    if: condition(call.if),
    with: byName(call.with),
    after: some((call.after as Json[]).map(oneLine)),
    optional: call.optional === true || undefined,
  }));
  const says = ((reply.says ?? []) as JsonObject[]).map((saying) => ({
    if: condition(saying.if),
    value: oneLine(saying.value),
    before: oneLine(saying.before) || undefined,
  }));
  return { calls: some(calls), says: some(says), state: byName(reply.state ?? []) };
}
