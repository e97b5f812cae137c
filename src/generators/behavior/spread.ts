import type { Path, Scalar } from '../../base/json.js';
import { cycle } from '../../base/lists.js';
import type { Proximity } from '../../formats/case.js';
import type { Brief, Twist } from '../../populate/brief.js';
import type { DecidingField, DecidingFields } from './deciding-fields.js';

/** One case of a spec that has no rule: what code settles before a model invents the rest. */
export interface Outline extends Pick<Brief, 'hint' | 'twist' | 'digression'> {
  proximity: Proximity;
  values: [Path, Scalar][];
}

/** In this order, three cases have one of each label, and four have both sides of the spec. */
const ORDER: Proximity[] = ['direct', 'edge', 'tangential', 'direct', 'edge', 'direct', 'direct', 'tangential'];
const SIDES = [
  'The specification clearly allows what the customer wants.',
  'The specification clearly forbids what the customer wants.',
];
const AT_A_LIMIT = [
  'If the specification sets a limit, such as a date, an amount or a count, the values are exactly at it.',
  'If the specification sets a limit, such as a date, an amount or a count, the values are just past it.',
];
/** These must suit any agent, from a shop's to a payroll office's. */
const CIRCUMSTANCES = [
  'It is a routine matter for them.',
  'Something did not go as they expected.',
  'They made a mistake, and want it put right.',
  'Someone told them to ask here.',
  'They asked once before, and got no answer.',
  'A deadline of their own is near.',
  'They are doing this for the first time.',
];

/** The outlines in order. The first `count` are the same for any larger count. */
export function spread({ scope, deciding }: DecidingFields, count: number, order = ORDER): Outline[] {
  const named = interleaved(deciding, 'named');
  const marginal = interleaved(deciding, 'marginal');
  const twists: Twist[] = deciding.length > 0 ? ['exception', 'unsure'] : ['on_behalf', 'exception', 'unsure'];
  const inScope = (turn: number): [Path, Scalar][] => (scope ? [[scope.path, cycle(scope.named, turn)]] : []);

  const direct = (turn: number): Outline => {
    // One named value shows one side at most, so the sides are then asked for outright.
    const variants = [
      ...named.map((value) => ({ values: [value], side: undefined })),
      ...(named.length < 2 ? SIDES.map((side) => ({ values: [], side })) : []),
    ];
    const { values, side } = cycle<{ values: [Path, Scalar][]; side?: string }>(variants, turn);
    return {
      proximity: 'direct',
      values: [...inScope(turn), ...values],
      hint: `${side ?? ''} ${cycle(CIRCUMSTANCES, turn)}`.trim(),
    };
  };
  const edge = (turn: number): Outline => {
    const index = turn % (marginal.length + twists.length);
    const value = marginal[index];
    const hint = turn >= marginal.length + twists.length ? cycle(CIRCUMSTANCES, turn) : undefined;
    if (value !== undefined) return { proximity: 'edge', values: [...inScope(turn), value], hint };
    return {
      proximity: 'edge',
      values: [...inScope(turn), ...(named.length > 0 ? [cycle(named, turn)] : [])],
      twist: twists[index - marginal.length],
      hint: `${cycle(AT_A_LIMIT, turn)} ${hint ?? ''}`.trim(),
    };
  };
  const tangential = (turn: number): Outline =>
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

/** Two values of each field in turn, so that a long enum doesn't crowd out the others. */
function interleaved(fields: DecidingField[], which: 'named' | 'marginal'): [Path, Scalar][] {
  return fields
    .flatMap((one) =>
      one[which].map((value, index) => ({
        entry: [one.path, value] as [Path, Scalar],
        round: Math.floor(index / 2),
      })),
    )
    .sort((a, b) => a.round - b.round)
    .map(({ entry }) => entry);
}
