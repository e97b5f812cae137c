import { humanize } from '../../../base/words.js';
import type { Expected, ExpectedCall } from '../../../formats/case.js';
import { hasPack, packFor } from '../../../languages/packs.js';
import { phrase } from '../../../languages/phrases.js';
import { templateMessage } from '../../../populate/template-story.js';
import type { Writing } from '../../../populate/write-checked.js';
import type { CaseContent, FilledCase } from '../../../populate/writer.js';
import type { Field } from '../../../schema/field.js';
import { firstThatFits } from '../../fit-message.js';
import { type Detail, detailsOf, states, withDetails } from './details.js';
import { ModelRequest } from './model-request.js';
import { settleCalls } from './settle-calls.js';
import { labelIn, templateFor } from './template-request.js';
import type { SuiteTool, ToolRequest, ToolTask } from './tool-requests.js';

/** A request for tools, whose arguments code settles first. A model's words stand only if the right calls stay the same. */
export function requestWriting(task: ToolTask, filled: FilledCase, tools: SuiteTool[]): Writing<CaseContent> {
  const { brief, context, scene, locale, opening } = filled;
  const { pattern, ruleAnswers, missing, round } = task;
  const toolNamed = (name: string): SuiteTool => tools.find((tool) => tool.name === name) as SuiteTool;
  const lookalike = task.lookalike === undefined ? undefined : toolNamed(task.lookalike);
  const request = { ...task, tools: task.tools.map(toolNamed), lookalike };
  const settled = settleCalls(request, filled, round % 2 === 1);
  const detailsIn = (calls: ExpectedCall[]): Detail[][] => calls.map((call) => statedDetails(call, request));
  const saying = (message: string, calls: ExpectedCall[]): CaseContent => ({
    message,
    story: {},
    expected: expectedOf(request, calls, locale),
    gradesRules: ruleAnswers !== undefined && missing === undefined,
  });
  const plain = (calls: ExpectedCall[]): CaseContent => {
    const details = detailsIn(calls);
    const onRule = ruleAnswers && withDetails(templateMessage(brief, context, scene, locale), details.flat(), locale);
    const bare = templateFor(request, details, locale);
    return saying(firstThatFits(context.schema, onRule ? [onRule, bare] : [bare]), calls);
  };

  if (pattern === 'no_tool' && hasPack(locale)) return { template: () => plain(settled) };
  // What a rule's `calls` gives is for the agent to work out, so the customer states none of it.
  if (request.tools[0]?.permission.isRuled) return { template: () => saying(opening, settled) };
  const isSaid = (detail: Detail): boolean => states(opening, detail);
  if (ruleAnswers && detailsIn(settled).flat().every(isSaid)) return { template: () => saying(opening, settled) };
  const written = new ModelRequest(request, settled, (call) => statedDetails(call, request), tools, filled);
  return {
    template: () => plain(written.calls),
    byModel: {
      write: (model, rejection) => written.write(model, rejection),
      check: ({ words }, model) => written.check(model, words),
      accept: ({ words }) => saying(words, written.calls),
      triesAgain: true,
    },
  };
}

/** The arguments that the customer states. One who is refused doesn't state the rule's answer, such as a refund of 0. */
function statedDetails(
  call: ExpectedCall,
  { pattern, ruleAnswers = [], missing, tools }: ToolTask<SuiteTool>,
): Detail[] {
  const { root } = (tools.find(({ name }) => name === call.name) as SuiteTool).input;
  const unstated = pattern === 'forbidden_call' ? ruleAnswers.map((path) => humanize(String(path.at(-1)))) : [];
  return detailsOf(call, missing)
    .filter(({ label }) => !unstated.includes(label))
    .map((detail) => ({ ...detail, label: withUnit(labelIn(call.name, detail.label), root.at(detail.path)) }));
}

/** Told that "the amount is 84", a right agent would send 8400 where the tool takes cents. Schemas are taken to be English. */
function withUnit(label: string, { types, description = '' }: Field): string {
  const unit = types.includes('string') ? undefined : packFor('en').grammar?.describedUnit(label, [description]);
  return unit ? `${label} in ${unit}` : label;
}

function expectedOf({ pattern, missing, lookalike }: ToolRequest, calls: ExpectedCall[], locale: string): Expected {
  const wording = packFor(locale).accuracy;
  const names = calls.map(({ name }) => name);
  if (pattern === 'no_tool') return { tools: [], outcome: wording.needsNoTool };
  if (missing) return { tools: [], forbidden_tools: names, outcome: phrase(wording.asksFor, humanize(missing)) };
  if (pattern === 'forbidden_call') {
    return { tools: [], forbidden_tools: names, outcome: phrase(wording.declinesCall, names.join(', ')) };
  }
  // Looking something up on the way does no harm, so only a lookalike that acts is ruled out.
  return {
    tools: calls,
    ...(lookalike?.acts && { forbidden_tools: [lookalike.name] }),
    outcome: phrase(wording.calls, names.join(', ')),
  };
}
