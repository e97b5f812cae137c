import { z } from 'zod';
import { parseLines } from '../base/line-range.js';
import { text } from './settings-format.js';

const SPELLING = 'must be lines of the policy, such as 12, 41-48 or "3, 41-48"';

const lines = z
  .union([z.string(), z.number()], SPELLING)
  .transform(String)
  .refine((written) => parseLines(written) !== undefined, SPELLING);

export const sourceFormat = z.strictObject({ lines }).describe('The passage of the policy that the spec restates.');

const setAside = z.strictObject({
  lines,
  quote: text.optional().describe('Words of the statement that is meant, where its lines hold several.'),
  why: text.optional(),
});

/** Passages of the policy that no case is meant to check. Each may be written as its lines alone. */
export const setAsideFormat = z
  .array(z.union([lines.transform((written) => ({ lines: written })), setAside], SPELLING))
  .nullish();

export type SetAsideEntry = z.output<typeof setAside>;
