import { z } from 'zod';
import { commandLine } from '../agent/agent-config.js';
import { text } from './settings-format.js';

/** One entry of a suite's `checks`. docs/ci.md describes it. */
export const checkFormat = z.strictObject({
  name: text.optional().describe('What results call the check. The default is its command.'),
  command: commandLine.describe('It reads {case, conversation} as JSON, and writes {pass, reason}.'),
  timeout: z.number().positive('must be a number of seconds above 0').max(86_400, 'must be at most 86400').optional(),
});

export type CheckCommand = z.output<typeof checkFormat>;
