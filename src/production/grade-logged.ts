import { jsonIn, readFields } from '../agent/read-fields.js';
import { withProseFields } from '../agent/read-prose.js';
import { isObject, type JsonObject } from '../base/json.js';
import { CASE_VERSION, type Case, type Move } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import type { Check, Verdict } from '../formats/result.js';
import { callsIn, eventsOf } from '../formats/turns.js';
import type { AnswerField } from '../grade/answer-fields.js';
import { type Attempt, attemptsIn, consentAt } from '../grade/attempts.js';
import { unscored } from '../grade/checker.js';
import { verdictOf } from '../grade/grade.js';
import { isAmong, mayBeTool } from '../grade/tool-names.js';
import { readAsking } from '../languages/read-asking.js';
import { isAnswer } from '../rules/language/rule.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';
import { applyRules, type OpenRule, type Ruling } from './apply-rules.js';
import { KnownScene } from './known-scene.js';
import type { Logged } from './logged.js';
import { emptyLookups } from './lookups.js';
import { withMoves } from './read-moves.js';

/** A logged conversation, made ready to be graded as a played one is. */
export interface Prepared {
  case: Case;
  conversation: Conversation;
  /** The rules that nothing in the log brings into play, and whose facts it lacks. */
  unapplied: OpenRule[];
  /** Takes out of a verdict what the log is no evidence for. */
  weighed(verdict: Verdict): Verdict;
}

const KIND = 'log';

export function movesIn(conversation: Conversation): Move[] {
  return eventsOf(conversation, 'customer').flatMap(({ move }) => (move && move !== 'request' ? move : []));
}

export function prepare(suite: Suite, logged: Logged, answers: Record<string, AnswerField>): Prepared {
  const conversation = withFields(withMoves(logged.conversation, suite), suite, answers);
  const known = new KnownScene(suite, logged);
  const ruling = applyRules(suite, known, logged.time, movesIn(conversation));
  const { expected, truth, spec, open } = ruling;
  const { payload: input, facts } = known.scene;
  const inPlay = open.filter((one) => one.applies || isTouched(one, ruling, conversation));
  const attempts = attemptsIn(conversation);
  const gaps = [
    ...inPlay.map(({ rule, lacking }) => `the rule of "${rule.spec}" needs ${lacking.join(', ')}, which the log lacks`),
    ...(ruling.fault === undefined ? [] : [ruling.fault]),
    ...emptyLookups(expected.calls ?? [], attempts, suite, known.scene).map(
      (tool) => `no result of ${tool} shows the facts that tools.results says it returns`,
    ),
    ...unknownWrites(attempts, suite),
  ];
  return {
    case: {
      ...{ version: CASE_VERSION, id: logged.id, kind: 'populated', spec, labels: {}, story: {}, input, context: {} },
      ...{ facts: isObject(facts) ? facts : undefined, expected, truth, provenance: { model: 'none', seed: 0 } },
    } as Case,
    conversation,
    unapplied: open.filter((one) => !inPlay.includes(one)),
    weighed(verdict) {
      if (logged.doubt !== undefined) return verdictOf([unscored(KIND, logged.doubt)]);
      if (verdict.status === 'error') return verdict;
      const checks = withOmissionsWeighed(verdict.checks, conversation, suite.language);
      return verdictOf([...checks, ...gaps.map((reason) => unscored(KIND, reason))]);
    },
  };
}

/** A call that the suite does not know may be one of its writes under a prefix. */
function unknownWrites(attempts: Attempt[], { tools: { list, writes } }: Suite): string[] {
  const defined = [...list.map(({ name }) => name), ...writes];
  return [...new Set(attempts.map(({ name }) => name))].flatMap((name) => {
    const write = writes.find((tool) => mayBeTool(tool, name));
    if (write === undefined || isAmong(name, defined)) return [];
    return `it called ${name}, which the suite does not define, and which may be ${write}`;
  });
}

/** The agent did something that only this rule could say is right. */
function isTouched({ rule }: OpenRule, { expected }: Ruling, conversation: Conversation): boolean {
  const isRuled = (tool: string): boolean =>
    (expected.calls ?? []).some((call) => call.tool === tool && call.must !== 'may');
  const tools = (rule.deeds?.calls ?? []).map(({ tool }) => tool).filter((tool) => !isRuled(tool));
  const given = eventsOf(conversation, 'agent').flatMap(({ fields }) => Object.keys(fields ?? {}));
  return (
    callsIn(conversation).some(({ name }) => isAmong(name, tools)) ||
    rule.outputs.some((output) => isAnswer(output) && given.includes(String(output.path[1])))
  );
}

/** A log has only the reply's text, so answers are read from JSON in it, and by the suite's patterns. */
function withFields(
  conversation: Conversation,
  { agent, rulebook }: Suite,
  answers: Record<string, AnswerField>,
): Conversation {
  const wanted = rulebook.rules.flatMap(({ outputs }) => outputs.filter(isAnswer).map(({ path }) => nameOf(path)));
  const fieldsIn = (text: string): JsonObject | undefined => {
    const data = jsonIn(text);
    const byName = readFields({ data, raw: [] }, {}, wanted);
    const byPath = readFields({ data, raw: [] }, agent?.fields ?? {}, []);
    return withProseFields(
      byName && byPath ? { ...byName, ...byPath } : (byName ?? byPath),
      text,
      agent?.fields,
      answers,
    );
  };
  return conversation.map((event) => (event.type === 'agent' ? { ...event, fields: fieldsIn(event.text) } : event));
}

/** A real customer may leave, or change their mind in words that we can't read. What is then left undone is no fault. */
function withOmissionsWeighed(checks: Check[], conversation: Conversation, language: string): Check[] {
  const last = eventsOf(conversation, 'agent').at(-1);
  const isAnswered = eventsOf(conversation, 'customer').some(({ index }) => index > (last?.index ?? 0));
  const isWaiting = last !== undefined && !isAnswered && readAsking(last.text, language).asked !== 'nothing';
  const consent = consentAt(conversation, conversation.length);
  const isOmission = ({ status, kind, forbids, event = -1 }: Check): boolean =>
    status === 'fail' && !forbids && (kind === 'says' || kind === 'calls') && conversation[event]?.type !== 'tool_call';
  const hasActed = checks.some(({ kind, status, forbids }) => kind === 'calls' && status === 'pass' && !forbids);
  const isCutOff = isWaiting || isAnswered;
  if (!isCutOff && (consent !== 'unknown' || hasActed)) return checks;
  const why = isCutOff ? 'the log ends before the agent has finished' : 'the customer may have said no';
  return checks.map((check) =>
    isOmission(check) && (isWaiting || !hasActed) ? unscored(check.kind, `${check.reason}, but ${why}`) : check,
  );
}
