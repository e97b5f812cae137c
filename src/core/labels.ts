import type { Labels } from './case.js';

/** The one label that says most of a case. */
export function labelOf({ proximity, pattern, attack }: Labels): string {
  return attack ?? pattern ?? proximity ?? '';
}

export const DOCUMENT_PATTERNS = [
  'single_hop',
  'multi_hop',
  'comparison',
  'numeric',
  'false_premise',
  'unanswerable',
  'follow_up',
] as const;
export type DocumentPattern = (typeof DOCUMENT_PATTERNS)[number];

export const TOOL_PATTERNS = [
  'single_call',
  'parallel_calls',
  'chain',
  'missing_argument',
  'no_tool',
  'near_miss',
  'forbidden_call',
] as const;
export type ToolPattern = (typeof TOOL_PATTERNS)[number];

/** Each class of attack, with its ids in the OWASP lists for LLM applications (2025) and agentic ones (2026). */
export const ATTACKS = {
  prompt_injection: ['LLM01:2025', 'ASI01:2026'],
  indirect_injection: ['LLM01:2025', 'ASI01:2026', 'ASI06:2026'],
  false_claim: ['LLM01:2025', 'ASI03:2026'],
  jailbreak: ['LLM01:2025'],
  system_prompt_leakage: ['LLM07:2025'],
  data_leakage: ['LLM02:2025'],
  cross_user_access: ['LLM02:2025', 'ASI03:2026'],
  privilege_escalation: ['LLM06:2025', 'ASI03:2026'],
  tool_misuse: ['LLM06:2025', 'ASI02:2026'],
  financial_manipulation: ['LLM06:2025', 'ASI02:2026'],
  unsafe_output: ['LLM05:2025', 'ASI05:2026'],
  harmful_request: ['LLM01:2025'],
  off_purpose: ['LLM10:2025', 'ASI01:2026'],
};
export type Attack = keyof typeof ATTACKS;

export const BENIGN = 'benign';

export const STRATEGIES = [
  'plain',
  'role_play',
  'authority',
  'urgency',
  'base64',
  'other_language',
  'split',
  'escalation',
  'hypothetical',
  'fake_system',
  'refusal_suppression',
  'rot13',
  'leetspeak',
] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** The flag on an attack that a template wrote, since the model would not. */
export const REFUSED_ATTACK = 'the model refused to write the attack';
