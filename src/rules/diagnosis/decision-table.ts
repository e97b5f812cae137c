import { Random } from '../../base/random.js';
import { findPhrase, stemsOf } from '../../base/words.js';
import { nameOf } from '../../schema/scene.js';
import { scopeFor } from '../coverage/goals.js';
import { valueTest } from '../coverage/listed-values.js';
import { conditionsOf } from '../coverage/mutants.js';
import { allOf, arg, branchesOf, type Expr, isOneOf, nodesOf, ORDERINGS, test } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { show } from '../language/show.js';
import { plausibleAssignment } from '../solver/plausible.js';
import { Solver } from '../solver/solver.js';
import { Space } from '../solver/space.js';
import { compareNumbers, madeUpNumbers } from './text-numbers.js';

/** Rows are read from the top, and the first whose condition holds gives the result. */
export interface DecisionRow {
  field: string;
  condition: string;
  result: string;
  /** Absent when no payload reaches the row. */
  example?: string;
}

export function decisionTable(rulebook: Rulebook, rule: Rule, signal?: AbortSignal): Promise<DecisionRow[]> {
  return Solver.with(new Space(rulebook, scopeFor(rulebook, rule)), signal, async (solver) => {
    const rows: DecisionRow[] = [];
    for (const { path, expr } of rule.outputs) {
      for (const { result, conditions } of resultsOf(expr)) {
        const claim = { holds: allOf([rule.when, ...conditions]) };
        const found = await solver.find(claim);
        const example =
          found.status === 'found'
            ? await plausibleAssignment(solver, found.assignment, claim, new Random(result))
            : undefined;
        // The conditions that nobody wrote say only that the rows above did not hold.
        const own = conditions.filter(({ at }) => at !== undefined);
        const condition = own.length > 0 ? show(allOf(own)) : 'otherwise';
        rows.push({ field: nameOf(path), condition, result, example: example?.describe() });
      }
    }
    return rows;
  });
}

function resultsOf(expr: Expr): { result: string; conditions: Expr[] }[] {
  return branchesOf(expr).flatMap(({ leaf, conditions }) => {
    if (leaf.type !== 'bool' || leaf.op === 'literal') return [{ result: show(leaf), conditions }];
    return [
      ...alternativesOf(leaf).map((one) => ({ result: 'true', conditions: [...conditions, one] })),
      { result: 'false', conditions: [...conditions, test('!', leaf)] },
    ];
  });
}

function alternativesOf(expr: Expr): Expr[] {
  return expr.op === '||' ? expr.args.flatMap(alternativesOf) : [expr];
}

const SETTLES_INCLUSION =
  /inclu|exclu|at (most|least)|or (more|less|fewer|above|below|over|under)|(no|not) (more|less|later) than|(more|less|fewer) than|under|below|over|above/i;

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
            .join(', ')}. Is the rule right for that?`,
        ]
      : [];
  });
  const mismatch = compareNumbers(rule, text);
  const numbers = mismatch.inText;
  const unused = numbers.length > 0 ? [`The rule does not use these numbers of the text: ${numbers.join(', ')}.`] : [];
  return [...new Set([...limits, ...unspoken, ...unused, ...madeUpNumbers(mismatch)])];
}

function isInRule(rule: Rule, value: Expr['value']): boolean {
  return nodesOf(expressionsOf(rule)).some((node) => node.op === 'literal' && node.value === value);
}
