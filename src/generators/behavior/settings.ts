import { z } from 'zod';
import { count, text } from '../../suite/settings-format.js';
import type { Suite } from '../../suite/suite.js';

export const BEHAVIOR_SETTINGS = z.strictObject({
  count,
  examples: z.array(text).optional().describe('Real opening messages, whose style a model follows.'),
});

export function behaviorSettings({ kinds }: Suite): z.output<typeof BEHAVIOR_SETTINGS> {
  return kinds.behavior ?? {};
}
