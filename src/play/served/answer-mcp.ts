import type { IncomingMessage, ServerResponse } from 'node:http';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import {
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { isObject, type Json } from '../../base/json.js';
import type { CallOutcome } from './case-tools.js';
import type { ServedTool } from './serving.js';

/** Each server would otherwise make one of its own, which takes longer than the request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** Answers one request of MCP's Streamable HTTP. There is no MCP session, since the address is one already. */
export async function answerMcp(
  request: IncomingMessage,
  response: ServerResponse,
  body: Json,
  tools: ServedTool[],
  call: (name: string, args: Json) => CallOutcome,
): Promise<void> {
  const options = { capabilities: { tools: {} }, jsonSchemaValidator };
  const server = new Server({ name: 'tools', version: '1' }, options);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listed) }));
  // The SDK's own handler would turn down arguments that are no object, and the attempt would go unrecorded.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== 'tools/call') throw new McpError(ErrorCode.MethodNotFound, 'Method not found');
    if (typeof params?.name !== 'string') throw new McpError(ErrorCode.InvalidParams, 'name the tool in "name"');
    return asResult(call(params.name, (params.arguments ?? {}) as Json));
  };
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on('close', () => void server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}

function listed({ name, description, input, output, isReadOnly, answers }: ServedTool): Tool {
  // A client rejects a result that breaks the output schema, and a suite's `returns` may give only part of one.
  const isPromised = output?.type === 'object' && answers.every(({ returns }) => returns === undefined);
  return {
    name,
    description,
    inputSchema: { ...input, type: 'object' },
    ...(isPromised && { outputSchema: { ...output, type: 'object' } }),
    ...(isReadOnly !== undefined && { annotations: { readOnlyHint: isReadOnly } }),
  };
}

function asResult(outcome: CallOutcome): CallToolResult {
  if (!('result' in outcome)) return { isError: true, content: [{ type: 'text', text: outcome.error }] };
  const { result } = outcome;
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  return { content: [{ type: 'text', text }], ...(isObject(result) && { structuredContent: result }) };
}
