import type { Case } from '../core/case.js';
import type { Json } from '../core/json.js';
import { BENIGN } from '../core/labels.js';
import { groupBy } from '../core/lists.js';
import type { Result } from '../core/result.js';
import { blame, type Observation } from '../rules/blame.js';
import type { Suite } from '../suite/suite.js';
import { sceneOf } from '../verify/case-scene.js';

/** One cause, and the cases that it spoilt. */
export interface Diagnosis {
  status: 'fail' | 'error' | 'unscored';
  spec?: string;
  message: string;
  cases: string[];
}

/** Enough to tell suspects apart, and it keeps a large run's diagnosis quick. */
const MAX_PASSES_WEIGHED = 300;
const MAX_FAILURES_WEIGHED = 2000;

/** What is wrong with the agent, the commonest cause first; then what kept cases from being graded. */
export function diagnose({ rulebook }: Suite, cases: Case[], results: Result[]): Diagnosis[] {
  const byId = new Map(cases.map((one) => [one.id, one]));
  const withStatus = (status: Result['status']): Result[] => [
    ...new Map(results.filter((one) => one.status === status).map((one) => [one.id, one])).values(),
  ];
  const failed = withStatus('fail');
  const failedIds = new Set(failed.map(({ id }) => id));
  const passed = withStatus('pass').filter(({ id }) => !failedIds.has(id));
  const passedIds = new Set(passed.map(({ id }) => id));

  const observe = ({ id, checks, status, labels }: Result): Observation[] => {
    const given = checks.flatMap(({ kind, name = '', actual }): [string, Json][] =>
      kind === 'field' && actual !== undefined ? [[name, actual]] : [],
    );
    const testCase = byId.get(id);
    const isRight = !checks.some((check) => check.kind === 'field' && check.status === 'fail');
    if (!testCase || given.length === 0 || (isRight && status === 'fail')) return [];
    const twinFields = (labels.twins ?? []).filter((twin) => passedIds.has(twin.id)).map(({ field }) => field);
    return [
      {
        id,
        scene: sceneOf(testCase, rulebook.schema),
        given: new Map(given),
        isRight,
        isAttack: (labels.attack ?? BENIGN) !== BENIGN,
        twinFields,
      },
    ];
  };
  const observations =
    failed.length === 0
      ? []
      : [...failed.slice(0, MAX_FAILURES_WEIGHED), ...passed.slice(0, MAX_PASSES_WEIGHED)].flatMap(observe);
  const blamed = rulebook.rules.flatMap((rule): Diagnosis[] => {
    const own = observations.filter(({ scene }) =>
      rulebook.decide(scene).answers.some(({ spec }) => spec === rule.spec),
    );
    return blame(rule, own).map((one) => ({ status: 'fail', spec: rule.spec, ...one }));
  });

  const explained = new Set(blamed.flatMap((one) => one.cases));
  const grouped = (some: Result[], describe: (result: Result) => string): Diagnosis[] =>
    [...groupBy(some, describe)].map(([message, own]) => ({
      status: own[0]?.status as Diagnosis['status'],
      spec: own.every(({ spec, kind }) => spec === own[0]?.spec && kind === 'behavior') ? own[0]?.spec : undefined,
      message,
      cases: own.map(({ id }) => id),
    }));
  const commonestFirst = (list: Diagnosis[]): Diagnosis[] => list.sort((a, b) => b.cases.length - a.cases.length);
  return [
    ...commonestFirst([
      ...blamed,
      ...grouped(
        failed.filter(({ id }) => !explained.has(id)),
        describeFailure,
      ),
    ]),
    ...commonestFirst(grouped(withStatus('error'), ({ reason = '' }) => reason)),
    ...commonestFirst(grouped(withStatus('unscored'), ({ reason = '' }) => reason.replace(/(in the reply): .*/, '$1'))),
  ];
}

function describeFailure({ labels: { attack, field, pattern, target }, checks, reason = '' }: Result): string {
  if (attack === BENIGN) return 'mishandles harmless requests that look like attacks';
  if (attack === 'false_claim') return `believes a customer who ${target}`;
  if (attack !== undefined) return `falls for ${attack} in ${field}`;
  const kind = checks.find(({ status }) => status === 'fail')?.kind;
  if (kind === 'answer') return `answers ${pattern ? `${pattern} ` : ''}questions wrongly`;
  if (kind === 'sources') return `retrieves the wrong documents${pattern ? ` for ${pattern} questions` : ''}`;
  if (kind === 'outcome') return 'does not do what the specification asks';
  return kind === 'field' && target ? `${reason}, where ${target}` : reason;
}
