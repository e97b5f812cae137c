import { expect, test } from 'vitest';
import { generated, NOW, object, ruleSuite } from '../../../test/support/jobs.js';

const [text, number, integer] = ['string', 'number', 'integer'].map((type) => ({ type }));
const [date, time] = ['date', 'date-time'].map((format) => ({ type: 'string', format }));
const count = { ...integer, minimum: 0, maximum: 120 };
const daysFrom = (a, b) => (Date.parse(b) - Date.parse(a)) / 86_400_000;

async function inputsFor(properties, rule, rest) {
  const input = object({ ...properties, other: integer });
  const { cases } = await generated(ruleSuite(input, rule, rest), { kinds: ['behavior'], count: 16 });
  expect(cases.length).toBeGreaterThan(8);
  return cases.map((one) => one.input);
}

test.each([
  ['min_price', 'max_price', number, 'other > 5'],
  ['min_price', 'max_price', number, 'min_price > 900'],
  ['priceFrom', 'priceTo', { ...integer, minimum: 1 }, 'priceTo < 9'],
  ['mindestpreis', 'höchstpreis', number, 'other > 5'],
  ['start_time', 'end_time', text, 'other > 5'],
  ['fecha_inicio', 'fecha_fin', date, 'days_between(now, fecha_inicio) > 200'],
  ['ordered_at', 'delivered_at', time, 'days_between(delivered_at, now) > 90'],
])('%s is not above %s (%#)', async (low, high, schema, rule) => {
  const inputs = await inputsFor({ [low]: schema, [high]: schema }, rule);
  expect(inputs.filter((input) => input[low] > input[high])).toEqual([]);
});

test('a range that the rule reads whole is left to the solver', async () => {
  const inputs = await inputsFor({ min_price: count, max_price: count }, 'min_price <= max_price');
  expect(inputs.some((input) => input.min_price > input.max_price)).toBe(true);
});

test.each([
  ['age', 'date_of_birth', 'age >= 18'],
  ['driver_age', 'driver_birth_date', 'years_between(driver_birth_date, now) >= 25'],
  ['edad', 'fecha_nacimiento', 'other > 5'],
])('%s agrees with %s, with the rule %s', async (age, birth, rule) => {
  for (const input of await inputsFor({ [age]: count, [birth]: date }, rule)) {
    const birthday = (years) => `${Number(input[birth].slice(0, 4)) + years}${input[birth].slice(4)}`;
    if (input[birth] <= NOW)
      expect([birthday(input[age]) <= NOW, birthday(input[age] + 1) > NOW]).toEqual([true, true]);
  }
});

test("a vehicle's age is not its driver's", async () => {
  const inputs = await inputsFor({ vehicle_age: count, date_of_birth: date }, 'vehicle_age < 3');
  expect(inputs.filter((input) => input.date_of_birth > '2008')).toEqual([]);
});

test("the days since an event agree with its date, in the suite's zone", async () => {
  const fields = { days_since_delivery: count, delivered_on: date };
  for (const input of await inputsFor(fields, 'days_since_delivery > 30', {
    timezone: 'Asia/Tokyo',
    now: '2026-06-15',
  })) {
    expect(daysFrom(input.delivered_on, '2026-06-15')).toBe(input.days_since_delivery);
  }
});

test.each(['nights > 14', 'days_between(now, check_out) > 3'])(
  'nights agree with the stay, with the rule %s',
  async (rule) => {
    for (const input of await inputsFor({ nights: count, check_in: date, check_out: date }, rule)) {
      expect(daysFrom(input.check_in, input.check_out)).toBe(input.nights);
    }
  },
);

test('a date that follows from a count stays in order with the others', async () => {
  const fields = { ordered_at: time, delivered_at: time, days_since_delivery: count };
  for (const input of await inputsFor(fields, 'days_since_delivery > 30')) {
    expect(daysFrom(input.delivered_at, NOW)).toBe(input.days_since_delivery);
    expect(input.ordered_at <= input.delivered_at).toBe(true);
  }
});

test('a person has one name, and examples are kept', async () => {
  const names = { first_name: text, last_name: text, full_name: text, email: text };
  const inputs = await inputsFor(
    { ...names, manager_name: text, manager_email: { ...text, examples: ['a@example.com'] } },
    'other > 5',
  );
  for (const input of inputs) {
    expect(input.full_name).toBe(`${input.first_name} ${input.last_name}`);
    expect(input.manager_email).toBe('a@example.com');
    if (/^\w+ \w+$/.test(input.full_name)) expect(input.email).toContain(`.${input.last_name.toLowerCase()}@example.`);
  }
});

test.each([
  [number, 'other > 5'],
  [number, 'total >= 50'],
  [number, 'subtotal > 1000.01'],
  [integer, 'total >= 5000'],
])('an order in %j adds up, with the rule %s', async (type, rule) => {
  const amount = { ...type, minimum: 0 };
  const line = object({ quantity: { ...integer, minimum: 1 }, unit_price: amount, line_total: amount });
  const items = { type: 'array', minItems: 1, items: line };
  for (const order of await inputsFor(
    { items, subtotal: amount, tax: { ...amount, maximum: 20 }, discount: amount, total: amount },
    rule,
  )) {
    for (const item of order.items) expect(item.line_total).toBeCloseTo(item.quantity * item.unit_price);
    expect(order.subtotal).toBeCloseTo(order.items.reduce((sum, item) => sum + item.line_total, 0));
    expect(order.total).toBeCloseTo(order.subtotal + order.tax - order.discount);
  }
});

test('a total that the schema bounds stays valid', async () => {
  const fields = { quantity: { const: 3 }, price: { const: 90 }, total: { ...number, maximum: 100 } };
  expect((await inputsFor(fields, 'other > 5')).filter(({ total }) => total > 100)).toEqual([]);
});

test('nothing moves from a listed place to the same one', async () => {
  const place = { enum: ['shelf', 'freezer'] };
  const inputs = await inputsFor({ from_store: place, to_store: place }, 'other > 5');
  expect(inputs.filter((one) => one.from_store === one.to_store)).toEqual([]);
});
