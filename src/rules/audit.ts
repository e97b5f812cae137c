import type { Finding } from '../core/coverage.js';
import type { CasewrightError } from '../core/errors.js';
import type { Claim } from './claim.js';
import { NO_VALUE } from './evaluate.js';
import { arg, type Expr, isOneOf, literal, MACROS, nodesOf, rewrite, ruleError, test } from './expression.js';
import { Problem } from './problem.js';
import { breaks, disagree, expressionsOf, type Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';
import { show } from './show.js';
import type { World } from './world.js';

/** Throws for contradictory assumptions and for a rule that can lack an answer. Notes the rules that can disagree. */
export async function auditRules(rulebook: Rulebook): Promise<Finding[]> {
  const { rules, assumptions } = rulebook;
  if (rules.length === 0 && assumptions.length === 0) return [];
  const expressions = [...rules.flatMap(expressionsOf), ...assumptions];
  return Problem.with(rulebook, { expressions, ground: [], withoutRows: true }, (problem) => {
    const assumed: Claim[] = assumptions.map((assumption) => ({ holds: assumption }));
    refuseContradiction(problem, assumptions);
    const noneIsFalse = assumptions.map((assumption) => ({ not: { holds: test('!', assumption) } }));
    for (const assumption of assumptions) {
      refuseGaps(problem, [assumption], { all: [{ fails: assumption }, ...noneIsFalse] });
    }
    const divisions = rules.flatMap((rule) =>
      refuseGaps(problem, expressionsOf(rule), { all: [breaks(rule), ...assumed] }, rule),
    );

    rules.forEach((a, index) => {
      for (const b of rules.slice(index + 1)) {
        const claim = disagree(a, b);
        const found = claim && problem.find({ all: [claim, ...assumed] });
        if (found?.status === 'found') {
          rulebook.conflicts.push({ rules: [a, b], finding: conflictOf(a, b, found.world) });
        }
      }
    });
    return [...rulebook.conflicts.map(({ finding }) => finding), ...divisions];
  });
}

function refuseContradiction(problem: Problem, assumptions: Expr[]): void {
  const clashing = problem
    .contradictionAmong(assumptions.map((assumption) => ({ holds: assumption })))
    .map((index) => assumptions[index] as Expr);
  const last = clashing.pop();
  if (!last) return;
  const others = clashing.map((other) => `assume[${assumptions.indexOf(other)}] (${show(other)})`).join(' and ');
  throw ruleError(
    last.at,
    `no payload can satisfy this beside ${others || 'the schema'}; correct or remove one of them`,
  );
}

/** A division by zero is only reported, since no case needs to go there. Any other gap is the rule's fault. */
function refuseGaps(problem: Problem, expressions: Expr[], gap: Claim, rule?: Rule): Finding[] {
  const found = problem.find(gap);
  if (found.status !== 'found') return [];
  const byOne = (node: Expr): Expr | undefined =>
    node.op === '/' || node.op === '%'
      ? { ...node, op: '+', args: node.args.map((side) => rewrite(side, byOne)) }
      : undefined;
  const withoutDivision = (claim: Claim): Claim => {
    if ('fails' in claim) return { all: [claim, { fails: rewrite(claim.fails, byOne) }] };
    return 'all' in claim
      ? { all: claim.all.map(withoutDivision) }
      : 'any' in claim
        ? { any: claim.any.map(withoutDivision) }
        : claim;
  };
  const other = nodesOf(expressions).some(byOne) ? problem.find(withoutDivision(gap)) : found;
  if (other.status === 'found') throw gapError(expressions, other.world);
  if (!rule) return [];
  return [
    {
      kind: 'division_by_zero',
      specs: [rule.spec],
      message: `The rule of "${rule.spec}" divides by zero where ${found.world.describe()}. No case goes there.`,
    },
  ];
}

function gapError(expressions: Expr[], world: World): CasewrightError {
  const lacks = (expr: Expr): boolean => world.evaluator.valueOf(expr) === NO_VALUE;
  const causeIn = (expr: Expr): Expr => {
    const taken =
      expr.op === '?:' && !lacks(arg(expr, 0)) ? [arg(expr, world.evaluator.valueOf(arg(expr, 0)) ? 1 : 2)] : expr.args;
    const inner = (isOneOf(MACROS, expr.op) ? taken.slice(0, 1) : taken).find(lacks);
    if (inner) return causeIn(inner);
    const optional = isOneOf(MACROS, expr.op)
      ? nodesOf([arg(expr, 1)]).find(({ ref }) => ref && (!ref.field.isRequired || ref.field.types.includes('null')))
      : undefined;
    return (
      optional ?? expr.args.find((side) => !isOneOf(MACROS, expr.op) && world.evaluator.valueOf(side) === null) ?? expr
    );
  };
  const cause = causeIn(expressions.find(lacks) ?? literal(null));
  const name = show(cause);
  const isNull = cause.ref?.field.isRequired
    ? cause.op !== 'index'
    : cause.args[0]?.op !== 'local' && world.evaluator.valueOf(cause) === null;
  const guard = name.includes('.') || name.includes('[') ? `has(${name})` : `has(payload.${name})`;
  let fault = `${name} can be absent here; guard it with ${guard}, or require it in the schema or in "assume"`;
  if (cause.op === 'index') fault = `${name} can be past the end of the list; test its size first`;
  else if (cause.name === 'fail') fault = 'the table has no entry for some values; add them';
  else if (isNull) fault = `${name} can be null here; guard it with ${name} != null`;
  return ruleError(cause.at, `${fault}. For example: ${world.describe()}`);
}

function conflictOf(a: Rule, b: Rule, world: World): Finding {
  const demand = ({ spec, outputs }: Rule): string =>
    `"${spec}" demands ${outputs.map(({ path, expr }) => `${path.slice(1).join('.')} = ${JSON.stringify(world.evaluator.valueOf(expr))}`).join(', ')}`;
  const message = `Two specs disagree: where ${world.describe()}, ${demand(a)} and ${demand(b)}. No such case is written; narrow one rule's "when".`;
  return { kind: 'conflict', specs: [a.spec, b.spec], message };
}
