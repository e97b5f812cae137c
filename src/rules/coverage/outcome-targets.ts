import { nameOf } from '../../schema/scene.js';
import { isVoid } from '../language/deeds.js';
import { allOf, arg, branchesOf, type Expr, literal, nodesOf, TRUE, test } from '../language/expression.js';
import { expressionsOf, type Output, type Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import { ifClosed, isReached } from './change.js';
import type { Target } from './target.js';

/** Each result that the rule can give, and each branch on the way to one. */
export function outcomeTargets(rule: Rule): Target[] {
  const ofOutputs = rule.outputs.flatMap(({ path, expr }) => {
    if (isCall({ path })) return callTargets(rule, nameOf(path), expr);
    const branches = branchesOf(expr).filter(({ leaf }) => !isVoid(leaf));
    return branches.flatMap(({ leaf, conditions }) => {
      const gate = conditions.at(-1);
      const isRepeated = branches.filter((other) => show(other.leaf) === show(leaf)).length > 1;
      const where = gate && isRepeated ? ` where ${show(gate)}` : '';
      const results: [string, Expr][] =
        leaf.type === 'bool' && leaf.op !== 'literal'
          ? [
              ['true', leaf],
              ['false', test('!', leaf)],
            ]
          : [[show(leaf), TRUE]];
      return results.map(
        ([result, holds]): Target => ({
          kind: 'outcome',
          description: `${path[0] === 'says' ? 'it says' : `${nameOf(path)} is`} ${result}${where}`,
          ways: [{ holds: allOf([rule.when, ...conditions, holds]) }],
          node: leaf,
          gate: holds === TRUE ? gate : undefined,
        }),
      );
    });
  });
  const inChains = new Set(rule.outputs.flatMap((output) => (isCall(output) ? [] : ternariesAtTop(output.expr))));
  const inner = nodesOf(expressionsOf(rule)).filter((node) => node.op === '?:' && !inChains.has(node));
  const ofInnerBranches = inner.flatMap((node) =>
    [1, 2].flatMap((side): Target[] => {
      const branch = arg(node, side);
      const gate = side === 1 ? arg(node, 0) : test('!', arg(node, 0));
      if (branch.op === '?:' || branchesOf(branch).length === 0) return [];
      return [
        {
          kind: 'condition',
          description: `the branch ${show(branch)} is taken, where ${show(gate)}`,
          ways: [isReached(rule, node, gate)],
          node,
          shortOfIt: { claim: ifClosed(gate), reason: 'its condition can hold, but the rule never gets there' },
          gate,
        },
      ];
    }),
  );
  return [...ofOutputs, ...ofInnerBranches];
}

function isCall({ path }: Pick<Output, 'path'>): boolean {
  return path[0] === 'calls' && path.length === 2;
}

/** The call is made, and it is not. With `each`, it is also made several times. */
function callTargets({ when }: Rule, name: string, times: Expr): Target[] {
  const outcome = (description: string, holds: Expr): Target => ({
    kind: 'outcome',
    description,
    ways: [{ holds: allOf([when, holds]) }],
    node: times,
  });
  // A list that is never empty, or never long, is no fault of the rule.
  const length = (description: string, holds: Expr): Target => ({ ...outcome(description, holds), kind: 'list' });
  const [calls, doesNot] = [`it calls ${name}`, `it does not call ${name}`];
  if (times.op === 'literal') return [outcome(times.value ? calls : doesNot, TRUE)];
  if (times.type !== 'number') return [outcome(calls, times), outcome(doesNot, test('!', times))];
  return [
    outcome(calls, test('>', times, literal(0))),
    length(doesNot, test('==', times, literal(0))),
    length(`${calls} several times`, test('>', times, literal(1))),
  ];
}

function ternariesAtTop(expr: Expr): Expr[] {
  return expr.op === '?:' ? [expr, ...expr.args.slice(1).flatMap(ternariesAtTop)] : [];
}
