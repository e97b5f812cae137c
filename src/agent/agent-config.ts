import { z } from 'zod';
import { PROTOCOLS } from './protocols/protocols.js';

const text = z.string().trim().min(1, 'must not be empty');
const jsonPath = text.refine((path) => path.startsWith('$'), 'must be a JSONPath such as $.message');
export const commandLine = z.union(
  [text, z.array(z.coerce.string()).min(1)],
  'must be a command line, or a list of its words',
);

const fieldPattern = z.strictObject({
  pattern: text.describe('A regular expression whose first group holds the answer in the words of the reply.'),
  values: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
    .optional()
    .describe('What each text that it captures stands for, such as { approved: true }.'),
});
const FIELD_FORMS = 'must be a JSONPath such as $.decision.allowed, or { pattern: REGEX } for prose';

const request = {
  url: text.describe('May hold ${VAR} and {{variables}}.'),
  method: z.enum(['POST', 'GET', 'PUT', 'PATCH', 'DELETE']).optional(),
  headers: z.record(z.string(), z.coerce.string()).optional(),
  body: z.unknown().optional().describe('A template, such as { text: "{{message}}" }.'),
};

const oauth = z.strictObject({
  token_url: text,
  client_id: text,
  client_secret: text.describe('As ${VAR}.'),
  scope: z.union([text, z.array(text)], 'must be text, or a list of scopes').optional(),
  params: z.record(z.string(), z.coerce.string()).optional().describe('More fields of the form, such as audience.'),
  client_auth: z.enum(['basic', 'body']).optional().describe('Where the id and the secret go. The default is basic.'),
});

const hasOneTarget = ({ url, command: line }: { url?: string; command?: unknown }): boolean =>
  url === undefined || line === undefined;
const hasTarget = (call: { url?: string; command?: unknown }): boolean =>
  hasOneTarget(call) && (call.url ?? call.command) !== undefined;
const ONE_TARGET = 'must have "url" or "command", not both';

/** Whether the agent is only a model, whose tool loop Casewright runs. */
export function isModelAgent(config: { model?: string; url?: string; command?: unknown } = {}): boolean {
  return config.model !== undefined && (config.url ?? config.command) === undefined;
}

/** The `agent` key of a suite. docs/running.md describes it. */
export const agentConfig = z
  .strictObject({
    ...request,
    url: request.url.optional(),
    command: commandLine
      .optional()
      .describe('Started once for each case. It reads a JSON line a turn, and writes one back.'),
    protocol: z
      .enum([...PROTOCOLS.map(({ name }) => name), 'plain'])
      .optional()
      .describe('What the agent speaks. Without it, the payload is sent as it is, and the reply is recognised.'),
    model: text
      .optional()
      .describe("The model, or LangGraph's assistant, or ADK's app. With no url or command, the agent is this model."),
    system: text.optional().describe('The system prompt of an agent that is a model. May hold {{variables}}.'),
    system_file: text.optional().describe('A file with the system prompt, or with the rest of it.'),
    base_url: text.optional().describe('The server of an agent that is a model, as for --base-url.'),
    api_key: text.optional().describe('The key of that server, as ${VAR}, where the model is compatible:NAME.'),
    oauth: oauth.optional().describe("Gets the agent's bearer token by OAuth 2.0 client credentials."),
    extra_body: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Merged into every request, such as a system message or tools. May hold ${VAR}.'),
    reply: jsonPath.optional(),
    fields: z.record(z.string(), z.union([jsonPath, fieldPattern], FIELD_FORMS)).optional(),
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
      .strictObject({ ...request, url: request.url.optional(), command: commandLine.optional() })
      .refine(hasTarget, ONE_TARGET)
      .optional()
      .describe("Gets each case's facts before its session."),
    state: z
      .strictObject({
        ...request,
        url: request.url.optional(),
        command: commandLine.optional(),
        path: jsonPath.optional().describe('Where the state is in the reply. The default is all of it.'),
      })
      .refine(hasTarget, ONE_TARGET)
      .optional()
      .describe("Asked after the last turn, for the values of a rule's state."),
    timeout: z.number().positive('must be a number of seconds above 0').max(86_400, 'must be at most 86400').optional(),
    rate_limit: z.number().positive('must be a number of requests a second, above 0').optional(),
    retries: z.int('must be a whole number').min(0, 'must not be negative').max(10, 'must be at most 10').optional(),
  })
  .refine(hasOneTarget, ONE_TARGET)
  .refine(
    (config) => (config.system ?? config.system_file ?? config.base_url) === undefined || isModelAgent(config),
    'must have "model", and no "url" or "command", beside "system", "system_file" or "base_url"',
  )
  .refine(
    ({ api_key: key, base_url: url, model = '' }) =>
      key === undefined || (url !== undefined && /^(compatible:|\$\{)/.test(model)),
    'must have "base_url" and a compatible: model beside "api_key"; other providers read their own variables',
  )
  .refine(
    ({ oauth: login, url, headers = {} }) =>
      !login || (url !== undefined && !Object.keys(headers).some((name) => name.toLowerCase() === 'authorization')),
    'must have "url", and no Authorization header, beside "oauth"',
  )
  .refine(
    ({ body, extra_body: extra }) => body === undefined || extra === undefined,
    'must have "body" or "extra_body", not both; put those values in the template',
  );

export type AgentConfig = z.output<typeof agentConfig>;
export type FieldPattern = z.output<typeof fieldPattern>;
export type RequestConfig = NonNullable<NonNullable<AgentConfig['session']>['start']>;
