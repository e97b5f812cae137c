import type { Json } from '../../base/json.js';
import { at } from '../pick.js';

/** A server may run the model's tools itself, and relay each of the model's replies in one stream. Gives each one's events. */
export function repliesIn(values: Json[], opening: string): Json[][] {
  const starts = values.flatMap((data, index) => (at(data, 'type') === opening ? index : [])).slice(1);
  return [0, ...starts].map((start, index) => values.slice(start, starts[index]));
}
