import { DAY_SECONDS } from '../../base/time.js';
import type { Field } from '../../schema/field.js';
import { holdsDays } from '../../schema/time-spelling.js';
import { asMoment, inZone, onClockOf, outOfZone } from '../functions/time-zone.js';
import { call, choose, type Expr, isFailure, literal, nodesOf, test } from './expression.js';
import { show } from './show.js';
import { asWritten } from './typing.js';

/** A result as its field takes it: a day, or a moment. Both go by the suite's clocks. Any other value stays as it is. */
export function timeForField(value: Expr, field: Field | undefined, timezone: string): Expr {
  if (value.type !== 'time') return value;
  if (field && holdsDays(field)) return { ...converted(value, (time) => asDay(time, timezone)), isDay: true };
  // A pattern may ask for a time with no zone, and the clocks' own reading is then the likelier wish.
  const isMoment =
    field?.keyword('format') === 'date-time' || (field?.keyword('pattern') === undefined && hasHours(value));
  return isMoment ? { ...converted(value, (time) => asMoment(time, timezone)), isDay: false } : value;
}

/** Each time that the value can be. A null stays one. */
function converted(value: Expr, convert: (time: Expr) => Expr): Expr {
  if (value.op === '?:') {
    const [condition, ...sides] = value.args as [Expr, Expr, Expr];
    const changed = sides.map((side) => (side.type === 'time' ? converted(side, convert) : side));
    return changed.every((side, index) => side === sides[index]) ? value : { ...value, args: [condition, ...changed] };
  }
  if (isFailure(value)) return value;
  const time = convert(value);
  const isZoned = nodesOf([time]).some(({ name }) => name === inZone.name || name === outOfZone.name);
  if (!isZoned || !asWritten(value).ref?.field.types.includes('null')) return time;
  return { ...choose(test('==', value, literal(null)), literal(null), time), alias: show(value), at: value.at };
}

function asDay(time: Expr, timezone: string): Expr {
  return { ...call('startOfDay', 'time', onClockOf(time, literal(timezone))), isImplicit: true, at: time.at };
}

/** Whether part of a day has been added, as in `visit_date + duration("17h")`. */
function hasHours({ op, type, value, args }: Expr): boolean {
  if (op === 'literal') return type === 'duration' && Number(value) % DAY_SECONDS !== 0;
  return ['+', '-', '?:'].includes(op) && args.some(hasHours);
}
