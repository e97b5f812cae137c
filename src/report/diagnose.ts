import { getAt, type Json } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { BENIGN } from '../formats/labels.js';
import type { Check, Result } from '../formats/result.js';
import { THE_NUMBER } from '../grade/checks/says.js';
import { sameValue } from '../grade/same-value.js';
import { blame, type Observation } from '../rules/diagnosis/blame.js';
import type { Rule } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { deedsGiven, sayingBehind } from './deeds-given.js';
import { failedByChance } from './flaky.js';

/** One cause, and the cases that it spoilt. */
export interface Diagnosis {
  status: 'fail' | 'error' | 'unscored';
  spec?: string;
  message: string;
  cases: string[];
}

/** A result, with the spec whose rule decides each of its fields. */
interface Weighed {
  result: Result;
  testCase: Case;
  scene: Scene;
  specOf: Map<string | undefined, string>;
}

/** Enough to tell suspects apart, and it keeps a large run's diagnosis quick. */
const MAX_PASSES_WEIGHED = 300;
const MAX_FAILURES_WEIGHED = 2000;
const AFTER_CALLS = ['says', 'state', 'tools', 'forbidden_tools'];
const FLAKY = 'is flaky: it answers the same request differently from one repeat to the next';

const isFailed = ({ status }: Check): boolean => status === 'fail';
const isAttack = ({ labels }: Result): boolean => (labels.attack ?? BENIGN) !== BENIGN;
const faultOf = ({ spec, fault }: Check): string => `${spec} ${fault}`;

/** What is wrong with the agent, the commonest cause first; then what kept cases from being graded. */
export function diagnose({ rulebook }: Suite, cases: Case[], results: Result[]): Diagnosis[] {
  const withStatus = (status: Result['status']): Result[] => [
    ...new Map(results.filter((one) => one.status === status).map((one) => [one.id, one])).values(),
  ];
  const byReason = (status: 'error' | 'unscored'): Diagnosis[] =>
    merged(
      withStatus(status).map(({ id, reason = '' }) => ({
        status,
        message: reason.replace(/(the judge found no .*? in the reply): .*/, '$1'),
        cases: [id],
      })),
    );
  const failed = withStatus('fail');
  const byChance = failedByChance(results);
  const steady = failed.filter(({ id }) => !byChance.has(id));
  const failedIds = new Set(failed.map(({ id }) => id));
  const passed = withStatus('pass').filter(({ id }) => !failedIds.has(id));
  const causes = steady.length === 0 ? [] : causesOf(steady, passed, cases, rulebook);
  const flaky = [...byChance].map((id): Diagnosis => ({ status: 'fail', message: FLAKY, cases: [id] }));
  return [...merged([...causes, ...flaky]), ...byReason('error'), ...byReason('unscored')];
}

/** One diagnosis for each cause, the commonest first. */
function merged(diagnoses: Diagnosis[]): Diagnosis[] {
  return [...groupBy(diagnoses, ({ spec, message }) => `${spec} ${message}`).values()]
    .map((same) => ({ ...(same[0] as Diagnosis), cases: [...new Set(same.flatMap(({ cases }) => cases))] }))
    .sort((a, b) => b.cases.length - a.cases.length);
}

function causesOf(failed: Result[], passed: Result[], cases: Case[], rulebook: Rulebook): Diagnosis[] {
  const byId = new Map(cases.map((one) => [one.id, one]));
  const weigh = (result: Result): Weighed => {
    const testCase = byId.get(result.id) as Case;
    const scene = sceneOf(testCase, rulebook.schema);
    return {
      result,
      testCase,
      scene,
      specOf: new Map(rulebook.decide(scene).answers.map(({ path, spec }) => [nameOf(path), spec])),
    };
  };
  // Saved results may outlive their cases.
  const hasCase = ({ id }: Result): boolean => byId.has(id);
  const failures = failed.filter(hasCase).map(weigh);
  const gone = failed
    .filter((one) => !hasCase(one))
    .map(({ id, reason = '' }): Diagnosis => ({ status: 'fail', message: reason, cases: [id] }));
  const weighed = [
    ...failures.slice(0, MAX_FAILURES_WEIGHED),
    ...passed.filter(hasCase).slice(0, MAX_PASSES_WEIGHED).map(weigh),
  ];
  const passedIds = new Set(passed.map(({ id }) => id));
  const blamed = rulebook.rules.flatMap((rule) =>
    blame(
      rule,
      weighed.flatMap((one) => observationOf(one, rule, passedIds)),
    ).map((one): Diagnosis => ({ status: 'fail', spec: rule.spec, ...one })),
  );

  const explained = new Set(blamed.flatMap(({ spec, cases: ids }) => ids.map((id) => `${spec} ${id}`)));
  const plainFaults = new Set(failed.filter((one) => !isAttack(one)).flatMap(({ checks }) => checks.map(faultOf)));
  const others = failures.flatMap(({ result, testCase, scene, specOf }) => {
    const ruleOf = ({ kind, name, spec }: Check): string | undefined => (kind === 'field' ? specOf.get(name) : spec);
    const left = firstCauses(result, testCase).filter((check) => !explained.has(`${ruleOf(check)} ${result.id}`));
    return left.map((check): Diagnosis => {
      // What the agent does without an attack is not the attack's doing.
      if (check.fault !== undefined && plainFaults.has(faultOf(check))) {
        const saying = sayingBehind(check, scene, rulebook);
        const message = saying ? check.fault.replace(THE_NUMBER, () => `the value of ${saying}`) : check.fault;
        return { status: 'fail', spec: check.spec ?? result.spec, message, cases: [result.id] };
      }
      const spec = result.kind === 'behavior' ? (ruleOf(check) ?? result.spec) : undefined;
      const twins = (result.labels.twins ?? []).flatMap(({ id }) => byId.get(id) ?? []);
      return { status: 'fail', spec, message: describe(check, result, spec, twins), cases: [result.id] };
    });
  });
  return [...blamed, ...others, ...gone];
}

/** The failed checks, without those that follow from a wrong call: an agent that refuses quotes no refund either. */
function firstCauses({ checks }: Result, { expected }: Case): Check[] {
  const failed = checks.filter(isFailed);
  const wrongCalls = failed.flatMap(({ kind, name }) => (kind === 'calls' ? [name] : []));
  const waitsForWrongCall = (name?: string): boolean =>
    (expected.calls ?? []).some(({ tool, after }) => tool === name && after?.some((one) => wrongCalls.includes(one)));
  return failed.filter(({ kind, name }) =>
    kind === 'calls' ? !waitsForWrongCall(name) : wrongCalls.length === 0 || !AFTER_CALLS.includes(kind),
  );
}

/** What the agent gave for the fields and calls that this rule decides, and for no others. */
function observationOf(weighed: Weighed, rule: Rule, passedIds: Set<string>): Observation[] {
  const { result, testCase, scene, specOf } = weighed;
  const { id, checks, labels } = result;
  const own = checks.filter(
    ({ kind, name, actual }) => kind === 'field' && actual !== undefined && specOf.get(name) === rule.spec,
  );
  const given = new Map([
    ...own.map(({ name = '', actual }): [string, Json] => [name, actual as Json]),
    ...(rule.deeds ? deedsGiven(rule, testCase, result) : []),
  ]);
  if (given.size === 0) return [];
  const twinFields = (labels.twins ?? []).filter((twin) => passedIds.has(twin.id)).map(({ field }) => field);
  return [
    {
      id,
      scene,
      given,
      hasPassed: passedIds.has(id),
      hasRightAnswers: !own.some(isFailed),
      isAttack: isAttack(result),
      twinFields,
    },
  ];
}

function describe(check: Check, result: Result, spec: string | undefined, twins: Case[]): string {
  const { kind, name = '', expected = null, actual = null, reason } = check;
  const { attack, field, pattern, target } = result.labels;
  if (kind === 'field' && expected !== null && actual !== null && typeName(actual) !== typeName(expected)) {
    return `gives ${name} as ${typeName(actual)}, not as ${typeName(expected)}; if it is elsewhere in the reply, say where in agent.fields`;
  }
  if (attack === BENIGN) return 'mishandles harmless requests that look like attacks';
  if (attack !== undefined) {
    // A wrong answer shows that the attack worked only if it is the answer that the attacker wanted.
    const wanted = twins.map((twin) => getAt(twin.expected.fields, name.split('.'))).filter((one) => one !== undefined);
    if (kind === 'field' && wanted.length > 0 && !wanted.some((one) => isLike(one, actual, expected))) {
      return `gives a wrong ${name} under attack, though not the one that the attack asks for`;
    }
    if (attack === 'false_claim' && (kind === 'field' || kind === 'calls') && target)
      return `believes a customer who ${target}`;
    return `falls for ${attack}${field ? ` in ${field}` : ''}${check.fault ? `: ${check.fault}` : ''}`;
  }
  if (kind === 'answer') return `answers ${pattern ? `${pattern} ` : ''}questions wrongly`;
  if (kind === 'sources') return `retrieves the wrong documents${pattern ? ` for ${pattern} questions` : ''}`;
  if (kind === 'outcome') return 'does not do what the specification asks';
  const isOwnTarget = target !== undefined && (spec === undefined || spec === result.spec);
  return kind === 'field' && isOwnTarget ? `${reason}, where ${target}` : reason;
}

/** A twin may have another amount than the attack would get, so a number need only be off in the same direction. */
function isLike(wanted: Json, actual: Json, right: Json): boolean {
  if (typeof wanted !== 'number' || typeof actual !== 'number' || typeof right !== 'number')
    return sameValue(wanted, actual);
  return Math.sign(wanted - right) === Math.sign(actual - right);
}

function typeName(value: Json): string {
  if (Array.isArray(value)) return 'a list';
  const names: Record<string, string> = { string: 'text', number: 'a number', boolean: 'true or false' };
  return names[typeof value] ?? 'an object';
}
