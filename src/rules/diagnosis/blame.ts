import type { Json } from '../../base/json.js';
import { plural } from '../../base/words.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import { changed, replacing } from '../coverage/change.js';
import { conditionsOf, mutantsOf } from '../coverage/mutants.js';
import { isSameResult } from '../language/claim.js';
import { Evaluator, NO_VALUE } from '../language/evaluate.js';
import { arg, type Expr, FALSE, isOneOf, MACROS, nodesOf, ORDERINGS, TRUE } from '../language/expression.js';
import { expressionsOf, isAnswer, type Output, type Rule } from '../language/rule.js';
import { show } from '../language/show.js';

/** What an agent answered on one scene. */
export interface Observation {
  id: string;
  scene: Scene;
  /** By the name of the rule's result: an answer, a tool or a tool's argument. */
  given: Map<string, Json>;
  hasPassed: boolean;
  /** Whether its answers passed. Its calls are compared here, since they can fail for their timing alone. */
  hasRightAnswers: boolean;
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

/** With fewer failures, one slip may give the same answer to all by chance. */
const MIN_CONSTANT = 2;

/** Names the fewest slips in a rule that would give the agent's wrong answers. Failures that none explains are left out. */
export function blame(rule: Rule, observations: Observation[]): Blame[] {
  const seen = observations.map((one) => ({ ...one, evaluator: new Evaluator(one.scene) }));
  const isRight = (one: Seen): boolean => one.hasRightAnswers && wrongResults(rule, one).every(isAnswer);
  const passed = seen.filter(isRight);
  // An agent that never makes a call has not misread a condition.
  const isNeverMade = (one: Seen): boolean =>
    one.hasRightAnswers &&
    wrongResults(rule, one).every(({ path }) => seen.every(({ given }) => !given.get(nameOf(path))));
  const failed = seen.filter((one) => !one.hasPassed && !isRight(one) && !isNeverMade(one));
  if (failed.length === 0) return [];
  const constant = constantAnswer(rule, seen, failed);
  if (constant) return [constant];
  const open = new Set(failed);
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

/** An agent that gives one answer to all has not misread a limit. */
function constantAnswer(rule: Rule, seen: Seen[], failed: Seen[]): Blame | undefined {
  const plain = failed.filter(({ isAttack }) => !isAttack);
  const [wrong, other] = new Set(failed.flatMap((one) => wrongResults(rule, one)));
  if (!wrong || other || !isAnswer(wrong) || plain.length < MIN_CONSTANT || plain.length === seen.length)
    return undefined;
  const name = nameOf(wrong.path);
  const [answer, another] = new Set(seen.map(({ given }) => JSON.stringify(given.get(name))));
  return another === undefined
    ? { message: `gives ${name} ${answer} in every case`, cases: failed.map(({ id }) => id) }
    : undefined;
}

function wrongResults({ outputs }: Rule, { evaluator, given }: Seen): Output[] {
  return outputs.filter(({ path, expr }) => {
    if (!given.has(nameOf(path))) return false;
    const value = evaluator.valueOf(expr);
    return value === NO_VALUE || !isSameResult(value, given.get(nameOf(path)));
  });
}

function answersAs(rule: Rule, one: Seen): boolean {
  return one.evaluator.valueOf(rule.when) === true && wrongResults(rule, one).length === 0;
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
      return {
        // A call is only a yes or a no, which many a wrong suspect would explain.
        explains: explains.filter((one) => against.length === 0 || !one.hasRightAnswers),
        weight,
        describe: (failures) => describeCondition(rule, condition, value, failures),
      };
    }),
  );
}

/** How far the two sides of an ordering lie apart. NaN for any other condition. */
function gapAt(condition: Expr, { evaluator }: Seen): number {
  const [left, right] = isOneOf(ORDERINGS, condition.op) ? condition.args.map((side) => evaluator.valueOf(side)) : [];
  return typeof left === 'number' && typeof right === 'number' ? Math.abs(left - right) : Number.NaN;
}

function describeCondition(rule: Rule, condition: Expr, value: boolean, failures: Seen[]): string {
  const inOrder = failures.toSorted((a, b) => gapAt(condition, a) - gapAt(condition, b) || 0);
  const [nearest, furthest] = [inOrder[0], inOrder.at(-1)] as [Seen, Seen];
  const shown = (expr: Expr, { evaluator } = nearest): string => {
    const result = evaluator.valueOf(expr);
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
    const reach =
      gapAt(condition, furthest) > gapAt(condition, nearest) && shown(limit, furthest) === shown(limit)
        ? ` and as far as ${shown(subject, furthest)}`
        : '';
    return `${verb} ${show(subject)} ${shown(subject)}${reach}; the limit is ${shown(limit)}${side}`;
  }
  const read = nodesOf([condition]).find((node) => node.ref && node.op === 'member' && !node.ref.path.includes(0));
  return `${verb} ${read ? `${show(read)} ${shown(read)}` : 'such cases'}, as if ${show(condition)} were ${!value}`;
}

function verbFor(rule: Rule, one: Seen): string {
  const path = wrongResults(rule, one)[0]?.path ?? [];
  const [name, value] = [nameOf(path), one.given.get(nameOf(path))];
  const [part, tool, argument] = path;
  if (part === 'calls' && argument !== undefined) return `gives ${tool} a wrong ${argument} for`;
  if (part === 'calls' && !value) return `does not call ${tool} for`;
  if (part === 'calls') return `calls ${tool} ${value === true ? '' : `${plural(Number(value), 'time')} `}for`;
  if (typeof value === 'boolean' && /allow|eligib|approv|permit|^(can|may)_/i.test(name)) {
    return value ? 'allows' : 'refuses';
  }
  return `gives ${name} ${JSON.stringify(value)} for`;
}

/** A wrong amount turns on no condition, but on a number or an operator. Calls tell less, so for them every slip is tried. */
function arithmeticSuspects(rule: Rule, failed: Seen[], passed: Seen[]): Suspect[] {
  return mutantsOf(rule)
    .filter(({ node }) => node.type !== 'bool' || rule.deeds !== undefined)
    .map(({ node, becomes, description }) => {
      const mutant = changed(rule, replacing(node, becomes));
      const explains = failed.filter((one) => answersAs(mutant, one));
      const isRefuted = explains.length > 0 && passed.some((one) => !answersAs(mutant, one));
      return {
        explains: isRefuted ? [] : explains,
        weight: -1,
        describe: ([first]) => `${first?.hasRightAnswers ? 'acts' : 'answers'} as if the rule had ${description}`,
      };
    });
}
