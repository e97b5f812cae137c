import type { Json } from '../../../base/json.js';
import { Random } from '../../../base/random.js';
import { type Claim, isSameResult } from '../../../rules/language/claim.js';
import { draftsDiffer } from '../../../rules/language/doubt.js';
import type { OpenQuestion } from '../../../rules/language/example.js';
import { allOf, arg, type Expr, isOneOf, MACROS, rewrite, test } from '../../../rules/language/expression.js';
import type { Output } from '../../../rules/language/rule.js';
import type { Assignment } from '../../../rules/solver/assignment.js';
import { plausibleAssignment } from '../../../rules/solver/plausible.js';
import { Solver } from '../../../rules/solver/solver.js';
import { spaceOf } from '../compare-drafts.js';
import { type Draft, type Drafting, unusable } from '../draft.js';
import { celOf, negated } from '../javascript/logic.js';
import { questionAt } from '../word-question.js';
import { askDirectly } from './ask-directly.js';
import type { Decided } from './ask-result.js';

/** Each takes the default model some ten seconds. */
const MAX_ROUTES = 16;

/** A condition that was looked at on the way to an answer. */
interface Branch {
  condition: Expr;
  holds: boolean;
}

/**
 * Asks the model about one case for each route through its draft, among the cases on which its drafts agree.
 * Where it answers otherwise than the draft, the whole route becomes a question, and is not graded.
 */
export function crossCheck(drafting: Drafting, decided: Decided, drafts: [Draft, ...Draft[]]): Promise<OpenQuestion[]> {
  const [{ rule }, ...others] = drafts;
  const [output] = rule.outputs as [Output];
  const { expr } = output;
  return Solver.with(spaceOf(drafting.suite.rulebook, drafts), drafting.signal, async (solver) => {
    const agreed: Claim[] = [{ holds: rule.when }, ...others.map((other) => ({ not: draftsDiffer(rule, other.rule) }))];
    const cases: [where: Expr, Assignment][] = [];
    for (;;) {
      const found = await solver.find({ all: [...agreed, ...cases.map(([holds]) => ({ not: { holds } }))] });
      if (found.status !== 'found') break;
      if (cases.length === MAX_ROUTES)
        throw unusable('it has too many branches to check. Split the spec, or name a larger model');
      const turns = turnsIn(expr, found.assignment);
      const where = allOf(turns.map(({ condition, holds }) => (holds ? condition : negated(condition))));
      cases.push([
        where,
        await tellingCase(solver, expr, turns, { all: [...agreed, { holds: where }] }, found.assignment),
      ]);
    }

    const replies = await Promise.all(cases.map(([, assignment]) => askDirectly(drafting, decided, expr, assignment)));
    const questions: OpenQuestion[] = [];
    for (const [index, [where, assignment]] of cases.entries()) {
      const drafted = assignment.evaluator.valueOf(expr) as Json;
      const direct = replies[index] as Json;
      if (isSameResult(drafted, direct)) continue;
      const answers = [drafted, direct].map((value) => ({ [decided.name]: value }));
      const question = await questionAt(solver, assignment, {
        asked: [rule.when, expr, where],
        results: [output],
        answers,
      });
      questions.push({ ...question, where: celOf(where) });
    }
    // A yes or a no can agree by chance, and an amount hardly can.
    const needed = Math.max(1, decided.type === 'number' ? 0 : cases.length / 2);
    if (cases.length - questions.length < needed) throw unusable('its direct answers mostly contradict its draft');
    return questions;
  });
}

/** The conditions that evaluating the expression looks at, in order. */
function turnsIn(expr: Expr, at: Assignment): Branch[] {
  const holds = (condition: Expr): boolean => at.meets({ holds: condition });
  const { op, type } = expr;
  if (op === '?:') return [arg(expr, 0), arg(expr, holds(arg(expr, 0)) ? 1 : 2)].flatMap((one) => turnsIn(one, at));
  if ((op === '&&' || op === '||') && holds(arg(expr, 0)) === (op === '||')) return turnsIn(arg(expr, 0), at);
  const inner = isOneOf(MACROS, op) || op === 'has' ? [] : expr.args.flatMap((one) => turnsIn(one, at));
  const isCondition = type === 'bool' && !isOneOf(['literal', '!', '&&', '||'], op);
  return isCondition ? [...inner, { condition: expr, holds: holds(expr) }] : inner;
}

/** A case that the route's last condition alone decides, if there is one. Two faults in a case would hide each other. */
async function tellingCase(
  solver: Solver,
  expr: Expr,
  turns: Branch[],
  onRoute: Claim,
  any: Assignment,
): Promise<Assignment> {
  const last = turns.at(-1)?.condition;
  const otherwise = rewrite(expr, (node) => (node === last ? test('!', node) : undefined));
  const telling: Claim = { all: [onRoute, { differ: [expr, otherwise] }] };
  const found = await solver.find(telling);
  const random = new Random('question');
  return found.status === 'found'
    ? plausibleAssignment(solver, found.assignment, telling, random)
    : plausibleAssignment(solver, any, onRoute, random);
}
