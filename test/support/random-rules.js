// Random rules over money, dates and lists. Each comes with a second evaluator, which shares no code with Casewright's:
// it has fractions of its own, and takes the calendar from Temporal.
import { Temporal } from '@js-temporal/polyfill';
import fc from 'fast-check';

export const ZONES = ['UTC', 'America/Los_Angeles', 'Asia/Kathmandu', 'Australia/Lord_Howe', '-03:30'];
export const NOW = '2026-03-29T00:30:00Z';

const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties });
const money = { type: 'number', minimum: -500, maximum: 500, multipleOf: 0.01 };
const count = { type: 'integer', minimum: 0, maximum: 12 };
export const SCHEMA = object({
  price: money,
  rate: { type: 'number', minimum: 0, maximum: 1 },
  count,
  vip: { type: 'boolean' },
  born: { type: 'string', format: 'date' },
  at: { type: 'string', format: 'date-time' },
  items: { type: 'array', maxItems: 3, items: object({ price: money, count }) },
});

const cents = fc.oneof(fc.integer({ min: -50_000, max: 50_000 }), fc.integer({ min: -4, max: 4 })).map((n) => n / 100);
const whole = fc.integer({ min: 0, max: 12 });
const day = fc.oneof(
  fc.integer({ min: -25_000, max: 900 }).map((days) => Temporal.PlainDate.from('2026-03-29').add({ days }).toString()),
  fc.constantFrom('2008-02-29', '2026-02-28', '2026-01-31', '2008-03-29', '2008-03-28', '2025-10-05', '2026-03-08'),
);
const clock = fc.constantFrom('00:00:00Z', '23:59:59Z', '07:59:59.5Z', '18:15:00Z', '10:00:00-08:00', '01:30:00+11:00');
export const payloads = fc.record({
  price: cents,
  rate: fc.integer({ min: 0, max: 10_000 }).map((n) => n / 10_000),
  count: whole,
  vip: fc.boolean(),
  born: day,
  at: fc.tuple(day, clock).map((parts) => parts.join('T')),
  items: fc.array(fc.record({ price: cents, count: whole }), { maxLength: 3 }),
});

class NoValue extends Error {}

// A fraction is a pair of BigInts, the second of them positive.
function fraction(number) {
  const [digits, decimals = ''] = String(number).split('.');
  return [BigInt(digits + decimals), 10n ** BigInt(decimals.length)];
}
const ARITHMETIC = {
  '+': ([a, b], [c, d]) => [a * d + c * b, b * d],
  '-': ([a, b], [c, d]) => [a * d - c * b, b * d],
  '*': ([a, b], [c, d]) => [a * c, b * d],
  '/': ([a, b], [c, d]) => {
    if (c === 0n) throw new NoValue();
    return c < 0n ? [-a * d, -b * c] : [a * d, b * c];
  },
  '%': (x, y) => {
    const [a, b] = ARITHMETIC['/'](x, y);
    return ARITHMETIC['-'](x, ARITHMETIC['*']([a / b, 1n], y));
  },
};
const excess = (x, y) => ARITHMETIC['-'](x, y)[0];
const COMPARISONS = { '<': (n) => n < 0n, '>=': (n) => n >= 0n, '==': (n) => n === 0n, '!=': (n) => n !== 0n };

function rounded([a, b], digits) {
  const scale = 10n ** BigInt(digits);
  const [quotient, rest] = [(a * scale) / b, (a * scale) % b];
  const away = 2n * (rest < 0n ? -rest : rest) >= b ? BigInt(Math.sign(Number(rest))) : 0n;
  return [quotient + away, scale];
}
const OF_ONE = {
  floor: ([a, b]) => [a / b - BigInt(a % b < 0n), 1n],
  ceil: ([a, b]) => [a / b + BigInt(a % b > 0n), 1n],
  int: ([a, b]) => [a / b, 1n],
  abs: ([a, b]) => [a < 0n ? -a : a, b],
  round: (x) => rounded(x, 0),
};
const extreme = (isBetter) => (values) => {
  if (values.length === 0) throw new NoValue();
  return values.reduce((best, next) => (isBetter(excess(next, best)) ? next : best));
};
const OF_MANY = {
  sum: (values) => values.reduce(ARITHMETIC['+'], [0n, 1n]),
  min: extreme((n) => n < 0n),
  max: extreme((n) => n > 0n),
};

function attempt(evaluate, scope) {
  try {
    return evaluate(scope);
  } catch (error) {
    if (error instanceof NoValue) return error;
    throw error;
  }
}

/** CEL lets one decisive part make up for another that has no value. */
function decided(decisive, results) {
  if (results.includes(decisive)) return decisive;
  const failure = results.find((result) => result instanceof NoValue);
  if (failure) throw failure;
  return !decisive;
}

// A term is its CEL text, and a function of the payload, the list item `i` and the suite's `zone`.
const term = (text, evaluate) => ({ text, evaluate });
const one = (table) => fc.constantFrom(...Object.entries(table));
const of = (parts, make) => fc.tuple(...parts).map((values) => make(...values));

const onClock = (instant, zone) => Temporal.Instant.from(instant).toZonedDateTimeISO(zone).toPlainDateTime();
const time = fc.constantFrom(
  term('born', ({ born }) => Temporal.PlainDateTime.from(born)),
  term('at', ({ at, zone }) => onClock(at, zone)),
  term('now', ({ zone }) => onClock(NOW, zone)),
  term('timestamp("2024-02-29")', () => Temporal.PlainDateTime.from('2024-02-29')),
  term('(at + duration("36h"))', ({ at, zone }) => onClock(Temporal.Instant.from(at).add({ hours: 36 }), zone)),
  term('(vip ? born : at)', (s) => (s.vip ? Temporal.PlainDateTime.from(s.born) : onClock(s.at, s.zone))),
);
function between(from, to, unit) {
  const [a, b] = [from.toPlainDate(), to.toPlainDate()];
  if (Temporal.PlainDate.compare(a, b) > 0) return -between(to, from, unit);
  return a.until(b, { largestUnit: unit })[unit];
}
const PARTS = {
  getFullYear: (t) => t.year,
  getMonth: (t) => t.month - 1,
  getDate: (t) => t.day,
  getDayOfWeek: (t) => t.dayOfWeek % 7,
  getDayOfYear: (t) => t.dayOfYear - 1,
  getHours: (t) => t.hour,
  getMinutes: (t) => t.minute,
};

const constant = fc
  .constantFrom(0, 2, 3, 7, 30, 100, 0.5, 0.175, 0.001, 19.99)
  .map((n) => term(`${n}`, () => fraction(n)));
const field = (...names) =>
  fc
    .constantFrom(...names)
    .map((name) => term(name, (s) => fraction(name.split('.').reduce((value, key) => value[key], s))));
const computed = (left, right) =>
  of([left, one(ARITHMETIC), right], (a, [op, apply], b) =>
    term(`(${a.text} ${op} ${b.text})`, (s) => apply(a.evaluate(s), b.evaluate(s))),
  );
const compared = (left, right) =>
  of([left, one(COMPARISONS), right], (a, [op, holds], b) =>
    term(`(${a.text} ${op} ${b.text})`, (s) => holds(excess(a.evaluate(s), b.evaluate(s)))),
  );
const ofItem = fc.oneof(
  field('i.price', 'i.count'),
  computed(field('i.price'), fc.oneof(field('i.count', 'rate'), constant)),
);

/** `depth` is how deep operators nest. */
export function rules(depth) {
  const { number, truth } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: depth },
      fc.oneof(field('price', 'rate', 'count'), constant),
      computed(tie('number'), tie('number')),
      computed(tie('number'), constant),
      of([one(OF_ONE), tie('number')], ([name, apply], a) => term(`${name}(${a.text})`, (s) => apply(a.evaluate(s)))),
      of([tie('number'), fc.constantFrom(1, 2, 4)], (a, digits) =>
        term(`round(${a.text}, ${digits})`, (s) => rounded(a.evaluate(s), digits)),
      ),
      of([fc.constantFrom('min', 'max'), tie('number'), tie('number')], (name, a, b) =>
        term(`${name}(${a.text}, ${b.text})`, (s) => OF_MANY[name]([a.evaluate(s), b.evaluate(s)])),
      ),
      of([one(OF_MANY), ofItem], ([name, apply], a) =>
        term(`${name}(items.map(i, ${a.text}))`, (s) => apply(s.items.map((i) => a.evaluate({ ...s, i })))),
      ),
      of([compared(ofItem, constant)], (a) =>
        term(`size(items.filter(i, ${a.text}))`, (s) =>
          fraction(s.items.filter((i) => a.evaluate({ ...s, i })).length),
        ),
      ),
      of([fc.constantFrom('days', 'months', 'years'), time, time], (unit, a, b) =>
        term(`${unit}_between(${a.text}, ${b.text})`, (s) => fraction(between(a.evaluate(s), b.evaluate(s), unit))),
      ),
      of([time, one(PARTS)], (a, [name, read]) => term(`${a.text}.${name}()`, (s) => fraction(read(a.evaluate(s))))),
      of([fc.constantFrom(...ZONES), one(PARTS)], (zone, [name, read]) =>
        term(`at.${name}("${zone}")`, (s) => fraction(read(onClock(s.at, zone)))),
      ),
      of([tie('truth'), tie('number'), tie('number')], (a, b, c) =>
        term(`(${a.text} ? ${b.text} : ${c.text})`, (s) => (a.evaluate(s) ? b : c).evaluate(s)),
      ),
    ),
    truth: fc.oneof(
      { maxDepth: depth },
      fc.constant(term('vip', ({ vip }) => vip)),
      compared(tie('number'), tie('number')),
      compared(tie('number'), constant),
      of([tie('truth'), fc.constantFrom('&&', '||'), tie('truth')], (a, op, b) =>
        term(`(${a.text} ${op} ${b.text})`, (s) =>
          decided(op === '||', [attempt(a.evaluate, s), attempt(b.evaluate, s)]),
        ),
      ),
      of([fc.constantFrom('all', 'exists'), compared(ofItem, constant)], (macro, a) =>
        term(`items.${macro}(i, ${a.text})`, (s) =>
          decided(
            macro === 'exists',
            s.items.map((i) => attempt(a.evaluate, { ...s, i })),
          ),
        ),
      ),
    ),
  }));
  return fc.oneof(number, truth);
}

/** The rule's result as a case would hold it. Undefined where it has none. */
export function expectedOf({ evaluate }, payload, zone) {
  const result = attempt(evaluate, { ...payload, zone });
  if (!Array.isArray(result)) return result instanceof NoValue ? undefined : result;
  return Number(`${rounded(result, 9)[0]}e-9`);
}
