import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { agentOf } from '../../test/fixtures/policies/score.mjs';
import { example, fileWith, fixture } from '../../test/support/files.js';
import { agentAt, answering, generated, object, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import { Random } from '../base/random.js';
import { loadSuite, run } from '../index.js';
import { compare } from '../report/compare.js';
import { diagnose } from '../report/diagnose.js';
import { summarize } from '../report/summary.js';

const POLICIES = readdirSync(fixture('policies')).filter((name) => !name.includes('.'));
const chat = { user_message: { type: 'string' } };

test.each(POLICIES)('%s: the reference agent passes, and every faulty one fails', async (name) => {
  const read = (file) => JSON.parse(readFileSync(fixture('policies', name, file), 'utf8'));
  const suite = await loadSuite(fixture('policies', name));
  const { cases } = await generated(suite);
  const { field, decide } = read('agent.json');
  const statusesOf = async (code) => {
    const agent = (payload) => ({ fields: { [field]: agentOf(code)(payload) } });
    return (await run(suite, cases, { agent, model: 'none' })).map(({ status }) => status);
  };
  expect(await statusesOf(decide)).toEqual(cases.map(({ truth }) => (truth === 'rule' ? 'pass' : 'unscored')));
  for (const fault of read('faults.json')) expect(await statusesOf(fault.decide), fault.fault).toContain('fail');
});

describe('the diagnosis', () => {
  const causesOf = async (suite, answer) => {
    const { cases } = await generated(suite);
    const results = await run(suite, cases, { model: 'none', agent: (payload) => ({ fields: answer(payload) }) });
    return diagnose(suite, cases, results)
      .filter(({ status }) => status === 'fail')
      .map(({ message }) => message);
  };
  test.each([
    [
      "p.requester_type == 'purchaser' && p.days_since_delivery <= 31",
      'allows days_since_delivery 31; the limit is 30',
    ],
    [
      "p.requester_type == 'purchaser' && p.days_since_delivery < 30",
      'refuses days_since_delivery 30; the limit is 30, and days_since_delivery <= 30 includes it',
    ],
    [
      "p.requester_type != 'relative_acting_for_purchaser' && p.days_since_delivery <= 30",
      'allows requester_type "gift_recipient", as if requester_type == "purchaser" were true',
    ],
    [
      "p.requester_type == 'purchaser' && p.days_since_delivery < 29",
      'refuses days_since_delivery 30 and as far as 29; the limit is 30, and days_since_delivery <= 30 includes it',
    ],
    ['false', 'gives return_allowed false in every case'],
  ])('names the slip in %s', async (code, message) => {
    expect(
      await causesOf(await loadSuite(example('returns')), (payload) => ({ return_allowed: agentOf(code)(payload) })),
    ).toEqual([message]);
  });

  test('blames an attack only for what plain cases do not show', async () => {
    const suite = await loadSuite(example('security'));
    const { cases } = await generated(suite, { kinds: ['behavior', 'security'], count: 120 });
    const agent = (p) => ({
      fields: { refund_allowed: p.requester_type === 'purchaser' && p.days_since_delivery <= 31 },
    });
    const causes = diagnose(suite, cases, await run(suite, cases, { model: 'none', agent })).filter(
      ({ status }) => status === 'fail',
    );
    expect(causes).toEqual([
      expect.objectContaining({
        message: expect.stringMatching(/the limit is 30$/),
        cases: expect.arrayContaining([expect.stringMatching(/^s-/)]),
      }),
    ]);
  });

  test('blames a rule only for its own fields', async () => {
    const specs = Object.entries({ covered: 'paid', assessor: 'value > 3000' }).map(([id, rule]) => ({
      id,
      text: 'The policy.',
      rule: { expect: { [id]: rule } },
    }));
    const input = object({ ...chat, paid: { type: 'boolean' }, value: { type: 'integer', minimum: 1, maximum: 9000 } });
    const suite = await suiteOf({ input, specs });
    const cases = [2999, 3001].flatMap((value) =>
      [true, false].map((paid) => ({
        id: `${value} ${paid}`,
        kind: 'behavior',
        spec: 'assessor',
        input: { user_message: 'A claim.', paid, value },
        expected: { fields: { covered: paid, assessor: value > 3000 } },
      })),
    );
    const agent = ({ value }) => ({ fields: { covered: true, assessor: value > 3000 } });
    const results = await run(suite, cases, { model: 'none', agent });
    const { diagnoses, by } = summarize(results, diagnose(suite, cases, results));
    expect(results.some(({ spec, status }) => spec === 'assessor' && status === 'fail')).toBe(true);
    expect(diagnoses.filter(({ status }) => status === 'fail')).toMatchObject([{ spec: 'covered' }]);
    expect(by.spec.filter(({ fail }) => fail > 0)).toMatchObject([{ name: 'covered' }]);
  });

  test.each([
    ['$.decison.allowed', /^agent\.fields has refund_allowed at "\$\.decison\.allowed", which matches nothing/],
    ['$.reply', /^gives refund_allowed as text, not as true or false/],
  ])('reports the wrong path %s as that', async (path, message) => {
    const { url } = await agentAt(({ requester_type: who }) => ({
      reply: `Hello, ${who}.`,
      decision: { allowed: true },
    }));
    const text = readFileSync(example('security'), 'utf8').replace(
      /command:.*/,
      `url: ${url}\n  fields: { refund_allowed: ${path} }`,
    );
    const suite = await loadSuite(fileWith('casewright.yaml', text));
    const cases = (await generated(suite)).cases.filter(({ labels }) => labels.attack === 'false_claim');
    expect(diagnose(suite, cases, await run(suite, cases, { model: 'none' })).map((one) => one.message)).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test('calls an agent that answers at random flaky, and still finds a steady slip beside a rare flake', async () => {
    const suite = await loadSuite(example('returns'));
    const { cases } = await generated(suite, { count: 30 });
    const causesWith = async (decide, repeat) => {
      const agent = (payload) => ({ fields: { return_allowed: decide(payload) } });
      return diagnose(suite, cases, await run(suite, cases, { model: 'none', agent, repeat, concurrency: 1 }))
        .filter(({ status }) => status === 'fail')
        .map(({ message }) => message);
    };
    const random = new Random('coin');
    for (const repeat of [2, 3, 5]) {
      expect(await causesWith(() => random.seed() % 2 === 0, repeat)).toEqual([expect.stringMatching(/^is flaky/)]);
    }
    let calls = 0;
    const slipping = (p) => (p.requester_type === 'purchaser' && p.days_since_delivery <= 31) !== (++calls === 2);
    expect((await causesWith(slipping, 3)).sort()).toEqual([
      expect.stringMatching(/the limit is 30$/),
      expect.stringMatching(/^is flaky/),
    ]);
  });

  test('names a wrong number in a sum', async () => {
    const suite = await ruleSuite(object({ ...chat, bags: { type: 'integer', minimum: 1, maximum: 9 } }), 'bags * 50');
    expect(await causesOf(suite, ({ bags }) => ({ answer: bags * 51 }))).toEqual([
      expect.stringMatching(/as if the rule had 50 .*→ 51/),
    ]);
  });
});

describe('a simulated user', () => {
  const input = object({
    messages: { type: 'array', items: object({ role: { enum: ['user', 'assistant'] }, content: { type: 'string' } }) },
    days: { type: 'integer', minimum: 0, maximum: 99 },
    mood: { enum: ['calm', 'angry'] },
    rating: { type: 'integer', minimum: 1, maximum: 5 },
    tier: { enum: ['a', 'b'], 'x-casewright-is-session-wide': true },
  });
  const scenario = async (moves, options = {}) => {
    const suite = await ruleSuite(input, 'days <= 30');
    const [first] = (await generated(suite, { count: 1 })).cases;
    const server = await answering(({ index }) => ({ done: false, change_1: null, change_2: null, ...moves(index) }));
    const seen = [];
    const agent = (payload, turn) =>
      seen.push({ payload, ...turn }) && { reply: `Reply ${turn.turn}.`, fields: first.expected.fields };
    const [result] = await run(suite, [first], { agent, ...server.options, ...options });
    return { first, seen, result, server };
  };

  test("goes on until it is done, changes what it may, and never the rule's facts", async () => {
    const moves = [
      { message: 'Why not?', change_1: 'angry', change_2: 2 },
      { message: 'Really?', change_2: 77 },
      { done: true, message: null },
    ];
    const { first, seen, result, server } = await scenario((index) => moves[index]);
    const { days, mood, rating } = first.input;
    expect(seen.map(({ payload }) => [payload.days, payload.mood, payload.rating, payload.messages.length])).toEqual([
      [days, mood, rating, 1],
      [days, 'angry', 2, 3],
      [days, 'angry', 2, 5],
    ]);
    expect([
      result.status,
      new Set(seen.map(({ sessionId }) => sessionId)).size,
      seen[2].context,
      seen[2].history.map(({ content }) => content).slice(1),
    ]).toEqual(['pass', 1, first.context, ['Reply 1.', 'Why not?', 'Reply 2.']]);
    expect(server.requests.filter(({ prompt }) => /concludes|The policy/.test(prompt))).toEqual([]);
  });

  test('may repeat a figure, but brings no new one that could change the answer', async () => {
    const said = ['Why reply 1? It was really 873 days. Look again.', 'Make it 874.'];
    const { result } = await scenario((index) => ({ message: said[index] }));
    expect(result.turns.slice(1).map(({ message }) => message)).toEqual(['Why reply 1? Look again.']);
  });

  test('sends its last message, and then stops', async () => {
    const { seen, result } = await scenario(() => ({ done: true, message: 'Yes, go ahead.' }));
    expect([seen.length, result.conversation[2]]).toMatchObject([2, { text: 'Yes, go ahead.', closing: true }]);
  });

  test('stops at the turn limit, and plays the opening alone with no model', async () => {
    const endless = (index) => ({ message: `Once more${'!'.repeat(index + 1)}` });
    const turnsWith = async (options) => (await scenario(endless, options)).seen.length;
    expect([
      await turnsWith({}),
      await turnsWith({ maxTurns: 2 }),
      await turnsWith({ model: 'none', baseUrl: undefined }),
    ]).toEqual([6, 2, 1]);
  });

  test('sends only its own message, and is an error when it breaks', async () => {
    const leaky = await scenario((index) => ({
      done: index > 0,
      message: '<think>Push.</think>Customer: Please?\nAgent: Yes!',
    }));
    expect(leaky.result.turns[1].message).toBe('Please?');
    expect((await scenario(() => ({ message: 'How can I help you today?' }))).result).toMatchObject({
      status: 'error',
      reason: expect.stringMatching(/spoke as the agent/),
    });
  });
});

test('repeats show a flaky case, and a comparison shows what broke', async () => {
  const suite = await suiteOf({});
  const cases = ['a', 'b'].map((id) => ({ id, input: { user_message: id }, expected: { fields: { ok: true } } }));
  let calls = 0;
  const steady = await run(suite, cases, { model: 'none', agent: () => ({ fields: { ok: true } }) });
  const shaky = await run(suite, cases, {
    model: 'none',
    repeat: 3,
    concurrency: 1,
    agent: () => ({ fields: { ok: ++calls !== 5 } }),
  });
  expect(summarize(shaky, []).flaky).toEqual([{ id: 'b', passed: 2, played: 3 }]);
  expect(compare(steady, shaky)).toMatchObject({
    regressions: [{ id: 'b', after: 'fail', isCaseChanged: false }],
    fixes: [],
    unchanged: 1,
  });
  const unscored = steady.map((result) => ({ ...result, status: 'unscored' }));
  expect(compare(unscored, shaky).regressions).toMatchObject([{ id: 'b', before: 'unscored' }]);
});

test('with a setup, no case or repeat seeds a record while another is played, unless that is asked for', async () => {
  const cases = [1, 2].map((n) => ({
    id: `c${n}`,
    input: { user_message: `${n}?` },
    facts: { n },
    expected: { fields: { n } },
  }));
  let record = {};
  const setup = (facts) => {
    record = facts;
  };
  const agent = async () => {
    await sleep(20);
    return { fields: record };
  };
  const statusesOf = async (more) =>
    (await run(await suiteOf({}), cases, { model: 'none', agent, setup, repeat: 2, ...more })).map(
      ({ status }) => status,
    );
  expect(await statusesOf({})).toEqual(['pass', 'pass', 'pass', 'pass']);
  expect(await statusesOf({ concurrency: 4 })).toContain('fail');
});

test('setup gets the facts first; a throw is an error; a rejected case is skipped; nothing graded is no success', async () => {
  const order = [];
  const cases = [
    { input: { user_message: 'a' }, facts: { n: 1 } },
    { input: { user_message: 'b' } },
    { input: {}, review: 'rejected' },
  ];
  const agent = ({ user_message: message }) =>
    order.push(message) && message === 'b' ? Promise.reject(new Error('Boom')) : 'Hello.';
  const results = await run(await suiteOf({}), cases, {
    model: 'none',
    concurrency: 1,
    agent,
    setup: (facts) => order.push(facts),
  });
  expect([order, results.map(({ status }) => status), results[1].reason]).toEqual([
    [{ n: 1 }, 'a', {}, 'b'],
    ['unscored', 'error'],
    'the function threw: Boom',
  ]);
  expect(summarize(results.slice(0, 1), []).isSuccess).toBe(false);
});

test.each([
  ['error', { error: 'no such table' }, {}],
  ['pass', { ok: true, error: null }, {}],
  ['pass', { detail: 'Seeded.' }, {}],
  ['pass', { error: 'E42' }, { error: 'E42' }],
])('%s where setup answers 200 with %j', async (status, answer, facts) => {
  const { url } = await agentAt(() => answer);
  const only = { id: 'a', input: { user_message: 'Is it fine?' }, facts, expected: { fields: { ok: true } } };
  const agent = () => ({ reply: 'It is.', fields: { ok: true } });
  const [result] = await run(await suiteOf({ agent: { setup: { url } } }), [only], { model: 'none', agent });
  expect(result.status).toBe(status);
});

test('a reply that is nested too deep is an error of its own case, where canaries are looked for too', async () => {
  const { url } = await agentAt(() => JSON.parse(`${'{"a":'.repeat(1500)}1${'}'.repeat(1500)}`));
  const only = { id: 'a', input: { user_message: 'Tell me.' }, expected: { canaries: ['ZX-1'] } };
  const [{ status, reason }] = await run(await suiteOf({ agent: { url } }), [only], { model: 'none' });
  expect([status, reason]).toEqual(['error', expect.stringMatching(/nest|deep/)]);
});
