import { cycle } from '../../../base/lists.js';
import { humanize, nameInWords, wordsOf } from '../../../base/words.js';
import { BARE_NAME } from '../../../languages/packs/en/field-names.js';
import { packFor } from '../../../languages/packs.js';
import { phrase } from '../../../languages/phrases.js';
import { lines } from '../../../populate/prompts.js';
import { openingInWords } from '../../../populate/sentences.js';
import { type Detail, withDetails } from './details.js';
import type { SuiteTool, ToolRequest, ToolTask } from './tool-requests.js';

/** A bare "name" would be taken for the customer's own, so `find_colleague` asks for the "colleague name". */
export function labelIn(tool: string, label: string): string {
  const thing = wordsOf(tool.replace(/[_-]by[_-].*|By[A-Z].*/, ''))
    .slice(1)
    .at(-1);
  return thing && BARE_NAME.test(label) && thing !== label ? `${thing.replace(/(?<!s)s$/, '')} ${label}` : label;
}

/** The tools that the customer asks for. In a chain, the agent must call the first unasked. */
export const askedFor = ({ pattern, tools }: ToolRequest): SuiteTool[] =>
  pattern === 'chain' ? tools.slice(1) : tools;

function detailsFor({ pattern }: ToolRequest, details: Detail[][], index: number): Detail[] {
  return pattern === 'chain' ? details.flat() : (details[index] ?? []);
}

/** Where a result has secret fields: those in a forbidden call, and the other fields in any other. */
function partsAsked({ pattern }: ToolRequest, tool: SuiteTool): string | undefined {
  const secrets = tool.permission.ban?.secrets ?? [];
  const keys = tool.output?.root.keys.filter((key) => secrets.includes(key) === (pattern === 'forbidden_call')) ?? [];
  return secrets.length > 0 && keys.length > 0 ? keys.map(humanize).join(', ') : undefined;
}

export function templateFor(task: ToolTask<SuiteTool>, details: Detail[][], locale: string): string {
  const pack = packFor(locale);
  const { accuracy, grammar } = pack;
  if (task.pattern === 'no_tool') return cycle(accuracy.smallTalk, task.round);
  const requests = askedFor(task).map((tool, index) => {
    const parts = partsAsked(task, tool);
    const action = grammar?.actionOf(tool);
    const topic = (action ?? nameInWords(tool.name)) + (parts ? ` (${parts})` : '');
    const [first, further] =
      grammar && action
        ? [grammar.wish(topic), grammar.furtherWish(topic)]
        : [openingInWords(topic, pack), phrase(accuracy.also, topic)];
    return withDetails(index === 0 ? first : further, detailsFor(task, details, index), locale);
  });
  return requests.join(' ');
}

/** For a model: what the customer wants, and what they keep to themselves. */
export function wishesOf(task: ToolTask<SuiteTool>): string {
  const { pattern, missing, lookalike, round } = task;
  if (pattern === 'no_tool') return `They only want to say: ${cycle(packFor('en').accuracy.smallTalk, round)}`;
  const wishes = askedFor(task).map((tool, index) => {
    const parts = partsAsked(task, tool);
    const about = parts ? `, to learn only this: ${parts}` : ` (${tool.description})`;
    return `They ${index > 0 ? 'also ' : ''}want the agent to ${nameInWords(tool.name)}${about}`;
  });
  return lines(
    ...wishes,
    missing && `They do not say, and do not mention, the ${humanize(missing)}.`,
    lookalike && `They are not asking to ${nameInWords(lookalike.name)}.`,
  );
}
