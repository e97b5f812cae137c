import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { casewright } from '../support/cli.js';
import { agentAt } from '../support/jobs.js';
import { browserTest, eventually, project, RETURNS, UNRULED } from './page.js';

const replyUpTo = (lastDay, { requester, days }) => ({
  message: 'Noted.',
  return_allowed: requester === 'purchaser' && days <= lastDay,
});
const served = (url) => ({ 'casewright.yaml': `${RETURNS}agent: { url: "${url}" }\n` });

browserTest('a cancelled or killed run resumes, and plays only the rest', async () => {
  let room = 4;
  const answered = [];
  const agent = await agentAt((body) => {
    if (answered.length >= room) return new Promise(() => {});
    answered.push(body.order_id);
    return replyUpTo(30, body);
  });
  const { visit, generate, crash } = await project(served(agent.url));
  await generate('--count', '8');
  const first = await visit('tab=runs');
  await first.click('Run cases');
  await first.see('4 of 8');
  await first.click('Cancel');
  await first.see('Run 1 was stopped after 4 of 8');
  room = 6;
  await first.click('Resume');
  await first.see('Playing cases: 6 of 8');
  await crash();

  room = 8;
  const user = await visit('tab=runs');
  await user.see('was stopped after 6 of 8');
  await user.click('Resume');
  await user.button('7 passed').waitFor();
  expect(new Set(answered).size).toBe(8);
  await user.see('No other run has finished');
});

browserTest('"Try it" says what a path missed, and a click maps a value', async () => {
  const agent = await agentAt(() => ({ data: { text: 'Noted.', ok: true } }));
  const { visit, suite } = await project(served('http://127.0.0.1:1/old'));
  const user = await visit('tab=setup');
  await user.type('Endpoint URL', agent.url);
  await user.page.getByText('Credentials, and where').click();
  await user.type('Answer: return_allowed', '$.nowhere');
  await user.click('Try it');
  await user.see('Nothing in the reply is at $.nowhere');
  await user.see('No text was recognised');
  await user.see(`POST ${agent.url}`);
  await user.see('a run would still use the saved ones');
  await user.inspect('trial');
  await user.click('$.data.text: "Noted."');
  await user.field('Click a value in the reply to use it as').selectOption('Answer: return_allowed');
  await user.click('$.data.ok: true');
  await user.click('Try it');
  await user.see('The agent answered');

  await user.follow('Runs');
  await user.see(`with the address ${agent.url}`);
  await user.click('Save Setup');
  await user.seeNo('A run uses only what is saved');
  expect(suite().agent).toEqual({ url: agent.url, reply: '$.data.text', fields: { return_allowed: '$.data.ok' } });
});

browserTest('a payload is never saved as the schema', async () => {
  const { visit, text, suite } = await project({ 'casewright.yaml': UNRULED });
  const user = await visit('tab=setup');
  await user.page.route('**/api/preview?*', () => {});
  await user.type('Input schema', '{"message": "Hi"}');
  await user.click('Save');
  await user.see('this is a sample, not a schema');
  expect(text()).toBe(UNRULED);

  await user.page.unroute('**/api/preview?*');
  for (const part of ['"tools": ["drill"]', '"parameters": {"top_k": 3}', '"properties": {"colour": "red"}']) {
    await user.type('Input schema', `{"message": "Hi", "total": 50.00, ${part}}`);
    await user.click('Make a schema from it');
    await user.field(`${part.split('"')[1]}: Trusted`).waitFor();
  }
  await user.click('Save');
  await user.see(/^Saved$/);
  expect(suite().input.properties.total.type).toBe('number');
});

browserTest('a fix is a fix from either run, and History finds the flaky case', async () => {
  let lastDay = () => 31;
  const agent = await agentAt((body) => replyUpTo(lastDay(body), body));
  const { visit, generate, cases } = await project(served(agent.url));
  await generate();
  const user = await visit('tab=runs');
  await user.click('Run cases');
  await user.see('allows days 31');
  await user.within('Conversations').see('return_allowed');
  await user.page
    .getByRole('link', { name: /^Run 1/ })
    .getByRole('img')
    .waitFor();
  lastDay = () => 30;
  await user.click('Run cases');
  await user.page
    .getByRole('link', { name: /^Run 2/ })
    .getByRole('img')
    .waitFor();
  await user.follow(/^Run 1/);
  await user.page.getByRole('heading', { name: 'Run 1', exact: true }).waitFor();
  await user.see(`against ${agent.url}`);
  await user.within('From run 1 to run 2').see('0 regressions, 1 fixed');

  let times = 0;
  lastDay = ({ days }) => (days === 31 && ++times === 2 ? 31 : 30);
  await user.field('Play each').selectOption('3');
  await user.click('Run cases');
  await user.follow('History');
  await user.within('Flaky cases').see(cases().find(({ input }) => input.days === 31).id);
  await user
    .within('returns')
    .link(/^Run 2.*100%/)
    .waitFor();
  await user.inspect('history');
});

browserTest('rules that conflict draw a warning, in a warning colour', async () => {
  const other = '  - id: goodwill\n    text: Anyone may return within 7 days.\n';
  const { visit } = await project({ 'casewright.yaml': RETURNS + other });
  const user = await visit('tab=rules');
  await user.within('goodwill').type('Expected answers', 'return_allowed: days <= 7');
  const warning = user.page.locator('.notice.warn', { hasText: 'Two specs disagree' }).first();
  await warning.waitFor();
  await user.click('Accept rule');
  await user.seeNo(/^unsaved$/);
  await user.follow('Setup');
  await user.within('Plan').see('Two specs disagree');
  await user.click('Generate cases');
  await user.page.locator('.notice.warn', { hasText: /Wrote \d+ cases/ }).waitFor();
});

browserTest('an edited answer is graded', async () => {
  const { visit, generate, cases } = await project({ 'casewright.yaml': UNRULED });
  await generate();
  const { id, input, expected } = cases().find((one) => one.expected.ungraded);
  const user = await visit(`case=${id}`);
  const fields = { return_allowed: !expected.fields.return_allowed };
  await user.click('Edit');
  await user.type('The case', JSON.stringify({ input, expected: { ...expected, fields } }));
  await user.click('Save case');
  await user.within(`Case ${id}`).see('Edited by hand');
  const saved = cases().find((one) => one.id === id).expected;
  expect([saved.fields, saved.ungraded]).toEqual([fields, undefined]);
});

browserTest('Coverage counts every stale case, renews them, and says when all are rejected', async () => {
  const { folder, visit, generate, rewrite, cases } = await project({ 'casewright.yaml': RETURNS });
  await generate('--count', '130');
  rewrite('requester == "purchaser" && days <= 30', 'requester != "purchaser" || days > 30');
  const user = await visit('tab=coverage');
  await user.see('129 cases no longer fit the suite');
  await user.click('126 more');
  await user.link(cases().at(-1).id).waitFor();
  await user.click('Generate again');
  await user.seeNo('no longer fit');
  await eventually(() => expect(cases().length).toBeGreaterThan(0));

  const rejected = cases().map((one) => `${JSON.stringify({ ...one, review: 'rejected' })}\n`);
  writeFileSync(join(folder, 'cases.jsonl'), rejected.join(''));
  await user.see('Every case is rejected');
});

browserTest(
  'Policy blames the right spec, keeps a failure that a short run left out, and is not green for a dead agent',
  async () => {
    let answer = (body) => ({ ...replyUpTo(30, body), is_late: body.days > 20 });
    const agent = await agentAt((body) => answer(body));
    const late = '  - id: late\n    source: { lines: 3 }\n    rule: { expect: { is_late: days > 60 } }\n';
    const { folder, visit, generate, cases } = await project({
      'policy.md': 'Only the purchaser may return, up to 30 days after delivery.\n\nAfter 60 days it is late.\n',
      'casewright.yaml': `${RETURNS.replace(/text: Only.*/, 'source: { lines: 1 }')}${late}policy: policy.md\nagent: { url: "${agent.url}" }\n`,
    });
    await generate();
    const run = (...flags) => casewright(['run', '--model', 'none', ...flags], { cwd: folder });
    await run();
    await run('--case', cases().find(({ input }) => input.days > 60).id);
    const user = await visit('tab=policy');
    await user.button('1 failing').waitFor();
    await user.button('1 tested').waitFor();
    await user.link('late failing').waitFor();
    await user.follow('History');
    await user.see(/Run 2 left out \d+ cases/);

    answer = () => ({ error: 'down' });
    await run();
    await user.follow('Policy');
    await user.see(/Run 3\. No success: 0 passed/);
    await user.button('2 untested').waitFor();
    await user.see('the latest results have no verdict on it');
    await user.inspect('policy-without-verdict');
  },
);
