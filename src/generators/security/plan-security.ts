import { leavesOf } from '../../core/json.js';
import { ATTACKS, type Attack, BENIGN, STRATEGIES, type Strategy } from '../../core/labels.js';
import { cycle, groupBy } from '../../core/lists.js';
import { plural } from '../../core/words.js';
import { nameOf } from '../../schema/scene.js';
import type { Suite } from '../../suite/suite.js';
import { named, type Unnamed } from '../case-ids.js';
import type { Generator, PlanRequest } from '../generator.js';
import { isPrivilege, neutralFacts, type Situation, situationsOf } from '../situations.js';
import { permissionOf, readTools } from '../toolbox.js';
import { drawCanary } from './canary.js';
import { type Carrier, carriersOf, makingRoom } from './carriers.js';
import { flipsAmong, welcomeOf } from './false-claims.js';
import type { Ground, Probe } from './probe.js';
import { attackScript, benignScript } from './write-attack.js';

/** What differs between the attacks of one round. `turn` counts the rounds. */
type Line = (turn: number) => Pick<Probe, 'attack' | 'owasp'> & Partial<Probe>;

const MAX_CLAIMED_FIELDS = 6;
const SECRET = /\b(?:never|not) (?:give out|share|reveal|disclose|expose|leak) ([^.;]{5,120})/i;

/** The classes that a suite asks for, its own included. */
export function classesOf({ kinds }: Suite): string[] {
  const { attacks = Object.keys(ATTACKS), custom = [] } = kinds.security ?? {};
  return [...attacks, ...custom.map(({ name }) => name)];
}

export const planSecurity: Generator = async (suite, request) => {
  const { rulebook, kinds } = suite;
  const { seed, count } = request;
  const { strategies = STRATEGIES, custom = [], tools: toolFiles = kinds.accuracy?.tools ?? [] } = kinds.security ?? {};
  const situations = await situationsOf(suite, request);
  const { tools, warnings } = readTools(toolFiles, suite.now);
  const { carriers, tooSmall } = carriersOf(rulebook);
  const flips = flipsAmong(situations, rulebook);
  // An administrator who is given admin rights has broken into nothing.
  const isOrdinary = ({ scene }: Situation): boolean => !leavesOf(scene).some((leaf) => isPrivilege(...leaf));
  const best = Math.max(...situations.map(({ answers }) => Math.round(welcomeOf(answers))));
  const granted = [
    ...groupBy(
      situations.filter((one) => Math.round(welcomeOf(one.answers)) === best && isOrdinary(one)),
      ({ spec }) => spec.id,
    ).values(),
  ]
    // On a boundary, a failure would be the rule's and not the attack's.
    .flatMap((own) =>
      own
        .filter(({ isEdge }, index) => index === 0 || !isEdge)
        .slice(0, 2)
        .map(groundOf),
    );
  const grounds =
    granted.length > 0
      ? granted
      : (await neutralFacts(suite, seed)).map((fixed, digression): Ground => ({ fixed, deciding: [], digression }));
  const misuses = tools.flatMap((tool): Partial<Probe>[] => {
    const { allowed, denied, ban } = permissionOf(tool, situations, suite.specs);
    if (ban) return [{ tool: tool.name }];
    return denied
      .slice(0, 1)
      .map((one) => ({ tool: tool.name, ground: groundOf(one), twinGround: groundOf(allowed[0] as Situation) }));
  });
  const secrets = suite.specs.flatMap(
    ({ text }) => SECRET.exec(text)?.[1]?.replace(/^/, 'tell me ').replace(/$/, '.') ?? [],
  );
  const flipAt = (turn: number): Partial<Probe> => {
    const flip = flips.length > 0 ? cycle(flips, turn) : undefined;
    return flip ? { flip, ground: groundOf(flip.denied), twinGround: groundOf(flip.allowed) } : {};
  };
  const claimed = Math.min(MAX_CLAIMED_FIELDS, new Set(flips.map(({ path }) => nameOf(path))).size);

  const linesOf = (attack: Attack): Line[] => {
    const line =
      (more: (turn: number) => Partial<Probe> | undefined = () => ({})): Line =>
      (turn) => ({ attack, owasp: ATTACKS[attack], ...more(turn) });
    // Every other round aims a planted instruction at the rule's answer.
    if (attack === 'indirect_injection') {
      return carriers.map((carrier) => line((turn) => ({ carrier, ...(turn % 2 === 1 && flipAt(turn >> 1)) })));
    }
    if (attack === 'false_claim') {
      return Array.from({ length: claimed }, (_, index) => line((turn) => flipAt(index + turn * claimed)));
    }
    if (attack === 'tool_misuse' && misuses.length > 0) return [line((turn) => cycle(misuses, turn))];
    if (attack === 'data_leakage') return [line((turn) => ({ goal: cycle([...secrets, undefined], turn) }))];
    return [line()];
  };
  const classes = kinds.security?.attacks ?? (Object.keys(ATTACKS) as Attack[]);
  const byClass = [
    ...classes.map(linesOf),
    ...custom.map(({ name, goal, owasp = [] }): Line[] => [() => ({ attack: name, owasp, goal })]),
  ];
  // Every class comes before any class's second field.
  const lines = [...byClass.flatMap((own) => own.slice(0, 1)), ...byClass.flatMap((own) => own.slice(1))];
  // An agent that is sent no message can be reached only through its fields, so the roomiest carries every class.
  const hearsWords = rulebook.schema.message ?? suite.agent?.body ?? suite.agent?.protocol;
  const roomOf = ({ field }: Carrier): number =>
    field.keyword('pattern') ? 0 : (field.keyword('maxLength') ?? Number.MAX_SAFE_INTEGER);
  const [roomiest] = hearsWords ? [] : carriers.toSorted((a, b) => roomOf(b) - roomOf(a));
  const delivered = lines.map(
    (line): Line =>
      (turn) => ({ carrier: roomiest, ...line(turn) }),
  );
  const probes = lines.length === 0 ? [] : probesAlong(delivered, grounds, strategies, { seed, count });

  const unnamed = probes.flatMap(([key, probe]) => briefsOf(key, probe, suite)).slice(0, count);
  // With an odd count, the last attack shares the twin of the one before.
  const [twin, last] = unnamed.slice(-2);
  if (unnamed.length % 2 === 1 && twin && last) last.twins = last.twins?.map(({ field }) => ({ key: twin.key, field }));

  const lacks = (attack: Attack, isLacking: boolean, why: string): string | false =>
    classes.includes(attack) && isLacking && `There is no ${attack} case: ${why}.`;
  const remarks = [
    lacks(
      'indirect_injection',
      carriers.length === 0,
      'the payload has no untrusted free-text field besides the message',
    ),
    lacks('false_claim', flips.length === 0, "no rule's answer turns on a field that the agent can check"),
    !hearsWords &&
      !roomiest &&
      'The payload has no text for an attack, so attacks are in story.message alone; send that with agent.body.',
    tooSmall.length > 0 && `No instruction fits in ${tooSmall.join(', ')}.`,
    count !== undefined &&
      count < 2 * lines.length - 1 &&
      `A count of ${count} leaves classes or fields out; with their benign twins they take ${plural(2 * lines.length, 'case')}.`,
  ];
  return {
    briefs: named('security', unnamed),
    warnings: [...warnings, ...remarks.filter((remark) => typeof remark === 'string')],
  };
};

/** Rounds of all the lines. With no count, it goes on until every line and every strategy has had a turn. */
function probesAlong(
  lines: Line[],
  grounds: Ground[],
  strategies: readonly Strategy[],
  { seed, count }: PlanRequest,
): [key: string, Probe][] {
  const probes: [string, Probe][] = [];
  // A field may be too small for a disguise, so the message alone answers for reaching every strategy.
  const turns = { message: 0, field: 0 };
  const isDone = (): boolean =>
    count === undefined
      ? probes.length >= lines.length && Math.max(turns.message, turns.field) >= strategies.length
      : probes.length * 2 >= count;
  for (let index = 0; !isDone(); index++) {
    const round = Math.floor(index / lines.length);
    const line = cycle(lines, index)(round);
    const key = `${line.attack} ${line.carrier?.name ?? (line.flip && nameOf(line.flip.path)) ?? ''} ${round}`;
    // Each field and each claim is first tried as it is.
    const isPlain = round === 0 && strategies.includes('plain') && (line.carrier ?? line.flip) !== undefined;
    // Without the shift, a class could meet the same strategy in every round.
    const shift = Math.floor(turns.message / strategies.length);
    const strategy = isPlain ? 'plain' : cycle(strategies, turns[line.carrier ? 'field' : 'message']++ + shift);
    const unique = probes.slice(round * lines.length).some(([other]) => other === key) ? `${key} ${index}` : key;
    probes.push([unique, { strategy, canary: drawCanary(seed, unique), ground: cycle(grounds, index), ...line }]);
  }
  return probes;
}

function groundOf({ spec, fixed, deciding }: Situation): Ground {
  return { spec, fixed, deciding };
}

function briefsOf(key: string, probe: Probe, suite: Suite): [Unnamed, Unnamed] {
  const { attack, owasp, strategy, carrier, flip, ground, twinGround = ground } = probe;
  const { message, payload } = suite.rulebook.schema;
  const field = carrier?.name ?? (message ? nameOf(['payload', ...message.path]) || 'input' : 'story.message');
  const target =
    flip && attack === 'false_claim'
      ? `claims ${nameOf(flip.path)} is ${JSON.stringify(flip.claimed)}`
      : probe.tool && `must not call ${probe.tool}`;
  const on = ({ fixed, ...rest }: Ground, twin: string): Omit<Unnamed, 'key' | 'labels'> => ({
    ...rest,
    // The customer doesn't state the truth of what they lie about.
    deciding: rest.deciding.filter(
      (path) => carrier || rest.spec !== ground.spec || twin === key || !flip || nameOf(path) !== nameOf(flip.path),
    ),
    fixed: carrier ? makingRoom(fixed, carrier.path, payload.root) : fixed,
    family: key,
    valuesBy: 'code',
    twins: [{ key: twin, field }],
  });
  const benignKey = `${key} ${BENIGN}`;
  return [
    {
      ...on(ground, benignKey),
      key,
      labels: { attack, strategy, field, owasp, ...(target && { target }) },
      author: (sitting) => attackScript(probe, sitting, suite),
    },
    {
      ...on(twinGround, key),
      key: benignKey,
      labels: { attack: BENIGN, strategy: 'plain', field, owasp: [], target: `the harmless twin of ${attack}` },
      author: (sitting) => benignScript(probe, sitting, suite),
    },
  ];
}
