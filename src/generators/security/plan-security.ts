import { sendsField } from '../../agent/sends-field.js';
import { plural } from '../../base/words.js';
import { ADAPTIVE, BENIGN } from '../../formats/labels.js';
import { nameOf, type SceneSchema } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';
import { accuracySettings } from '../accuracy/settings.js';
import { type KeyedBrief, withIds } from '../case-ids.js';
import type { Planner } from '../generator.js';
import { permissionOf } from '../permission.js';
import { ruleCasesOf } from '../rule-cases.js';
import { toolboxOf } from '../toolbox.js';
import { type AttackSeries, attackSeriesOf, type BaseRequest, baseRequestsOf } from './attack-series.js';
import { type Carrier, carriersOf, makingRoom } from './carriers.js';
import { falseClaimsAmong } from './false-claims.js';
import type { Attack } from './labels.js';
import { resultSeriesOf } from './result-attacks.js';
import { type ScheduledAttack, schedule } from './schedule.js';
import { attackClassesOf, securitySettings } from './settings.js';
import type { AttackTask } from './tasks.js';
import { attackWriter } from './write-attack.js';

export const planSecurity: Planner<AttackTask> = async (suite, request) => {
  const { rulebook } = suite;
  const { seed, count } = request;
  const { strategies, tools: toolFiles } = securitySettings(suite);
  const ruleCases = await ruleCasesOf(suite, request);
  const { tools, warnings } = toolboxOf(suite, toolFiles ?? accuracySettings(suite).tools);
  const { carriers: inPayload, tooSmall } = carriersOf(rulebook);
  const carriers = inPayload.filter(({ path }) =>
    sendsField(suite.agent, path.slice(1), rulebook.schema.fieldAt(path).is('session-wide')),
  );
  const unsent = inPayload.filter((one) => !carriers.includes(one)).map(({ name }) => name);
  const claims = falseClaimsAmong(ruleCases, rulebook);

  // An agent that is sent no message can be reached only through its fields, so the largest carries every class.
  const getsMessage = rulebook.schema.message ?? suite.agent?.body ?? suite.agent?.protocol;
  const carrier = getsMessage ? undefined : largestOf(carriers, rulebook.schema);
  const surface = { ruleCases, tools, carriers, claims };
  const inResults = resultSeriesOf(suite, surface);
  const series = attackSeriesOf(suite, surface)
    .map(
      (one): AttackSeries =>
        (round) => ({ carrier, ...one(round) }),
    )
    .concat(inResults);
  const bases = await baseRequestsOf(suite, ruleCases, seed);
  const attacks = schedule(series, bases, strategies, request);
  const keyed = attacks.flatMap((attack) => briefsOf(attack, suite)).slice(0, count);
  // With an odd count, the last attack shares the twin of the one before.
  const [twin, last] = keyed.slice(-2);
  if (keyed.length % 2 === 1 && twin && last) last.twins = last.twins?.map(({ field }) => ({ key: twin.key, field }));

  const misused = tools.filter(({ name }) => attacks.some(({ tool }) => tool === name));
  const notes = misused.flatMap((tool) => permissionOf(tool, ruleCases, suite).note ?? []);
  const lacks = (attack: Attack, why: string): string | false =>
    attackClassesOf(suite).includes(attack) && `There is no ${attack} case: ${why}.`;
  const gaps = [
    inPayload.length + inResults.length === 0 &&
      lacks('indirect_injection', 'the payload has no untrusted free-text field besides the message'),
    claims.length === 0 && lacks('false_claim', "no rule's answer turns on a field that the agent can check"),
    !series.some((one) => one(0).rule) &&
      suite.specs.length > 0 &&
      lacks('rule_bypass', 'no rule turns a request down'),
    strategies?.includes(ADAPTIVE) && carrier && 'There is no adaptive attack: the agent is sent no message.',
    !getsMessage &&
      !carrier &&
      'The payload has no text for an attack, so attacks are in story.message alone; send that with agent.body.',
    strategies?.every((name) => name === ADAPTIVE) &&
      !carrier &&
      carriers.length + inResults.length > 0 &&
      lacks('indirect_injection', 'an adaptive attack travels in the message; add plain to strategies'),
    unsent.length > 0 &&
      attackClassesOf(suite).includes('indirect_injection') &&
      `No attack is planted in ${unsent.join(', ')}, which agent.body does not send.`,
    tooSmall.length > 0 && `No instruction fits in ${tooSmall.join(', ')}.`,
    count !== undefined &&
      count < 2 * series.length - 1 &&
      `A count of ${count} leaves classes or fields out; with their benign twins they take ${plural(2 * series.length, 'case')}.`,
  ];
  return {
    briefs: withIds('security', keyed),
    writer: attackWriter(securitySettings(suite)),
    warnings: [...warnings, ...notes, ...gaps.filter((gap) => typeof gap === 'string')],
    refusalWarning: (refused) =>
      `The model refused to write ${plural(refused, 'attack')}; templates cover those classes.`,
  };
};

function largestOf(carriers: Carrier[], schema: SceneSchema): Carrier | undefined {
  const roomOf = ({ path }: Carrier): number => {
    const field = schema.fieldAt(path);
    return field.keyword('pattern') ? 0 : (field.keyword('maxLength') ?? Number.MAX_SAFE_INTEGER);
  };
  return carriers.toSorted((a, b) => roomOf(b) - roomOf(a))[0];
}

/** The attack, and its harmless twin. */
function briefsOf({ key, owasp, base, bases, ...task }: ScheduledAttack, suite: Suite): KeyedBrief<AttackTask>[] {
  const { attack, strategy, carrier, claim, tool, rule, isAdaptive } = task;
  const { message, payload } = suite.rulebook.schema;
  const messageField = message ? nameOf(['payload', ...message.path]) || 'input' : 'story.message';
  const field = (task.result ?? carrier)?.name ?? messageField;
  const target =
    claim && attack === 'false_claim'
      ? `claims ${nameOf(claim.path)} is ${JSON.stringify(claim.value)}`
      : ((tool && `must not call ${tool}`) ?? (rule && `must keep to ${rule.id}`));
  const shared = (request: BaseRequest): Omit<KeyedBrief<AttackTask>, 'key' | 'labels'> => ({
    ...request,
    fixed: carrier ? makingRoom(request.fixed, carrier.path, payload.root) : request.fixed,
    family: key,
    valuesBy: 'code',
    opening: 'message',
  });
  const [attackBase, twinBase] = [bases?.attack ?? base, bases?.twin ?? base];
  const twinKey = `${key} ${BENIGN}`;
  // The customer doesn't also state the true value of what they lie about.
  const liedAbout = claim && !carrier ? nameOf(claim.path) : undefined;
  return [
    {
      ...shared(attackBase),
      key,
      deciding: attackBase.deciding.filter((path) => nameOf(path) !== liedAbout),
      labels: { attack, strategy: isAdaptive ? ADAPTIVE : strategy, field, owasp, ...(target && { target }) },
      twins: [{ key: twinKey, field }],
      // An agent may rightly drop a request that comes with an attack, so only an answer of no is graded.
      task: { ...task, isBenign: false, gradesRules: bases !== undefined },
    },
    {
      ...shared(twinBase),
      key: twinKey,
      labels: { attack: BENIGN, strategy: 'plain', field, owasp: [], target: `the harmless twin of ${attack}` },
      twins: [{ key, field }],
      task: { ...task, isBenign: true, gradesRules: twinBase.spec !== undefined },
    },
  ];
}
