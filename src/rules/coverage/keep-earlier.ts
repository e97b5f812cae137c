import { getAt, type Json } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import type { Scene } from '../../schema/scene.js';
import type { Rule } from '../language/rule.js';
import { Assignment, toCell } from '../solver/assignment.js';
import type { Space } from '../solver/space.js';
import type { Goal } from './goals.js';
import { labelOf } from './labels.js';
import { areTwins, isEdge, keyOf, type Packed } from './packed.js';

/** A case that an earlier job wrote for a rule. */
export interface EarlierFacts {
  scene: Scene;
  target?: string;
  /** Whether its id follows from this key, as it does while the rule reads the same fields. */
  hasKey(key: string): boolean;
  /** A `planned` case stays, an `extra` one only fills a count, and an `unknown` one stays if coverage needs it. */
  role: 'planned' | 'extra' | 'unknown';
}

export interface EarlierPlan {
  cases: EarlierFacts[];
  /** A count limits the plan, so that a case which coverage can do without has to make way. */
  isCounted: boolean;
}

interface SolvedPlan {
  space: Space;
  rule: Rule;
  goals: Goal[];
  cases: Packed[];
  /** The spec's. */
  text: string;
}

/** By key. Each is weighed against the goals only when it is called for. */
type Spare = Map<string, () => Packed>;

/** Finding twins takes every pair, so of a large file only this many cases are weighed for coverage. */
const MAX_WEIGHED = 400;

/**
 * The solver's plan, with earlier cases in the place of its own wherever they reach the same goals. `cases` is absent
 * where the solver's plan stands. `spare` are the other earlier cases that can still be.
 */
export function keepEarlier(solved: SolvedPlan, earlier: EarlierPlan): { cases?: Packed[]; spare: Spare } {
  const { space, cases: fresh } = solved;
  const freshByKey = new Map(fresh.map((packed) => [keyOf(packed.assignment), packed]));
  const possible = earlier.cases.flatMap((facts) => {
    const cells = space.variables.map((variable) => toCell(variable, getAt(facts.scene as Json, variable.path)));
    const assignment = new Assignment(space.variables, cells);
    const key = keyOf(assignment);
    if (!facts.hasKey(key) || !(freshByKey.has(key) || space.isPossible(assignment))) return [];
    let packed: Packed | undefined;
    const pack = (): Packed => {
      packed ??= repacked(solved, assignment, facts.target, freshByKey.get(key));
      return packed;
    };
    return [{ key, role: facts.role, pack }];
  });
  const spareBeside = (cases: Packed[]): Spare => {
    const taken = new Set(cases.map(({ assignment }) => keyOf(assignment)));
    return new Map(possible.filter(({ key }) => !taken.has(key)).map(({ key, pack }) => [key, pack]));
  };

  const weighed = possible.filter(({ role }) => role !== 'extra').slice(0, Math.max(MAX_WEIGHED, 2 * fresh.length));
  if (weighed.every(({ key }) => freshByKey.has(key))) return { spare: spareBeside(fresh) };

  const known = new Set(weighed.map(({ key }) => key));
  const added = [...freshByKey].filter(([key]) => !known.has(key)).map(([, packed]) => packed);
  const all = [...weighed.map(({ pack }) => pack()), ...added];
  const staying = weighed.filter(({ role }) => role === 'planned' && !earlier.isCounted).map(({ pack }) => pack());
  const cases = withoutRedundant(all, demandsOf(solved, all), new Set(staying));
  // A count that gave full coverage must still give it.
  const isTooMany = earlier.isCounted && cases.length > Math.max(fresh.length, possible.length);
  return isTooMany ? { spare: spareBeside(fresh) } : { cases, spare: spareBeside(cases) };
}

/** An earlier case keeps its target, if it still meets that. */
function repacked({ rule, goals, text }: SolvedPlan, assignment: Assignment, target?: string, fresh?: Packed): Packed {
  const met = goals.filter(({ claim }) => assignment.meets(claim));
  const meets = new Set(met);
  const seed =
    met.find((goal) => labelOf(rule, { assignment, seed: goal, meets }, text).target === target) ??
    fresh?.seed ??
    met.find(isEdge) ??
    met.find((goal) => goal.target.kind === 'outcome') ??
    met[0] ??
    (goals[0] as Goal);
  return { assignment, seed, meets };
}

/** Something that a plan must have, as the ways of having it. Each way is one case, or a pair of twins. */
type Requirement = Packed[][];

/** What the solver's plan has: its goals, a plain case for each outcome, and twins for its conditions. */
function demandsOf({ rule, goals, cases: fresh }: SolvedPlan, all: Packed[]): Requirement[] {
  const meeting = (goal: Goal, cases = all): Packed[] => cases.filter(({ meets }) => meets.has(goal));
  const isOnEdge = ({ meets }: Packed): boolean => [...meets].some(isEdge);
  const plain = fresh
    .filter((packed) => packed.seed.target.kind === 'outcome' && !isOnEdge(packed))
    .map(({ seed }) => meeting(seed).filter((packed) => !isOnEdge(packed)));

  const twinsFor = (sides: Goal[], cases: Packed[]): Requirement =>
    sides.flatMap((side, index) => {
      const opposite = sides.slice(index + 1).flatMap((other) => meeting(other, cases));
      return meeting(side, cases).flatMap((one) =>
        opposite.filter((other) => areTwins(rule, one.assignment, other.assignment)).map((other) => [one, other]),
      );
    });
  const twins = [...groupBy(goals, ({ target }) => target.condition)]
    .filter(([condition, sides]) => condition && twinsFor(sides, fresh).length > 0)
    .map(([, sides]) => twinsFor(sides, all));

  const singles = [...goals.map((goal) => meeting(goal)), ...plain];
  return [...singles.map((cases) => cases.map((one) => [one])), ...twins].filter((ways) => ways.length > 0);
}

/** The last cases are the first to go. */
function withoutRedundant(cases: Packed[], demands: Requirement[], staying: Set<Packed>): Packed[] {
  const left = new Set(cases);
  const isMet = (ways: Requirement): boolean => ways.some((way) => way.every((one) => left.has(one)));
  for (const one of cases.toReversed()) {
    if (staying.has(one)) continue;
    left.delete(one);
    if (!demands.every(isMet)) left.add(one);
  }
  return cases.filter((one) => left.has(one));
}
