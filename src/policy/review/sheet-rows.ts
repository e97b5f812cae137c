import { canonical, formatPath, leavesOf } from '../../base/json.js';
import { type Case, isPlainRequest } from '../../formats/case.js';
import { sceneOf } from '../../formats/case-scene.js';
import { isMet } from '../../rules/language/claim.js';
import { Evaluator } from '../../rules/language/evaluate.js';
import type { Rule } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import type { Scene } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';
import { factsAt, type PlainRow, plainRow } from './plain-row.js';
import { pathInWords } from './value-words.js';

/** A row of the review sheet. Cases that the rule cannot tell apart share one. */
export interface ReviewRow extends PlainRow {
  cases: string[];
  spec: string;
}

/** The name of an answer that is prose, and so can't be an example's. */
export const PROSE = '';

/** The rows of the cases in which a customer asks for something that a spec decides. */
export function reviewRows({ rulebook, specs }: Suite, cases: Case[]): ReviewRow[] {
  const rows = new Map<string, ReviewRow>();
  for (const one of cases) {
    const isOfSpec = isPlainRequest(one.kind) && specs.some(({ id }) => id === one.spec);
    const row = isOfSpec ? rowOf(one, rulebook) : undefined;
    if (!row || row.answers.length === 0) continue;
    const key = canonical([row.spec, row.given, row.answers]);
    const shared = rows.get(key) ?? { ...row, cases: [] };
    shared.cases.push(one.id);
    rows.set(key, shared);
  }
  const order = specs.map(({ id }) => id);
  return [...rows.values()].sort((a, b) => order.indexOf(a.spec) - order.indexOf(b.spec));
}

function rowOf(one: Case, rulebook: Rulebook): Omit<ReviewRow, 'cases'> {
  const scene = sceneOf(one, rulebook.schema);
  const own = rulebook.ruleOf(one.spec);
  if (!own) return { spec: one.spec as string, ...rowWithoutRule(one, scene, rulebook) };
  const evaluator = new Evaluator(scene);
  const applies = ({ when }: Rule): boolean => evaluator.valueOf(when) === true;
  const rule = [own, ...rulebook.rules].find(applies) ?? own;
  const row = plainRow(rulebook, rule, scene);
  const doubt = rulebook.doubts.get(rule.spec);
  if (doubt && isMet(doubt, evaluator)) row.reasons.push('this is still an open question, so the case is not graded');
  return { spec: rule.spec, ...row };
}

/** Nothing says which facts count here, so the row has them all, and the message. */
function rowWithoutRule({ expected, truth }: Case, scene: Scene, { schema }: Rulebook): PlainRow {
  const { fields = {}, ungraded = [], outcome } = truth === 'none' ? ({} as Case['expected']) : expected;
  const shown = schema.fields.filter(({ path, field }) => !field.is('ground-truth') && !schema.isInKnob(path));
  const answers = leavesOf(fields, true)
    .filter(([path]) => path.length > 0 && !ungraded.includes(formatPath(path)))
    .map(([path, value]) => ({ name: formatPath(path), label: pathInWords(path), value }));
  const { given } = factsAt(
    scene,
    shown.map(({ path }) => path),
  );
  return {
    given,
    absent: [],
    answers: outcome === undefined ? answers : [...answers, { name: PROSE, label: 'outcome', value: outcome }],
    reasons: ['the spec has no rule, so this answer was not computed'],
  };
}
