import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { modelFlags } from '../support/cli.js';
import { example, ROOT, readLines } from '../support/files.js';
import { agentAt, object, provider } from '../support/jobs.js';
import { holdingAfter } from '../support/provider-server.js';
import { browserTest, gate, project, RETURNS } from './page.js';

const SCHEMA = object({
  user_message: { type: 'string' },
  order_id: { type: 'string', pattern: '^ORD-[0-9]{6}$' },
  requester_type: { enum: ['purchaser', 'gift_recipient'] },
  days_since_delivery: { type: 'integer', minimum: 0, maximum: 365 },
  gift_note: { type: 'string', maxLength: 200 },
  channel: { enum: ['web', 'app'] },
  return_allowed: { type: 'boolean' },
});

browserTest('goes from a pasted schema to a graded run', async () => {
  let lastDay = 30;
  const agent = await agentAt(({ requester_type: who, days_since_delivery: days }) => ({
    message: '<img src=x onerror="console.error(this)"> Noted.',
    return_allowed: who === 'purchaser' && days <= lastDay,
  }));
  const { folder, visit } = await project();
  const user = await visit();
  const { page } = user;
  await user.see('Start from an example');
  await user.inspect('home');

  await user.follow('Start from a schema');
  await page.getByLabel('Description').fill('Customer-support agent of an electronics retailer.');
  await user.type('Input schema', '{"type": "object", "properties": {"a": {"type": "strng"}}}');
  await user.see(/input\.properties\.a\.type.*try "string"/);
  expect(await page.locator('.cm-lintRange-error').innerText()).toBe('"strng"');
  await user.inspect('setup-error');
  await user.type('Input schema', '{"message": "Hi", "order_id": "ORD-123456"}');
  await user.click('Make a schema from it');
  await page.getByLabel('order_id: Trusted').waitFor();
  await user.type('Input schema', JSON.stringify(SCHEMA, null, 2));
  await page.getByLabel('channel: Session-wide').check();
  await page.getByLabel('return_allowed: Ground truth').check();
  await page.getByLabel('Name of spec 1').fill('who-may-return');
  await page.getByLabel('Text of spec 1').fill('Only the purchaser may start a return, up to 30 days after delivery.');
  await page.getByLabel('Endpoint URL').fill(agent.url);
  await user.click('Try it');
  await user.see('The agent answered');
  await page.getByRole('checkbox', { name: /^Security/ }).check();
  await page.getByRole('checkbox', { name: /^Accuracy/ }).check();
  await page
    .getByLabel('Upload documents')
    .setInputFiles(['day-pass.md', 'commuter-plan.md'].map((name) => join(ROOT, 'examples/accuracy/docs', name)));
  await page.getByLabel('Count of accuracy cases').fill('7');
  await user.see(/8 behavior, 7 accuracy, \d+ security/);
  await user.inspect('setup');
  await user.click('Save');

  await user.follow('Rules');
  await user.type('Expected answers', 'return_allowed: requester_type == "purchasr"');
  await user.see('try "purchaser"');
  await user.type('Expected answers', 'return_allowed: requester_type == "purchaser" && days_since_delivery <= 30');
  await user.see('Is exactly 30 included?');
  await user.inspect('rules');
  await user.click('Accept rule');
  await user.see(/^accepted$/);

  await user.follow('Setup');
  await user.see('has a rule');
  await user.click('Generate cases');
  await user.see(/Wrote \d+ cases/);
  await page.getByRole('link', { name: /^b-/ }).first().waitFor();
  await user.click('Dismiss');
  await user.inspect('cases');
  const cases = readLines(join(folder, 'cases.jsonl'));
  const late = cases.find(({ labels }) => labels.target === 'days_since_delivery just above 30');
  expect([Object.keys(late.context), late.expected.fields, late.truth]).toEqual([
    ['channel'],
    { return_allowed: false },
    'rule',
  ]);

  await page.getByLabel('Filter by kind').selectOption('behavior');
  await page.getByRole('link', { name: late.id }).click();
  await user.see('Computed by the rule');
  expect(await page.locator('.is-marked dt').allTextContents()).toEqual([
    'requester_type (deciding)',
    'days_since_delivery (deciding)',
  ]);
  expect(await page.locator('.diff tbody tr').first().innerText()).toMatch(/days_since_delivery\s+31\s+30/);
  await user.inspect('case');
  await page.getByLabel('Search').fill(late.input.order_id);
  await user.see(`1 of ${cases.length} cases`);

  await user.follow('Coverage');
  await page.getByRole('link', { name: '31 gives false' }).waitFor();
  await user.see('2 of 2 documents reached');
  await user.inspect('coverage');

  await user.follow('Runs');
  await user.click('Run cases');
  await page.getByRole('button', { name: '0 failed' }).waitFor();
  await page
    .getByRole('link', { name: /^Run 1/ })
    .getByRole('img')
    .waitFor();
  lastDay = 31;
  await user.click('Run cases');
  await user.see('allows days_since_delivery 31; the limit is 30');
  await user.see(/^[1-9] regressions?, 0 fixed/);
  await page.getByRole('button', { name: late.id }).first().click();
  await page.locator('details.result[open]').getByText('<img src=x').first().waitFor();
  await user.inspect('runs');

  await user.follow('Export');
  const [download] = await Promise.all([page.waitForEvent('download'), user.follow('promptfoo.tests.json')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toHaveLength(
    cases.filter(({ story }) => !story.turns && !story.attacker).length,
  );
  await page.getByText('The cases that are left out').first().click();
  const leftOut = page.locator('details[open] a');
  expect(await leftOut.allTextContents()).toEqual(
    expect.arrayContaining(cases.filter(({ story }) => story.turns || story.attacker).map(({ id }) => id)),
  );
  await user.inspect('export');
  const id = await leftOut.last().textContent();
  await leftOut.last().click();
  await page.getByRole('heading', { name: id }).waitFor();
});

browserTest('edits, approves and varies cases, and they survive the command line', async () => {
  const { visit, generate, cases: saved } = await project({ 'casewright.yaml': RETURNS });
  await generate();
  const [first, second, third] = saved();
  const user = await visit(`case=${first.id}`);
  const { page } = user;
  const edit = (input) =>
    user.type(
      'The case',
      JSON.stringify({ input: { ...first.input, ...input }, context: first.context, expected: first.expected }),
    );

  await user.click('Edit');
  await edit({ order_id: 'nope' });
  await user.see('order_id must match pattern');
  expect(await page.getByRole('button', { name: 'Save case' }).isDisabled()).toBe(true);
  await user.inspect('case-edit');
  await edit({ user_message: 'My own words.' });
  await user.click('Save case');
  await page.getByRole('link', { name: 'My own words.' }).focus();
  await page.keyboard.press('ArrowDown');
  await page
    .getByRole('region', { name: `Case ${second.id}` })
    .getByRole('button', { name: 'Approve' })
    .click();
  await page.getByRole('button', { name: 'Approve', pressed: true }).waitFor();
  await user.click('More like this');
  await user.see(`Added 3 cases like ${second.id}`);
  await page.getByRole('link', { name: third.id }).click();
  await page
    .getByRole('region', { name: `Case ${third.id}` })
    .getByRole('button', { name: 'Regenerate' })
    .click();
  await user.see(`Wrote ${third.id} again`);

  const reviewed = saved().filter(({ review }) => review);
  expect(reviewed.map(({ review }) => review)).toEqual(['edited', 'approved', ...Array(4).fill('edited')]);
  expect(reviewed.at(-1).input.order_id).not.toBe(third.input.order_id);
  await generate('--seed', '2', '--count', '20');
  expect(saved()).toEqual(expect.arrayContaining(reviewed));
  await user.see(`${saved().length} cases`);
});

browserTest('shows cases as they arrive, keeps the job through a reload, cancels and resumes', async () => {
  const rest = gate();
  const model = await provider(
    'compatible',
    holdingAfter(1, () => rest.passed),
  );
  const { visit } = await project(
    { 'casewright.yaml': `${readFileSync(example('returns'), 'utf8')}generate: { behavior: { count: 16 } }` },
    modelFlags(model),
  );
  const user = await visit('tab=setup');
  const { page } = user;
  await user.click('Generate cases');
  await user.see('Writing cases: 8 of 16');
  await page.reload();
  await user.see('Writing cases: 8 of 16');
  expect(await page.getByRole('list', { name: 'Cases' }).getByRole('listitem').count()).toBe(8);
  await user.inspect('generating');
  await user.click('Cancel');
  await user.see('A job was stopped after 8 cases');
  rest.open();
  await user.click('Resume');
  await user.see('Wrote 16 cases');
  // Each batch is written and read back once, and the one that was cut off is asked for again.
  expect(model.requests).toHaveLength(5);
});
