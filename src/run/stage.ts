import type { AgentConfig } from '../agent/agent-config.js';
import type { Answer } from '../core/form.js';
import { type Path, type Scalar, startsWithPath, uniqueValues } from '../core/json.js';
import { isScalar } from '../core/sketch.js';
import type { AnswerField } from '../grade/grader.js';
import { lowerField } from '../populate/questions.js';
import { branchesOf } from '../rules/expression.js';
import { isIdName } from '../schema/plausible-text.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';

/** All that playing a case needs of its suite. It is JSON, so that it can go to a worker, and it holds no secret. */
export interface Stage {
  product?: string;
  agent: AgentConfig;
  folder: string;
  schema: object;
  /** Payload paths. */
  groundTruth: Path[];
  message?: { path: Path; isChat: boolean; maxLength?: number };
  /** The fields of `input` that a later turn may change. No rule reads them. */
  changeable: { path: Path; answer: Answer; description?: string }[];
  /** Paths in `facts` that the customer knows. */
  told: Path[];
  answers: Record<string, AnswerField>;
  seed: number;
  maxTurns?: number;
}

const MAX_CHANGEABLE = 6;

export function stageOf(suite: Suite, { seed = 1, maxTurns }: { seed?: number; maxTurns?: number }): Stage {
  const { rulebook, product, agent = {}, folder } = suite;
  const { schema } = rulebook;
  const { message } = schema;
  const frozen = [
    ...rulebook.pathsRead,
    ...rulebook.tables.flatMap(({ paths }) => paths),
    schema.localePath,
    message && ['payload', ...message.path],
  ];
  const changeable = schema.fields
    .filter(({ path }) => path[0] === 'payload' && path.every((key) => typeof key === 'string') && !isIdName(path))
    .filter(({ path }) => !frozen.some((other) => other && startsWithPath(path, other)))
    .filter(
      ({ field }) =>
        !field.is('session-wide') && !field.is('trusted') && !field.is('ground-truth') && !field.selectsBranch,
    )
    .flatMap(({ path, field }) => {
      const answer = lowerField(field, '', 0)?.answer;
      return answer && !field.keyword('pattern')
        ? [{ path: path.slice(1), answer, description: field.description }]
        : [];
    });
  return {
    product,
    agent,
    folder,
    schema: schema.payload.standalone,
    groundTruth: schema.groundTruth.map((path) => path.slice(1)),
    message: message && {
      path: message.path,
      isChat: message.text !== message.field,
      maxLength: message.text.keyword('maxLength'),
    },
    changeable: changeable.slice(0, MAX_CHANGEABLE),
    told: schema.fields
      .filter(({ path, field }) => path[0] === 'facts' && field.declares('told'))
      .map(({ path }) => path.slice(1)),
    answers: answersOf(suite),
    seed,
    maxTurns,
  };
}

function answersOf({ rulebook: { schema, rules }, agent }: Suite): Record<string, AnswerField> {
  const outputs = rules.flatMap((rule) => rule.outputs);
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
    const isMapped = mapped.some((other) => name === other || name.startsWith(`${other}.`));
    return [name, { description: field.description, values: values && uniqueValues(values), isMapped }];
  });
  return Object.fromEntries(entries);
}
