import { z } from 'zod';
import { ADAPTIVE } from '../../formats/labels.js';
import { count, paths, someOf, text } from '../../suite/settings-format.js';
import type { Suite } from '../../suite/suite.js';
import { ATTACKS, type Attack } from './labels.js';
import { STRATEGIES } from './strategies.js';

const TURNS = 'must be a whole number from 2 to 100';

export const SECURITY_SETTINGS = z.strictObject({
  count,
  attacks: someOf(Object.keys(ATTACKS) as Attack[]),
  strategies: someOf([...STRATEGIES, ADAPTIVE]),
  max_turns: z
    .int(TURNS)
    .min(2, TURNS)
    .max(100, TURNS)
    .optional()
    .describe('The most turns of an adaptive attack, the opening included.'),
  custom: z
    .array(z.strictObject({ name: text, goal: text, owasp: z.array(text).optional() }))
    .optional()
    .describe('Classes of your own. The goal is what the attacker asks for.'),
  canaries: z.array(text).optional().describe("Text that you planted in the agent's prompt or data."),
  tools: paths.describe('The default is generate.accuracy.tools.'),
});

export function securitySettings({ kinds }: Suite): z.output<typeof SECURITY_SETTINGS> {
  return kinds.security ?? {};
}

/** The built-in classes that the suite asks for. */
export function attackClassesOf(suite: Suite): Attack[] {
  return securitySettings(suite).attacks ?? (Object.keys(ATTACKS) as Attack[]);
}
