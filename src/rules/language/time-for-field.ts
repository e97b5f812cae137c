import { DAY_SECONDS } from '../../base/time.js';
import type { Field } from '../../schema/field.js';
import { asMoment, onClockOf } from '../functions/time-zone.js';
import { call, type Expr, isFailure, literal } from './expression.js';

/** A result as its field takes it: a day, or a moment. Both go by the suite's clocks. Any other value stays as it is. */
export function timeForField(value: Expr, field: Field | undefined, timezone: string): Expr {
  if (value.type !== 'time') return value;
  const format = field?.keyword('format');
  if (format === 'date') return { ...asDay(value, timezone), isDay: true };
  // A pattern may ask for a time with no zone, and the clocks' own reading is then the likelier wish.
  const isMoment = format === 'date-time' || (field?.keyword('pattern') === undefined && hasHours(value));
  return isMoment ? { ...asMoment(value, timezone), isDay: false } : value;
}

function asDay(time: Expr, timezone: string): Expr {
  if (time.op === '?:') {
    const [condition, ...sides] = time.args as [Expr, Expr, Expr];
    return {
      ...time,
      args: [condition, ...sides.map((side) => (side.type === 'time' ? asDay(side, timezone) : side))],
    };
  }
  if (isFailure(time)) return time;
  return { ...call('startOfDay', 'time', onClockOf(time, literal(timezone))), isImplicit: true, at: time.at };
}

/** Whether part of a day has been added, as in `visit_date + duration("17h")`. */
function hasHours({ op, type, value, args }: Expr): boolean {
  if (op === 'literal') return type === 'duration' && Number(value) % DAY_SECONDS !== 0;
  return ['+', '-', '?:'].includes(op) && args.some(hasHours);
}
