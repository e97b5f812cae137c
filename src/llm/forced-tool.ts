import { type ChatReply, type ChatRequest, peek } from './chat-fetch.js';

const TOOL = 'answer';

/** Ways to ask for structured output, best first. `rejection` is in the error of a server that needs the next. */
const WAYS: { write(request: ChatRequest): object; rejection?: RegExp }[] = [
  { write: (request) => request, rejection: /response.format|json.schema|structured.output/i },
  { write: asToolCall, rejection: /(?=.*thinking).*tool.choice/is },
  // DeepSeek thinks by default, and can't be forced to call a tool while it does.
  { write: (request) => ({ ...asToolCall(request), thinking: { type: 'disabled' } }) },
];

/** A fetch for one model. If its server rejects `json_schema`, the schema goes as a forced tool call from then on. */
export function withToolFallback(send: typeof fetch): typeof fetch {
  let working = 0;
  return async (input, init) => {
    const request = JSON.parse(String(init?.body)) as ChatRequest;
    // A model that is itself the agent is asked for no structured output.
    if (!Object.hasOwn(request, 'response_format')) return send(input, init);
    for (let index = working; ; index++) {
      const { write, rejection } = WAYS[index] as (typeof WAYS)[number];
      const response = await send(input, { ...init, body: JSON.stringify(write(request)) });
      if (response.ok) {
        working = Math.max(working, index);
        return index === 0 ? response : argumentsAsContent(response);
      }
      const isRejected = [400, 422].includes(response.status) && rejection?.test(await response.clone().text());
      if (!isRejected) return response;
    }
  };
}

function asToolCall({ response_format: format, ...request }: ChatRequest): object {
  const tool = { name: TOOL, description: 'Gives your answer.', parameters: format.json_schema.schema };
  return {
    ...request,
    tools: [{ type: 'function', function: tool }],
    tool_choice: { type: 'function', function: { name: TOOL } },
  };
}

/** Only the call's arguments count. Text beside them, or in their place, is not structured output. */
async function argumentsAsContent(response: Response): Promise<Response> {
  const reply = await peek<ChatReply>(response);
  const choice = reply?.choices?.[0];
  if (!choice?.message) return response;
  const given = choice.message.tool_calls?.[0]?.function?.arguments ?? '';
  const content = typeof given === 'string' ? given : JSON.stringify(given);
  choice.message = { ...choice.message, content, tool_calls: undefined };
  if (choice.finish_reason === 'tool_calls') choice.finish_reason = 'stop';
  return Response.json(reply);
}
