// Model-written policies that compute: sums, roundings, calendars, rates and tests of text. Each has a right agent, as
// JavaScript over the payload `p`, and faults: one small replacement each in that agent's text.
import { Temporal } from '@js-temporal/polyfill';

const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
const integer = (minimum, maximum) => ({ type: 'integer', minimum, maximum });
const money = (minimum, maximum) => ({ type: 'number', minimum, maximum, multipleOf: 0.01 });
const [flag, text] = [{ type: 'boolean' }, { type: 'string' }];
const [date, moment] = ['date', 'date-time'].map((format) => ({ type: 'string', format }));
const list = (items, more) => ({ type: 'array', items, ...more });

const HELPERS = {
  cents: (amount) => Math.round(amount * 100),
  sum: (numbers) => numbers.reduce((a, b) => a + b, 0),
  // Each divides two whole numbers, and rounds in its own way.
  halfUp: (a, b) => Math.sign(a) * Math.floor((2 * Math.abs(a) + b) / (2 * b)),
  halfDown: (a, b) => Math.sign(a) * Math.ceil((2 * Math.abs(a) - b) / (2 * b)),
  halfEven: (a, b) => Math.round(a / b) - (Math.abs(2 * a) % (2 * b) === b && Math.round(a / b) % 2 !== 0 ? 1 : 0),
  likeMath: (a, b) => Math.round(a / b),
  down: (a, b) => Math.floor(a / b),
  up: (a, b) => Math.ceil(a / b),
  unrounded: (a, b) => a / b,
  day: (written) => Temporal.PlainDate.from(written),
  local: (written, zone) => Temporal.Instant.from(written).toZonedDateTimeISO(zone).toPlainDateTime(),
  between: (from, to, unit) => from.until(to, { largestUnit: unit })[unit],
  hours: (from, to) => (Date.parse(to) - Date.parse(from)) / 3.6e6,
};

export function agentOf(source, now) {
  const decide = new Function('p', 'now', ...Object.keys(HELPERS), source);
  return (payload) => {
    try {
      return decide(payload, now, ...Object.values(HELPERS));
    } catch {
      return 'crashed';
    }
  };
}

const otherRoundings = (call) =>
  ['halfDown', 'halfEven', 'down', 'up', 'unrounded'].map((name) => [call, call.replace('halfUp', name)]);

export const POLICIES = {
  'a basket with a discount and shipping': {
    fields: {
      member: flag,
      items: list(object({ price: money(0.5, 300), quantity: integer(1, 9), bulky: flag }), { minItems: 1 }),
    },
    let: {
      goods: 'sum(items.map(i, i.price * i.quantity))',
      discount: 'member ? min(round(goods * 0.075, 2), 40) : 0',
      shipping: 'goods - discount >= 75 ? 0 : 5.9',
    },
    answer: 'goods - discount + shipping + 12 * size(items.filter(i, i.bulky))',
    agent: `const goods = sum(p.items.map((i) => cents(i.price) * i.quantity));
      const discount = p.member ? Math.min(halfUp(goods * 75, 1000), 4000) : 0;
      const shipping = goods - discount >= 7500 ? 0 : 590;
      return (goods - discount + shipping + 1200 * p.items.filter((i) => i.bulky).length) / 100;`,
    faults: [
      ...otherRoundings('halfUp(goods'),
      ['p.items.map', 'p.items.slice(0, 1).map'],
      ['p.items.map', 'p.items.slice(1).map'],
      ['p.items.map', 'p.items.slice(0, 2).map'],
      ['p.items.map', 'p.items.slice(-1).map'],
      [' * i.quantity', ''],
      ['sum(p.items', '((n) => Math.max(...n))(p.items'],
      ['Math.min', 'Math.max'],
      ['4000)', '3999)'],
      ['4000)', '4001)'],
      ['4000)', '1e9)'],
      ['>= 7500', '> 7500'],
      ['>= 7500', '>= 7499'],
      ['goods - discount >=', 'goods >='],
      ['p.member ?', 'true ?'],
      ['halfUp(goods * 75, 1000)', 'sum(p.items.map((i) => halfUp(cents(i.price) * i.quantity * 75, 1000)))'],
      ['p.items.filter((i) => i.bulky).length', 'p.items.some((i) => i.bulky)'],
      ['p.items.filter((i) => i.bulky).length', 'sum(p.items.map((i) => i.bulky * i.quantity))'],
    ],
  },
  'tax on each line of an invoice': {
    fields: {
      lines: list(object({ net: money(0.01, 900), kind: { enum: ['food', 'books', 'other'] } }), { maxItems: 5 }),
    },
    answer: 'sum(lines.map(l, round(l.net * {"food": 0.055, "books": 0.1, "other": 0.2}[l.kind], 2)))',
    agent: `const rate = { food: 55, books: 100, other: 200 };
      return sum(p.lines.map((l) => halfUp(cents(l.net) * rate[l.kind], 1000))) / 100;`,
    faults: [
      ...otherRoundings('halfUp(cents'),
      [
        'sum(p.lines.map((l) => halfUp(cents(l.net) * rate[l.kind], 1000)))',
        'halfUp(sum(p.lines.map((l) => cents(l.net) * rate[l.kind])), 1000)',
      ],
      ['food: 55', 'food: 50'],
      ['books: 100', 'books: 55'],
      ['other: 200', 'other: 196'],
      ['rate[l.kind]', 'rate[p.lines[0].kind]'],
      ['sum(p.lines', '((n) => n.reduce((a, b) => a + b))(p.lines'],
      ['p.lines.map', 'p.lines.slice(0, -1).map'],
    ],
  },
  'parcels by their heaviest piece': {
    fields: {
      weights: list({ type: 'number', minimum: 0.1, maximum: 40, multipleOf: 0.1 }, { minItems: 1 }),
      express: flag,
    },
    answer:
      'max(weights) > 31.5 || sum(weights) > 300 ? -1 : max(4.5, ceil(sum(weights) / 2.5) * (express ? 3 : 1.25))',
    agent: `const tenths = p.weights.map((w) => Math.round(w * 10));
      if (Math.max(...tenths) > 315 || sum(tenths) > 3000) return -1;
      return Math.max(4.5, up(sum(tenths), 25) * (p.express ? 3 : 1.25));`,
    faults: [
      ['> 315', '>= 315'],
      ['> 315', '> 316'],
      ['> 3000', '>= 3000'],
      ['> 3000', '> 3001'],
      [' || sum(tenths) > 3000', ''],
      ['Math.max(...tenths)', 'tenths[0]'],
      ['Math.max(...tenths)', 'tenths.at(-1)'],
      ['Math.max(...tenths)', 'Math.min(...tenths)'],
      ['Math.max(...tenths)', 'sum(tenths)'],
      ['up(sum', 'down(sum'],
      ['up(sum', 'halfUp(sum'],
      ['up(sum(tenths), 25)', '(down(sum(tenths), 25) + 1)'],
      ['up(sum(tenths), 25)', 'up(sum(tenths) - 1, 25)'],
      ['up(sum(tenths), 25)', 'sum(tenths.map((t) => up(t, 25)))'],
      ['Math.max(4.5,', 'Math.max(0,'],
      ['Math.max(4.5,', 'Math.max(4,'],
    ],
  },
  'interest on a balance': {
    fields: { balance: money(-5000, 90_000), rate: { ...money(0, 25) }, days: integer(1, 365) },
    answer: 'abs(balance) < 10 ? 0 : round(balance * rate / 100 * days / 365, 2)',
    agent: `if (Math.abs(p.balance) < 10) return 0;
      return halfUp(cents(p.balance) * cents(p.rate) * p.days, 10000 * 365) / 100;`,
    faults: [
      ...otherRoundings('halfUp(cents'),
      ['halfUp(cents', 'likeMath(cents'],
      ['* 365', '* 360'],
      ['* 365', '* 366'],
      ['p.days', '(p.days - 1)'],
      ['Math.abs(p.balance)', 'p.balance'],
      ['< 10', '<= 10'],
      [
        'halfUp(cents(p.balance) * cents(p.rate) * p.days, 10000 * 365)',
        'halfUp(cents(p.balance) * cents(p.rate), 10000 * 365) * p.days',
      ],
      [
        'halfUp(cents(p.balance) * cents(p.rate) * p.days, 10000 * 365)',
        'halfUp(halfUp(cents(p.balance) * cents(p.rate), 10000) * p.days, 365)',
      ],
    ],
  },
  'error rates of a service': {
    fields: { rate: { type: 'number', minimum: 0, maximum: 1 }, failed: integer(0, 5000), calls: integer(1, 5000) },
    assume: ['failed <= calls'],
    answer: 'rate >= 0.0125 || failed / calls * 100 > 12.5 ? "page" : rate > 0.0005 ? "ticket" : "none"',
    agent: `if (p.rate >= 0.0125 || p.failed * 1000 > 125 * p.calls) return 'page';
      return p.rate > 0.0005 ? 'ticket' : 'none';`,
    faults: [
      ['>= 0.0125', '> 0.0125'],
      ['0.0125', '0.0124'],
      ['0.0125', '0.013'],
      ['> 0.0005', '>= 0.0005'],
      ['0.0005', '0.00055'],
      ['0.0005', '0.0004'],
      ['0.0005', '0'],
      ['> 125', '>= 125'],
      ['> 125', '> 126'],
      ['p.failed * 1000 > 125 * p.calls', 'Math.round((p.failed / p.calls) * 100) > 12.5'],
      ['p.failed * 1000 > 125 * p.calls', 'Math.floor((p.failed / p.calls) * 100) > 12.5'],
    ],
  },
  'fares by age, in Auckland': {
    timezone: 'Pacific/Auckland',
    now: '2026-06-15T13:30:00Z',
    fields: { birth_date: date, student: flag },
    let: { age: 'years_between(birth_date, now)' },
    assume: ['age >= 0 && age < 110'],
    answer: 'age < 5 ? "free" : age <= 17 || (student && age < 26) ? "youth" : age >= 65 ? "senior" : "adult"',
    agent: `const [born, today] = [day(p.birth_date), local(now, 'Pacific/Auckland').toPlainDate()];
      const age = between(born, today, 'years');
      if (age < 5) return 'free';
      if (age <= 17 || (p.student && age < 26)) return 'youth';
      return age >= 65 ? 'senior' : 'adult';`,
    faults: [
      ['Pacific/Auckland', 'UTC'],
      ["between(born, today, 'years')", 'today.year - born.year'],
      ["between(born, today, 'years')", 'today.year - born.year - (today.month < born.month)'],
      ["between(born, today, 'years')", "down(between(born, today, 'days'), 365)"],
      ['between(born, today', 'between(born.add({ days: 1 }), today'],
      ['between(born, today', 'between(born.subtract({ days: 1 }), today'],
      ['age < 5', 'age <= 5'],
      ['age < 5', "between(born.add({ days: 1 }), today, 'years') < 5"],
      ['age <= 17', 'age < 17'],
      ['age <= 17', "between(born.subtract({ days: 1 }), today, 'years') <= 17"],
      ['age < 26', 'age <= 26'],
      ['age < 26', "between(born.add({ days: 1 }), today, 'years') < 26"],
      ['age >= 65', 'age > 65'],
      ['age >= 65', "between(born.subtract({ days: 1 }), today, 'years') >= 65"],
      ['p.student && ', ''],
    ],
  },
  'returns by calendar days, in Los Angeles': {
    timezone: 'America/Los_Angeles',
    fields: { delivered_at: moment, asked_at: moment, opened: flag },
    assume: ['delivered_at <= asked_at'],
    answer: 'days_between(delivered_at, asked_at) <= (opened ? 14 : 30)',
    agent: `const [from, to] = [p.delivered_at, p.asked_at].map((at) => local(at, 'America/Los_Angeles').toPlainDate());
      return between(from, to, 'days') <= (p.opened ? 14 : 30);`,
    faults: [
      ...['UTC', '-08:00', '-07:00', 'America/New_York', 'America/Anchorage'].map((zone) => [
        'America/Los_Angeles',
        zone,
      ]),
      ...['unrounded', 'down', 'up', 'likeMath'].map((way) => [
        "between(from, to, 'days')",
        `${way}(hours(p.delivered_at, p.asked_at), 24)`,
      ]),
      ['<= (', '< ('],
      ['14', '15'],
      ['14', '13'],
      ['30', '31'],
      ['30', '29'],
    ],
  },
  'a contract in months, in Kolkata': {
    timezone: 'Asia/Kolkata',
    fields: { start_date: date, cancelled_at: moment, monthly: money(5, 80) },
    let: { used: 'months_between(start_date, cancelled_at)' },
    assume: ['days_between(start_date, cancelled_at) >= 0'],
    answer: 'used >= 24 ? 0 : min(24 - used, 6) * monthly',
    agent: `const [from, to] = [day(p.start_date), local(p.cancelled_at, 'Asia/Kolkata').toPlainDate()];
      const used = between(from, to, 'months');
      return used >= 24 ? 0 : (Math.min(24 - used, 6) * cents(p.monthly)) / 100;`,
    faults: [
      ...['UTC', '+05:00', '+06:00'].map((zone) => ['Asia/Kolkata', zone]),
      ["between(from, to, 'months')", '(to.year - from.year) * 12 + to.month - from.month'],
      ["between(from, to, 'months')", "down(between(from, to, 'days'), 30)"],
      ['between(from, to', 'between(from.add({ days: 1 }), to'],
      ['between(from, to', 'between(from, to.add({ days: 1 })'],
      ['used >= 24', 'used >= 23'],
      ['used, 6', 'used, 7'],
      ['used, 6', 'used, 5'],
      ['24 - used', '23 - used'],
    ],
  },
  'opening hours in two offices': {
    fields: { at: moment, zone: { enum: ['Europe/Berlin', 'Australia/Adelaide'] } },
    answer: '!(at.getDayOfWeek(zone) in [0, 6]) && at.getHours(zone) >= 9 && at.getHours(zone) < 17',
    agent: `const at = local(p.at, p.zone);
      return at.dayOfWeek < 6 && at.hour >= 9 && at.hour < 17;`,
    faults: [
      ...["'UTC'", "'Europe/Berlin'", "'Australia/Adelaide'"].map((zone) => ['p.zone', zone]),
      ['dayOfWeek < 6', 'dayOfWeek < 7'],
      ['dayOfWeek < 6', 'dayOfWeek !== 6'],
      ['dayOfWeek < 6', 'dayOfWeek < 5'],
      ['at.dayOfWeek < 6', 'at.dayOfWeek < 6 && at.dayOfWeek > 1'],
      ['>= 9', '> 9'],
      ['at.hour >= 9', 'at.add({ minutes: 1 }).hour >= 9'],
      ['< 17', '<= 17'],
      ['at.hour < 17', 'at.subtract({ seconds: 1 }).hour < 17'],
    ],
  },
  'staff addresses and voucher codes': {
    fields: { email: { type: 'string', format: 'email' }, code: { ...text, maxLength: 16 }, note: text },
    let: { voucher: 'code.trim().upperAscii()' },
    answer: `email.lowerAscii().endsWith("@corp.test") ? "staff" : voucher.startsWith("GIFT-") ? "gift"
      : voucher == "WELCOME" ? "new" : note.contains("urgent") && size(note) <= 60 ? "urgent" : "plain"`,
    agent: `const code = p.code.trim().toUpperCase();
      if (p.email.toLowerCase().endsWith('@corp.test')) return 'staff';
      if (code.startsWith('GIFT-')) return 'gift';
      if (code === 'WELCOME') return 'new';
      return p.note.includes('urgent') && p.note.length <= 60 ? 'urgent' : 'plain';`,
    faults: [
      ['.toLowerCase()', ''],
      ['.toUpperCase()', ''],
      ['.trim()', ''],
      ["'@corp.test'", "'corp.test'"],
      ['endsWith', 'includes'],
      ['startsWith', 'includes'],
      ["'GIFT-'", "'GIFT'"],
      ["code.startsWith('GIFT-')", "code === 'GIFT-'"],
      ["code === 'WELCOME'", "code.startsWith('WELCOME')"],
      ["code === 'WELCOME'", "code.includes('WELCOME')"],
      ['p.note.includes', 'p.note.startsWith'],
      ['p.note.includes', 'p.note.endsWith'],
      ['p.note.includes', 'p.note.toLowerCase().includes'],
      ['<= 60', '< 60'],
      ['<= 60', '<= 61'],
    ],
  },
  'postcodes and plates': {
    fields: { postcode: { ...text, maxLength: 12 }, plate: { ...text, maxLength: 12 } },
    answer: String.raw`postcode.matches(r"^[1-9][[:digit:]]{3} ?\p{Lu}{2}$") && plate.matches(r"^(NL|BE)-\d{2,4}$")`,
    agent: String.raw`return /^[1-9]\d{3} ?[A-Z]{2}$/.test(p.postcode) && /^(NL|BE)-\d{2,4}$/.test(p.plate);`,
    faults: [
      ['[1-9]', '[0-9]'],
      ['{3}', '{2,3}'],
      ['{3}', '{3,}'],
      [' ?', ' '],
      [' ?', ''],
      [' ?', ' *'],
      ['{2}$/', '{2}/'],
      ['{2}$/', '{2}$/i'],
      ['{2}$/', '{1,2}$/'],
      ['/^[1-9]', '/[1-9]'],
      ['/^(NL', '/(NL'],
      ['NL|BE', 'NL'],
      ['NL|BE', 'BE'],
      [')-', ')-?'],
      ...['{1,4}', '{3,4}', '{2,3}', '{2,5}'].map((count) => ['{2,4}', count]),
      ['\\d{2,4}', '\\w{2,4}'],
    ],
  },
};

export function suiteFor({ fields, answer, let: lets, assume, timezone, now = '2026-06-15T12:00:00Z' }) {
  const specs = [{ id: 'policy', text: 'The policy.', rule: { expect: { answer } } }];
  return {
    product: 'Support agent.',
    now,
    timezone,
    input: object({ user_message: text, ...fields }),
    let: lets,
    assume,
    specs,
  };
}

/** The cases that the right agent fails, and the faults that no case catches. */
export function score(policy, cases) {
  const { now } = suiteFor(policy);
  const graded = cases.filter(({ truth }) => truth === 'rule');
  const failedBy = (source) => {
    const agent = agentOf(source, now);
    return graded.filter(({ input, expected }) => {
      const [given, wanted] = [agent(input), expected.fields.answer];
      return typeof wanted === 'number' ? !(Math.abs(given - wanted) <= 1e-9) : given !== wanted;
    });
  };
  return {
    wrongLabels: failedBy(policy.agent).map(({ input, expected }) => [input, expected.fields]),
    missed: policy.faults.filter(([from, to]) => failedBy(policy.agent.replace(from, () => to)).length === 0),
  };
}
