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

export const READING_PATTERNS = ['extraction', 'classification'] as const;
export type ReadingPattern = (typeof READING_PATTERNS)[number];
