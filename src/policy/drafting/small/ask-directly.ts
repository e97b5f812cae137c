import { type Answer, textQuestion } from '../../../base/form.js';
import { getAt, type Json, type Scalar } from '../../../base/json.js';
import { Random } from '../../../base/random.js';
import { isScalar } from '../../../base/sketch.js';
import { Evaluator, NO_VALUE } from '../../../rules/language/evaluate.js';
import {
  arg,
  type Expr,
  isClosed,
  isConstant,
  isOneOf,
  nodesOf,
  ORDERINGS,
} from '../../../rules/language/expression.js';
import { show } from '../../../rules/language/show.js';
import type { Assignment } from '../../../rules/solver/assignment.js';
import type { Drafting } from '../draft.js';
import type { Decided } from './ask-result.js';
import { askSmall, fieldsShown } from './small-request.js';

const REASON = textQuestion('reason', 'One short sentence: the part of the policy that settles this case.', 240);

/** The model's own answer for one case. It is not shown the draft, but code does the draft's sums and comparisons for it. */
export async function askDirectly(drafting: Drafting, decided: Decided, expr: Expr, at: Assignment): Promise<Json> {
  const { schema, now } = drafting.suite.rulebook;
  const scene = schema.fill({ random: new Random('question'), now, locale: 'en', fixed: at.sketch });
  const measures = measuresIn(expr, new Evaluator(scene));
  const shown = fieldsShown(drafting).map(({ path }) => path.slice(0, 2));
  const facts = new Map(shown.map((path) => [String(path[1]), JSON.stringify(getAt(scene, path) ?? null)]));
  const lines = [...new Map([...facts, ...measures])].map(([name, value]) => `${name}: ${value}`);
  const form = [REASON, { key: 'answer', description: decided.name, answer: answerFor(decided, expr) }];
  const { answer = null } = await askSmall(
    drafting,
    `A case:\n${lines.join('\n')}\nBy the policy, what is the value of ${decided.name}?`,
    form,
  );
  return answer;
}

/** Each quantity that the draft holds against limits, as in `days: 12 (more than 7, less than 30)`. */
function measuresIn(expr: Expr, evaluator: Evaluator): Map<string, string> {
  const comparisons = nodesOf([expr]).filter((node) => isOneOf(ORDERINGS, node.op) && isClosed(node));
  const measured = comparisons.map((node) => arg(node, 0)).filter((one) => one.type === 'number' && !isConstant(one));
  return new Map(
    measured.flatMap((quantity): [string, string][] => {
      const value = evaluator.valueOf(quantity);
      if (value === NO_VALUE) return [];
      const own = comparisons.filter((node) => show(arg(node, 0)) === show(quantity));
      const sides = own.map((node) => evaluator.valueOf(arg(node, 1)));
      const limits = [...new Set(sides.filter((side) => side !== NO_VALUE).map(Number))];
      const places = limits.map(
        (limit) => `${['less than', 'exactly', 'more than'][Math.sign(Number(value) - limit) + 1]} ${limit}`,
      );
      return [[show(quantity), `${value}${places.length > 0 ? ` (${places.join(', ')})` : ''}`]];
    }),
  );
}

function answerFor({ type, values }: Decided, expr: Expr): Answer {
  if (type === 'bool') return { kind: 'boolean' };
  if (type === 'number' && !values) return { kind: 'number', integer: false };
  return { kind: 'choice', values: (values ?? resultsOf(expr)).filter(isScalar) as Scalar[] };
}

function resultsOf(expr: Expr): Json[] {
  return expr.op === '?:' ? [...new Set(expr.args.slice(1).flatMap(resultsOf))] : [expr.value ?? null];
}
