import { roundDecimal } from '../base/decimal.js';
import { formatPath, getAt, type Json, jsonEqual, leavesOf } from '../base/json.js';
import { type AnyCase, lostMessage, sceneOf } from '../formats/case-scene.js';
import { gradedFields, isGraded } from '../formats/graded.js';
import { contradictedDeeds } from '../rules/language/contradicted-deeds.js';
import { isAnswer } from '../rules/language/rule.js';
import type { Decision, Rulebook } from '../rules/language/rulebook.js';
import type { Field } from '../schema/field.js';
import { nameOf, type Scene } from '../schema/scene.js';

export interface Problem {
  kind: 'invalid' | 'impossible' | 'wrong_label';
  message: string;
}

/** What makes a case unfit to run against today's schema and rules. It works from the case alone, as it was written. */
export function problemsOf(testCase: AnyCase, rulebook: Rulebook): Problem[] {
  const { schema } = rulebook;
  const scene = sceneOf(testCase, schema);
  const invalid =
    schema.payload.validate(scene.payload) ??
    schema.facts?.validate(scene.facts ?? {})?.replace('the payload', '"facts"') ??
    misrouted(testCase, rulebook) ??
    lostMessage(testCase, schema.message);
  if (invalid !== undefined) return [{ kind: 'invalid', message: invalid }];
  const decision = rulebook.decide(scene);
  const impossible = rulebook.brokenAssumption(scene) ?? missingRow(scene, rulebook) ?? decision.conflict;
  if (impossible !== undefined) return [{ kind: 'impossible', message: impossible }];
  return wrongLabels(testCase, decision, rulebook).map((message) => ({ kind: 'wrong_label', message }));
}

function misrouted({ input, context = {} }: AnyCase, { schema }: Rulebook): string | undefined {
  const fieldsIn = (part: Json): Field[] =>
    leavesOf(part, true).flatMap(([path]) => (path.length > 0 ? [schema.payload.root.at(path)] : []));
  const leaked = [...fieldsIn(input), ...fieldsIn(context)].find((field) => field.is('ground-truth'));
  if (leaked) return `${formatPath(leaked.path)} is ground truth, but is sent to the agent`;
  const stray = fieldsIn(input).find((field) => field.is('session-wide'));
  return stray && `${formatPath(stray.path)} is session-wide, but is in input, not context`;
}

function missingRow(scene: Scene, { tables }: Rulebook): string | undefined {
  const lacking = tables.find(({ paths, rows }) => {
    const values = paths.map((path) => getAt(scene, path));
    return !rows.some((row) =>
      row.every((cell, column) =>
        typeof cell === 'symbol' ? values[column] === undefined : jsonEqual(cell, values[column]),
      ),
    );
  });
  return lacking && `no row of ${lacking.name} has these values of ${lacking.paths.map(nameOf).join(', ')}`;
}

function wrongLabels(
  { expected = {}, story = {}, truth }: AnyCase,
  { answers, deeds }: Decision,
  rulebook: Rulebook,
): string[] {
  const rounded = (value: Json): Json => (typeof value === 'number' ? roundDecimal(value) : value);
  const wrong = answers.flatMap(({ path, value, spec }) => {
    const stated = getAt(expected.fields, path.slice(1));
    const isRight = stated === undefined ? truth !== 'rule' : jsonEqual(rounded(stated), rounded(value));
    if (isRight || !isGraded(expected, path.slice(1))) return [];
    const claim = stated === undefined ? `no ${nameOf(path)}` : `${nameOf(path)} = ${JSON.stringify(stated)}`;
    return [`expects ${claim}, but the rule of "${spec}" gives ${JSON.stringify(value)}`];
  });
  const isRuled = (name: string): boolean =>
    rulebook.rules.some(({ outputs }) => outputs.some((one) => isAnswer(one) && nameOf(one.path) === name));
  const unfounded = gradedFields(expected)
    .map(([path]) => formatPath(path))
    .filter((name) => !answers.some(({ path }) => nameOf(path) === name) && (truth === 'rule' || isRuled(name)));
  const unheld = truth === 'rule' && !expected.calls ? deeds?.calls[0] : undefined;
  return [
    ...wrong,
    ...unfounded.map((name) => `expects ${name}, but no rule decides it for this payload`),
    ...contradictedDeeds(expected, story, deeds),
    ...(unheld ? [`expects nothing of ${unheld.tool}, but the rule of "${unheld.spec}" does`] : []),
  ];
}
