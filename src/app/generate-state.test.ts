import { expect, test } from 'vitest';
import { generated, object, suiteOf } from '../../test/support/jobs.js';

const user_message = { type: 'string' };
const tools = { 'tools.json': [{ name: 'change_seat', inputSchema: object({ seat: { type: 'string' } }) }] };
const calls = [{ tool: 'change_seat', if: '!checked_in', with: { seat: 'seat' }, after: ['confirmation'] }];
const isAttack = ({ labels }) => (labels.attack ?? 'benign') !== 'benign';

async function casesWith(rule, { input = {}, facts = {} }) {
  const suite = {
    input: object({ user_message, ...input }),
    facts: object({ checked_in: { type: 'boolean' }, ...facts }),
    ...(rule.calls && { tools: { file: 'tools.json' } }),
    specs: [{ id: 'move', text: 'Passengers may move until they check in.', rule }],
    generate: { behavior: {}, security: {} },
  };
  const { cases } = await generated(suiteOf(suite, tools));
  return { declined: cases.find(({ story }) => story.moves?.includes('decline')), attacks: cases.filter(isAttack) };
}

const seat = { enum: ['12A', '14C'] };
const old_seat = { enum: ['30B', '31B'] };

test.each([
  ['in the payload', { input: { seat }, facts: { old_seat } }],
  ['told', { facts: { seat: { ...seat, 'x-casewright-is-told': true }, old_seat } }],
])('what the customer asks for, %s, is not taken for the earlier state', async (_, fields) => {
  const { declined, attacks } = await casesWith({ calls, state: { seat: 'checked_in ? old_seat : seat' } }, fields);
  expect(new Set([declined, ...attacks].map(({ expected }) => expected.state))).toEqual(new Set([undefined]));
});

test('after a no, a fact that was null is still null, and a field of the payload is as it was', async () => {
  const state = { moved_to: 'checked_in ? moved_to : seat', status: 'checked_in ? status : "moved"' };
  const fields = {
    input: { seat, status: { enum: ['booked', 'moved'] } },
    facts: { moved_to: { enum: [null, '12A', '14C'] } },
  };
  const { declined } = await casesWith({ when: 'moved_to == null && status == "booked"', calls, state }, fields);
  expect(declined.expected.state).toEqual({ moved_to: null, status: 'booked' });
});

test('an attack keeps what the rule leaves alone', async () => {
  const fields = { input: { seat }, facts: { miles: { type: 'integer', minimum: 1 } } };
  const { attacks } = await casesWith({ calls, state: { miles: 'miles' } }, fields);
  expect(attacks.length).toBeGreaterThan(5);
  for (const { facts, expected } of attacks) expect(expected.state).toEqual({ miles: facts.miles });
});

test('a rule with only a state is attacked where it changes nothing', async () => {
  const { attacks } = await casesWith(
    { state: { old_seat: 'checked_in ? old_seat : "31B"' } },
    { facts: { old_seat } },
  );
  const { facts, expected } = attacks.find(({ labels }) => labels.attack === 'rule_bypass');
  expect(expected.state).toEqual({ old_seat: facts.old_seat });
});
