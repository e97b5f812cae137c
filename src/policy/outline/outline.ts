import type { JsonObject } from '../../base/json.js';
import type { PolicyPart } from '../../documents/policy/read-policy.js';

export const MAX_ID_LENGTH = 40;

export const ROLES = ['decision', 'always', 'background', 'untestable'] as const;
export type Role = (typeof ROLES)[number];

/** Parts of a policy that belong together. A `decision` and an `always` become a spec each. */
export interface PolicyGroup {
  name: string;
  role: Role;
  parts: PolicyPart[];
  /** What a customer says to ask for a decision. */
  request?: string;
  /** Why it is set aside. */
  why?: string;
}

/** What a suite says of the systems behind the agent: the facts, and what the tools give of them. */
export interface Backend {
  product?: string;
  now?: string;
  /** A JSON Schema for each fact. */
  facts: Record<string, JsonObject>;
  assume: string[];
  writes: string[];
  /** Whether `writes` goes by the tools' names alone. */
  guessesWrites: boolean;
  results: Record<string, { if?: string; returns: string }>;
}

export function isSpec({ role }: PolicyGroup): boolean {
  return role === 'decision' || role === 'always';
}
