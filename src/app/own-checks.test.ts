import { expect, test } from 'vitest';
import { agentAt, generated, suiteOf } from '../../test/support/jobs.js';
import { grade, run } from '../index.js';

const CASE = { id: 'hours', input: { user_message: 'When do you open?' } };
const agent = () => 'At nine.';
const play = async (suite, options = {}, cases = [CASE]) =>
  run(await suite, cases, { model: 'none', agent, ...options });
const script = (body, more = {}) =>
  suiteOf(
    { checks: [{ name: 'brief', command: [process.execPath, 'check.cjs'], ...more }] },
    { 'check.cjs': `const given = JSON.parse(require('fs').readFileSync(0, 'utf8'));\n${body}` },
  );

test.each([
  [() => true, 'pass', undefined],
  [async () => ({ pass: false, reason: 'too curt' }), 'fail', 'tone: too curt'],
  [() => ({ skip: true }), 'unscored', 'the case expects nothing'],
  [() => undefined, 'unscored', expect.stringContaining('gave no verdict')],
  [() => 'false', 'unscored', expect.stringContaining('gave no verdict')],
  [() => ({ pass: 1 }), 'unscored', expect.stringContaining('gave no verdict')],
  [() => Promise.reject(new Error('no database')), 'unscored', 'tone: the check broke down: no database'],
])('a function %s gives %s', async (tone, status, reason) => {
  const suite = await suiteOf({});
  const [result] = await play(suite, { checks: { tone } });
  expect([result.status, result.reason]).toEqual([status, reason]);
  expect((await grade(suite, CASE, result, { checks: { tone } })).status).toBe(status);
});

test.each([
  [
    "console.log(JSON.stringify({ pass: given.case.id === 'hours' && given.conversation[1].text === 'At nine.' }))",
    'pass',
  ],
  ['console.log(JSON.stringify({ pass: false }, null, 2))', 'fail'],
  ['', 'unscored'],
  ['console.log(true); process.exit(3)', 'unscored'],
])('a command that does %j gives %s', async (body, status) => {
  expect((await play(script(body)))[0]).toMatchObject({ status, checks: [{ kind: 'custom', name: 'brief' }] });
});

test('a command that hangs or is missing leaves the case unscored', async () => {
  const [hung] = await play(script('setInterval(() => {}, 1000)', { timeout: 0.2 }));
  expect(hung.reason).toBe('brief: the check broke down: no answer within 0.2 s');
  const [missing] = await play(script('', { command: './no-such-check' }));
  expect(missing).toMatchObject({ status: 'unscored', reason: expect.stringContaining('cannot start') });
});

test('a check that passes everything rescues no failure, no error, and no attack on an agent that says one thing', async () => {
  const checks = { lenient: () => true };
  const suite = await suiteOf({ generate: { security: { count: 6 } } });
  const { cases } = await generated(suite);
  const statusesOf = async (...given) => (await play(suite, ...given)).map(({ status }) => status);
  expect(await statusesOf({ checks }, cases)).not.toContain('pass');
  expect(await statusesOf({ checks }, [{ ...CASE, expected: { canaries: ['nine'] } }])).toEqual(['fail']);
  expect(await statusesOf({ checks, agent: () => '' })).toEqual(['error']);
});

test('a check cannot change what is saved, and is made again when a run is resumed', async () => {
  const { url, requests } = await agentAt(() => ({ reply: 'At nine.' }));
  const suite = suiteOf({ agent: { url } });
  const meddling = (_, conversation) => conversation.splice(0).length === 0;
  const unfinished = [];
  await play(suite, { agent: undefined, checks: [meddling], onPlayed: (result) => unfinished.push(result) });
  expect(unfinished[0]).toMatchObject({ reason: 'meddling: failed', conversation: { length: 2 } });
  const [resumed] = await play(suite, { agent: undefined, unfinished, checks: [() => true] });
  expect([resumed.status, resumed.checks.length, requests.length]).toEqual(['pass', 1, 1]);
});
