import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect } from 'vitest';
import { modelFlags } from '../support/cli.js';
import { replyWith } from '../support/drafts.js';
import { agentAt, object, provider } from '../support/jobs.js';
import { browserTest, eventually, fileNamed, gate, project, RETURNS, UNRULED } from './page.js';

const POLICY = `# Bookings

We run trains between the coast and the capital.

## Cancelling

A booking may be cancelled within 24 hours of being made. A flex fare may be cancelled at any time.

Look the booking up, and get a yes from the customer first.

## Afterwards

Refunds reach the bank in five days.
`;

const BOOKING_ID = { type: 'string', pattern: '^B[0-9]{6}$' };
const TOOLS = [
  {
    name: 'get_booking',
    description: 'Looks a booking up.',
    inputSchema: object({ booking_id: BOOKING_ID }),
    outputSchema: object({
      fare: { enum: ['saver', 'flex'] },
      hours_since_booking: { type: 'integer', minimum: 0, maximum: 2000 },
    }),
  },
  { name: 'cancel_booking', description: 'Cancels a booking.', inputSchema: object({ booking_id: BOOKING_ID }) },
];

/** It sorts the statements, adds no facts, and can't make up its mind about hour 24. */
function draftingModel() {
  let drafts = 0;
  return provider('compatible', ({ arbitrary }) => {
    const empty = Object.fromEntries(Object.keys(arbitrary).map((key) => [key, []]));
    if ('groups' in arbitrary) {
      const groups = [
        { name: 'About', role: 'background', statements: [1], request: null, why: null },
        { name: 'Cancel', role: 'decision', statements: [2, 3, 4], request: 'Please cancel my booking.', why: null },
        { name: 'Bank', role: 'untestable', statements: [5], request: null, why: 'it happens after the conversation' },
      ];
      return { value: { groups } };
    }
    if ('facts' in arbitrary) {
      return {
        value: { ...empty, product: 'Support agent of a train operator.', now: null, writes: ['cancel_booking'] },
      };
    }
    const call = {
      ...{ tool: 'cancel_booking', each: null, optional: false, after: ['get_booking', 'confirmation'] },
      if: `booking.fare == "flex" || booking.hours_since_booking ${drafts++ === 1 ? '<=' : '<'} 24`,
      with: [{ name: 'booking_id', cel: 'booking_id' }],
    };
    return { value: { ...empty, ...replyWith({ calls: [call] }) } };
  });
}

/** It asks first and says the right things, but cancels an hour too late. */
function lateAgent() {
  const offers = new Map();
  return agentAt(async (body, { request }) => {
    const address = request.headers['x-casewright-tools-url'];
    const call = async (name, args) => {
      const response = await fetch(`${address}/tools/${name}`, { method: 'POST', body: JSON.stringify(args) });
      return response.ok && response.json();
    };
    const message = JSON.stringify(body).match(/"([^"]*)"[}\]]*$/)[1];
    const offered = offers.get(address);
    offers.set(address, undefined);
    if (offered && /^Yes/.test(message)) {
      return { reply: (await call('cancel_booking', offered)) ? 'It is cancelled.' : 'That did not work, sorry.' };
    }
    const [id] = /B\d{6}/.exec(message) ?? [];
    const booking = id && (await call('get_booking', { booking_id: id }));
    if (!booking) return { reply: 'I have changed nothing.' };
    if (booking.fare !== 'flex' && booking.hours_since_booking > 25) return { reply: 'It is too late to cancel.' };
    offers.set(address, { booking_id: id });
    return { reply: 'Shall I cancel it?' };
  });
}

browserTest('goes from an empty folder, a policy and a tools file to a diagnosed conduct bug', async () => {
  const [model, agent] = [await draftingModel(), await lateAgent()];
  const { visit, suite } = await project({}, modelFlags(model));
  const user = await visit();
  await user.type('Name (optional)', 'Trains');
  await user.follow('Start from a policy');
  await user.drop('The policy', 'policy.md', POLICY);
  await user.see('uploads/policy.md');
  await user.field('The tools (optional)').setInputFiles(fileNamed('tools.json', JSON.stringify(TOOLS)));
  await user.see('uploads/tools.json');
  await user.inspect('start');
  await user.click('Draft the suite');

  const spec = user.within('Spec cancel');
  await user.see('Drafted 1 rule');
  await spec.see(/24.*calls cancel_booking/);
  await spec.see('The rule, in words');
  await user.inspect('policy-draft');
  const polled = gate();
  await user.page.route('**/api/state?*', (route) => polled.passed.then(() => route.continue()));
  await spec.click('Yes');
  await spec.see('the rule is corrected');
  await spec.see('Answers that people gave');
  // The spec will load once more, and a click at that moment would be lost.
  expect(await spec.button('Sign off').isDisabled()).toBe(true);
  polled.open();
  await spec.click('Sign off');
  await spec.see(/^accepted$/);
  expect(suite()).toMatchObject({
    name: 'Trains',
    specs: [{ rule: { calls: [{ if: expect.stringContaining('<= 24') }] }, examples: [{}] }],
  });
  expect(suite().specs[0].rule.draft).toBeUndefined();

  await user.field('Model').selectOption('none');
  await user.click('Generate cases');
  await user.button('3 tested').waitFor();
  await user.follow('Connect the agent');
  await user.type('Endpoint URL', agent.url);
  await user.click('Try it');
  await user.see('The agent answered');
  await user.click('Save');
  await user.see(/^Saved$/);

  await user.follow('Tools');
  await user.within('cancel_booking').see(/^write$/);
  await user.within('get_booking').see('hours_since_booking');
  await user.see('x-casewright-tools-url');
  await user.inspect('tools');

  await user.follow('Runs');
  await user.click('Run cases');
  await user.within('Diagnosis').see(/hours_since_booking.*25.*24/);
  await user.follow('Policy');
  await user.button('3 failing').waitFor();
  await user.inspect('policy-failing');
  await spec.follow(/hours_since_booking/);
  const broken = user.page.locator('.event.is-broken');
  await eventually(async () => expect(await broken.first().textContent()).toMatch(/Call.*cancel_booking.*Failed here/));
  await user.within('Conversations').see(/^confirm$/);
  await user.inspect('conversation');
});

browserTest('a suite takes a policy, accounts for its statements, and shows what a new version changes', async () => {
  const { visit, suite } = await project({ 'casewright.yaml': UNRULED });
  const user = await visit('tab=policy');
  const policy = 'We sell lamps. Returns take 30 days.\n\nWrap gifts for free.\n\nNever swear.\n';
  await user.drop('Drop the policy here', 'policy.md', policy);
  await user.button('4 untested').waitFor();
  const account = async (text, name) => {
    const statement = user.page.locator('.statement', { hasText: text });
    const button = statement.getByRole('button', { name });
    if (!(await statement.locator('details').evaluate(({ open }) => open))) await statement.locator('summary').click();
    await button.click();
    await button.waitFor({ state: 'detached' });
  };
  await account('We sell lamps', 'It is background');
  await account('Returns take', 'Add it to this spec');
  await account('Wrap gifts', 'Make it a spec');
  await account('Never swear', 'No case can test it');
  await account('Never swear', 'Take it back in');
  expect(suite()).toMatchObject({
    background: [{ lines: 1, quote: 'We sell lamps.' }],
    specs: [{ source: { lines: 1 } }, { id: 'line-3', source: { lines: 3 } }],
  });
  expect(suite().untestable).toBeUndefined();

  const next = `# Lamps\n\n${policy.replace('for free', 'for 2 euros')}`;
  await user.field('Upload a new version').setInputFiles(fileNamed('policy.md', next));
  await user.page.locator('ins', { hasText: 'for 2 euros' }).waitFor();
  await user.inspect('policy-changed');
  await user.click('Accept the new version');
  await user.seeNo('The policy has changed');
  expect(suite().specs[1].source.lines).toBe(5);
});

browserTest('a reviewer corrects a case in a spreadsheet, and the answer can be taken back', async () => {
  const { visit, generate, suite } = await project({ 'casewright.yaml': RETURNS });
  await generate();
  const user = await visit('tab=policy');
  const address = await user.link('review.xlsx').evaluate(({ href }) => href);
  const [titles, ...rows] = parseCsv(await (await fetch(`${address}&format=csv`)).text(), { bom: true });
  const late = rows.find((row) => /days: 31/.test(row.join()));
  late[titles.indexOf('right?')] = 'no';
  late[titles.indexOf('correct answer')] = 'yes';
  await user.field('Upload the marked sheet').setInputFiles(fileNamed('review.csv', stringify([titles, late])));
  await user.see('The reviewer and the rule of returns disagree');
  expect(suite().specs[0].examples).toMatchObject([{ given: { days: 31 }, expect: { return_allowed: true } }]);
  await user.follow('Fix it under Rules');
  await user.see(/^broken$/);
  await user.confirm('Take it back');
  await user.see(/^accepted$/);
  expect(suite().specs[0].examples).toBeUndefined();
});

browserTest('tools are added, marked as writes and served', async () => {
  const { folder, visit, suite } = await project({ 'casewright.yaml': UNRULED });
  const user = await visit('tab=tools');
  const tools = ['find_order', 'refund'].map((name) => ({
    name,
    inputSchema: object({ order_id: { type: 'string' } }),
  }));
  await user.drop('Drop the tool definitions here', 'tools.json', JSON.stringify(tools));
  await user.within('refund').field('Changes something').check();
  await user.field('Casewright serves the tools').check();
  const finder = user.within('find_order');
  await finder.click('Add an answer');
  await finder.type('If', 'args.order == order_id');
  await finder.see('try "order_id"');
  await finder.type('If', 'args.order_id == order_id');
  await finder.type('Returns', 'order_id');
  await finder.see(/^ORD-\d{6}$/);
  await user.field('Casewright serves the tools').uncheck();
  await user.field('Casewright serves the tools').check();
  await user.click('Save');
  await user.see(/^Saved$/);
  expect(suite().tools).toEqual({
    file: 'uploads/tools.json',
    writes: ['refund'],
    results: { find_order: { if: 'args.order_id == order_id', returns: 'order_id' } },
  });

  writeFileSync(join(folder, 'uploads/tools.json'), JSON.stringify(tools.slice(1)));
  await user.see('unknown tool "find_order"');
  await user.click('Remove the entry');
  await user.click('Save');
  await eventually(() => expect(suite().tools.results).toEqual({}));
});
