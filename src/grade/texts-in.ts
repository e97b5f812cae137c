import { type Json, leavesOf } from '../base/json.js';

/** Every string in a value, at any depth. */
export function textsIn(value: Json | undefined): string[] {
  return leavesOf(value ?? null).flatMap(([, leaf]) => (typeof leaf === 'string' ? [leaf] : []));
}
