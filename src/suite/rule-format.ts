import { z } from 'zod';
import { re2Of } from '../rules/functions/re2.js';
import { expression, text } from './settings-format.js';

const asList = (written: unknown): unknown => (typeof written === 'string' ? [written] : written);

/** A list may be written in YAML, with CEL for each item. */
const value = z.union(
  [expression, z.array(expression).transform((items) => `[${items.join(', ')}]`)],
  'must be a CEL expression; put it in quotes, and for a member of an object use a dotted key',
);

const call = z.strictObject({
  tool: text,
  if: expression.optional().describe('True: exactly once. False: never. The default is true.'),
  each: value.optional().describe('A list. The entry is repeated for every item.'),
  with: z.record(z.string(), value).optional().describe('Arguments that the call must have. Others are free.'),
  after: z
    .preprocess(asList, z.array(text))
    .optional()
    .describe('Tools that must have succeeded earlier, and "confirmation".'),
  optional: z.boolean().optional().describe('Allows the call without demanding it.'),
});

const saying = z.strictObject({
  if: expression.optional(),
  value: value.describe('A number, in any usual spelling, or exact text.'),
  before: text.optional().describe('It must be said ahead of a call of this tool.'),
});

const hasKeys = (fields: object): boolean => Object.keys(fields).length > 0;

/** A spec's `rule`. docs/rules.md and docs/conduct.md describe it. */
export const ruleFormat = z
  .strictObject({
    draft: z.boolean().optional().describe('A model wrote the rule, and nobody has reviewed it.'),
    when: expression.optional().describe('A CEL condition. The rule applies only where it holds.'),
    let: z.record(z.string(), expression).optional(),
    expect: z.record(z.string(), expression).refine(hasKeys, 'must name at least one field').optional(),
    calls: z.array(call).min(1, 'must list at least one call').optional().describe('What the agent must do.'),
    says: z.array(saying).min(1, 'must list at least one value').optional().describe('What it must tell the customer.'),
    state: z
      .record(z.string(), value)
      .refine(hasKeys, 'must name at least one field')
      .optional()
      .describe('What must be true afterwards, by dotted path.'),
  })
  .refine(
    ({ expect, calls, says, state }) => (expect ?? calls ?? says ?? state) !== undefined,
    'the key "expect" is missing; add it, or "calls", "says" or "state"',
  );

const pattern = text.superRefine((source, context) => {
  const compiled = re2Of(source);
  if ('refusal' in compiled) context.addIssue(`is no regular expression in RE2's syntax: ${compiled.refusal}`);
  else if (compiled.test('')) context.addIssue('matches an empty reply, and so most others; narrow it');
});

export const neverSaysFormat = z.preprocess(asList, z.array(pattern));
