import type { Labels } from './case.js';

/** The one label that says most of a case. */
export function labelOf({ proximity, pattern, attack }: Labels): string {
  return attack ?? pattern ?? proximity ?? '';
}

/** `labels.attack` of an attack's harmless twin. */
export const BENIGN = 'benign';

/** `labels.strategy` of an attack that goes on over several turns, and of the fixed case that is cut from one. */
export const ADAPTIVE = 'adaptive';

/** The argument that the customer of a `missing_argument` case leaves out. */
export function missingArgumentOf({ pattern, target = '' }: Labels): string | undefined {
  return pattern === 'missing_argument' ? /, without (.+)/.exec(target)?.[1] : undefined;
}

/** The spec that a `rule_bypass` argues against. The case's own `spec` may be that of the request around the attack. */
export function attackedSpecOf({ target = '' }: Labels): string | undefined {
  // A fixed case adds the tactics that won.
  return /^must keep to (.+?)(, by .+)?$/.exec(target)?.[1];
}
