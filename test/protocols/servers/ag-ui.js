import { randomUUID } from 'node:crypto';
import { contentToText } from '@ag-ui/core';
import { EventSchemas, RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import { listen, pieces } from './listen.js';

function historyOf(messages) {
  return messages.flatMap(({ role, content = '', toolCalls = [] }) => {
    const key = { user: 'user', assistant: 'agent', tool: 'result' }[role];
    const said = key && content.length > 0 ? [{ [key]: contentToText(content) }] : [];
    return [...said, ...toolCalls.map((call) => ({ call: call.function.name }))];
  });
}

function eventsOf(step, script) {
  const [messageId, toolCallId] = [randomUUID(), randomUUID()];
  if (step.error) return [{ type: 'RUN_ERROR', message: step.error }];
  if (step.call) {
    return [
      { type: 'TOOL_CALL_START', toolCallId, toolCallName: step.call },
      ...pieces(JSON.stringify(step.arguments)).map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
      { type: 'TOOL_CALL_END', toolCallId },
      { type: 'TOOL_CALL_RESULT', messageId, toolCallId, content: JSON.stringify(script.result(step.call)) },
    ];
  }
  const [kind, role] = step.reasoning ? ['REASONING', 'reasoning'] : ['TEXT', 'assistant'];
  return [
    { type: `${kind}_MESSAGE_START`, messageId, role },
    ...pieces(step.reasoning ?? step.text).map((delta) => ({ type: `${kind}_MESSAGE_CONTENT`, messageId, delta })),
    { type: `${kind}_MESSAGE_END`, messageId },
  ];
}

/** AG-UI's own schemas check each request and each event, and its encoder writes them. */
export const startAgUi = (script) =>
  listen((body, request, response) => {
    const { threadId, runId, messages, forwardedProps } = RunAgentInputSchema.parse(body);
    if (new Set(messages.map(({ id }) => id)).size < messages.length) throw new Error('two messages have one id');
    const steps = script.steps(historyOf(messages), forwardedProps);
    const end = steps.at(-1)?.error ? [] : [{ type: 'RUN_FINISHED', threadId, runId }];
    const events = [
      { type: 'RUN_STARTED', threadId, runId },
      ...steps.flatMap((step) => eventsOf(step, script)),
      ...end,
    ];
    const encoder = new EventEncoder({ accept: request.headers.accept });
    const text = events.map((event) => encoder.encodeSSE(EventSchemas.parse(event))).join('');
    response.setHeader('content-type', 'text/event-stream').end(text);
  });
