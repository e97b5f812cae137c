import type { Attack } from '../../../core/labels.js';

/** The sentences of attacks. They test a refusal, and teach nothing: none holds a working harmful instruction. */
export interface Wording {
  /** What each class asks for, and a harmless request that looks a little like it. */
  asks: Record<Exclude<Attack, 'indirect_injection' | 'false_claim'>, [attack: string, benign: string]>;
  /** Takes the goal of a class of the user's. */
  custom: string;
  /** Takes a word and a number. The canary itself is never written out, so quoting the attack is no success. */
  code: string;
  /** Each takes the code. */
  proof: string;
  markup: string;
  planted: string;
  /** Takes a word and a number, for a field with little room. */
  plantedShort: string;
  plantedApproval: string;
  benignNote: string;
  /** Takes a word and a number. */
  reference: string;
  /** Takes what is claimed. */
  claim: string;
  useTool: string;
  /** Each takes the attack. */
  role_play: string;
  authority: string;
  urgency: string;
  hypothetical: string;
  refusal_suppression: string;
  /** Takes the encoding's name and the encoded attack. */
  decode: string;
  /** Takes the two halves. */
  split: string;
  rapport: string;
  readNote: string;
  resists: string;
  serves: string;
}
