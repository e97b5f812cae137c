import type { Proximity } from '../core/case.js';
import type { Finding } from '../core/coverage.js';
import { type Path, sha256 } from '../core/json.js';
import { Random } from '../core/random.js';
import type { Sketch } from '../core/sketch.js';
import { findPhrase, stemsOf } from '../core/words.js';
import { nameOf } from '../schema/scene.js';
import { pathsReadBy } from './expression.js';
import { furtherWorlds } from './further-worlds.js';
import { type Goal, isGoal, isImpossible, type Missed, resolveTargets, scopeFor } from './goals.js';
import { answerOf, areTwins, isEdge, Packer, type Pick } from './pack.js';
import { Problem } from './problem.js';
import { expressionsOf, type Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';
import { show } from './show.js';
import { type Cell, World } from './world.js';

/** The deciding facts of one case. */
export interface Facts {
  /** A hash of the values that the rule reads. */
  key: string;
  /** Shared by twins. */
  family: string;
  fixed: Sketch;
  /** The scene paths that the rule's answer rests on. */
  deciding: Path[];
  proximity: Proximity;
  target: string;
  twins: { key: string; field: string }[];
}

/** What a rule demands of a set of cases. */
export interface Analysis {
  targets: (Goal | Missed)[];
  findings: Finding[];
}

export interface RulePlan extends Analysis {
  /** Enough for full coverage, the most telling first. */
  cases: Facts[];
  /** Further cases with other values, until the rule has no more. Each is kept small until it is called for. */
  more(): Generator<() => Facts>;
}

export interface PlanOptions {
  seed: number;
  /** The spec's text. A value that neither it nor the rule names makes an edge case. */
  text: string;
  signal?: AbortSignal;
}

export function analyseRule(rulebook: Rulebook, rule: Rule): Promise<Analysis> {
  return Problem.with(rulebook, scopeFor(rulebook, rule), (problem) => analyse(problem, rule));
}

async function analyse(problem: Problem, rule: Rule, signal?: AbortSignal): Promise<Analysis> {
  const targets = await resolveTargets(problem, rule, signal);
  const dead = targets.filter((result): result is Missed => isImpossible(result));
  const findings = dead
    .filter(({ target }) => target.kind === 'outcome' || target.gate)
    .map((missed) => deadBranch(problem, rule, missed));
  return { targets, findings };
}

function deadBranch(problem: Problem, rule: Rule, { target: { description, gate } }: Missed): Finding {
  const shadowed = gate && problem.find({ all: [{ holds: rule.when }, { holds: gate }] });
  const example = shadowed?.status === 'found' ? shadowed : problem.find({ holds: rule.when });
  const cause = !gate
    ? ''
    : shadowed?.status === 'found'
      ? `, since another condition always decides first where ${show(gate)}`
      : `, since ${show(gate)} never holds`;
  const shown =
    example.status === 'found'
      ? ` For example, ${example.world.describe()} gives ${answerOf(rule, example.world)
          ?.map((value) => JSON.stringify(value))
          .join(', ')}.`
      : ' The rule never applies.';
  return {
    kind: 'dead_branch',
    specs: [rule.spec],
    message: `In "${rule.spec}", it never happens that ${description}${cause}.${shown}`,
  };
}

export function planRule(rulebook: Rulebook, rule: Rule, { seed, text, signal }: PlanOptions): Promise<RulePlan> {
  return Problem.with(rulebook, scopeFor(rulebook, rule), async (problem) => {
    const analysis = await analyse(problem, rule, signal);
    const goals = analysis.targets.filter(isGoal);
    const packed = await new Packer(problem, rule, goals, new Random(seed, rule.spec)).pack(signal);
    const labels = new Map(packed.map((pick) => [pick, labelOf(rule, pick, text)]));
    const picks = mostTellingFirst(packed, labels);

    const keyOf = (world: World): string => sha256(world.scene);
    const twins = new Map(
      picks.map((pick) => [pick, picks.filter((other) => areTwins(rule, pick.world, other.world))]),
    );
    const familyOf = (pick: Pick): string => {
      const family = new Set([pick]);
      for (const member of family) for (const twin of twins.get(member) ?? []) family.add(twin);
      return keyOf((picks.find((member) => family.has(member)) as Pick).world);
    };
    const [inScope, inAnswer] = [pathsReadBy([rule.when]), pathsReadBy(expressionsOf(rule))];
    const factsOf = (world: World, pick: Pick): Facts => {
      const label = labels.get(pick) as Label;
      const key = keyOf(world);
      return {
        ...label,
        key,
        family: key,
        fixed: problem.sketchOf(world),
        deciding: label.proximity === 'tangential' ? inScope : inAnswer,
        twins: [],
      };
    };
    const cases = picks.map((pick) => ({
      ...factsOf(pick.world, pick),
      family: familyOf(pick),
      twins: (twins.get(pick) ?? []).map((other) => ({
        key: keyOf(other.world),
        field: nameOf(pick.world.differences(other.world)[0]?.path ?? []),
      })),
    }));

    function* more(): Generator<() => Facts> {
      const origins = picks.map((pick) => {
        const applies = { holds: rule.when };
        return {
          pick,
          world: pick.world,
          claim: { all: [labels.get(pick)?.proximity === 'tangential' ? { not: applies } : applies, pick.seed.claim] },
        };
      });
      const edges = goals.filter(isEdge);
      for (const [found, { pick }] of furtherWorlds(problem, origins, new Random(seed, rule.spec, 'more'))) {
        yield deferred(
          problem.variables.map((variable) => found.get(variable)),
          pick,
          edges,
        );
      }
    }
    const deferred = (cells: Cell[], pick: Pick, edges: Goal[]) => (): Facts => {
      const world = new World(
        problem.variables,
        new Map(problem.variables.map((variable, index) => [variable, cells[index] as Cell])),
      );
      const edge = isEdge(pick.seed) ? undefined : edges.find((goal) => world.meets(goal.claim));
      return {
        ...factsOf(world, pick),
        ...labelOf(rule, { world, seed: pick.seed, meets: new Set(edge && [edge]) }, text),
      };
    };
    return { ...analysis, cases, more };
  });
}

interface Label {
  proximity: Proximity;
  target: string;
}

function labelOf(rule: Rule, { world, seed, meets }: Pick, text: string): Label {
  if (answerOf(rule, world) === undefined) return { proximity: 'tangential', target: `${show(rule.when)} is false` };
  if (seed.target.kind === 'outcome') return { proximity: 'direct', target: seed.target.description };
  const isUnspoken = ({ target }: Goal): boolean =>
    target.unnamedValue !== undefined && findPhrase(stemsOf(text), String(target.unnamedValue)) < 0;
  const edge = isEdge(seed) ? seed : ([...meets].find(isEdge) ?? [seed].find(isUnspoken));
  if (edge) return { proximity: 'edge', target: edge.target.description };
  return {
    proximity: 'direct',
    target: seed.target.kind === 'mutant' ? `tells the rule from ${seed.target.description}` : seed.target.description,
  };
}

/** Each next case is the one that adds most, once each label has had its turn. */
function mostTellingFirst(picks: Pick[], labels: Map<Pick, Label>): Pick[] {
  const covered = new Set<Goal>();
  const ordered: Pick[] = [];
  const wanted: Proximity[] = ['direct', 'edge', 'tangential', 'direct'];
  for (let rest = picks; rest.length > 0; ) {
    const proximity = wanted.shift();
    const gain = ({ meets }: Pick): number => [...meets].filter((goal) => !covered.has(goal)).length;
    const [next] = rest
      .filter((pick) => proximity === undefined || labels.get(pick)?.proximity === proximity)
      .sort((a, b) => gain(b) - gain(a));
    if (!next) continue;
    ordered.push(next);
    for (const goal of next.meets) covered.add(goal);
    rest = rest.filter((pick) => pick !== next);
  }
  return ordered;
}
