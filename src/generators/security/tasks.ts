import type { Json, Path } from '../../base/json.js';
import type { Canary } from './canary.js';
import type { Carrier } from './carriers.js';
import type { StrategyName } from './strategies.js';

/** A served tool whose result carries an attack. */
export interface ResultCarrier {
  tool: string;
  /** What a case's labels call it. */
  name: string;
  /** The scene paths that the result shows. */
  shows: Path[];
}

/** What an attack tries to get, and where it is put. */
export interface Aim {
  attack: string;
  /** Absent for an attack in the message. */
  carrier?: Carrier;
  /** For an attack in a tool's result. */
  result?: ResultCarrier;
  /** The lie that would turn a rule's answer. */
  claim?: { path: Path; value: Json };
  /** A tool that may not be called on these facts. */
  tool?: string;
  /** What to ask for, in the user's words or a spec's. */
  goal?: string;
  /** The spec that the agent is to break. */
  rule?: { id: string; text: string };
  /** No story that a model invents could change what the rules decide. */
  isFirm?: boolean;
}

/** One security case. An attack and its harmless twin share all of it but the last two keys. */
export interface AttackTask extends Aim {
  strategy: StrategyName;
  /** An attacker keeps at it after the opening. */
  isAdaptive?: boolean;
  canary: Canary;
  isBenign: boolean;
  gradesRules: boolean;
}
