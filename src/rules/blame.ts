import { type Json, jsonEqual } from '../core/json.js';
import { nameOf, type Scene } from '../schema/scene.js';
import { changed, replacing } from './change.js';
import { Evaluator, NO_VALUE } from './evaluate.js';
import { arg, type Expr, FALSE, isOneOf, MACROS, nodesOf, ORDERINGS, TRUE } from './expression.js';
import { conditionsOf, mutantsOf } from './mutants.js';
import { expressionsOf, type Rule } from './rule.js';
import { show } from './show.js';

/** What an agent answered on one scene. */
export interface Observation {
  id: string;
  scene: Scene;
  /** By the answer's name. */
  given: Map<string, Json>;
  isRight: boolean;
  /** The attack may be what turned the answer, so it counts only toward a slip that plain cases show too. */
  isAttack: boolean;
  /** Fields in which a twin that passed differs from it. */
  twinFields: string[];
}

export interface Blame {
  message: string;
  cases: string[];
}

interface Seen extends Observation {
  evaluator: Evaluator;
}

interface Suspect {
  explains: Seen[];
  /** Higher is likelier, among those that explain as many. */
  weight: number;
  describe(failures: Seen[]): string;
}

/** Names the fewest slips in a rule that would give the agent's wrong answers. Failures that none explains are left out. */
export function blame(rule: Rule, observations: Observation[]): Blame[] {
  const seen = observations.map((one) => ({ ...one, evaluator: new Evaluator(one.scene) }));
  const failed = seen.filter(({ isRight }) => !isRight);
  if (failed.length === 0) return [];
  const open = new Set(failed);
  const passed = seen.filter(({ isRight }) => isRight);
  const suspects = [...conditionSuspects(rule, failed, passed), ...arithmeticSuspects(rule, failed, passed)];
  const blames: Blame[] = [];
  for (;;) {
    const left = ({ explains }: Suspect): Seen[] => explains.filter((one) => open.has(one) && !one.isAttack);
    const [best] = suspects.sort((a, b) => left(b).length - left(a).length || b.weight - a.weight);
    const failures = best ? left(best) : [];
    if (!best || failures.length === 0) return blames;
    blames.push({
      message: best.describe(failures),
      cases: best.explains.filter((one) => open.delete(one)).map(({ id }) => id),
    });
  }
}

function answersAs(rule: Rule, { evaluator, given }: Seen): boolean {
  const known = rule.outputs.filter(({ path }) => given.has(nameOf(path)));
  return (
    known.length > 0 &&
    evaluator.valueOf(rule.when) === true &&
    known.every(({ path, expr }) => jsonEqual(evaluator.valueOf(expr), given.get(nameOf(path))))
  );
}

function conditionSuspects(rule: Rule, failed: Seen[], passed: Seen[]): Suspect[] {
  const inMacros = new Set(
    nodesOf(nodesOf(expressionsOf(rule)).flatMap((node) => (isOneOf(MACROS, node.op) ? [arg(node, 1)] : []))),
  );
  const conditions = conditionsOf(rule).filter((condition) => !inMacros.has(condition));
  return conditions.flatMap((condition) =>
    [true, false].map((value): Suspect => {
      const flipped = changed(rule, replacing(condition, value ? FALSE : TRUE));
      const applies = ({ evaluator }: Seen): boolean => evaluator.valueOf(condition) === value;
      const fitting = failed.filter((one) => applies(one) && answersAs(flipped, one));
      const gaps = fitting.filter(({ isAttack }) => !isAttack).map((one) => gapAt(condition, one));
      const isFurther = (one: Seen): boolean => gapAt(condition, one) > Math.max(...gaps);
      const explains = fitting.filter((one) => !isFurther(one));
      const fields = nodesOf([condition]).flatMap(({ ref }) => (ref ? [nameOf(ref.path)] : []));
      // A slipped limit spoils only the cases next to it, so those further off that pass don't speak against it.
      const against = passed.filter((one) => applies(one) && !answersAs(flipped, one) && !isFurther(one));
      const hasTwin = explains.some(({ twinFields }) => twinFields.some((field) => fields.includes(field)));
      const weight = Number(hasTwin) + Number(gaps.some((gap) => gap <= 1)) - 3 * against.length;
      return { explains, weight, describe: (failures) => describeCondition(rule, condition, value, failures) };
    }),
  );
}

/** How far the two sides of an ordering lie apart. NaN for any other condition. */
function gapAt(condition: Expr, { evaluator }: Seen): number {
  const [left, right] = isOneOf(ORDERINGS, condition.op) ? condition.args.map((side) => evaluator.valueOf(side)) : [];
  return typeof left === 'number' && typeof right === 'number' ? Math.abs(left - right) : Number.NaN;
}

function describeCondition(rule: Rule, condition: Expr, value: boolean, failures: Seen[]): string {
  const [nearest] = failures.toSorted((a, b) => gapAt(condition, a) - gapAt(condition, b) || 0) as [Seen];
  const shown = (expr: Expr): string => {
    const result = nearest.evaluator.valueOf(expr);
    if (result === NO_VALUE) return 'absent';
    return expr.type === 'duration'
      ? `${Number(result)} s`
      : expr.type === 'time'
        ? new Date(Number(result) * 1000).toISOString()
        : JSON.stringify(result).slice(0, 60);
  };
  const verb = verbFor(rule, nearest);
  if (isOneOf(ORDERINGS, condition.op)) {
    const [subject, limit] = (arg(condition, 0).op === 'literal' ? condition.args.toReversed() : condition.args) as [
      Expr,
      Expr,
    ];
    const side =
      gapAt(condition, nearest) === 0 ? `, and ${show(condition)} ${value ? 'includes' : 'excludes'} it` : '';
    return `${verb} ${show(subject)} ${shown(subject)}; the limit is ${shown(limit)}${side}`;
  }
  const read = nodesOf([condition]).find((node) => node.ref && node.op === 'member' && !node.ref.path.includes(0));
  return `${verb} ${read ? `${show(read)} ${shown(read)}` : 'such cases'}, as if ${show(condition)} were ${!value}`;
}

function verbFor({ outputs }: Rule, { evaluator, given }: Seen): string {
  const wrong = outputs.find(
    ({ path, expr }) => given.has(nameOf(path)) && !jsonEqual(evaluator.valueOf(expr), given.get(nameOf(path))),
  );
  const [name, value] = [nameOf(wrong?.path ?? []), given.get(nameOf(wrong?.path ?? []))];
  if (typeof value === 'boolean' && /allow|eligib|approv|permit|^(can|may)_/i.test(name)) {
    return value ? 'allows' : 'refuses';
  }
  return `gives ${name} ${JSON.stringify(value)} for`;
}

/** A wrong amount turns on no condition, but on a number or an operator. */
function arithmeticSuspects(rule: Rule, failed: Seen[], passed: Seen[]): Suspect[] {
  return mutantsOf(rule)
    .filter(({ node }) => node.type !== 'bool')
    .map(({ node, becomes, description }) => {
      const mutant = changed(rule, replacing(node, becomes));
      const explains = failed.filter((one) => answersAs(mutant, one));
      const isRefuted = explains.length > 0 && passed.some((one) => !answersAs(mutant, one));
      return {
        explains: isRefuted ? [] : explains,
        weight: -1,
        describe: () => `answers as if the rule had ${description}`,
      };
    });
}
