import { randomUUID } from 'node:crypto';
import {
  AgentCard,
  formatSSEEvent,
  Part,
  SSE_HEADERS,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from '@a2a-js/sdk';
import { LegacyJsonRpcTransportHandler } from '@a2a-js/sdk/compat/v0_3/server';
import {
  AgentEvent,
  DefaultRequestHandler,
  defaultServerCallContextBuilder,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  UnauthenticatedUser,
  validateVersion,
} from '@a2a-js/sdk/server';
import { listen, pieces } from './listen.js';

/** It remembers a chat by its context, tells of its calls in a data part, and leaves a task open when it asks something. */
function executorFor(script) {
  const chats = new Map();
  return {
    async execute({ taskId, contextId, userMessage, task }, bus) {
      const parts = userMessage.parts.map(Part.toJSON);
      const history = [...(chats.get(contextId) ?? []), { user: parts.map(({ text = '' }) => text).join('') }];
      if (history.at(-2)?.agent?.endsWith('?') && !task) throw new Error('the answer to a question must name its task');
      const steps = script.steps([...history], parts.find(({ data }) => data)?.data);
      const status = (state, text, metadata) => {
        const message = text && { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text, metadata }] };
        bus.publish(
          AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status: { state, message } })),
        );
      };
      const give = (artifactId, part, append) => {
        const artifact = { artifactId, parts: [part] };
        bus.publish(
          AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact, append })),
        );
      };
      const opened = { id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } };
      bus.publish(AgentEvent.task(task ?? { ...Task.fromJSON(opened), history: [userMessage] }));
      give(randomUUID(), { data: { tool_calls: [] } });
      for (const { reasoning, text, call, arguments: values } of steps) {
        const id = randomUUID();
        if (reasoning) status('TASK_STATE_WORKING', reasoning, { adk_thought: true });
        for (const [index, piece] of pieces(text).entries()) give(id, { text: piece }, index > 0);
        if (text) history.push({ agent: text });
        if (!call) continue;
        give(id, { data: { tool_calls: [{ name: call, arguments: values, result: script.result(call) }] } });
        history.push({ call }, { result: JSON.stringify(script.result(call)) });
      }
      chats.set(contextId, history);
      const { error, text = '' } = steps.at(-1) ?? {};
      if (error) status('TASK_STATE_FAILED', error);
      else status(text.endsWith('?') ? 'TASK_STATE_INPUT_REQUIRED' : 'TASK_STATE_COMPLETED');
      bus.finished();
    },
    async cancelTask() {},
  };
}

/** The SDK's request handler, task store and JSON-RPC transport. It speaks the version in the URL's path, and no other. */
export function startA2a(script) {
  const transports = Object.entries({ 0.3: LegacyJsonRpcTransportHandler, '1.0': JsonRpcTransportHandler }).map(
    ([protocolVersion, Transport]) => {
      const supportedInterfaces = [{ protocolBinding: 'JSONRPC', protocolVersion }];
      const card = AgentCard.fromJSON({ name: 'shop', capabilities: { streaming: true }, supportedInterfaces });
      const transport = new Transport(new DefaultRequestHandler(card, new InMemoryTaskStore(), executorFor(script)));
      return { path: `/${protocolVersion}`, card, transport };
    },
  );
  return listen(async (body, { url, headers }, response) => {
    const { card, transport } = transports.find(({ path }) => path === url);
    const requestedVersion = headers['a2a-version'];
    const context = defaultServerCallContextBuilder({ user: new UnauthenticatedUser(), headers, requestedVersion });
    let answer;
    try {
      validateVersion(context.requestedVersion, card, 'JSONRPC');
      answer = await transport.handle(body, context);
    } catch (error) {
      answer = { jsonrpc: '2.0', id: body.id, error: JsonRpcTransportHandler.mapToJSONRPCError(error) };
    }
    if (!answer[Symbol.asyncIterator])
      return response.setHeader('content-type', 'application/json').end(JSON.stringify(answer));
    response.writeHead(200, SSE_HEADERS);
    for await (const event of answer) response.write(formatSSEEvent(event));
    response.end();
  });
}
