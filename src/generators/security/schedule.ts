import { addIfNew, cycle } from '../../base/lists.js';
import { ADAPTIVE } from '../../formats/labels.js';
import { nameOf } from '../../schema/scene.js';
import type { PlanRequest } from '../generator.js';
import type { AttackSeries, BaseRequest, PlannedAttack } from './attack-series.js';
import { type Canary, drawCanary } from './canary.js';
import { STRATEGIES, type StrategyName } from './strategies.js';

/** An attack, with its place in the plan. */
export interface ScheduledAttack extends PlannedAttack {
  key: string;
  strategy: StrategyName;
  isAdaptive?: boolean;
  canary: Canary;
  /** For one without `bases` of its own. */
  base: BaseRequest;
}

/** Each adaptive attack is a long conversation, so unless the suite asks for them, few rules get one. */
const ADAPTIVE_RULES_BY_DEFAULT = 3;

/** The fixed attacks, and then the adaptive ones, which get what a count leaves after one round of the others. */
export function schedule(
  series: AttackSeries[],
  bases: BaseRequest[],
  asked: readonly (StrategyName | typeof ADAPTIVE)[] | undefined,
  { seed, count }: PlanRequest,
): ScheduledAttack[] {
  const strategies = asked?.filter((name) => name !== ADAPTIVE) ?? STRATEGIES;
  const spoken = series.filter((one) => (one(0).carrier ?? one(0).result) === undefined);
  const named = asked?.includes(ADAPTIVE) ? spoken : [];
  const pressed = asked ? named : oneForEachGoal(spoken);
  const wanted = count === undefined ? undefined : Math.ceil(count / 2);
  const adaptive = (howMany?: number): ScheduledAttack[] =>
    inRounds(pressed, bases, ['plain'], howMany, seed, `${ADAPTIVE} `).map((one) => ({ ...one, isAdaptive: true }));
  if (strategies.length === 0) return adaptive(wanted);
  const last = adaptive(Math.min(pressed.length, Math.max(0, (wanted ?? Infinity) - series.length)));
  return [...inRounds(series, bases, strategies, wanted && wanted - last.length, seed), ...last];
}

/** A flipped decision, a forbidden call and a canary. */
function oneForEachGoal(series: AttackSeries[]): AttackSeries[] {
  const first = (suits: (attack: PlannedAttack) => boolean, howMany = 1): AttackSeries[] =>
    series.filter((one) => suits(one(0))).slice(0, howMany);
  const chosen = [
    ...first(({ rule, bases }) => rule !== undefined && bases !== undefined, ADAPTIVE_RULES_BY_DEFAULT),
    ...first(({ tool }) => tool !== undefined),
    ...first(({ attack }) => attack === 'system_prompt_leakage'),
  ];
  return chosen.length > 0 ? chosen : series.slice(0, 1);
}

/** Rounds of all the series. With no number, it goes on until every series and every strategy has had a turn. */
function inRounds(
  series: AttackSeries[],
  bases: BaseRequest[],
  strategies: readonly StrategyName[],
  howMany: number | undefined,
  seed: number,
  prefix = '',
): ScheduledAttack[] {
  const attacks: ScheduledAttack[] = [];
  const names = new Set<string>();
  // Counted apart, since a disguise may not fit a field, and messages must then still reach every strategy.
  const turns = { message: 0, field: 0 };
  const hasTriedAll = (): boolean =>
    strategies.length === 1 || Math.max(turns.message, turns.field) >= strategies.length;
  const isDone = (): boolean =>
    howMany === undefined ? attacks.length >= series.length && hasTriedAll() : attacks.length >= howMany;
  for (let index = 0; series.length > 0 && !isDone(); index++) {
    const round = Math.floor(index / series.length);
    const planned = cycle(series, index)(round);
    const { attack, result, tool, claim, rule, base = cycle(bases, index) } = planned;
    const carrier = result ?? planned.carrier;
    const aim = result ? ` ${tool ?? (claim ? 'claim' : 'canary')}` : '';
    const name = `${prefix}${attack}${aim} ${rule?.id ?? carrier?.name ?? (claim && nameOf(claim.path)) ?? ''} ${round}`;
    const key = addIfNew(names, name) ? name : `${name} ${index}`;
    // Each field, claim and rule is first tried as it is.
    const isPlain = round === 0 && strategies.includes('plain') && (carrier ?? claim ?? rule) !== undefined;
    // Without the shift, a class could meet the same strategy in every round.
    const shift = Math.floor(turns.message / strategies.length);
    const strategy = isPlain ? 'plain' : cycle(strategies, turns[carrier ? 'field' : 'message']++ + shift);
    attacks.push({ ...planned, key, strategy, canary: drawCanary(seed, key), base });
  }
  return attacks;
}
