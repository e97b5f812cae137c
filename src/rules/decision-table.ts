import { roundDecimal } from '../core/decimal.js';
import { Random } from '../core/random.js';
import { DAY_SECONDS } from '../core/time.js';
import { findPhrase, stemsOf } from '../core/words.js';
import { nameOf } from '../schema/scene.js';
import { allOf, arg, branchesOf, type Expr, isOneOf, nodesOf, ORDERINGS, test } from './expression.js';
import { scopeFor } from './goals.js';
import { conditionsOf, valueTest } from './mutants.js';
import { plausibleWorld } from './plausible-world.js';
import { Problem } from './problem.js';
import { expressionsOf, type Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';
import { show } from './show.js';

/** Rows are read from the top, and the first whose condition holds gives the result. */
export interface DecisionRow {
  field: string;
  condition: string;
  result: string;
  /** Absent when no payload reaches the row. */
  example?: string;
}

export function decisionTable(rulebook: Rulebook, rule: Rule): Promise<DecisionRow[]> {
  return Problem.with(rulebook, scopeFor(rulebook, rule), (problem) =>
    rule.outputs.flatMap(({ path, expr }) => {
      const branches = branchesOf(expr).flatMap(({ leaf, conditions }) =>
        leaf.type === 'bool' && leaf.op !== 'literal'
          ? [
              ...alternativesOf(leaf).map((one) => ({ result: 'true', conditions: [...conditions, one] })),
              { result: 'false', conditions: [...conditions, test('!', leaf)] },
            ]
          : [{ result: show(leaf), conditions }],
      );
      return branches.map(({ result, conditions }): DecisionRow => {
        const claim = { holds: allOf([rule.when, ...conditions]) };
        const found = problem.find(claim);
        // "The rows above did not hold" goes without saying; those conditions are the ones that nobody wrote.
        const own = conditions.filter(({ at }) => at !== undefined);
        const example =
          found.status === 'found'
            ? plausibleWorld(problem, found.world, claim, new Random(result)).describe()
            : undefined;
        return { field: nameOf(path), condition: own.length > 0 ? show(allOf(own)) : 'otherwise', result, example };
      });
    }),
  );
}

function alternativesOf(expr: Expr): Expr[] {
  return expr.op === '||' ? expr.args.flatMap(alternativesOf) : [expr];
}

const SETTLES_INCLUSION =
  /inclu|exclu|at (most|least)|or (more|less|fewer|above|below|over|under)|(no|not) (more|less|later) than|(more|less|fewer) than|under|below|over|above/i;

/** A number in the text may be a percentage, or minutes, hours or days. */
const UNITS = [1, 0.01, 60, 3600, DAY_SECONDS];

/** What a reviewer should confirm, going by the rule beside its text. */
export function openPoints(rule: Rule, text: string): string[] {
  const conditions = conditionsOf(rule);
  const stems = stemsOf(text);
  const plain = text.replace(/(?<=\d),(?=\d{3})/g, '');
  const limits = conditions.flatMap((condition) => {
    const limit = isOneOf(ORDERINGS, condition.op) ? arg(condition, 1).value : undefined;
    const around = new RegExp(String.raw`(\S+\s+){0,3}\$?${limit}\b\S*(\s+\S+){0,4}`).exec(plain)?.[0] ?? '';
    if (typeof limit !== 'number' || SETTLES_INCLUSION.test(around)) return [];
    return [`Is exactly ${show(arg(condition, 1))} included? The rule has ${show(condition)}.`];
  });
  const unspoken = conditions.flatMap((condition) => {
    const { subject, others = [] } = valueTest(condition) ?? {};
    const silent = others.filter((value) => findPhrase(stems, String(value)) < 0 && !isInRule(rule, value));
    const isScope = nodesOf([rule.when]).includes(condition);
    return subject && silent.length > 0 && !isScope
      ? [
          `The text does not mention ${show(subject)} = ${silent
            .slice(0, 8)
            .map((value) => JSON.stringify(value))
            .join(', ')}. Is the table right for that?`,
        ]
      : [];
  });
  const numbers = [...new Set(plain.match(/(?<![\w.:-])\d+(\.\d+)?\b(?![.)]\s|[:-]\d)/g))].filter(
    (number) => !UNITS.some((unit) => isInRule(rule, roundDecimal(Number(number) * unit))),
  );
  const unused = numbers.length > 0 ? [`The rule does not use these numbers of the text: ${numbers.join(', ')}.`] : [];
  return [...new Set([...limits, ...unspoken, ...unused])];
}

function isInRule(rule: Rule, value: Expr['value']): boolean {
  return nodesOf(expressionsOf(rule)).some((node) => node.op === 'literal' && node.value === value);
}
