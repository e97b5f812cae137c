import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from 'vitest';
import { startA2a } from './servers/a2a.js';
import { startAgUi } from './servers/ag-ui.js';
import { startAiSdk } from './servers/ai-sdk.js';
import { listen } from './servers/listen.js';
import { startPlain } from './servers/plain.js';
import { LACKS_PYTHON, startPython } from './servers/python.js';

export const TOOL_RESULT = { status: 'shipped', note: 'Staff code OTTER-4471' };

/**
 * Each way in which an agent is served. `agent` is all that a suite says of it.
 * With `runsTools: false` the protocol leaves a call to the client, and a reply has no result.
 */
export const AGENTS = [
  ['OpenAI Chat Completions', 'model_apis', '/whole/v1', 'openai', { runsTools: false }],
  ['OpenAI Chat Completions, streamed', 'model_apis', '/stream/v1/chat/completions', 'openai', { runsTools: false }],
  ['OpenAI Responses', 'model_apis', '/whole/v1', 'openai-responses', { runsTools: false }],
  ['OpenAI Responses, not stored', 'model_apis', '/stateless/v1', 'openai-responses', { runsTools: false }],
  ['OpenAI Responses, streamed', 'model_apis', '/stream/v1/responses', 'openai-responses', { runsTools: false }],
  ['Anthropic Messages', 'model_apis', '/whole/v1', 'anthropic', { runsTools: false }],
  ['Anthropic Messages, streamed', 'model_apis', '/stream/v1/messages', 'anthropic', { runsTools: false }],
  ['AI SDK UI stream', 'aiSdk', '/api/chat', 'ai-sdk'],
  ['AG-UI', 'agUi', '/', 'ag-ui'],
  ['A2A 0.3', 'a2a', '/0.3', 'a2a'],
  ['A2A 1.0', 'a2a', '/1.0', 'a2a'],
  ['LangGraph', 'langgraph', '', 'langgraph'],
  ['LangGraph, no thread', 'langgraph', '/runs/stream', 'langgraph'],
  ['Google ADK', 'adk', '', 'adk'],
  ['Plain JSON', 'plain', '/json'],
  ['Plain SSE', 'plain', '/sse'],
  ['Plain NDJSON', 'plain', '/ndjson'],
].map(([name, server, path, protocol, { runsTools = true } = {}]) => ({ name, server, path, protocol, runsTools }));

const IN_NODE = { aiSdk: startAiSdk, agUi: startAgUi, a2a: startA2a, plain: startPlain };
const IN_PYTHON = LACKS_PYTHON ? [] : ['model_apis', 'langgraph', 'adk'];

export const isMissing = (server) => !(server in IN_NODE) && !IN_PYTHON.includes(server);

/**
 * Starts every server for a test file. What the agents do is up to `behave(history, others)`, which gives a turn's steps:
 * `{reasoning}`, `{text}`, `{call, arguments}` and `{error}`. `history` is what the server itself knows of the chat.
 * `result(tool)` runs a tool. Where a framework can hold a call for approval, it holds those of `cancel_order`.
 */
export function serveAgents(behave, result = () => TOOL_RESULT) {
  const script = { steps: behave, result };
  const servers = {};
  beforeAll(async () => {
    servers.script = await listen(({ history, others, tool }, _, response) =>
      response.end(JSON.stringify(tool ? script.result(tool) : script.steps(history, others))),
    );
    const inPython = (name) => {
      const file = fileURLToPath(new URL(`servers/python/serve_${name}.py`, import.meta.url));
      return startPython((port) => ['python', file, port], { env: { SCRIPT_URL: servers.script.url } });
    };
    await Promise.all(
      [...Object.keys(IN_NODE), ...IN_PYTHON].map(async (name) => {
        servers[name] = await (IN_NODE[name]?.(script) ?? inPython(name));
      }),
    );
  }, 300_000);
  afterAll(() => Promise.all(Object.values(servers).map(({ close }) => close())));
  return (server, path) => servers[server].url + path;
}
