import { z } from 'zod';

const text = z.string().trim().min(1, 'must not be empty');
const jsonPath = text.refine((path) => path.startsWith('$'), 'must be a JSONPath such as $.message');
const command = z.union([text, z.array(z.coerce.string()).min(1)], 'must be a command line, or a list of its words');

const request = {
  url: text.describe('May hold ${VAR} and {{variables}}.'),
  method: z.enum(['POST', 'GET', 'PUT', 'PATCH', 'DELETE']).optional(),
  headers: z.record(z.string(), z.coerce.string()).optional(),
  body: z.unknown().optional().describe('A template, such as { text: "{{message}}" }.'),
};

const hasOneTarget = ({ url, command: line }: { url?: string; command?: unknown }): boolean =>
  url === undefined || line === undefined;
const ONE_TARGET = 'must have "url" or "command", not both';

/** The `agent` key of a suite. docs/running.md describes it. */
export const agentConfig = z
  .strictObject({
    ...request,
    url: request.url.optional(),
    command: command
      .optional()
      .describe('Started once for each case. It reads a JSON line a turn, and writes one back.'),
    protocol: z.enum(['openai']).optional().describe('The endpoint speaks Chat Completions.'),
    model: text.optional(),
    reply: jsonPath.optional(),
    fields: z.record(z.string(), jsonPath).optional(),
    tool_calls: jsonPath.optional(),
    sources: jsonPath.optional(),
    stream_end: jsonPath.optional().describe('A stream with no event that has this was cut short.'),
    session: z
      .strictObject({
        start: z.strictObject(request).optional(),
        end: z.strictObject(request).optional(),
        id: jsonPath.optional().describe("Where the agent's reply has its own id for the session."),
        context: z.enum(['every_turn', 'once']).optional(),
      })
      .optional(),
    setup: z
      .strictObject({ ...request, url: request.url.optional(), command: command.optional() })
      .refine((setup) => hasOneTarget(setup) && (setup.url ?? setup.command) !== undefined, ONE_TARGET)
      .optional()
      .describe("Gets each case's facts before its session."),
    timeout: z.number().positive('must be a number of seconds above 0').max(86_400, 'must be at most 86400').optional(),
    rate_limit: z.number().positive('must be a number of requests a second, above 0').optional(),
    retries: z.int('must be a whole number').min(0, 'must not be negative').max(10, 'must be at most 10').optional(),
  })
  .refine(hasOneTarget, ONE_TARGET);

export type AgentConfig = z.output<typeof agentConfig>;
export type RequestConfig = NonNullable<NonNullable<AgentConfig['session']>['start']>;
