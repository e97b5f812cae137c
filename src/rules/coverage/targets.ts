import { conditionsIn, TRUE, test } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import type { Texts } from '../solver/texts.js';
import { boundaryTargets } from './boundary-targets.js';
import { conditionTargets } from './condition-targets.js';
import { formulaTargets } from './formula-targets.js';
import { listTargets } from './list-targets.js';
import { mutantTargets } from './mutant-targets.js';
import { outcomeTargets } from './outcome-targets.js';
import { refusalTargets } from './refusal-targets.js';
import type { Target } from './target.js';
import { valueTargets } from './value-targets.js';

/** In the order in which they seed cases: the plain ones first. */
export function targetsOf(rule: Rule, texts: Texts): Target[] {
  const outOfScope: Target = {
    kind: 'scope',
    description: `${show(rule.when)} is false`,
    ways: [{ holds: test('!', rule.when) }],
  };
  const conditions = conditionTargets(rule);
  const boundaries = boundaryTargets(rule);
  const isFormula = boundaries.length === 0 && conditionsIn(rule.outputs.map(({ expr }) => expr)).length === 0;
  return [
    ...outcomeTargets(rule),
    ...(rule.when === TRUE ? [] : [outOfScope]),
    ...boundaries,
    ...(isFormula ? formulaTargets(rule) : []),
    ...listTargets(rule),
    ...conditions.filter(({ kind }) => kind === 'presence'),
    ...valueTargets(rule),
    ...conditions.filter(({ kind }) => kind !== 'presence'),
    ...refusalTargets(rule),
    ...mutantTargets(rule, texts),
  ];
}
