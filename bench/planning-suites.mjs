// The suites that bench/planning.mjs times.
const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
const integer = (minimum, maximum) => ({ type: 'integer', minimum, maximum });
const money = (maximum) => ({ type: 'number', minimum: 0.01, maximum, multipleOf: 0.01 });
const answer = (type) => ({ type, 'x-casewright-is-ground-truth': true });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const suite = (fields, specs, rest = {}) => ({
  'casewright.json': {
    product: 'Support agent.',
    now: '2026-06-15T12:00:00Z',
    input: object({ user_message: { type: 'string' }, ...fields }),
    specs,
    ...rest,
  },
});
const oneRule = (fields, type, expression, rest) =>
  suite(
    { ...fields, result: answer(type) },
    [{ id: 'policy', text: 'Follow the policy.', rule: { expect: { result: expression } } }],
    rest,
  );

function hundredSpecs(editedDays = 17) {
  const intents = times(100, (index) => `request_${index}`);
  const specs = intents.map((intent, index) => {
    const [days, amount] = [index === 7 ? editedDays : 10 + index, 100 + 5 * index];
    return {
      id: intent,
      text: `Allow it within ${days} days, for less than ${amount} euros.`,
      rule: { when: `intent == "${intent}"`, expect: { allowed: `days <= ${days} && amount < ${amount}` } },
    };
  });
  const fields = { days: integer(0, 365), amount: { type: 'number', minimum: 0, maximum: 2000 } };
  return suite({ intent: { enum: intents }, ...fields, allowed: answer('boolean') }, specs);
}

/** Alternatives that share three fields. */
function sharedAlternatives() {
  const plans = times(20, (index) => `plan_${index}`);
  const alternatives = plans.map(
    (plan, index) => `(plan == "${plan}" && days <= ${10 + 3 * index} && amount < ${100 + 25 * index})`,
  );
  return oneRule(
    { plan: { enum: plans }, days: integer(0, 365), amount: money(2000) },
    'boolean',
    alternatives.join(' || '),
  );
}

/** Alternatives with three fields each. */
function separateAlternatives() {
  const fields = times(20, (index) => [
    [`flag_${index}`, { type: 'boolean' }],
    [`days_${index}`, integer(0, 365)],
    [`amount_${index}`, money(2000)],
  ]);
  const alternatives = times(
    20,
    (index) => `(flag_${index} && days_${index} <= ${10 + 3 * index} && amount_${index} > ${100 + 25 * index})`,
  );
  return oneRule(Object.fromEntries(fields.flat()), 'boolean', alternatives.join(' || '));
}

/** No order is 31 days old or totals 500.01, so some targets take a look at every row. */
function records() {
  const statuses = ['delivered', 'shipped', 'cancelled'];
  const rows = times(20_000, (index) => {
    const days = (index * 7919) % 400;
    return `A${index},${statuses[index % 3]},${days === 31 ? 32 : days},${(5 + ((index * 104_729) % 49_999) * 0.02).toFixed(2)}`;
  });
  const order = object({ status: { enum: statuses }, days: integer(0, 400), total: money(2000) });
  const bind = { order_id: 'id', 'order.status': 'status', 'order.days': 'days', 'order.total': 'total' };
  return {
    ...oneRule(
      { order_id: { type: 'string' }, reason: { enum: ['damaged', 'unwanted'] } },
      'boolean',
      'order.status == "delivered" && order.total <= 500 && (order.days <= 30 || reason == "damaged")',
      { facts: object({ order }), data: [{ file: 'orders.csv', bind }] },
    ),
    'orders.csv': `id,status,days,total\n${rows.join('\n')}\n`,
  };
}

export const ONE_LINE = { files: oneRule({ days: integer(0, 365) }, 'boolean', 'days <= 30') };

export const SUITES = [
  { name: '100 two-condition specs', atMost: 10, files: hundredSpecs() },
  { name: '60 conditions on 3 fields', atMost: 10, files: sharedAlternatives() },
  { name: '60 conditions on 60 fields', atMost: 10, files: separateAlternatives() },
  { name: 'a rule bound to 20,000 records', atMost: 2, files: records() },
  { name: 'a rounded price', atMost: 2, files: oneRule({ price: money(500) }, 'number', 'round(price * 0.85, 2)') },
  {
    name: 'an age from a birth date',
    atMost: 2,
    files: oneRule(
      { birth_date: { type: 'string', format: 'date' } },
      'boolean',
      'years_between(birth_date, now) >= 18',
    ),
  },
  {
    name: 'interest on a balance',
    atMost: 2,
    files: oneRule(
      { balance: money(100_000), rate: { type: 'number', minimum: 0, maximum: 25 }, days: integer(1, 365) },
      'number',
      'round(balance * rate / 100 * days / 365, 2)',
    ),
  },
  { name: 'the 100 specs, after one was edited', atMost: 2, before: hundredSpecs(), files: hundredSpecs(21) },
];
