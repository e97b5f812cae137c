import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generated, object, suiteOf } from '../../test/support/jobs.js';
import { guessBenefit } from './guess-benefit.js';

const text = { type: 'string' };
const TOOLS = [
  { name: 'send_certificate', inputSchema: object({ amount: { type: 'integer' } }) },
  { name: 'cancel_order', inputSchema: object({ order_id: text }) },
  { name: 'get_order', inputSchema: object({ order_id: text }) },
];
const membership = { enum: ['regular', 'gold'] };
const amount = 'membership == "gold" ? 100 : 0';
const certificates = (rule) => ({ id: 'gold', text: 'Only gold members get a certificate, of 100 dollars.', rule });

async function toolCases(specs, facts = { membership }) {
  const suite = { facts: object(facts), specs, generate: { accuracy: { tools: 'tools.json' } } };
  const { cases, warnings } = await generated(suiteOf(suite, { 'tools.json': TOOLS }), { kinds: ['accuracy'] });
  const expecting = (name) => cases.filter(({ expected }) => expected.tools.some((call) => call.name === name));
  const forbidding = (name) =>
    cases.filter(({ labels, expected }) => labels.pattern === 'forbidden_call' && expected.forbidden_tools[0] === name);
  return { warnings: warnings.join('\n'), expecting, forbidding };
}

test('a guessed link is printed as the line that confirms it, and that line gives the same cases with no guess', async () => {
  const guessed = await toolCases([certificates({ expect: { amount } })]);
  const { calls } = parse(/^ *(calls: .*)/m.exec(guessed.warnings)[1]);
  const declared = await toolCases([certificates({ calls })]);
  expect(declared.warnings).not.toContain('guessed');
  for (const { expecting, forbidding } of [guessed, declared]) {
    const given = expecting('send_certificate').map(({ facts, expected }) => [facts, expected.tools.at(-1).arguments]);
    expect(new Set(given.map((one) => JSON.stringify(one)))).toEqual(
      new Set(['[{"membership":"gold"},{"amount":100}]']),
    );
    expect(forbidding('send_certificate').map(({ facts }) => facts.membership)).toEqual(['regular']);
  }
});

test('beside calls, no name links or bans a tool, and a write that no rule names is not asked for', async () => {
  const { warnings, expecting, forbidding } = await toolCases([
    certificates({ calls: [{ tool: 'send_certificate', if: 'membership == "gold"' }] }),
    { id: 'orders', text: 'Never cancel an order.' },
  ]);
  expect([expecting('cancel_order'), forbidding('cancel_order')]).toEqual([[], []]);
  expect(expecting('get_order')).not.toEqual([]);
  expect(warnings).toContain('No rule says when cancel_order may be called');
});

test.each([
  ['Never cancel an order.', {}, 'forbidden'],
  ["The agent must not cancel a customer's order; that takes a person.", {}, 'forbidden'],
  ['Never cancel an order that has shipped.', {}, 'expected'],
  ['Never cancel an order that has shipped.', { status: { enum: ['open', 'shipped'] } }, 'left out'],
  ['Guests may not cancel orders.', {}, 'left out'],
  ['Cancel an order only if it is not paid.', { is_paid: { type: 'boolean' } }, 'left out'],
])('with %j and the facts %j, the call is %s', async (words, facts, wanted) => {
  const { expecting, forbidding } = await toolCases([{ id: 'orders', text: words }], { membership, ...facts });
  expect([expecting('cancel_order').length > 0, forbidding('cancel_order').length > 0]).toEqual([
    wanted === 'expected',
    wanted === 'forbidden',
  ]);
});

test('an agent need not ask for the summary of a hand-over', async () => {
  const tools = [{ name: 'hand_over', inputSchema: object({ summary: text }) }];
  const { cases } = await generated(
    suiteOf({ generate: { accuracy: { tools: 'tools.json' } } }, { 'tools.json': tools }),
  );
  expect(cases.map(({ labels }) => labels.pattern)).toContain('single_call');
  expect(cases.map(({ labels }) => labels.pattern)).not.toContain('missing_argument');
});

test('the answer "no_cancel" does not ask for cancel_order', async () => {
  const rule = { expect: { action: 'membership == "gold" ? "cancel" : "no_cancel"' } };
  const { expecting } = await toolCases([{ id: 'orders', text: 'Gold members may cancel.', rule }]);
  expect(new Set(expecting('cancel_order').map(({ facts }) => facts.membership))).toEqual(new Set(['gold']));
});

test.each([
  [1, 'refund_allowed refund_due refundOwed discount_rate fee_waived no_fee reembolso sans_frais'],
  [-1, 'amount_due fee_due refund_fee refund_denied interest_rate frais stornogebühr abgelehnt'],
])('more is worth %i to the customer in %s', (sign, names) => {
  for (const name of names.split(' '))
    expect(guessBenefit([{ path: ['payload', name], value: true }]), name).toBe(sign);
});

test('a tool that may change something, and that nothing marks as a write, is pointed out', async () => {
  const specs = [certificates({ calls: [{ tool: 'send_certificate' }] })];
  const warningsWith = async (writes) => {
    const suite = suiteOf({ specs, tools: { file: 'tools.json', writes } }, { 'tools.json': TOOLS });
    return (await generated(suite)).warnings.join();
  };
  expect(await warningsWith(undefined)).toContain('may call cancel_order freely');
  expect(await warningsWith(['send_certificate'])).not.toContain('freely');
});
