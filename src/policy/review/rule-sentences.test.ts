import { expect, test } from 'vitest';
import { object, suiteOf } from '../../../test/support/jobs.js';
import { wordsJob } from '../../app/words-job.js';
import { answerLines, factLines, plainRow } from './plain-row.js';
import { ruleSentences, sentenceLines } from './rule-sentences.js';

const count = { type: 'integer', minimum: 0, maximum: 100 };
const input = object(
  {
    days: count,
    fee: count,
    is_gift: { type: 'boolean' },
    tier: { enum: ['gold', 'silver', 'basic'] },
    code: { type: 'string' },
    born: { type: 'string', format: 'date' },
    paid_at: { type: 'string', format: 'date-time' },
    items: { type: 'array', maxItems: 3, items: object({ price: count, name: { type: 'string' } }) },
    coupon: object({ value: count }),
  },
  ['coupon'],
);

async function ruled(rule, rest = {}) {
  const suite = await suiteOf({ input, specs: [{ id: 'policy', text: 'The policy.', rule }], ...rest });
  return { suite, rule: suite.rulebook.rules[0] };
}
const linesOf = async (rule, rest?) => sentenceLines(ruleSentences((await ruled(rule, rest)).rule));

test.each([
  ['!(days <= 30)', 'days is more than 30'],
  ['!is_gift', 'is gift is no'],
  ['!(tier != "gold")', 'tier is "gold"'],
  ['!(tier in ["gold", "silver"])', 'tier is none of "gold", "silver"'],
  ['days - (fee - 1) > (days + fee) * 2', 'days - (fee - 1) is more than (days + fee) × 2'],
  ['days / (fee + 1) % 2 == 0', 'the remainder of (days / (fee + 1)) divided by 2 is 0'],
  ['now - paid_at <= duration("48h")', 'the time from paid at to now is at most 48 hours'],
  ['paid_at + duration("720h") < now', 'paid at + 30 days is before now'],
  ['born >= "2008-01-01"', 'born is no earlier than 2008-01-01'],
  ['years_between(born, now) >= 18', 'the number of whole years from born to now is at least 18'],
  ['!code.lowerAscii().startsWith("{0}")', '(code in small letters) does not start with "{0}"'],
  ['!items.all(item, item.price < 5)', 'for at least one item in items, item price is at least 5'],
  [
    '!items.exists(item, item.price > 5 && !is_gift)',
    'there is no item in items where (item price is more than 5 and is gift is no)',
  ],
  [
    'items.all(item, !(item.price > 5 && (is_gift || days > 1)))',
    'for every item in items, (item price is at most 5 or (is gift is no and days is at most 1))',
  ],
  ['!has(payload.coupon)', 'coupon is not given'],
  ['days <= (is_gift ? 60 : 30)', 'days is at most (60 if is gift is yes, otherwise 30)'],
])('%s', async (cel, words) => {
  expect(await linesOf({ expect: { ok: cel } })).toEqual([`Ok is yes exactly when ${words}.`]);
});

test('every let that a rule uses is explained, and a denial reaches each part of a list', async () => {
  const rule = {
    when: 'days > 0',
    let: { window: 'tier == "gold" ? base * 2 : base', in_time: 'days <= window', unused: '1' },
    expect: { allowed: '!(is_gift || !in_time)' },
  };
  expect(await linesOf(rule, { let: { base: '30' } })).toEqual([
    'This applies when days is more than 0.',
    'Allowed is yes exactly when all of these hold:',
    '  - is gift is no',
    '  - [in time] holds',
    '[in time] holds exactly when days is at most [window].',
    '[window] is the first of these that applies:',
    '  - [base] × 2, if tier is "gold"',
    '  - otherwise [base]',
    '[base] is 30.',
  ]);
});

test("a let that takes the name of the suite's is told apart from it", async () => {
  expect(await linesOf({ let: { due: 'due + 1' }, expect: { total: 'due' } }, { let: { due: 'fee * 2' } })).toEqual([
    'Total is [due].',
    '[due] is [due 2] + 1.',
    '[due 2] is fee × 2.',
  ]);
});

test('calls, what is said and what is left behind', async () => {
  const rule = {
    calls: [
      { tool: 'refund', each: 'items', if: 'item.price > 5', with: { amount: 'item.price' }, after: ['confirmation'] },
      { tool: 'hand_over', if: 'is_gift', optional: true },
      { tool: 'delete_account', if: 'false' },
    ],
    says: [{ value: 'fee', before: 'refund' }],
    state: { fee: '0' },
  };
  expect(await linesOf(rule)).toEqual([
    'The agent calls refund once:',
    '  - for each of: every item in items where item price is more than 5',
    '  - only after the customer has said yes',
    '  - its amount is item price',
    'The agent may call hand_over once:',
    '  - if, and only if, is gift is yes',
    'The agent never calls delete_account.',
    'The agent tells the customer fee, before it calls refund.',
    'Afterwards, fee is 0.',
  ]);
});

test('a row has only the facts that the rule reads, and only the reasons that decide', async () => {
  const { suite, rule } = await ruled({
    let: { window: '{"gold": 60, "silver": 45, "basic": 30}[tier]', goods: 'sum(items.map(item, item.price))' },
    expect: { allowed: 'days <= window && !is_gift', refund: 'has(payload.coupon) ? goods - coupon.value : goods / 2' },
  });
  const payload = { days: 46, fee: 1, tier: 'silver', is_gift: false, items: [{ price: 7, name: 'Hat' }] };
  const row = plainRow(suite.rulebook, rule, { payload });
  expect(row.given).toEqual({ days: 46, tier: 'silver', is_gift: false, items: [{ price: 7 }] });
  expect(factLines(row)).toEqual(['days: 46', 'tier: silver', 'is gift: no', 'items 1: price 7', 'coupon: not given']);
  expect(answerLines(row)).toEqual(['allowed: no', 'refund: 3.5']);
  expect(row.reasons).toEqual([
    'tier is "silver"',
    'days is more than [window] (here 45)',
    'coupon is not given',
    'refund = [goods] (here 7) / 2',
  ]);
});

test('the example rows show both sides of a limit', async () => {
  const { suite, rule } = await ruled({ expect: { allowed: 'days <= 30' } });
  const { examples } = await wordsJob(suite, suite.specs[0], rule);
  expect(examples).toEqual(
    expect.arrayContaining([
      { facts: ['days: 30'], answers: ['allowed: yes'], reasons: ['days is at most 30'] },
      { facts: ['days: 31'], answers: ['allowed: no'], reasons: ['days is more than 30'] },
    ]),
  );
});
