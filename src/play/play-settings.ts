import { resolve } from 'node:path';
import type { AgentConfig } from '../agent/agent-config.js';
import type { Answer } from '../base/form.js';
import { type Path, startsWithPath } from '../base/json.js';
import { readText } from '../files/read-text.js';
import { type AnswerField, answerFieldsOf } from '../grade/answer-fields.js';
import { type Standards, standardsOf } from '../grade/standards.js';
import { lowerField } from '../populate/questions.js';
import type { MessageLayout } from '../schema/message-place.js';
import { isIdName } from '../schema/plausible-text.js';
import type { Suite } from '../suite/suite.js';
import { type CustomerSettings, customerSettingsOf } from './reacting/customer-settings.js';
import { type Serving, servingOf } from './served/serving.js';

/** All that playing a case needs of its suite. It is JSON, so that it can go to a worker, and it holds no secret. */
export interface PlaySettings {
  product?: string;
  agent: AgentConfig;
  /** The text of `agent.system_file`. */
  systemFile?: string;
  folder: string;
  now: string;
  schema: object;
  /** Payload paths. */
  groundTruth: Path[];
  message?: MessageLayout;
  /** The fields of `input` that a later turn may change. No rule reads them. */
  changeable: { path: Path; answer: Answer; description?: string }[];
  /** Paths in `facts` that the customer knows. */
  told: Path[];
  answers: Record<string, AnswerField>;
  standards: Standards;
  customer: CustomerSettings;
  serving?: Serving;
  seed: number;
  maxTurns?: number;
}

const MAX_CHANGEABLE = 6;
const MAX_PROMPT_BYTES = 2 ** 20;

export function playSettingsOf(
  suite: Suite,
  { seed = 1, maxTurns }: { seed?: number; maxTurns?: number },
): PlaySettings {
  const { rulebook, product, agent = {}, folder, now } = suite;
  const { schema } = rulebook;
  const { message } = schema;
  const frozen = [
    ...rulebook.pathsRead,
    ...rulebook.tables.flatMap(({ paths }) => paths),
    schema.localePath,
    ...schema.knobs,
    message && ['payload', ...message.path],
  ];
  const changeable = schema.fields
    .filter(
      ({ path }) =>
        path[0] === 'payload' &&
        path.every((key) => typeof key === 'string') &&
        !isIdName(path) &&
        !schema.isReadOnly(path),
    )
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
    systemFile:
      agent.system_file && readText(resolve(folder, agent.system_file.replaceAll('\\', '/')), MAX_PROMPT_BYTES),
    folder,
    now,
    schema: schema.payload.standalone,
    groundTruth: schema.groundTruth.map((path) => path.slice(1)),
    message: message?.layout,
    changeable: changeable.slice(0, MAX_CHANGEABLE),
    told: schema.fields
      .filter(({ path, field }) => path[0] === 'facts' && field.declares('told'))
      .map(({ path }) => path.slice(1)),
    answers: answerFieldsOf(suite),
    standards: standardsOf(suite),
    customer: customerSettingsOf(suite),
    serving: servingOf(suite),
    seed,
    maxTurns,
  };
}
