import { cycle } from '../../../base/lists.js';
import type { Sketch } from '../../../base/sketch.js';
import { packFor } from '../../../languages/packs.js';
import type { Suite } from '../../../suite/suite.js';
import type { KeyedBrief } from '../../case-ids.js';
import { briefSpecOf } from '../../rule-cases.js';
import type { ToolPattern } from '../labels.js';
import { type SuiteTool, type ToolRequest, type ToolTask, toolRequestsFor } from './tool-requests.js';

/** Briefs without end: each request, and then each again with other values. The first `needed` reach every pattern and tool. */
export function toolBriefs(
  suite: Suite,
  tools: SuiteTool[],
  neutral: Sketch[],
  patterns: ToolPattern[],
): { briefs: Iterable<KeyedBrief<ToolTask>>; needed: number } {
  const { requests, needed } = toolRequestsFor(tools, suite.rulebook.schema, patterns);
  const smallTalk = packFor(suite.language).accuracy.smallTalk.length;
  // With no argument to vary, another round would be a copy.
  const varies = ({ tools: used, missing }: ToolRequest, round: number): boolean => {
    if (round === 0) return true;
    if (used.length === 0) return round < smallTalk;
    return used.some(({ input: { root } }) =>
      root.keys.some((key) => key !== missing && root.member(key).isRequired && !root.member(key).values),
    );
  };

  function* briefs(): Generator<KeyedBrief<ToolTask>> {
    for (let round = 0; requests.some((request) => varies(request, round)); round++) {
      for (const [index, request] of requests.entries()) {
        if (varies(request, round)) yield briefOf(request, round, cycle(neutral, index + round), suite);
      }
    }
  }
  return { briefs: briefs(), needed };
}

function briefOf(request: ToolRequest, round: number, neutral: Sketch, { rulebook }: Suite): KeyedBrief<ToolTask> {
  const { pattern, tools, missing, lookalike } = request;
  const { allowed = [], denied = [], ban } = tools.at(-1)?.permission ?? {};
  const fitting = pattern === 'forbidden_call' ? denied : allowed;
  const ruleCase = fitting.length > 0 ? cycle(fitting, round + (pattern === 'near_miss' ? 1 : 0)) : undefined;
  const names = tools.map(({ name }) => name);
  const target = [
    names.join(pattern === 'chain' ? ', then ' : ' and '),
    missing && `without ${missing}`,
    lookalike && `not ${lookalike.name}`,
  ]
    .filter(Boolean)
    .join(', ');
  const key = `${pattern} ${target} ${round}`;
  return {
    key,
    family: key,
    labels: { pattern, ...(target && { target }) },
    spec: ruleCase?.spec ?? (ban && pattern === 'forbidden_call' ? briefSpecOf(ban.spec, rulebook) : undefined),
    fixed: ruleCase?.fixed ?? neutral,
    deciding: ruleCase?.deciding ?? [],
    valuesBy: 'code',
    opening: ruleCase ? 'message' : 'none',
    task: {
      ...request,
      tools: names,
      lookalike: lookalike?.name,
      round,
      ruleAnswers: ruleCase?.answers.map(({ path }) => path),
    },
  };
}
