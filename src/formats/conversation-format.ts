import { z } from 'zod';
import { MOVES } from './case.js';

const text = z.string('must be text');
const fields = z.record(z.string(), z.unknown(), 'must be an object').optional();
const sources = z.array(z.unknown(), 'must be a list').optional();
const move = z.enum(MOVES, `must be one of ${MOVES.join(', ')}`).optional();
const eventOf = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

/** What grading relies on in a conversation that it is given. */
export const conversationFormat = z.array(
  z.discriminatedUnion(
    'type',
    [
      eventOf('customer', { text: text.optional(), move }),
      eventOf('agent', { text, fields, sources }),
      eventOf('reasoning', { text }),
      eventOf('tool_call', { name: text }),
      eventOf('tool_result', {}),
      eventOf('state', {}),
      eventOf('error', { message: text }),
    ],
    'must be customer, agent, reasoning, tool_call, tool_result, state or error',
  ),
  'must be a list',
);

export const turnsFormat = z.array(
  z.object({
    message: text.optional(),
    move,
    reply: text,
    fields,
    sources,
    tool_calls: z.array(z.object({ name: text }, 'must be an object'), 'must be a list').optional(),
  }),
);
