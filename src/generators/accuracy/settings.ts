import { z } from 'zod';
import { count, paths, someOf, text } from '../../suite/settings-format.js';
import type { Suite } from '../../suite/suite.js';
import { DOCUMENT_PATTERNS, READING_PATTERNS, TOOL_PATTERNS } from './labels.js';

const LABEL = z.strictObject({
  means: text.optional().describe('What belongs under the label.'),
  samples: z.array(text).optional().describe('Texts that belong under it. With no model, these are the cases.'),
});

const CLASSIFY = z.strictObject({
  field: text.describe('A ground-truth field that lists its values.'),
  labels: z.record(z.string(), LABEL).optional(),
  near_misses: z.boolean().optional().describe('False where a mere mention changes the label, as in moderation.'),
});
export type ClassifySetting = z.output<typeof CLASSIFY>;

export const ACCURACY_SETTINGS = z.strictObject({
  count,
  documents: paths.describe('Files and folders to ask questions about.'),
  tools: paths.describe("Files of the agent's tool definitions."),
  extract: z
    .array(text, 'must be a list of fields')
    .optional()
    .describe('Ground-truth fields that the agent takes from a text.'),
  classify: z
    .array(CLASSIFY, 'must be a list, such as [{ field: category }]')
    .optional()
    .describe('Labels that the agent gives a text.'),
  examples: z.array(text).optional().describe('Real questions, whose style the model follows.'),
  patterns: someOf([...DOCUMENT_PATTERNS, ...TOOL_PATTERNS, ...READING_PATTERNS]),
});

export function accuracySettings({ kinds }: Suite): z.output<typeof ACCURACY_SETTINGS> {
  return kinds.accuracy ?? {};
}
