import { expect, test } from 'vitest';
import { z } from 'zod';
import { NOW } from '../../test/support/jobs.js';
import { Random } from '../base/random.js';
import { loadSchema } from './source.js';

/** Values of a field, in a schema as Pydantic writes one. */
function valuesOf(field, wish) {
  const schema = loadSchema({
    title: 'M',
    type: 'object',
    required: ['x'],
    properties: { x: { title: 'X', ...field } },
  });
  return Array.from(
    { length: 20 },
    (_, seed) => schema.fill({ random: new Random(seed), now: NOW, locale: 'en', wish }).x,
  );
}
const passing = (values, model) => expect(values.filter((value) => !model.safeParse(value).success)).toEqual([]);
const text = (format) => ({ type: 'string', format });
const DIGITS = '^(?!^[-+.]*$)[+-]?0*(?:\\d{0,1}|(?=[\\d.]{1,3}0*$)\\d{0,1}\\.\\d{0,1}0*$)';
const decimal = (number, string) => ({
  anyOf: [
    { type: 'number', ...number },
    { type: 'string', ...string },
  ],
});
const json = {
  type: 'string',
  contentMediaType: 'application/json',
  contentSchema: { type: 'array', items: { type: 'integer' } },
};

test.each([
  ['a bounded Decimal', decimal({ minimum: 100, maximum: 200 }), z.int().min(100).max(200)],
  ['a Decimal of two digits', decimal({}, { pattern: DIGITS }), z.number().lt(10).multipleOf(0.1)],
  ['UUID1', text('uuid1'), z.uuid({ version: 'v1' })],
  ['UUID7', text('uuid7'), z.uuidv7()],
  ['Base64Str', { ...text('base64'), minLength: 12 }, z.base64().min(16)],
  ['Base64UrlStr', text('base64url'), z.base64url().and(z.base64())],
  ['IPvAnyNetwork', text('ipvanynetwork'), z.cidrv4().refine((network) => network.split(/[./]/)[3] % 16 === 0)],
  ['IPv6Network', text('ipv6network'), z.cidrv6()],
  ['Json[list[int]]', json, z.string().refine((value) => /^\[[\d,]*\]$/.test(value))],
])('%s gets its kind of value, whatever a model answers', (_, field, model) => {
  passing([...valuesOf(field), ...valuesOf(field, { x: 'no such value' })], model);
});

test('a Decimal that a model writes as text keeps its value, within the bounds', () => {
  const field = decimal({ maximum: 200 });
  expect([valuesOf(field, { x: '19.99' })[0], valuesOf(field, { x: '250' })[0]]).toEqual([19.99, 200]);
});

test("only Pydantic's maps are keyed by numbers", () => {
  const map = { type: 'object', minProperties: 2, additionalProperties: { type: 'string' } };
  passing(valuesOf(map).flatMap(Object.keys), z.string().regex(/^\d+$/));
  const other = loadSchema(map).fill({ random: new Random(1), now: NOW, locale: 'en' });
  passing(Object.keys(other), z.string().regex(/^[a-z]/));
});

test.each(['jwt', 'emoji', 'iban', 'creditCard', 'base64url', 'cidrv6', 'e164', 'ulid', 'mac'])(
  "Zod's %s passes Zod",
  (name) => {
    const schema = loadSchema(z[name]());
    passing(
      [1, 2, 3].map((seed) => schema.fill({ random: new Random(seed), now: NOW, locale: 'en' })),
      z[name](),
    );
  },
);
