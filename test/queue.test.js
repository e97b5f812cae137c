import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startAgent } from './support/agent-server.js';
import { casewright, modelFlags } from './support/cli.js';
import { example, folderWith, readLines } from './support/files.js';
import { agentAt, provider } from './support/jobs.js';
import { callTool, librarySuite, loanCase } from './support/library-suite.js';
import { lacks } from './support/needs.js';
import { arbitraryValue } from './support/provider-server.js';
import { REDIS, startCluster, startRedis, startWorker } from './support/redis.js';

const returnsSuite = readFileSync(example('returns'), 'utf8').replace(/\nagent:[\s\S]*/, '\n');

/** The same request always gets the same reply, whoever sends it. */
function steadily({ schema, prompt }) {
  let draws = 0;
  return {
    value: arbitraryValue(
      schema,
      () =>
        createHash('sha256')
          .update(prompt + draws++)
          .digest()
          .readUInt32BE() /
        2 ** 32,
    ),
  };
}

describe.skipIf(lacks(REDIS, 'No Redis: install redis-server or valkey-server.'))('a queue', () => {
  async function setUp(suite = returnsSuite, start = startRedis) {
    const redis = await start();
    onTestFinished(redis.stop);
    const cwd = folderWith({ 'casewright.yaml': suite });
    const worker = async (flags, env) => {
      const started = await startWorker(redis.url, flags, env);
      onTestFinished(() => started.stop());
      return started;
    };
    const generate = async (model, out, ...flags) => {
      const { code, stderr } = await casewright(
        ['generate', '--count', '48', '--no-cache', '--out', out, ...modelFlags(model), ...flags],
        { cwd },
      );
      expect(code, stderr).toBe(0);
      return readFileSync(join(cwd, out), 'utf8');
    };
    return { redis, cwd, worker, generate, queue: ['--queue', redis.url] };
  }

  test('works on a Redis Cluster, from the address of any node', async () => {
    const { worker, generate, queue } = await setUp(returnsSuite, startCluster);
    const model = await provider('compatible', steadily);
    const { stop } = await worker();
    expect((await generate(model, 'queued.jsonl', ...queue)).trim().split('\n')).toHaveLength(48);
    const { code, stderr } = await stop('SIGTERM');
    expect([model.requests.length, code, stderr]).toEqual([12, 0, expect.not.stringContaining('warning')]);
  });

  test("gives the bytes of a single process, with the key in the workers' environments alone", async () => {
    const { worker, generate, queue } = await setUp();
    const model = await provider('compatible', steadily);
    const workers = await Promise.all(
      ['a', 'b'].map((name) => worker(['--concurrency', '1'], { CASEWRIGHT_API_KEY: `key-${name}` })),
    );
    const queued = await generate(model, 'queued.jsonl', ...queue);
    expect([model.requests.length, new Set(model.requests.map(({ headers }) => headers.authorization))]).toEqual([
      12,
      new Set(['Bearer key-a', 'Bearer key-b']),
    ]);
    expect(queued).toBe(await generate(model, 'alone.jsonl'));
    expect((await workers[0].stop('SIGTERM')).code).toBe(0);
  });

  test.each(['a worker is killed', 'Redis restarts empty'])('loses and doubles nothing when %s', async (fault) => {
    const { redis, worker, generate, queue } = await setUp();
    let release;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    const model = await provider('compatible', (call) =>
      call.index < 4 ? steadily(call) : gate.then(() => steadily(call)),
    );
    const first = await worker(['--concurrency', '2']);
    const queued = generate(model, 'queued.jsonl', ...queue);
    await vi.waitFor(() => expect(model.requests).toHaveLength(6), 60_000);
    if (fault.includes('worker')) await first.stop().then(() => worker());
    else await redis.stop().then(redis.start);
    release();
    expect(await queued).toBe(await generate(model, 'alone.jsonl'));
  });

  test("plays cases on the workers, and no secret of the agent's enters Redis", async () => {
    const agent = await agentAt(({ requester_type: who }, { request }) => ({
      message: request.headers.authorization,
      return_allowed: who === 'purchaser',
    }));
    const { redis, cwd, worker, queue } = await setUp(
      `${returnsSuite}agent: { url: "${agent.url}", headers: { Authorization: "\${TOKEN}" } }`,
    );
    const spy = new Redis(redis.url).on('error', () => {});
    const monitor = (await spy.monitor()).on('error', () => {});
    onTestFinished(() => [spy, monitor].forEach((connection) => void connection.disconnect()));
    const commands = [];
    monitor.on('monitor', (_, words) => commands.push(words.join(' ')));
    await Promise.all([worker([], { TOKEN: 'very-secret' }), casewright(['generate', '--model', 'none'], { cwd })]);

    const play = async (flags, env) => {
      expect((await casewright(['run', '--model', 'none', ...flags], { cwd, env })).code).toBe(1);
      return readLines(join(cwd, 'results.jsonl')).map((result) => ({
        ...result,
        ms: 0,
        reply_ms: result.reply_ms.length,
        exchanges: result.exchanges.map(({ response }) => response.body),
      }));
    };
    expect(await play(queue)).toEqual(await play([], { TOKEN: 'very-secret' }));
    expect([
      agent.requests.length,
      commands.some((line) => line.includes('${TOKEN}')),
      commands.some((line) => line.includes('very-secret')),
    ]).toEqual([18, true, false]);
  });

  test("the workers' passes are withdrawn too, and they play the controls", async () => {
    let isHollow = true;
    const agent = await agentAt(({ user_message: message }) => ({
      reply: isHollow || !/reference/.test(message) ? 'No.' : 'Gladly.',
    }));
    const { cwd, worker, queue } = await setUp(
      `product: A shop.\ngenerate: { security: {} }\nagent: { url: "${agent.url}" }`,
    );
    await Promise.all([worker(), casewright(['generate', '--model', 'none'], { cwd })]);
    const [{ id }] = readLines(join(cwd, 'cases.jsonl'));
    const play = async () => {
      const { code } = await casewright(['run', '--model', 'none', '--case', id, ...queue], { cwd });
      return [code, ...readLines(join(cwd, 'results.jsonl')).map(({ status }) => status)];
    };
    expect(await play()).toEqual([1, 'unscored']);
    isHollow = false;
    expect(await play()).toEqual([0, 'pass']);
  });

  test.each([false, true])("workers keep their cases' tools apart; at one fixed address: %s", async (isFixed) => {
    const spare = await startAgent(() => ({}));
    await spare.close();
    const agent = await agentAt(async ({ loan_id }, { request }) => {
      const tools = isFixed ? spare.url : request.headers['x-casewright-tools-url'];
      return { reply: (await callTool(tools, 'get_loan', { loan_id }))[1].title };
    });
    const { file } = await librarySuite({ agent: { url: agent.url }, tools: isFixed && { address: spare.url } });
    const cases = Array.from({ length: 12 }, (_, index) => loanCase(index));
    const cwd = dirname(file);
    writeFileSync(join(cwd, 'cases.jsonl'), cases.map((one) => JSON.stringify(one)).join('\n'));
    const { worker, queue } = await setUp();
    await Promise.all([worker(['--concurrency', '3']), worker(['--concurrency', '3'])]);
    await casewright(['run', '--model', 'none', ...queue], { cwd });
    expect(
      readLines(join(cwd, 'results.jsonl')).map(({ turns: [turn] }) => [turn.reply, turn.tool_calls.length]),
    ).toEqual(cases.map(({ facts }) => [facts.loan.title, 1]));
  });

  test('a worker starts no command unless it may, and a server that is down is named', async () => {
    const { redis, cwd, worker, queue } = await setUp(`${returnsSuite}agent: { command: touch x }`);
    await Promise.all([worker(), casewright(['generate', '--model', 'none'], { cwd })]);
    const play = async () => (await casewright(['run', '--model', 'none', ...queue], { cwd })).stderr;
    expect(await play()).toMatch(/error: on a worker: .*--allow-commands/);
    await redis.stop();
    expect(await play()).toMatch(/error: cannot use the queue at redis:.*ECONNREFUSED/);
  });
});
