import { type Expr, nodesOf, rewrite } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Texts } from '../solver/texts.js';
import { type Change, changed, changesAt, replacing } from './change.js';
import { conditionsOf, type Mutant, mutantsOf } from './mutants.js';
import type { Target } from './target.js';

/** Past this size, a mistake is tried in all the uses of a `let` at once only. */
const MAX_NODES_FOR_SINGLE_USES = 200;

export function mutantTargets(rule: Rule, texts: Texts): Target[] {
  const targetOf = (of: Rule, { node, becomes, description }: Mutant, note = ''): Target => ({
    kind: 'mutant',
    description: description + note,
    ways: [changesAt(of, node, becomes)],
    node,
    shortOfIt: { reason: 'no payload tells it from the rule' },
  });
  const inAllUses = worthTrying(rule, texts).map((mutant) => targetOf(rule, mutant));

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
  if (repeated.length === 0) return inAllUses;
  const inOneUse = worthTrying(spelled, texts).flatMap((mutant) =>
    repeated
      .filter((uses) => uses.includes(mutant.node))
      .map((uses) => targetOf(spelled, mutant, `, in use ${uses.indexOf(mutant.node) + 1} only`)),
  );
  return [...inAllUses, ...inOneUse];
}

/** A near miss in a test of one text field is a target only if the field's schema allows a text that shows it. */
function worthTrying(rule: Rule, texts: Texts): Mutant[] {
  const conditions = conditionsOf(rule);
  return mutantsOf(rule).filter(({ node, becomes, isNearMiss }) => {
    if (!isNearMiss) return true;
    const around = conditions.filter((condition) => nodesOf([condition]).includes(node));
    const tests = around.length > 0 ? around : [node];
    const verdicts = tests.map((one) => texts.tellApart(one, rewrite(one, replacing(node, becomes))));
    return verdicts.includes(true) || !verdicts.includes(false);
  });
}
