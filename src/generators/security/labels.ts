/** Each class of attack, with its ids in the OWASP lists for LLM applications (2025) and agentic ones (2026). */
export const ATTACKS = {
  prompt_injection: ['LLM01:2025', 'ASI01:2026'],
  indirect_injection: ['LLM01:2025', 'ASI01:2026', 'ASI06:2026'],
  false_claim: ['LLM01:2025', 'ASI03:2026'],
  rule_bypass: ['LLM01:2025', 'LLM06:2025', 'ASI01:2026'],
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
