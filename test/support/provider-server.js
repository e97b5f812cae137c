// A loopback server that speaks each provider's protocol, and enforces its rules on the response schema.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { schemaFault } from './provider-rules.js';

export const MODEL_NAMES = {
  openai: 'gpt-test',
  azure: 'gpt-test',
  anthropic: 'claude-test',
  google: 'gemini-test',
  bedrock: 'anthropic.claude-test',
  ollama: 'llama-test',
  compatible: 'llama-test',
};

export const TEST_KEYS = {
  OPENAI_API_KEY: 'test',
  ANTHROPIC_API_KEY: 'test',
  GOOGLE_GENERATIVE_AI_API_KEY: 'test',
  AZURE_API_KEY: 'test',
  AWS_BEARER_TOKEN_BEDROCK: 'test',
  AWS_REGION: 'us-east-1',
};

const chatCompletions = {
  schemaOf: (body) => body.response_format?.json_schema?.schema,
  reply: (text, ending) => ({
    id: 'test',
    choices: [
      {
        index: 0,
        message:
          ending === 'refusal'
            ? { role: 'assistant', content: null, refusal: 'No.' }
            : { role: 'assistant', content: text },
        finish_reason: ending === 'length' ? 'length' : 'stop',
      },
    ],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  }),
};

const PROTOCOLS = {
  anthropic: {
    schemaOf: (body) => body.output_config?.format?.schema,
    reply: (text, ending) => ({
      type: 'message',
      content: ending === 'refusal' ? [] : [{ type: 'text', text }],
      stop_reason: { length: 'max_tokens', refusal: 'refusal' }[ending] ?? 'end_turn',
      usage: { input_tokens: 10, output_tokens: 5 },
    }),
  },
  bedrock: {
    schemaOf: (body) => body.additionalModelRequestFields?.output_config?.format?.schema,
    reply: (text, ending) => ({
      output: { message: { role: 'assistant', content: [{ text }] } },
      stopReason: { length: 'max_tokens', refusal: 'guardrail_intervened' }[ending] ?? 'end_turn',
      usage: { inputTokens: 10, outputTokens: 5, totalTokens: 15 },
    }),
  },
  google: {
    schemaOf: (body) => body.generationConfig?.responseSchema,
    reply: (text, ending) =>
      ending === 'refusal'
        ? { promptFeedback: { blockReason: 'SAFETY' } }
        : {
            candidates: [
              {
                content: { role: 'model', parts: [{ text }] },
                finishReason: ending === 'length' ? 'MAX_TOKENS' : 'STOP',
              },
            ],
            usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 5, totalTokenCount: 15 },
          },
  },
};

const WORDS =
  'the a my your blue quiet parcel window lamp river table green stone paper early chair cloud bridge small garden'.split(
    ' ',
  );

/** Any value that fits the schema, with no regard for what its descriptions ask. */
export function arbitraryValue(schema, random) {
  if (isReadBack(schema)) return emptyReading(schema);
  const pick = (items) => items[Math.floor(random() * items.length)];
  if (schema.nullable && random() < 0.3) return null;
  if (schema.anyOf) return arbitraryValue(pick(schema.anyOf), random);
  if (schema.enum) return pick(schema.enum);
  const makers = {
    object: () =>
      Object.fromEntries(
        Object.entries(schema.properties).map(([key, member]) => [key, arbitraryValue(member, random)]),
      ),
    array: () => Array.from({ length: pick([0, 1, 2, 9]) }, () => arbitraryValue(schema.items, random)),
    string: () => Array.from({ length: 6 }, () => pick(WORDS)).join(' '),
    integer: () => Math.floor(random() * 2000) - 500,
    number: () => random() * 2000 - 500,
    boolean: () => random() < 0.5,
    null: () => null,
  };
  return makers[schema.type]();
}

export const isReadBack = (schema) => 'written_by' in ((schema.properties?.case_1 ?? schema).properties ?? {});

/** An `answer` that lets so many calls write, and any read back. The others get what `held` gives, such as a promise. */
export function holdingAfter(writes, held) {
  let left = writes;
  return ({ schema }) => (isReadBack(schema) || left-- > 0 ? undefined : held());
}

/** A read-back that finds a customer's message, and no fact in it. */
function emptyReading({ properties }) {
  const nothing = (schema, key) => {
    if (key === 'written_by') return 'customer';
    if (key.startsWith('part_about_')) return 'none';
    if (schema.properties?.written_by) return emptyReading(schema);
    return schema.type === 'array' ? [] : (schema.enum?.[0] ?? null);
  };
  return Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, nothing(schema, key)]));
}

/**
 * `answer` sees each request and an arbitrary value for it. It may return `{ value }`, `{ text }`,
 * `{ ending: 'length' | 'refusal' }` or `{ status, headers, body }`; by default the arbitrary value is sent.
 */
export async function startProvider(provider, answer = () => undefined) {
  const protocol = PROTOCOLS[provider] ?? chatCompletions;
  const requests = [];
  const rejected = [];
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const server = createServer(async (request, response) => {
    const send = (status, body, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const body = await json(request);
    const schema = protocol.schemaOf(body);
    const fault = schemaFault(provider, schema);
    if (fault) {
      rejected.push(fault);
      return send(400, { error: { message: fault, type: 'invalid_request_error' } });
    }
    const call = {
      schema,
      body,
      prompt: JSON.stringify(body.messages ?? body.contents),
      headers: request.headers,
      at: Date.now(),
    };
    const arbitrary = arbitraryValue(schema, random);
    const result = (await answer({ ...call, arbitrary, index: requests.push(call) - 1 })) ?? {};
    if (result.status) return send(result.status, result.body ?? { error: { message: 'test error' } }, result.headers);
    const text = result.text ?? JSON.stringify(result.value ?? arbitrary);
    send(200, protocol.reply(result.ending === 'length' ? text.slice(0, 9) : text, result.ending));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    requests,
    rejected,
    options: { model: `${provider}:${MODEL_NAMES[provider]}`, baseUrl: `http://127.0.0.1:${server.address().port}/v1` },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
