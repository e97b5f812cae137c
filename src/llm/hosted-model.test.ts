import { MockLanguageModelV3 } from 'ai/test';
import { describe, expect, test, vi } from 'vitest';
import { object, provider } from '../../test/support/jobs.js';
import { MODEL_NAMES } from '../../test/support/provider-server.js';
import { populate } from '../app/populate.js';
import { openModel } from './open-model.js';

const form = [
  { key: 'size', answer: { kind: 'choice', values: [1, 'Large', true] } },
  {
    key: 'notes',
    nullable: true,
    answer: { kind: 'list', item: { kind: 'text', maxLength: 20 }, minItems: 0, maxItems: 3 },
  },
];
const request = { instructions: 'Fill it in.', prompt: 'Now.', form, seed: 1 };
const ask = async (server) => (await openModel({ ...server.options, emit() {} })).ask(request);

describe.each(Object.keys(MODEL_NAMES))('%s', (name) => {
  test('gets the schema as native structured output, and its labels are read as values', async () => {
    const server = await provider(name, () => ({ value: { size: '1', notes: null } }));
    expect(await ask(server)).toEqual({ size: 1, notes: null });
    expect(Object.keys(server.requests[0].schema.properties)).toEqual(['size', 'notes']);
  });

  test.each([
    [{ ending: 'length' }, 'model_cut_off'],
    [{ ending: 'refusal' }, 'model_refused'],
    [{ text: 'Sure! {"size": "1", "notes": null}' }, 'model_failed'],
    [{ value: { size: 'huge', notes: null } }, 'model_failed'],
    [{ status: 401 }, 'model_unavailable'],
  ])('%j is %s, and is not asked again', async (reply, code) => {
    const server = await provider(name, () => reply);
    await expect(ask(server)).rejects.toMatchObject({ code });
    expect(server.requests).toHaveLength(1);
  });

  test('a list of large records stays within its limits', async () => {
    const optional = (count, member) => ({
      type: 'object',
      properties: Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, member])),
    });
    const server = await provider(name);
    await populate({
      schema: object({ rows: { type: 'array', items: optional(20, optional(20, { type: 'string' })) } }),
      stories: ['Rows.'],
      ...server.options,
    });
    expect([server.requests.length, server.rejected]).toEqual([1, []]);
  });

  test('a schema past its limits is filled in parts', async () => {
    const fields = Object.fromEntries(
      Array.from({ length: 130 }, (_, n) => [`note_${n}`, { type: ['string', 'null'] }]),
    );
    const server = await provider(name);
    const [{ input }] = await populate({ schema: object(fields), stories: ['A long form.'], ...server.options });
    expect(Object.keys(input)).toHaveLength(130);
    expect(server.rejected).toEqual([]);
    expect(server.requests.flatMap(({ schema }) => Object.keys(schema.properties))).toEqual(Object.keys(fields));
  });
});

test('an enum value in another letter case is still that value', async () => {
  expect(await ask(await provider('anthropic', () => ({ value: { size: 'large', notes: [] } })))).toEqual({
    size: 'Large',
    notes: [],
  });
});

test('a server error is retried', async () => {
  const server = await provider('openai', ({ index }) =>
    index === 0 ? { status: 503, headers: { 'retry-after-ms': '1' } } : undefined,
  );
  await ask(server);
  expect(server.requests).toHaveLength(2);
});

test('a quota holds back every caller for as long as the provider asks', async () => {
  const server = await provider('openai', ({ index }) =>
    index === 0 ? { status: 429, headers: { 'retry-after': '1' } } : undefined,
  );
  const model = await openModel({ ...server.options, emit() {} });
  const first = model.ask(request);
  await vi.waitFor(() => expect(model.retrier.throttle.heldUntil).toBeGreaterThan(0), { interval: 5, timeout: 30_000 });
  await Promise.all([first, model.ask(request)]);
  const [refused, ...later] = server.requests.map(({ at }) => at);
  expect(later.map((at) => at - refused >= 990)).toEqual([true, true]);
});

test('a 429 for billing stops the job at once', async () => {
  const server = await provider('openai', () => ({
    status: 429,
    body: { error: { message: 'Pay up.', code: 'insufficient_quota' } },
  }));
  const job = populate({ schema: object({ city: { type: 'string' } }), count: 50, concurrency: 1, ...server.options });
  await expect(job).rejects.toThrow(/out of credit/);
  expect(server.requests).toHaveLength(1);
});

test('a missing key names its variable', async () => {
  const server = await provider('openai');
  vi.stubEnv('OPENAI_API_KEY', undefined);
  await expect(ask(server)).rejects.toThrow(/set OPENAI_API_KEY/);
});

test.each([
  ['opnai:gpt', /unknown model "opnai:gpt"; try "openai/],
  ['openai', /add its name/],
  ['compatible:x', /--base-url/],
  ['local:missing.gguf', /missing\.gguf: no such file/],
])('the model id %s is refused', async (model, message) => {
  await expect(openModel({ model, emit() {} })).rejects.toThrow(message);
});

test('an AI SDK model object is used as it is', async () => {
  const usage = { inputTokens: { total: 3 }, outputTokens: { total: 2 } };
  const model = new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: 'text', text: '{"city":"Oslo"}' }],
      finishReason: { unified: 'stop' },
      usage,
      warnings: [],
    },
  });
  const [{ input }] = await populate({
    schema: object({ city: { type: 'string' } }),
    stories: ['A trip to Oslo.'],
    model,
  });
  expect(input).toEqual({ city: 'Oslo' });
  expect(model.doGenerateCalls).toHaveLength(1);
});
