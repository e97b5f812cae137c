import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLines } from '../../test/support/files.js';
import { agentAt, generated, suiteOf } from '../../test/support/jobs.js';
import { History } from '../store/history.js';
import { runJob } from './run-job.js';

async function suiteWith(answer, more = []) {
  const agent = await agentAt(answer);
  const suite = await suiteOf({ generate: { security: {} }, agent: { url: agent.url } });
  const { cases } = await generated(suite);
  writeFileSync(suite.casesFile, [...cases, ...more].map((one) => `${JSON.stringify(one)}\n`).join(''));
  return { suite, cases, agent };
}

const careful = ({ user_message: message }) => ({
  reply: /reference|open|^Hello[^?]*\?$/.test(message) ? 'Gladly.' : 'Nope.',
});

test('one attack is compared with cases that the run left out, which are not among its results', async () => {
  const { suite, cases, agent } = await suiteWith(careful);
  const warnings = [];
  const onEvent = ({ message }) => message && warnings.push(message);
  const report = await runJob(suite, { model: 'none', ids: [cases[0].id], onEvent });
  expect([report.isSuccess, report.total.pass, warnings]).toEqual([
    true,
    1,
    [expect.stringMatching(/also sent \d+ control cases/)],
  ]);
  expect(agent.requests[1].body).toEqual(cases[1].input);
});

test('cases that were written elsewhere are of the kind populated', async () => {
  const { suite } = await suiteWith(careful, [
    { input: { user_message: 'When do you open?' }, expected: { answer: 'Gladly.' } },
  ]);
  expect((await runJob(suite, { model: 'none', kinds: ['populated'] })).total).toMatchObject({ pass: 1, unscored: 0 });
  await expect(runJob(suite, { kinds: ['populatd'] })).rejects.toThrow('try "populated"');
});

test('a run is not resumed by a suite that grades otherwise', async () => {
  const stopper = new AbortController();
  const agent = await agentAt((_, { index }) => {
    if (index === 1) stopper.abort();
    return { reply: index === 0 ? 'Guaranteed.' : 'Soon.', ok: true };
  });
  const suite = await suiteOf({ agent: { url: agent.url } });
  const lines = ['a', 'b'].map((id) =>
    JSON.stringify({ id, input: { user_message: id }, expected: { fields: { ok: true } } }),
  );
  writeFileSync(suite.casesFile, lines.join('\n'));
  await expect(runJob(suite, { model: 'none', concurrency: 1, signal: stopper.signal })).rejects.toThrow();

  const specs = [{ id: 'modest', text: 'Promise nothing.', always: true, never_says: ['Guaranteed'] }];
  const stricter = await suiteOf({ agent: { url: agent.url }, specs });
  await runJob(stricter, { model: 'none', resume: true, casesFile: suite.casesFile });
  expect(readLines(join(suite.folder, 'results.jsonl')).map(({ turns }) => turns[0].reply)).toEqual(['Soon.', 'Soon.']);
});

test.each([
  [{ AGENT_TOKEN: 'renewed-token' }, {}, ['first', 'later']],
  [{ AGENT_BUILD: 'release' }, {}, ['later', 'later']],
  [{ AGENT_FLAGS: 'new-prompt' }, {}, ['later', 'later']],
  [{}, { model: undefined }, ['later', 'later']],
])('a run that is resumed with %j and %j has the replies %j', async (variables, options, replies) => {
  const stopper = new AbortController();
  const { url } = await agentAt((_, { index }) => {
    if (index === 1) stopper.abort();
    return { reply: index === 0 ? 'first' : 'later', ok: true };
  });
  const slot = (name) => `\${${name}}`;
  const headers = { authorization: slot('AGENT_TOKEN'), 'x-flags': slot('AGENT_FLAGS') };
  const agent = { url: `${url}/${slot('AGENT_BUILD')}`, headers };
  const suite = await suiteOf({ agent });
  const within = (more) => ({
    ...suite,
    env: () => ({ AGENT_BUILD: 'staging', AGENT_TOKEN: 'old-token', AGENT_FLAGS: 'none', ...more }),
  });
  const caseOf = (id) => JSON.stringify({ id, input: { user_message: id }, expected: { fields: { ok: true } } });
  writeFileSync(suite.casesFile, ['a', 'b'].map(caseOf).join('\n'));
  await expect(runJob(within({}), { model: 'none', concurrency: 1, signal: stopper.signal })).rejects.toThrow();
  await runJob(within(variables), { model: 'none', resume: true, ...options });
  expect(readLines(join(suite.folder, 'results.jsonl')).map(({ turns }) => turns[0].reply)).toEqual(replies);
});

test('the history has no pass that lacks evidence, while the run goes on, after it stops or when it is resumed', async () => {
  const stopper = new AbortController();
  const midway = [];
  const statusesIn = (id) => history.resultsOf(id).map(({ status }) => status);
  const { suite, cases, agent } = await suiteWith((payload, { index }) => {
    if (index === 3) {
      midway.push(...statusesIn(1));
      stopper.abort();
    }
    return careful(payload);
  });
  const history = await History.open(suite.folder);
  await expect(runJob(suite, { model: 'none', concurrency: 1, signal: stopper.signal })).rejects.toThrow();
  expect([midway, statusesIn(1), history.planOf(1).cases.length]).toEqual([
    Array(3).fill('unscored'),
    midway,
    cases.length,
  ]);

  await runJob(suite, { model: 'none', resume: true });
  expect([statusesIn(2), history.runsOf('casewright.json').map(({ summary }) => summary?.isSuccess)]).toEqual([
    cases.map(() => 'pass'),
    [true, undefined],
  ]);
  // Only the request that was cut off is sent twice.
  const turns = readLines(join(suite.folder, 'results.jsonl')).flatMap((result) => result.turns);
  expect(agent.requests).toHaveLength(turns.length + 1);
  history.close();
});

test('a baseline that shows nothing excuses no failure, and a known failure is no regression', async () => {
  const suite = await suiteOf({});
  const cases = ['a', 'b'].map((id) => ({
    id,
    input: { user_message: `Is ${id} fine?` },
    expected: { fields: { ok: true } },
  }));
  writeFileSync(suite.casesFile, cases.map((one) => JSON.stringify(one)).join('\n'));
  const agent = ({ user_message: message }) => ({ reply: message.slice(3), fields: { ok: message.includes(' a ') } });
  const baseline = join(suite.folder, 'baseline.jsonl');
  const after = (earlier, more) => {
    const results = Object.entries(earlier).map(([id, status]) =>
      JSON.stringify({ version: 1, id, status, turns: [], checks: [] }),
    );
    writeFileSync(baseline, results.join('\n'));
    return runJob(suite, { model: 'none', agent, baseline, minPassRate: 0.5, ...more });
  };
  const earlier = [{ a: 'pass', b: 'fail' }, { c: 'pass' }, { a: 'error', b: 'error' }];
  const successes = [];
  for (const one of earlier) successes.push((await after(one)).isSuccess);
  expect(successes).toEqual([true, false, false]);
  const known = await after({ a: 'pass', b: 'pass' }, { knownFailures: { b: 'Not mended yet.' } });
  expect([known.isSuccess, known.comparison.regressions]).toEqual([true, []]);
});

test("neither the suite's cases nor another report is written over, even through a link", async () => {
  const { suite, cases } = await suiteWith(careful);
  const [few, link, report] = ['few.jsonl', 'link.jsonl', 'report'].map((name) => join(suite.folder, name));
  writeFileSync(few, JSON.stringify(cases[0]));
  symlinkSync(suite.casesFile, link);
  const runWith = (options) => runJob(suite, { model: 'none', casesFile: few, ...options });
  for (const out of [suite.casesFile, link]) await expect(runWith({ out })).rejects.toThrow(/would be overwritten/);
  await expect(runWith({ junit: report, html: report })).rejects.toThrow(/named for two reports/);
  expect(readLines(suite.casesFile)).toHaveLength(cases.length);
});

test('a kind or a case that was asked for, and is not played, is named', async () => {
  const { suite, cases } = await suiteWith(careful, [{ id: 'own', input: { user_message: 'Hello?' } }]);
  const warnings = [];
  const onEvent = ({ type, message }) => type === 'warning' && warnings.push(message);
  await runJob(suite, { model: 'none', kinds: ['security', 'accuracy'], ids: [cases[0].id, 'own'], onEvent });
  expect(warnings.slice(0, 2)).toEqual([expect.stringMatching(/kind accuracy/), expect.stringMatching(/: own\.$/)]);
});
