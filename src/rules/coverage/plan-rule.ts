import type { Json, Path } from '../../base/json.js';
import { pause } from '../../base/pause.js';
import { Random } from '../../base/random.js';
import type { Sketch } from '../../base/sketch.js';
import { nameOf } from '../../schema/scene.js';
import { expressionsOfDeeds } from '../language/deeds.js';
import { pathsReadBy, ruleError } from '../language/expression.js';
import { refusalOf } from '../language/refusal.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { Assignment } from '../solver/assignment.js';
import { furtherAssignments } from '../solver/further.js';
import { Space } from '../solver/space.js';
import type { Analysis, Watch } from './analyse-rule.js';
import { isGoal, type Missed, scopeFor } from './goals.js';
import { type EarlierPlan, keepEarlier } from './keep-earlier.js';
import { type CaseLabel, labelOf, mostTellingFirst } from './labels.js';
import { answerOf, areTwins, isEdge, keyOf, type Packed } from './packed.js';
import type { PlanCache } from './plan-cache.js';
import { type Setback, setbacksOf } from './setbacks.js';
import { restore, type SolvedRule, solveRule } from './solve-rule.js';
import { targetsOf } from './targets.js';

export { type Analysis, analyseRule } from './analyse-rule.js';

/** The deciding values of one case. */
export interface PlannedCase extends CaseLabel {
  /** A hash of the values that the rule reads. */
  key: string;
  /** Shared by twins. */
  family: string;
  fixed: Sketch;
  /** The scene paths that the rule's answer rests on. */
  deciding: Path[];
  twins: { key: string; field: string }[];
}

export interface RulePlan extends Analysis {
  /** Enough for full coverage, the most telling first. */
  cases: PlannedCase[];
  /** For a rule with `calls`: some of `cases` once more, with a no, with pleas, or with a tool that fails. */
  setbacks: Setback[];
  /** Further cases with other values, until the rule has no more. Each is kept small until it is called for. */
  more(): Generator<() => PlannedCase>;
}

export interface RulePlanOptions extends Watch {
  seed: number;
  /** The spec's text. */
  text: string;
  cache?: PlanCache;
  earlier?: EarlierPlan;
}

export async function planRule(rulebook: Rulebook, rule: Rule, options: RulePlanOptions): Promise<RulePlan> {
  const { seed, text, cache, earlier } = options;
  await pause(options.signal);
  const space = new Space(rulebook, scopeFor(rulebook, rule));
  const wanted = targetsOf(rule, space.candidates.texts);
  const solve = (): Promise<SolvedRule> => solveRule(space, rule, wanted, options);
  const solved = await (cache?.solved(space, rule, seed, solve) ?? solve());
  const { cases: unordered, ...analysis } = restore(solved, space, rule, wanted);
  requireWritable(rulebook, rule, unordered, analysis);

  const goals = analysis.targets.filter(isGoal);
  const kept = earlier && keepEarlier({ space, rule, goals, cases: unordered, text }, earlier);
  const labels = new Map((kept?.cases ?? unordered).map((packed) => [packed, labelOf(rule, packed, text)]));
  const cases = kept?.cases ?? mostTellingFirst(unordered, labels);
  const inScope = pathsReadBy([rule.when]);
  const inAnswer = pathsReadBy([...expressionsOf(rule), ...(rule.deeds ? expressionsOfDeeds(rule.deeds) : [])]);
  const caseOf = (assignment: Assignment, label: CaseLabel): PlannedCase => {
    const key = keyOf(assignment);
    const deciding = label.proximity === 'tangential' ? inScope : inAnswer;
    return { ...label, key, family: key, fixed: space.sketchOf(assignment), deciding, twins: [] };
  };

  const edges = goals.filter(isEdge);
  const deferred =
    (cells: Assignment['cells'], { seed: goal }: Packed) =>
    (): PlannedCase => {
      const assignment = new Assignment(space.variables, cells);
      const edge = isEdge(goal) ? undefined : edges.find(({ claim }) => assignment.meets(claim));
      return caseOf(assignment, labelOf(rule, { assignment, seed: goal, meets: new Set(edge && [edge]) }, text));
    };
  function* more(): Generator<() => PlannedCase> {
    const spare = kept?.spare ?? new Map<string, () => Packed>();
    for (const pack of spare.values()) yield () => caseOf(pack().assignment, labelOf(rule, pack(), text));
    const applies = { holds: rule.when };
    const origins = cases.map((packed) => ({
      ...packed,
      claim: { all: [labels.get(packed)?.proximity === 'tangential' ? { not: applies } : applies, packed.seed.claim] },
    }));
    for (const [assignment, origin] of furtherAssignments(space, origins, new Random(seed, rule.spec, 'more'))) {
      if (spare.size === 0 || !spare.has(keyOf(assignment))) yield deferred(assignment.cells, origin);
    }
  }

  const relatives = relativesOf(rule, cases);
  const planned = cases.map((packed) => ({
    ...caseOf(packed.assignment, labels.get(packed) as CaseLabel),
    ...relatives(packed),
  }));
  const setbacks = setbacksOf(
    rule,
    cases.map(({ assignment }) => assignment),
  );
  return { ...analysis, cases: planned, setbacks, more };
}

/** A case's twins, and the first case of all those that twins link it to. */
function relativesOf(rule: Rule, cases: Packed[]): (packed: Packed) => Pick<PlannedCase, 'family' | 'twins'> {
  const twins = new Map(
    cases.map((one) => [one, cases.filter((other) => areTwins(rule, one.assignment, other.assignment))]),
  );
  return (packed) => {
    const family = new Set([packed]);
    for (const member of family) for (const twin of twins.get(member) ?? []) family.add(twin);
    return {
      family: keyOf((cases.find((member) => family.has(member)) as Packed).assignment),
      twins: (twins.get(packed) ?? []).map(({ assignment }) => ({
        key: keyOf(assignment),
        field: nameOf(packed.assignment.differences(assignment)[0]?.path ?? []),
      })),
    };
  };
}

/** A rule with no case, or with an answer that its own field refuses, would test nothing. */
function requireWritable({ schema }: Rulebook, rule: Rule, cases: Packed[], { targets }: Analysis): void {
  if (cases.length === 0) {
    const { reason } = targets[0] as Missed;
    throw ruleError(rule.outputs[0]?.expr.at, `no case can be written for this rule (${reason}); correct the rules`);
  }
  for (const { assignment } of cases) {
    const answer = answerOf(rule, assignment) ?? [];
    for (const [index, { path, expr, isInSchema }] of rule.outputs.entries()) {
      const refusal = isInSchema && refusalOf(answer[index] as Json, path, schema);
      if (refusal) throw ruleError(expr.at, `where ${assignment.describe()}, this ${refusal}`);
    }
  }
}
