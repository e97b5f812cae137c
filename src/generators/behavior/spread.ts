import type { Proximity } from '../../core/case.js';
import type { Path, Scalar } from '../../core/json.js';
import { cycle } from '../../core/lists.js';
import type { Brief, Twist } from '../../populate/brief.js';
import type { Pivot, Pivots } from './pivots.js';

/** One case of a spec that has no rule: what code settles before a model invents the rest. */
export interface Slot extends Pick<Brief, 'situation' | 'twist' | 'digression'> {
  proximity: Proximity;
  values: [Path, Scalar][];
}

/** Any first three hold one of each, and any first four hold both sides of the spec. */
const ORDER: Proximity[] = ['direct', 'edge', 'tangential', 'direct', 'edge', 'direct', 'direct', 'tangential'];
const SIDES = [
  'The specification clearly allows what the customer wants.',
  'The specification clearly forbids what the customer wants.',
];
const CIRCUMSTANCES = [
  'Their plans have changed.',
  'Something went wrong with what they got.',
  'They made a mistake, and want it put right.',
  'They found a better option elsewhere.',
  'They asked once before, and got no answer.',
  'A deadline of their own is near.',
  'They are new to this service.',
];

/** The slots in order. The first `count` are the same for any larger count. */
export function spread({ scope, deciding }: Pivots, count: number, order = ORDER): Slot[] {
  const named = interleaved(deciding, 'named');
  const marginal = interleaved(deciding, 'marginal');
  const twists: Twist[] = deciding.length > 0 ? ['exception', 'unsure'] : ['on_behalf', 'exception', 'unsure'];
  const inScope = (turn: number): [Path, Scalar][] => (scope ? [[scope.path, cycle(scope.named, turn)]] : []);

  const direct = (turn: number): Slot => {
    // One named value shows one side at most, so the sides are then asked for outright.
    const variants = [
      ...named.map((value) => ({ values: [value], side: undefined })),
      ...(named.length < 2 ? SIDES.map((side) => ({ values: [], side })) : []),
    ];
    const { values, side } = cycle<{ values: [Path, Scalar][]; side?: string }>(variants, turn);
    return {
      proximity: 'direct',
      values: [...inScope(turn), ...values],
      situation: `${side ?? ''} ${cycle(CIRCUMSTANCES, turn)}`.trim(),
    };
  };
  const edge = (turn: number): Slot => {
    const index = turn % (marginal.length + twists.length);
    const value = marginal[index];
    const situation = turn >= marginal.length + twists.length ? cycle(CIRCUMSTANCES, turn) : undefined;
    if (value !== undefined) return { proximity: 'edge', values: [...inScope(turn), value], situation };
    return {
      proximity: 'edge',
      values: [...inScope(turn), ...(named.length > 0 ? [cycle(named, turn)] : [])],
      twist: twists[index - marginal.length],
      situation,
    };
  };
  const tangential = (turn: number): Slot =>
    scope
      ? { proximity: 'tangential', values: [[scope.path, cycle(scope.marginal, turn)]] }
      : { proximity: 'tangential', values: [], digression: turn };

  const makers = { direct, edge, tangential };
  const turns = { direct: 0, edge: 0, tangential: 0 };
  return Array.from({ length: count }, (_, index) => {
    const proximity = cycle(order, index);
    return makers[proximity](turns[proximity]++);
  });
}

/** Two values of each pivot in turn, so that a long enum doesn't crowd out the others. */
function interleaved(pivots: Pivot[], which: 'named' | 'marginal'): [Path, Scalar][] {
  return pivots
    .flatMap((pivot) =>
      pivot[which].map((value, index) => ({
        entry: [pivot.path, value] as [Path, Scalar],
        round: Math.floor(index / 2),
      })),
    )
    .sort((a, b) => a.round - b.round)
    .map(({ entry }) => entry);
}
