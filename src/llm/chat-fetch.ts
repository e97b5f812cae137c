import type { JsonObject } from '../base/json.js';
import { networkFetch } from '../base/network.js';

/** A Chat Completions request, as the SDK sends it for structured output. */
export interface ChatRequest {
  model: string;
  messages: JsonObject[];
  response_format: { json_schema: { schema: JsonObject } };
}

export interface ChatReply {
  error?: ChatError;
  choices?: {
    error?: ChatError;
    finish_reason?: string;
    message?: { content?: string | null; tool_calls?: { function?: { arguments?: unknown } }[] };
  }[];
}

interface ChatError {
  code?: number | string;
  message?: string;
}

/** The body, if it is whole and is JSON. The response can still be read, so the SDK reports whatever else it is. */
export async function peek<Body>(response: Response): Promise<Body | undefined> {
  const body = await response
    .clone()
    .json()
    .catch(() => undefined);
  return (body ?? undefined) as Body | undefined;
}

/** OpenRouter sends HTTP 200 before the model starts, so a later error comes in the body. This gives it its status. */
export const chatFetch: typeof fetch = async (input, init) => {
  const response = await networkFetch(input, init);
  const reply = response.ok ? await peek<ChatReply>(response) : undefined;
  const choice = reply?.choices?.[0];
  const error = reply?.error || choice?.error;
  if (!error && choice?.finish_reason !== 'error') return response;
  const code = Number(error?.code);
  return Response.json(
    { error: error || { message: 'the model failed in the middle of its reply' } },
    { status: code >= 400 && code < 600 ? code : 502, headers: response.headers },
  );
};
