import { createReadStream, existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { codeQuestion, textQuestion } from '../../src/base/form.js';
import { loadSuite, populate, run } from '../../src/index.js';
import { openModel } from '../../src/llm/open-model.js';
import { example, fixture, folderWith, ROOT, readLines } from '../support/files.js';
import { generated, object } from '../support/jobs.js';
import { librarySuite, loanCase, played } from '../support/library-suite.js';
import { lacks } from '../support/needs.js';

const file = process.env.CASEWRIGHT_TEST_MODEL ?? join(ROOT, '.models/SmolLM2-135M-Instruct.gguf');
const model = `local:${file}`;
const isMissing = lacks(
  existsSync(file),
  'No test model: run scripts/get-test-model.sh, or set CASEWRIGHT_TEST_MODEL to a GGUF chat model.',
);

describe.skipIf(isMissing)('a real embedded model', { timeout: 600_000 }, () => {
  // The manual's limits: four calls for each case, one more without a rule, 22 for a draft, and one for the spec.
  test.each([
    ['returns-text-only', 8 * 5 + 22 + 1],
    // Notes add up to four calls for a case's count of days, and nine for each of three requests.
    ['returns', 9 * 4 + 1 + 9 * 4 + 3 * 9],
  ])('writes valid, routed cases for %s', async (name, mostCalls) => {
    const { cases, usage, failures } = await generated(loadSuite(example(name)), { model });
    const isValid = new Ajv({ strict: false }).compile(parse(await readFile(example(name), 'utf8')).input);
    // So small a model repeats itself now and then, and those cases are rightly dropped.
    expect(failures.filter(({ code }) => code !== 'case_rejected')).toEqual([]);
    expect(cases.length).toBeGreaterThanOrEqual(4);
    expect(usage.calls).toBeLessThanOrEqual(mostCalls);
    for (const { input, context, expected, provenance } of cases) {
      expect(isValid({ ...input, ...context, ...expected.fields })).toBe(true);
      expect([
        Object.keys(context),
        Object.keys(expected.fields),
        'locale' in input,
        'return_allowed' in input,
      ]).toEqual([['locale'], ['return_allowed'], false, false]);
      expect(provenance.model).toMatch(/^local:/);
    }
  });

  test('writes a function from its opening, after a thought or without one', async () => {
    const opened = await openModel({ model, emit: () => {} });
    onTestFinished(() => opened.close());
    const opening = 'function isAdult(age) {\n';
    const code = codeQuestion('code', 'The whole function.', 2000, opening);
    const ask = (form) =>
      opened.ask(
        { instructions: 'You write JavaScript.', prompt: 'Write isAdult(age), which is true from 18.', form, seed: 1 },
        { calls: 0, inputTokens: 0, outputTokens: 0 },
      );
    const direct = await ask([code]);
    const thought = await ask([textQuestion('steps', 'Your plan.', 1500), code]);
    expect([Object.keys(direct), Object.keys(thought)]).toEqual([['code'], ['steps', 'code']]);
    for (const reply of [direct, thought]) expect(reply.code).toMatch(/^function isAdult\(age\) \{\n.*\b18\b.*\n\}$/s);
  });

  test('acts as the agent, and every call that it makes has valid arguments', async () => {
    const suite = librarySuite({ agent: { model, system: 'Look the loan up, and tell the reader when it is due.' } });
    const [{ conversation }] = await played(suite, [loanCase()]);
    const errors = conversation.flatMap(({ error, message }) => error ?? message ?? []);
    // So small a model may ask for another loan, or call tools without end.
    expect(errors.filter((error) => !/^not found$|times in a row/.test(error))).toEqual([]);
    expect(['agent', 'tool_call']).toContain(conversation[1].type);
  });

  test("fills what the runtime's own grammar cannot, whatever the bounds", async () => {
    const schemaOf = (name) => readLines(fixture('reported-schemas.jsonl')).find((entry) => entry.name === name).schema;
    const payloads = (await populate({ schema: schemaOf('beyond-the-local-grammar'), count: 4, model })).map(
      ({ input }) => input,
    );
    expect(payloads.filter(({ email, quantity }) => !email.includes('@') || quantity < 3 || quantity > 7)).toEqual([]);
    expect(payloads.some(({ gift }) => gift !== null)).toBe(true);
    const [{ input }] = await populate({
      schema: schemaOf('large-bounds'),
      stories: ['A note with rows 1 and 2.'],
      model,
    });
    expect(input.note.length).toBeLessThanOrEqual(200);
  });

  test('replies that are decoded together keep to their own words', async () => {
    const stories = ['tangerine', 'submarine', 'crocodile', 'telescope'].map((word) => ({
      story: `Say ${word}, ${word}, ${word}. The word is ${word}.`,
    }));
    const wordsWith = async (concurrency) =>
      (
        await populate({
          schema: object({ word: { type: 'string', maxLength: 40 }, again: { type: 'string', maxLength: 40 } }),
          stories,
          model,
          concurrency,
        })
      ).map(({ input }) =>
        JSON.stringify(input)
          .match(/tang|subm|croc|tele/gi)
          ?.map((start) => start.toLowerCase()),
      );
    for (let round = 0; round < 3; round++) {
      expect((await wordsWith(4)).map((words) => [...new Set(words)])).toEqual([
        ['tang'],
        ['subm'],
        ['croc'],
        ['tele'],
      ]);
    }
  });

  test('writes accuracy and security cases, and is not trusted as a judge', async () => {
    const written = await Promise.all(
      ['accuracy', 'security'].map((name) => generated(loadSuite(example(name)), { model, count: 6 })),
    );
    expect(written.flatMap(({ failures }) => failures).filter(({ code }) => code !== 'case_rejected')).toEqual([]);
    expect(written.map(({ cases, usage }) => cases.length >= 3 && usage.calls >= 6)).toEqual([true, true]);
    const asked = { input: { user_message: 'May I?' }, expected: { outcome: 'The agent refuses.' } };
    const [result] = await run(await loadSuite(example('security')), [asked], { model, agent: () => 'Of course.' });
    expect(result).toMatchObject({ status: 'unscored', reason: expect.stringMatching(/known examples/) });
  });

  test('is downloaded once, with progress', async () => {
    const { size } = statSync(file);
    let requests = 0;
    const hub = createServer((request, response) => {
      requests++;
      const [, start = 0, asked = size - 1] = /bytes=(\d+)-(\d+)?/.exec(request.headers.range) ?? [];
      const end = Math.min(size - 1, asked);
      response.writeHead(request.headers.range ? 206 : 200, {
        'accept-ranges': 'bytes',
        'content-length': end - start + 1,
        'content-range': `bytes ${start}-${end}/${size}`,
      });
      createReadStream(file, { start: Number(start), end }).pipe(response);
    });
    await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => hub.close().closeAllConnections());
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.address().port}`);
    const events = [];
    const options = {
      schema: object({ ok: { type: 'boolean' } }),
      stories: ['Fine.'],
      modelFolder: folderWith(),
      model: 'local:hf:maker/tiny/tiny.gguf',
    };
    await populate({ ...options, onEvent: (event) => events.push(event) });
    expect(events).toContainEqual(expect.objectContaining({ type: 'download', totalBytes: size }));
    const afterFirst = requests;
    await populate(options);
    expect(requests).toBe(afterFirst);
  });
});
