import type { TargetKind } from '../core/coverage.js';
import { roundDecimal } from '../core/decimal.js';
import type { Scalar } from '../core/json.js';
import { nameOf } from '../schema/scene.js';
import { type Change, changed, changes, decidesWhere, isReached, replacing } from './change.js';
import type { Claim } from './claim.js';
import {
  allOf,
  arg,
  branchesOf,
  COMPARISONS,
  call,
  choose,
  type Expr,
  FALSE,
  isOneOf,
  literal,
  MACROS,
  nodesOf,
  rewrite,
  TRUE,
  test,
} from './expression.js';
import { conditionsOf, isQuantity, MAX_UNNAMED_VALUES, type Mutant, mutantsOf, over, valueTest } from './mutants.js';
import { expressionsOf, type Rule } from './rule.js';
import { show, spelledOut } from './show.js';
import { stepOf } from './step.js';

/** Something that a good set of cases shows. */
export interface Target {
  kind: TargetKind;
  description: string;
  /** The first of these that any scene can meet is the one to meet. None means that the target is out of reach. */
  ways: Claim[];
  /** For an outcome: the last condition on the way to it, to explain a dead branch. */
  gate?: Expr;
  /** For a condition: itself, so that its two targets can be paired. */
  condition?: Expr;
  /** For a listed value that the rule never names. */
  unnamedValue?: Scalar;
}

/** In the order in which they seed cases: the plain ones first. */
export function targetsOf(rule: Rule): Target[] {
  const scope =
    rule.when === TRUE
      ? []
      : [
          {
            kind: 'scope' as const,
            description: `${show(rule.when)} is false`,
            ways: [{ holds: test('!', rule.when) }],
          },
        ];
  const mutants = mutantTargets(rule);
  const conditions = conditionTargets(rule);
  const [presence, others] = [
    conditions.filter(({ kind }) => kind === 'presence'),
    conditions.filter(({ kind }) => kind !== 'presence'),
  ];
  return [
    ...outcomeTargets(rule),
    ...scope,
    ...boundaryTargets(rule),
    ...listTargets(rule),
    ...presence,
    ...valueTargets(rule),
    ...others,
    ...mutants,
  ];
}

/** Past this size, a slip is tried in all the uses of a `let` at once only. */
const MAX_NODES_FOR_SINGLE_USES = 200;

function mutantTargets(rule: Rule): Target[] {
  const targetOf = (of: Rule, { node, becomes, description }: Mutant, note = ''): Target => ({
    kind: 'mutant',
    description: description + note,
    ways: [changes(of, replacing(node, becomes))],
  });
  const inAllUses = mutantsOf(rule).map((mutant) => targetOf(rule, mutant));

  // An agent may work a value out twice, and get it wrong once.
  const copies = new Map<Expr, Expr[]>();
  const copy: Change = (node) => {
    const made = { ...node, args: node.args.map((inner) => rewrite(inner, copy)) };
    copies.set(node, [...(copies.get(node) ?? []), made]);
    return made;
  };
  const spelled = changed(rule, copy);
  if (nodesOf(expressionsOf(spelled)).length > MAX_NODES_FOR_SINGLE_USES) return inAllUses;
  const repeated = [...copies.values()].filter((uses) => uses.length > 1);
  const inOneUse = mutantsOf(spelled).flatMap((mutant) =>
    repeated
      .filter((uses) => uses.includes(mutant.node))
      .map((uses) => targetOf(spelled, mutant, `, in use ${uses.indexOf(mutant.node) + 1} only`)),
  );
  return [...inAllUses, ...inOneUse];
}

function outcomeTargets(rule: Rule): Target[] {
  const ofOutputs = rule.outputs.flatMap(({ path, expr }) => {
    const branches = branchesOf(expr);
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
          description: `${nameOf(path)} is ${result}${where}`,
          ways: [{ holds: allOf([rule.when, ...conditions, holds]) }],
          gate: holds === TRUE ? gate : undefined,
        }),
      );
    });
  });
  const inChains = new Set(rule.outputs.flatMap(({ expr }) => ternariesAtTop(expr)));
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
          gate,
        },
      ];
    }),
  );
  return [...ofOutputs, ...ofInnerBranches];
}

function ternariesAtTop(expr: Expr): Expr[] {
  return expr.op === '?:' ? [expr, ...expr.args.slice(1).flatMap(ternariesAtTop)] : [];
}

/** MC/DC: each condition, true and false, in a scene where the other value would change the result. */
function conditionTargets(rule: Rule): Target[] {
  return conditionsOf(rule).flatMap((condition) =>
    [true, false].map((value): Target => {
      const decides = changes(rule, replacing(condition, value ? FALSE : TRUE));
      const guardsARead = isReached(rule, condition, value ? condition : test('!', condition));
      if (condition.op !== 'has' && !condition.args.some(({ type }) => type === 'null')) {
        return {
          kind: 'condition',
          description: `${spelledOut(condition)} is ${value}, and decides`,
          ways: [decides, guardsARead],
          condition,
        };
      }
      // An agent can trip over a missing value even where the rule's answer doesn't turn on it.
      const isInMacro = nodesOf([condition]).some(({ op }) => op === 'local');
      const merely = isInMacro ? [] : [{ holds: allOf([rule.when, value ? condition : test('!', condition)]) }];
      const description =
        condition.op === 'has'
          ? `${show(arg(condition, 0))} is ${value ? 'present' : 'absent'}`
          : `${spelledOut(condition)} is ${value}`;
      return { kind: 'presence', description, ways: [decides, guardsARead, ...merely], condition };
    }),
  );
}

const MAX_LIMITS_PER_COMPARISON = 12;

function boundaryTargets(rule: Rule): Target[] {
  const comparisons = conditionsOf(rule).filter(
    (node) =>
      isOneOf(COMPARISONS, node.op) && node.args.every(isQuantity) && !node.args.some((side) => side.ref?.field.values),
  );
  return comparisons.flatMap((comparison) => {
    const sides = (arg(comparison, 0).op === 'literal' ? comparison.args.toReversed() : comparison.args) as [
      Expr,
      Expr,
    ];
    // A limit that depends on another field, such as 30 or 60 days, is a boundary for each of its values.
    const pairs = branchesOf(sides[0]).flatMap((a) =>
      branchesOf(sides[1]).map((b) => ({
        left: a.leaf,
        right: b.leaf,
        conditions: [...a.conditions, ...b.conditions],
      })),
    );
    const limits =
      pairs.length <= MAX_LIMITS_PER_COMPARISON ? pairs : [{ left: sides[0], right: sides[1], conditions: [] }];
    return limits.flatMap(({ left, right, conditions }) => {
      if (left.op === 'literal' && right.op === 'literal') return [];
      const step = Math.min(stepOf(left), stepOf(right));
      const distance = (from: Expr, to: Expr): Expr => ({ op: '-', args: [to, from], type: 'number' });
      // Where no scene lies within one step, the nearest that does will do.
      const within = (low: Expr, high: Expr): Expr[] =>
        [1, 10, 100, 10_000].map((steps) =>
          allOf([
            test('<', low, high),
            test('<=', distance(low, high), literal(roundDecimal((Number.isFinite(step) ? step : 1) * steps))),
          ]),
        );
      const positions: [string, Expr[]][] = [
        ['at', [test('==', left, right)]],
        ['just above', within(right, left)],
        ['just below', within(left, right)],
      ];
      return positions.map(([position, nearness]): Target => {
        const guards = nearness.map((near) => allOf([...conditions, near]));
        const ways = [
          ...guards.map((guard) => decidesWhere(rule, comparison, guard)),
          isReached(rule, comparison, guards[0]),
        ];
        return { kind: 'boundary', description: `${show(left)} ${position} ${show(right)}`, ways };
      });
    });
  });
}

function listTargets(rule: Rule): Target[] {
  const macros = nodesOf(expressionsOf(rule)).filter((node) => isOneOf(MACROS, node.op) && arg(node, 0).op !== 'list');
  return macros.flatMap((macro): Target[] => {
    const list = arg(macro, 0);
    const size = call('size', 'number', list);
    // Among three items, the last is neither the first nor the second.
    const decidedBy = (part: 'withoutFirst' | 'withoutLast'): Claim[] =>
      [2, 1].map((least) =>
        changes(rule, replacing(macro, choose(test('>', size, literal(least)), over(part, macro), macro))),
      );
    const isFirstOverList = macros.find((other) => show(arg(other, 0)) === show(list)) === macro;
    const empty = {
      kind: 'list' as const,
      description: `${show(list)} is empty`,
      ways: [isReached(rule, macro, test('==', size, literal(0)))],
    };
    return [
      ...(isFirstOverList ? [empty] : []),
      { kind: 'list', description: `the first item decides ${spelledOut(macro)}`, ways: decidedBy('withoutFirst') },
      { kind: 'list', description: `the last item decides ${spelledOut(macro)}`, ways: decidedBy('withoutLast') },
    ];
  });
}

/** Each listed value, in a scene where another value would change the result. */
function valueTargets(rule: Rule): Target[] {
  const tests = conditionsOf(rule).flatMap((condition) => valueTest(condition) ?? []);
  const keyOf = ({ ref }: Expr): string | undefined => ref?.path.join('.');
  const subjects = new Map(tests.map(({ subject }) => [keyOf(subject), subject]));
  return [...subjects].flatMap(([key, subject]) => {
    const ofSubject = tests.filter((one) => keyOf(one.subject) === key);
    const named = [...new Set(ofSubject.flatMap((one) => one.named))];
    const unnamed = (ofSubject[0]?.others ?? []).filter((value) => !named.includes(value));
    const targets = [...named, ...unnamed.slice(0, MAX_UNNAMED_VALUES)].map((value): Target => {
      const instead = [...named, ...unnamed.slice(0, 1)]
        .filter((other) => other !== value)
        .slice(0, MAX_UNNAMED_VALUES);
      const swap =
        (other: Scalar): Change =>
        (node) =>
          ofSubject.some((one) => one.subject === node)
            ? choose(test('==', node, literal(value)), literal(other), node)
            : undefined;
      // Where `assume` ties the field to another, no value can be swapped in, and being read is all that can be asked.
      const isRead = ofSubject.map(({ subject: node }) => isReached(rule, node, test('==', node, literal(value))));
      const ways = [{ any: instead.map((other) => changes(rule, swap(other))) }, { any: isRead }];
      return {
        kind: 'value',
        description: `${show(subject)} is ${JSON.stringify(value)}`,
        ways,
        ...(unnamed.includes(value) && { unnamedValue: value }),
      };
    });
    const rest = unnamed.length - MAX_UNNAMED_VALUES;
    return rest > 0
      ? [
          ...targets,
          {
            kind: 'value',
            description: `${rest} more values of ${show(subject)} that the rule treats alike`,
            ways: [],
          },
        ]
      : targets;
  });
}
