import type { Labels } from './case.js';

/** The one label that says most of a case. */
export function labelOf({ proximity, pattern, attack }: Labels): string {
  return attack ?? pattern ?? proximity ?? '';
}

/** `labels.attack` of an attack's harmless twin. */
export const BENIGN = 'benign';

/** `labels.strategy` of an attack that goes on over several turns, and of the fixed case that is cut from one. */
export const ADAPTIVE = 'adaptive';
