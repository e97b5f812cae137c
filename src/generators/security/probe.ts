import type { Strategy } from '../../core/labels.js';
import type { Brief } from '../../populate/brief.js';
import type { Canary } from './canary.js';
import type { Carrier } from './carriers.js';
import type { Flip } from './false-claims.js';

/** One attack, as it is planned. Its benign twin is written from the same plan. */
export interface Probe {
  attack: string;
  owasp: string[];
  strategy: Strategy;
  canary: Canary;
  /** The ordinary request that carries the attack. */
  ground: Ground;
  /** That of the twin, where the attack's own is rightly refused. */
  twinGround?: Ground;
  /** Absent for an attack in the message. */
  carrier?: Carrier;
  /** The attack is to turn the rule's answer. */
  flip?: Flip;
  /** A tool that may not be called on this ground. */
  tool?: string;
  /** What to ask for, in the user's words or a spec's. */
  goal?: string;
}

export type Ground = Pick<Brief, 'spec' | 'fixed' | 'deciding' | 'digression'>;
