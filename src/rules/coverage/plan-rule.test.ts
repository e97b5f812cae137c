import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { score } from '../../../test/fixtures/policies/score.mjs';
import { fixture } from '../../../test/support/files.js';
import { generated, NOW, object, ruleSuite, suiteOf } from '../../../test/support/jobs.js';
import { loadSuite } from '../../app/load-suite.js';
import { deepMerge, leavesOf } from '../../base/json.js';

const integer = (minimum, maximum) => ({ type: 'integer', minimum, maximum });
const text = { type: 'string' };
const flag = { type: 'boolean' };
const unmet = ({ specs }) =>
  specs.flatMap(({ targets }) => targets).filter(({ status }) => status !== 'covered' && status !== 'unsatisfiable');

describe.each(readdirSync(fixture('policies')).filter((name) => !name.includes('.')))('the policy %s', (name) => {
  test('has every seeded fault caught, by few cases of all three labels, with twins one fact apart', async () => {
    const { cases, coverage } = await generated(loadSuite(fixture('policies', name)));
    expect(score(fixture('policies', name), cases)).toMatchObject({ missed: [], wrongLabels: 0, impossible: 0 });
    expect(cases.length).toBeLessThanOrEqual(40);
    expect(unmet(coverage)).toEqual([]);
    expect(new Set(cases.map(({ labels }) => labels.proximity))).toEqual(new Set(['direct', 'edge', 'tangential']));

    const pairs = cases.flatMap((one) =>
      (one.labels.twins ?? []).map(({ id, field }) => [one, cases.find((other) => other.id === id), field]),
    );
    const factsOf = ({ input, context }) =>
      leavesOf(deepMerge(input, context)).map(([path, value]) => `${path.join('.')}=${value}`);
    expect(pairs.length).toBeGreaterThan(0);
    for (const [one, twin, field] of pairs) {
      const differences = factsOf(one).filter(
        (fact) => !factsOf(twin).includes(fact) && !/^(user_message|order_id)=/.test(fact),
      );
      expect(differences.filter((fact) => !fact.startsWith(field.replace(/\[(\d+)\]/g, '.$1')))).toEqual([]);
      expect(twin.expected.fields).not.toEqual(one.expected.fields);
    }
  });
});

test('the shop is fully covered, and its facts stay out of the payload', async () => {
  const { cases, coverage } = await generated(loadSuite(fixture('shop')), { kinds: ['behavior'] });
  expect(unmet(coverage)).toEqual([]);
  expect(
    cases.filter(({ facts }) => 'days_since_delivery' in facts.order !== (facts.order.status === 'delivered')),
  ).toEqual([]);
  expect(
    cases.filter(({ input, facts }) => 'order' in input || input.user_message.includes(` ${facts.order.total}`)),
  ).toEqual([]);
  expect(cases.map(({ facts }) => facts.order.total)).toEqual(expect.arrayContaining([500, 500.01, 504.95, 504.96]));
});

describe('the rule language', () => {
  const hours = (from, to) => (Date.parse(to) - Date.parse(from)) / 3.6e6;
  const items = {
    type: 'array',
    maxItems: 4,
    items: object({ price: { type: 'number', minimum: 1, maximum: 900 }, fragile: flag }),
  };
  // Each row: the schema's fields, the rule, the same rule in JavaScript, and payloads that some case must be.
  test.each([
    [{ a: integer(0, 20) }, 'a / 2 > 3.25', (p) => p.a / 2 > 3.25, [(p) => p.a === 6, (p) => p.a === 7]],
    [
      { a: { type: 'number', minimum: 0, maximum: 9 } },
      'a + 0.1 == 0.3',
      (p) => p.a === 0.2,
      [(p) => p.a === 0.2, (p) => p.a === 0.21],
    ],
    [
      { a: { ...integer(0, 500), multipleOf: 25 } },
      'a >= 100',
      (p) => p.a >= 100,
      [(p) => p.a === 75, (p) => p.a === 100, (p) => p.a === 125],
    ],
    [
      { a: integer(-50, 50) },
      'a % 7 == 0 && -a > 10',
      (p) => p.a % 7 === 0 && -p.a > 10,
      [(p) => p.a % 7 === 0 && p.a < -10],
    ],
    [
      { debt: integer(0, 9000), income: integer(500, 9000) },
      'debt / income <= 0.43',
      (p) => p.debt * 100 <= p.income * 43,
      [(p) => p.debt * 100 === p.income * 43],
    ],
    [
      { price: { type: 'number', minimum: 1, maximum: 900 }, count: integer(1, 99) },
      'price * count > 1000',
      (p) => Math.round(p.price * 100) * p.count > 100_000,
      [(p) => Math.round(p.price * 100) * p.count === 100_000],
    ],
    [
      { code: { type: ['string', 'null'] } },
      'code != null && code == "VIP"',
      (p) => p.code === 'VIP',
      [(p) => p.code === null, (p) => p.code === 'VIP'],
    ],
    [
      { limit: { anyOf: [integer(0, 99), { type: 'null' }] } },
      'limit == null ? null : limit > 9 ? 1 : 2',
      (p) => (p.limit === null ? null : p.limit > 9 ? 1 : 2),
      [(p) => p.limit === null, (p) => p.limit === 10],
    ],
    [
      { 'gift-note?': text },
      'has(payload["gift-note"])',
      (p) => 'gift-note' in p,
      [(p) => 'gift-note' in p, (p) => !('gift-note' in p)],
    ],
    [
      { tier: { enum: ['a', 'b'] }, n: integer(0, 99) },
      'n <= {"a": 10, "b": 20}[tier]',
      (p) => p.n <= { a: 10, b: 20 }[p.tier],
      [(p) => p.tier === 'a' && p.n === 11, (p) => p.tier === 'b' && p.n === 20],
    ],
    [{ stars: { enum: [1, 3, 5] } }, 'stars >= 3', (p) => p.stars >= 3, [(p) => p.stars === 1, (p) => p.stars === 3]],
    [
      { day: { ...text, format: 'date' } },
      'timestamp(now) - timestamp(day) <= duration("720h")',
      (p) => hours(p.day, NOW) <= 720,
      [(p) => p.day === '2026-05-17', (p) => p.day === '2026-05-16'],
    ],
    [
      { at: { ...text, format: 'date-time' } },
      'at < "2026-01-01T00:00:00Z"',
      (p) => p.at < '2026',
      [(p) => p.at === '2025-12-31T23:59:59Z', (p) => p.at === '2026-01-01T00:00:00Z'],
    ],
    [
      { at: { ...text, format: 'date-time' } },
      '(timestamp(at) - now).getHours() >= 48',
      (p) => hours(NOW, p.at) >= 48,
      [(p) => Math.floor(hours(NOW, p.at)) === 47],
    ],
    [
      { items },
      'items.exists(i, i.fragile && i.price > 100)',
      (p) => p.items.some((i) => i.fragile && i.price > 100),
      [(p) => p.items.length === 0, (p) => p.items.some((i) => i.price === 100.01)],
    ],
    [
      { items },
      'size(items) > 0 && items[size(items) - 1].fragile',
      (p) => p.items.at(-1)?.fragile ?? false,
      [(p) => p.items.length > 1 && p.items.at(-1).fragile !== p.items[0].fragile],
    ],
    [
      { tags: { type: 'array', uniqueItems: true, items: { enum: ['x', 'y', 'z'] } } },
      '"x" in tags && size(tags) < 3',
      (p) => p.tags.includes('x') && p.tags.length < 3,
      [(p) => p.tags.length === 3],
    ],
    [
      { guests: { type: 'array', items: text } },
      'guests.size() <= 30',
      (p) => p.guests.length <= 30,
      [(p) => p.guests.length === 31],
    ],
    // The solver can't express these, so search finds them.
    [
      { email: { ...text, format: 'email' }, n: integer(0, 999) },
      'email.endsWith("@corp.test") && n > 500',
      (p) => p.email.endsWith('@corp.test') && p.n > 500,
      [(p) => p.email.endsWith('@corp.test') && p.n === 501],
    ],
    [
      { at: { ...text, format: 'date-time' } },
      'timestamp(at).getDayOfWeek() in [0, 6]',
      (p) => [0, 6].includes(new Date(p.at).getUTCDay()),
      [(p) => new Date(p.at).getUTCDay() === 6],
    ],
    [{ note: text }, 'size(note) <= 40', (p) => p.note.length <= 40, [(p) => p.note.length === 41]],
  ])('%$: $1', async (fields, rule, oracle, wanted) => {
    const names = Object.keys(fields);
    const input = object(
      Object.fromEntries(names.map((name) => [name.replace('?', ''), fields[name]])),
      names.filter((name) => name.endsWith('?')).map((name) => name.slice(0, -1)),
    );
    const { cases, failures } = await generated(ruleSuite(input, rule));
    expect(failures).toEqual([]);
    expect(cases.map(({ expected }) => expected.fields.answer)).toEqual(
      cases.map(({ input: payload }) => oracle(payload)),
    );
    expect(wanted.filter((isWanted) => !cases.some(({ input: payload }) => isWanted(payload))).map(String)).toEqual([]);
  });

  test('a slip in one use of a let is caught', async () => {
    const rule = { let: { taxable: 'income - (married ? 2000 : 1000)' } };
    const { cases } = await generated(
      ruleSuite(object({ income: integer(0, 9000), married: flag }), 'taxable <= 0 ? 0 : taxable * 2', { rule }),
    );
    const slipped = ({ income, married }) => (income - 2000 <= 0 ? 0 : (income - (married ? 2000 : 1000)) * 2);
    expect(cases.some(({ input, expected }) => slipped(input) !== expected.fields.answer)).toBe(true);
  });

  test("the schema's own conditions bind the solver", async () => {
    const input = {
      ...object({ email: text, phone: text }, ['email', 'phone']),
      oneOf: [{ required: ['email'] }, { required: ['phone'] }],
    };
    const { coverage } = await generated(ruleSuite(input, 'has(payload.email) && has(payload.phone)'));
    expect(coverage.specs[0].targets[0]).toMatchObject({ target: 'answer is true', status: 'unsatisfiable' });
  });

  test('a hard rule ends, and says what was given up', async () => {
    const input = object({ a: integer(2, 9999), b: integer(2, 9999), c: integer(2, 9999) });
    const { cases, coverage } = await generated(ruleSuite(input, 'a * a * a + b * b * b == c * c * c'));
    expect(cases.length).toBeGreaterThan(0);
    expect(coverage.specs[0].targets[0]).toMatchObject({ target: 'answer is true', status: 'given_up' });
  });
});

describe('faults in a rule', () => {
  const input = object(
    { tier: { enum: ['gold', 'basic'] }, days: integer(0, 99), coupon: text, limit: { type: ['integer', 'null'] } },
    ['coupon'],
  );
  test.each([
    ['days <= ', /\(spec "policy"\), column 8: syntax error/],
    ['days = 3', /column 6: syntax error.*compare with ==/],
    ['true && dys > 3', /column 9: unknown field "dys"; try "days"/],
    ['days == "3"', /column 9: days is a number, but "3" is text/],
    ['tier in ["basic", "glod"]', /column 19: "glod" is not a value of tier; try "gold"/],
    ['days && true', /column 1: days is a number, but here it must be true or false/],
    [
      'days > 3 && coupon == "X"',
      /column 13: coupon can be absent here; guard it with has\(payload\.coupon\).*coupon absent/s,
    ],
    ['days < limit', /column 8: limit can be null here/],
    ['duration("3d") > duration("1h")', /"3d" is no duration/],
  ])('%s', async (rule, message) => {
    await expect(ruleSuite(input, rule)).rejects.toThrow(message);
  });

  test('contradictory assumptions name each other', async () => {
    const suite = ruleSuite(input, 'days > 3', { assume: ['days > 50', 'tier == "gold"', 'days < 10'] });
    await expect(suite).rejects.toThrow(
      /assume\[2\], column 1: no payload can satisfy this beside assume\[0\] \(days > 50\)/,
    );
  });

  test('a dead branch is reported with an example', async () => {
    const { coverage } = await generated(ruleSuite(input, 'days > 10 ? "late" : days > 20 ? "very late" : "fine"'));
    expect(coverage.findings).toEqual([
      expect.objectContaining({
        kind: 'dead_branch',
        message: expect.stringMatching(/"very late".*days = \d+ gives "late"/),
      }),
    ]);
  });

  test('a division by zero is reported, and no case goes there', async () => {
    const { cases, coverage } = await generated(ruleSuite(input, '100 / days > 4'));
    expect(coverage.findings.map(({ kind }) => kind)).toEqual(['division_by_zero']);
    expect(cases.filter(({ input: { days } }) => days === 0)).toEqual([]);
  });

  test('two specs that disagree are reported, and no such payload is written', async () => {
    const spec = (id, when, answer) => ({ id, text: id, rule: { when, expect: { answer } } });
    const { cases, coverage, failures } = await generated(
      suiteOf({
        input,
        specs: [spec('gold', 'tier == "gold"', 'true'), spec('late', 'days > 30', 'false'), 'Be polite.'],
      }),
    );
    expect(coverage.findings[0].message).toMatch(
      /tier = "gold", days = \d+, "gold" demands answer = true and "late" demands answer = false/,
    );
    expect(cases.filter(({ input: { tier, days } }) => tier === 'gold' && days > 30)).toEqual([]);
    expect(failures).toEqual([]);
  });
});

describe("the user's rows", () => {
  const suiteWith = (orders, name = 'orders.csv') =>
    ruleSuite(
      object({ order_id: text }),
      'order.paid && order.days <= 30',
      {
        facts: object({ order: object({ paid: flag, days: integer(0, 2000) }) }),
        data: [{ file: name, bind: { order_id: 'id', 'order.paid': 'paid', 'order.days': 'days' } }],
      },
      { [name]: orders },
    );

  test('are kept whole, chosen by the rule, and a target that none meets is reported', async () => {
    const rows = ['A1;yes;30', 'A2;yes;29', 'A3;no;5', 'A4;yes;90', 'A5;yes;7'];
    const { cases, coverage } = await generated(suiteWith(`ID;Paid;Days\n${rows.join('\n')}`));
    expect(
      new Set(
        cases.map(({ input, facts: { order } }) => `${input.order_id};${order.paid ? 'yes' : 'no'};${order.days}`),
      ),
    ).toEqual(new Set(rows));
    expect(coverage.specs[0].targets.find(({ target }) => target === 'order.days just above 30')).toMatchObject({
      status: 'unsatisfiable',
      reason: expect.stringMatching(/no row of .*orders\.csv/),
    });
  });

  test('are searched to the end of a long file', async () => {
    const rows = Array.from({ length: 1500 }, (_, n) => ({ id: `A${n}`, paid: n % 7 !== 0, days: 1500 - n }));
    const { cases } = await generated(suiteWith(rows, 'orders.json'));
    expect(cases.map(({ input }) => input.order_id)).toEqual(expect.arrayContaining(['A1469', 'A1471']));
  });

  test('give a request the id of any item inside a wide record', async () => {
    const seatsOf = (show) =>
      Array.from({ length: 20 }, (_, n) => ({ id: `S${show}-${n}`, free: (show + n) % 3 === 0, price: 10 + n }));
    const shows = Array.from({ length: 150 }, (_, show) => ({ id: `T${show}`, seats: seatsOf(show) }));
    const seats = { type: 'array', items: object({ id: text, free: flag, price: integer(0, 99) }) };
    const suite = ruleSuite(
      object({ show_id: text, seat_id: text }),
      'seats.exists(seat, seat.id == seat_id && seat.free && seat.price <= 25)',
      { facts: object({ seats }), data: [{ file: 'shows.json', bind: { show_id: 'id', seats: 'seats' } }] },
      { 'shows.json': shows },
    );
    const { cases } = await generated(suite);
    const asked = cases.map(({ input, facts }) => facts.seats.find(({ id }) => id === input.seat_id));
    const freePrices = asked.filter((seat) => seat?.free).map(({ price }) => price);
    expect(freePrices).toEqual(expect.arrayContaining([24, 25, 26]));
    expect(asked).toContain(undefined);
    expect(asked.some((seat) => seat?.free === false)).toBe(true);
  });

  test('a cell that breaks the schema is named', async () => {
    await expect(suiteWith('id,paid,days\nA1,yes,3\nA2,yes,"1,234"')).rejects.toThrow(
      /orders\.csv:3: the column "days" holds "1,234"/,
    );
  });
});
