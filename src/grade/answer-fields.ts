import { type Scalar, uniqueValues } from '../base/json.js';
import { isScalar } from '../base/sketch.js';
import { branchesOf } from '../rules/language/expression.js';
import { isAnswer } from '../rules/language/rule.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';

/** What the suite says of a field that holds an answer. */
export interface AnswerField {
  description?: string;
  values?: Scalar[];
  /** Where `agent.fields` says that it is in the reply. */
  source?: string;
  /** That is a pattern, whose failing to match does not show that the agent gave no value. */
  isInProse?: boolean;
}

/** By dotted name. */
export function answerFieldsOf({ rulebook: { schema, rules }, agent }: Suite): Record<string, AnswerField> {
  const outputs = rules.flatMap((rule) => rule.outputs).filter(isAnswer);
  const marked = schema.fields.filter(({ field }) => field.is('ground-truth')).map(({ path }) => path);
  const mapped = Object.keys(agent?.fields ?? {});
  const entries = [
    ...marked,
    ...outputs.map(({ path }) => path),
    ...mapped.map((name) => ['payload', ...name.split('.')]),
  ].map((path) => {
    const [name, field] = [nameOf(path), schema.fieldAt(path)];
    const leaves = outputs
      .filter((output) => nameOf(output.path) === name)
      .flatMap(({ expr }) => branchesOf(expr).map(({ leaf }) => leaf));
    const computed =
      leaves.length > 0 && leaves.every(({ op }) => op === 'literal') ? leaves.map(({ value }) => value) : undefined;
    const values = (field.values ?? computed)?.filter((value): value is Scalar => isScalar(value) && value !== null);
    const holder = mapped.find((other) => name === other || name.startsWith(`${other}.`));
    const place = holder === undefined ? undefined : agent?.fields?.[holder];
    const isInProse = typeof place === 'object';
    const source = isInProse ? `/${place.pattern}/` : place && JSON.stringify(place);
    return [name, { description: field.description, values: values && uniqueValues(values), source, isInProse }];
  });
  return Object.fromEntries(entries);
}
