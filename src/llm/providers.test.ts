// Where providers differ from one another. Each server answers as that provider's documentation or source says.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { provider } from '../../test/support/jobs.js';
import { proxyTo, serverAt, useProxy } from '../../test/support/loopback.js';
import { MODEL_NAMES, TEST_KEYS } from '../../test/support/provider-server.js';
import { azureSettings } from './azure.js';
import { openModel } from './open-model.js';

const form = [{ key: 'city', answer: { kind: 'text', maxLength: 20 } }];
const request = { instructions: 'Fill it in.', prompt: 'Now.', form, seed: 1 };
const OSLO = { city: 'Oslo' };
const open = (model, baseUrl) => openModel({ model, baseUrl, emit() {} });
const chat = (message, finish_reason = 'stop') => [200, { choices: [{ index: 0, message, finish_reason }] }];
const ANSWER = chat({ role: 'assistant', content: JSON.stringify(OSLO) });
const NO_WAIT = { 'retry-after-ms': '1' };

beforeEach(() => {
  globalThis.AI_SDK_LOG_WARNINGS = false;
  for (const [name, value] of Object.entries(TEST_KEYS)) vi.stubEnv(name, value);
});

test.each(Object.keys(MODEL_NAMES))('%s is reached through the proxy', async (name) => {
  const { options } = await provider(name, () => ({ value: OSLO }));
  useProxy((await proxyTo(new URL(options.baseUrl).port)).host);
  expect(await (await open(options.model, 'http://models.test/v1')).ask(request)).toEqual(OSLO);
});

describe('Claude', () => {
  const converse = (content, stopReason) => ({
    output: { message: { role: 'assistant', content: [content] } },
    stopReason,
    usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
  });

  test.each(['us.anthropic.claude-opus-4-7', 'global.anthropic.claude-sonnet-5', 'amazon.nova-pro-v1:0'])(
    'on Bedrock, %s gets a forced tool, since it rejects an output format',
    async (name) => {
      const { url } = await serverAt(({ body: { additionalModelRequestFields: more, toolConfig } }) => {
        const tool = toolConfig?.tools[0].toolSpec;
        if (more?.output_config?.format || tool.strict) return [400, { message: 'Extra inputs are not permitted' }];
        return [200, converse({ toolUse: { toolUseId: 't', name: tool.name, input: OSLO } }, 'tool_use')];
      });
      expect(await (await open(`bedrock:${name}`, url)).ask(request)).toEqual(OSLO);
    },
  );

  test.each([
    ['anthropic:claude-opus-5', 32_000],
    ['anthropic:claude-3-haiku-20240307', 4096],
    ['bedrock:us.anthropic.claude-sonnet-5', 32_000],
    ['bedrock:anthropic.claude-3-5-haiku-20241022-v1:0', 8192],
  ])('%s may use %i tokens, thinking included', async (model, limit) => {
    const { url, requests } = await serverAt(() => [400, {}]);
    await expect((await open(model, url)).ask(request)).rejects.toThrow(/HTTP 400/);
    const [{ body }] = requests;
    expect(body.max_tokens ?? body.inferenceConfig.maxTokens).toBe(limit);
  });
});

describe('a compatible server that rejects json_schema', () => {
  const rejection = (message) => [400, { error: { message, type: 'invalid_request_error' } }];
  const call = (name, text) => ({ id: 'c', type: 'function', function: { name, arguments: text } });
  const deepSeek = (thinksByDefault, answer) =>
    serverAt(({ body }) => {
      if (body.response_format) return rejection('This response_format type is unavailable now');
      if (thinksByDefault && body.thinking?.type !== 'disabled') {
        return rejection('Thinking mode does not support this tool_choice');
      }
      return answer(body.tool_choice.function.name);
    });
  const called = (name) => chat({ content: 'Here.', tool_calls: [call(name, JSON.stringify(OSLO))] }, 'tool_calls');

  test.each([
    [false, 3],
    [true, 4],
  ])('gets a forced tool from then on (thinks by default: %s)', async (thinks, count) => {
    const { url, requests } = await deepSeek(thinks, called);
    const model = await open('compatible:deepseek', url);
    expect([await model.ask(request), await model.ask(request), requests.length]).toEqual([OSLO, OSLO, count]);
    expect(requests.at(-1).body.tools[0].function.parameters.required).toEqual(['city']);
  });

  test.each([
    ['JSON in its text', () => ANSWER, 'model_failed'],
    ['arguments of another shape', (name) => chat({ tool_calls: [call(name, '{"city":1}')] }), 'model_failed'],
    ['half a call', (name) => chat({ tool_calls: [call(name, '{"ci')] }, 'length'), 'model_cut_off'],
  ])('and gives %s fails, and is not asked again', async (_, answer, code) => {
    const { url, requests } = await deepSeek(false, answer);
    await expect((await open('compatible:deepseek', url)).ask(request)).rejects.toMatchObject({ code });
    expect(requests).toHaveLength(2);
  });
});

describe('errors', () => {
  const error = (status, fields, headers) => [status, { error: { code: status, message: 'No.', ...fields } }, headers];
  const geminiQuota = (quotaId) =>
    error(429, {
      status: 'RESOURCE_EXHAUSTED',
      details: [
        { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
        { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '0.001s' },
      ],
    });

  test.each([
    ['compatible', error(403, { metadata: { reasons: ['violence'], flagged_input: 'Now.' } }), 'model_refused', /ref/],
    ['compatible', error(403), 'model_unavailable', /check the key/],
    ['compatible', [200, error(402)[1]], 'model_unavailable', /out of credit/],
    ['compatible', error(400), 'model_failed', /HTTP 400: No\./],
    ['compatible', error(429, { message: 'Rate limit exceeded: free-models-per-day' }), 'model_unavailable', /day's/],
    ['openai', error(400, { code: 'context_length_exceeded' }), 'model_cut_off', /longer than its context/],
    ['azure', error(400, { code: 'content_filter', param: 'prompt' }), 'model_refused', /refused/],
    ['azure', chat({ role: 'assistant' }, 'content_filter'), 'model_refused', /refused/],
    [
      'google',
      error(400, { status: 'INVALID_ARGUMENT', details: [{ reason: 'API_KEY_INVALID' }] }),
      'model_unavailable',
      /check the key/,
    ],
    ['google', geminiQuota('GenerateRequestsPerDayPerProjectPerModel-FreeTier'), 'model_unavailable', /day's quota/],
  ])('%s: %j is %s, and is not asked again', async (name, reply, code, message) => {
    const { url, requests } = await serverAt(() => reply);
    const failure = await (await open(`${name}:m`, `${url}/v1`)).ask(request).catch((thrown) => thrown);
    expect([failure.code, failure.message, requests.length]).toEqual([code, expect.stringMatching(message), 1]);
  });

  test.each([
    ['compatible', [200, error(502)[1], NO_WAIT]],
    ['openai', [200, error(429)[1], NO_WAIT]],
    ['compatible', [200, { choices: [{ message: { content: '{"ci' }, finish_reason: 'error' }] }, NO_WAIT]],
    ['compatible', [200, { choices: [{ message: {}, error: { code: 'server_error', message: 'Gone.' } }] }, NO_WAIT]],
    ['compatible', error(429, { message: 'Rate limit reached on tokens per day (TPD)' }, NO_WAIT)],
  ])('%s: %j is tried again', async (name, reply) => {
    const { url } = await serverAt(({ index }) => (index === 0 ? reply : ANSWER));
    expect(await (await open(`${name}:m`, url)).ask(request)).toEqual(OSLO);
  });

  test("Gemini's quota for the minute is waited for", async () => {
    const [status, body] = geminiQuota('GenerateRequestsPerMinutePerProjectPerModel');
    const { options } = await provider('google', ({ index }) => (index === 0 ? { status, body } : { value: OSLO }));
    expect(await (await open(options.model, options.baseUrl)).ask(request)).toEqual(OSLO);
  });
});

describe("Azure's address", () => {
  test.each([
    ['https://r.openai.azure.com/', 'https://r.openai.azure.com/openai/v1'],
    ['https://r.cognitiveservices.azure.com', 'https://r.cognitiveservices.azure.com/openai/v1'],
    ['https://r.openai.azure.us/openai/deployments/d', 'https://r.openai.azure.us/openai/v1'],
    ['https://r.openai.azure.com/openai/responses?api-version=preview', 'https://r.openai.azure.com/openai/v1'],
    ['https://r.openai.azure.com/openai', 'https://r.openai.azure.com/openai'],
    ['https://gateway.test/openai/deployments/d', 'https://gateway.test/openai/deployments/d'],
  ])('%s is %s', (given, used) => expect(azureSettings(given).baseURL).toBe(used));

  test.each([
    ['/', '/openai/v1/chat/completions', 3],
    ['/openai/deployments/d/chat/completions?api-version=2025-01-01-preview', '/openai/v1/chat/completions', 2],
    ['/', '/chat/completions', 2],
  ])('%s reaches a server at %s', async (given, served, count) => {
    const missing = [404, { error: { code: '404', message: 'Resource not found' } }];
    const { url, requests } = await serverAt(({ path }) => (path === served ? ANSWER : missing));
    const model = await open('azure:d', url + given);
    expect([await model.ask(request), await model.ask(request), requests.length]).toEqual([OSLO, OSLO, count]);
  });
});

describe('Ollama', () => {
  const long = { ...request, prompt: 'word '.repeat(5000) };
  /** A prompt that is longer than the context loses its start, and gets a wrong answer, unless `truncate` is false. */
  const ollama = (longestContext) =>
    serverAt(({ path, body }) => {
      const isOwnRoute = path === '/api/chat';
      const context = Math.min(longestContext, (isOwnRoute && body.options?.num_ctx) || 4096);
      const isTooLong = JSON.stringify(body.messages).length / 4 > context;
      if (isTooLong && isOwnRoute && body.truncate === false) {
        return [400, { error: 'the input length exceeds the context length' }];
      }
      const message = { role: 'assistant', content: JSON.stringify(isTooLong ? { city: 'Nowhere' } : OSLO) };
      return isOwnRoute ? [200, { message, done_reason: 'stop', prompt_eval_count: 7, eval_count: 3 }] : chat(message);
    });

  test('gets a larger context for a long prompt, and keeps it', async () => {
    const { url, requests } = await ollama(131_072);
    const model = await open('ollama:m', url);
    expect([await model.ask(long), await model.ask(request)]).toEqual([OSLO, OSLO]);
    expect(requests.map(({ body }) => body.options.num_ctx)).toEqual([undefined, 32_768, 32_768]);
    expect(model.usage).toEqual({ calls: 2, inputTokens: 14, outputTokens: 6 });
  });

  test('never answers from a part of the prompt', async () => {
    const model = await open('ollama:m', (await ollama(4096)).url);
    await expect(model.ask(long)).rejects.toMatchObject({ code: 'model_cut_off' });
  });

  test('behind a gateway that has only Chat Completions still answers', async () => {
    const { url } = await serverAt(({ path }) => (path === '/v1/chat/completions' ? ANSWER : [404, 'Not found']));
    expect(await (await open('ollama:m', `${url}/v1`)).ask(long)).toEqual(OSLO);
  });
});
