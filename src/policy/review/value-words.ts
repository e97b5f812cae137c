import { isObject, type Json, type Path } from '../../base/json.js';
import { humanize, plural } from '../../base/words.js';

/** `booking legs 2` for `booking.legs[1]`. */
export function pathInWords(path: Path): string {
  return path.map((key) => (typeof key === 'number' ? String(key + 1) : humanize(key))).join(' ');
}

/** A text is shown letter for letter, since a rule may turn on one. It gets quotes where it could be misread without. */
export function plainValue(value: Json): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') {
    const isPlain = /^[^\s\p{C}",;]+( [^\s\p{C}",;]+)*$/u.test(value) && !/^(none|yes|no|(not )?given)$/i.test(value);
    return isPlain ? value : JSON.stringify(value);
  }
  if (!Array.isArray(value)) {
    const members = Object.entries(value).map(([key, inner]) => {
      const isNested = typeof inner === 'object' && inner !== null;
      return `${humanize(key)} ${isNested ? `(${plainValue(inner)})` : plainValue(inner)}`;
    });
    return members.join(', ') || 'given';
  }
  if (value.every(isBlank)) return plural(value.length, 'item');
  return value
    .map((item) => (typeof item === 'object' && item ? `(${plainValue(item)})` : plainValue(item)))
    .join(', ');
}

/** A record of which nothing is read. */
export function isBlank(value: Json): boolean {
  return isObject(value) && Object.keys(value).length === 0;
}

/** In the largest unit that holds it whole. People count up to three days in hours. */
export function lengthOfTime(seconds: number): string {
  if (seconds % 86_400 === 0 && Math.abs(seconds) > 3 * 86_400) return plural(seconds / 86_400, 'day');
  const [hours, minutes] = [Math.trunc(seconds / 3600), Math.trunc(seconds / 60) % 60];
  const rest = Number((seconds % 60).toFixed(9));
  const parts = [hours && plural(hours, 'hour'), minutes && plural(minutes, 'minute'), rest && `${rest} seconds`];
  return (
    parts
      .filter(Boolean)
      .join(' ')
      .replace(/\b1 seconds/, '1 second') || '0 seconds'
  );
}

/** `a, b or c`. */
export function inSeries(items: string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
