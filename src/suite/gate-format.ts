import { z } from 'zod';

const seconds = z.number('must be a number of seconds').positive('must be a number of seconds above 0');

/** The `gate` key of a suite. docs/ci.md describes it. */
export const gateFormat = z.strictObject({
  min_pass_rate: z.number().min(0, 'must be from 0 to 1').max(1, 'must be from 0 to 1, such as 0.95').optional(),
  known_failures: z
    .record(z.string(), z.coerce.string(), 'must give a reason for each id, as in b-77e8e51c: see SHOP-412')
    .nullish()
    .describe('By case id, why the case may fail.'),
  max_latency: seconds.optional().describe('Seconds that the slowest reply may take.'),
  max_p95_latency: seconds.optional().describe('Seconds within which 95% of the replies must come.'),
});

export type GateSettings = z.output<typeof gateFormat>;
