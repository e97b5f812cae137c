import { describe, expect, test } from 'vitest';
import { generated, object, suiteOf } from '../../test/support/jobs.js';

const input = object(
  {
    intent: { enum: ['cancel', 'chat'] },
    customer_id: { type: 'string' },
    paid_on: { type: 'string', format: 'date' },
    coupon: { type: 'string' },
    fee: { type: 'number', 'x-casewright-is-ground-truth': true },
  },
  ['coupon'],
);
const legs = { type: 'array', minItems: 1, maxItems: 3, items: object({ travelled: { type: 'boolean' } }) };
const hours = { type: 'integer', minimum: 0, maximum: 100 };
const facts = object({
  booking: object({ owner_id: { type: 'string' }, fare: { enum: ['saver', 'flex'] }, hours, legs }),
});

const ruleWith = (limit) => ({
  when: 'intent == "cancel"',
  let: {
    mine: 'booking.owner_id == customer_id',
    ok: `mine && !booking.legs.exists(leg, leg.travelled) && (booking.fare == "flex" || booking.hours ${limit})`,
  },
  expect: { fee: 'ok || has(payload.coupon) ? 0 : 10' },
});
const load = (rule, examples, rest = {}, spec = {}) =>
  suiteOf({
    input,
    facts,
    ...rest,
    specs: [{ id: 'cancel', text: 'Free for 24 hours, then 10.', rule, examples, ...spec }],
  });
const saverAt = (hours, expected) => ({ given: { booking: { fare: 'saver', hours } }, expect: expected });

describe('an example that leaves facts out binds the rule where its own facts decide', () => {
  const examples = [saverAt(24, { ok: true, fee: 0 }), saverAt(25, { ok: false, fee: 10 })];

  test('the right rule loads', async () => {
    expect((await load(ruleWith('<= 24'), examples)).specs[0].examples).toEqual(examples);
  });

  test('a stricter one does not', async () => {
    await expect(load(ruleWith('< 24'), examples)).rejects.toThrow(
      /specs\[0\]\.examples\[0\]\.expect\.ok \(spec "cancel"\): the example expects ok = true, but the rule gives false/,
    );
  });

  test('nor a looser one, though other facts could still refuse the request', async () => {
    await expect(load(ruleWith('<= 25'), examples)).rejects.toThrow(
      /examples\[1\].*ok = false, but the rule gives true where/,
    );
  });
});

test('an answer about dates is read on its own day', async () => {
  const rule = { expect: { fee: 'days_between(paid_on, today) <= 24 ? 0 : 10' } };
  const example = (fee) => ({ given: { now: '2020-01-25', paid_on: '2020-01-01' }, expect: { fee } });
  await load(rule, [example(0)], { let: { today: 'now' } });
  await expect(load(rule, [example(10)], { let: { today: 'now' } })).rejects.toThrow('but the rule gives 0');
});

test.each([
  [{ given: { intent: 'chat' }, expect: { fee: 0 } }, '"when" is false there'],
  [{ given: { intent: 'chat' }, expect: { when: true } }, 'when = true, but the rule gives false'],
  [{ given: { coupon: 'X' }, expect: { fee: 10 } }, 'but the rule gives 0'],
  [saverAt(3, { ok: 'yes' }), 'expects ok = "yes"'],
  [saverAt(3, { okk: true }), 'no result or let "okk"; try "ok"'],
  [saverAt(300, { ok: true }), 'given.booking.hours: the schema does not allow 300'],
  [{ given: { booking: { fair: 'flex' } }, expect: { ok: true } }, 'unknown field "fair"; try "fare"'],
  [{ given: { fee: 0 }, expect: { ok: true } }, 'move it under "expect"'],
  [{ given: {}, expect: {} }, 'must name at least one'],
])('%j is refused', async (example, message) => {
  await expect(load(ruleWith('<= 24'), [example])).rejects.toThrow(message);
});

test('no case is graded where another draft differs, or where an open question says so', async () => {
  const draft = (limit) => ({ draft: true, expect: { fee: `booking.hours ${limit} ? 0 : 10` } });
  const hoursIn = async (spec, examples) => {
    const { cases } = await generated(load(draft('<= 24'), examples, {}, spec));
    return cases.map((one) => one.facts.booking.hours);
  };
  expect(await hoursIn({})).toEqual(expect.arrayContaining([24, 25]));
  expect(await hoursIn({ other_drafts: [draft('< 24')] })).not.toContain(24);
  expect(await hoursIn({ other_drafts: [draft('< 24')] }, [saverAt(24, { fee: 0 })])).toContain(24);
  expect(await hoursIn({ open: [{ question: 'Hour 25?', where: 'booking.hours == 25' }] })).not.toContain(25);
});

test('an example about a condition that the rule has forgotten draws a warning', async () => {
  const warningsWith = async (fee) =>
    (await load({ expect: { fee } }, [{ given: { booking: { fare: 'flex' } }, expect: { fee: 0 } }])).warnings;
  expect(await warningsWith('booking.hours <= 24 ? 0 : 10')).toEqual([
    expect.stringMatching(/gives only booking\.fare/),
  ]);
  expect(await warningsWith('booking.hours <= 24 || booking.fare == "flex" ? 0 : 10')).toEqual([]);
});
