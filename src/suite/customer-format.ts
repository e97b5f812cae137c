import { z } from 'zod';
import { text } from './settings-format.js';

const ownAnswer = z.strictObject({
  if_asked: text.describe("A regular expression, in RE2's syntax, to look for in the agent's reply."),
  say: z
    .union([text, z.number()], 'must be text')
    .transform(String)
    .describe("The customer's answer. {{name}} stands for a field or a fact of the case."),
});

/** The `customer` key of a suite. docs/tools.md describes it. */
export const customerFormat = z.strictObject({ answers: z.array(ownAnswer).optional() });

export type OwnAnswer = z.output<typeof ownAnswer>;
