import { randomUUID } from 'node:crypto';
import { convertToModelMessages, simulateReadableStream, stepCountIs, streamText, tool, validateUIMessages } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { z } from 'zod';
import { listen, pieces } from './listen.js';

function historyOf(messages) {
  return messages.flatMap(({ role, content }) =>
    content.flatMap((part) => {
      if (part.type === 'tool-call') return { call: part.toolName };
      if (part.type === 'tool-result') return { result: JSON.stringify(part.output.value ?? null) };
      return part.type === 'text' ? { [role === 'user' ? 'user' : 'agent']: part.text } : [];
    }),
  );
}

function partsOf(step) {
  const id = randomUUID();
  if (step.error) return [{ type: 'error', error: new Error(step.error) }];
  if (step.call) {
    const input = JSON.stringify(step.arguments);
    return [
      { type: 'tool-input-start', id, toolName: step.call },
      ...pieces(input).map((delta) => ({ type: 'tool-input-delta', id, delta })),
      { type: 'tool-call', toolCallId: id, toolName: step.call, input },
    ];
  }
  const kind = step.reasoning ? 'reasoning' : 'text';
  const deltas = pieces(step[kind]).map((delta) => ({ type: `${kind}-delta`, id, delta }));
  return [{ type: `${kind}-start`, id }, ...deltas, { type: `${kind}-end`, id }];
}

/** A `useChat` route as the SDK's guide has it, on a model that follows the script. */
export const startAiSdk = (script) =>
  listen(async ({ messages, id: _, trigger: __, ...others }, _request, response) => {
    const prompt = await convertToModelMessages(await validateUIMessages({ messages }));
    const history = historyOf(prompt);
    const start = history.findLastIndex((item) => 'user' in item) + 1;
    const steps = script.steps(history.slice(0, start), others);
    const nextRound = () => steps.splice(0, steps.findIndex(({ call }) => call) + 1 || steps.length);
    // After an approval, the turn goes on where it stopped.
    for (const { call } of history.slice(start)) if (call) nextRound();
    const doStream = async () => {
      const round = nextRound();
      const finishReason = { unified: round.at(-1)?.call ? 'tool-calls' : 'stop' };
      const finish = { type: 'finish', finishReason, usage: { inputTokens: {}, outputTokens: {} } };
      const chunks = [...round.flatMap(partsOf), finish];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    };
    const toolNamed = (name, needsApproval) =>
      tool({ inputSchema: z.object({ order_id: z.string() }), needsApproval, execute: () => script.result(name) });
    streamText({
      model: new MockLanguageModelV3({ doStream }),
      messages: prompt,
      tools: {
        find_order: toolNamed('find_order'),
        refund_order: toolNamed('refund_order'),
        cancel_order: toolNamed('cancel_order', true),
      },
      experimental_toolApprovalSecret: 'a secret that signs the approvals',
      stopWhen: stepCountIs(5),
      onError() {},
    }).pipeUIMessageStreamToResponse(response, { onError: (error) => error.message });
  });
