import { networkFetch } from '../base/network.js';
import { type ChatRequest, peek } from './chat-fetch.js';
import { isPromptTooLong } from './provider-errors.js';

/** A prompt of this many bytes fits Ollama's smallest default context, even at one token a byte. */
const SURE_TO_FIT = 4000;
const REPLY_TOKENS = 4096;

interface OllamaReply {
  error?: string;
  message?: { content: string };
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

/**
 * A fetch for one model. Ollama's Chat Completions route silently drops the start of a prompt that is longer than the
 * context. So a long prompt goes to its own route, which can refuse it instead, and can be given a larger context.
 */
export function ollamaFetch(root: string): typeof fetch {
  // Ollama loads the model again whenever this changes, so once it is raised, it holds for every call.
  let context: number | undefined;
  return async (input, init) => {
    const { model, messages, response_format: format } = JSON.parse(String(init?.body)) as ChatRequest;
    const bytes = Buffer.byteLength(JSON.stringify(messages));
    // With no format, the model is itself the agent, and is reached as a user's own would be.
    if (!format || (bytes <= SURE_TO_FIT && context === undefined)) return networkFetch(input, init);

    const request = {
      model,
      messages,
      format: format.json_schema.schema,
      stream: false,
      truncate: false,
      shift: false,
    };
    const send = (): Promise<Response> =>
      networkFetch(`${root}/api/chat`, {
        ...init,
        body: JSON.stringify({ ...request, options: { num_ctx: context } }),
      });
    let response = await send();
    // A gateway in front of Ollama may not offer this route.
    if ([404, 405].includes(response.status)) return networkFetch(input, init);
    if (!response.ok && isPromptTooLong(await response.clone().text())) {
      context = Math.max(context ?? 0, 2 ** Math.ceil(Math.log2(bytes / 2 + REPLY_TOKENS)));
      response = await send();
    }
    return asChatCompletion(response);
  };
}

async function asChatCompletion(response: Response): Promise<Response> {
  const reply = await peek<OllamaReply>(response);
  if (!reply) return response;
  if (!response.ok) return Response.json({ error: { message: reply.error } }, response);
  return Response.json({
    choices: [{ message: reply.message, finish_reason: reply.done_reason }],
    usage: { prompt_tokens: reply.prompt_eval_count, completion_tokens: reply.eval_count },
  });
}
