import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { folderWith } from '../../test/support/files.js';
import { NOW, object } from '../../test/support/jobs.js';
import { Random } from '../base/random.js';
import { accepts } from './accepts.js';
import { inferSchema } from './infer.js';
import { loadSchema } from './source.js';

const fill = (schema, seed, options = {}) =>
  schema.fill({ random: new Random(seed), now: NOW, locale: 'en', ...options });
const samples = (source, count = 30, options = {}) => {
  const schema = loadSchema(source);
  return Array.from({ length: count }, (_, seed) => fill(schema, seed, options));
};
const stockAjv = (schema) =>
  new Ajv2020({ strict: false, validateFormats: false, multipleOfPrecision: 9 }).compile(schema);

describe('keywords', () => {
  const integer = { type: 'integer' };
  test.each(
    Object.entries({
      'a root that is a list': { type: 'array', items: integer, minItems: 2 },
      'a tuple': { type: 'array', prefixItems: [integer, { const: 'x' }], items: false, minItems: 2 },
      contains: { type: 'array', items: integer, contains: { minimum: 5000 }, minContains: 2, maxContains: 2 },
      'many unique numbers': {
        type: 'array',
        uniqueItems: true,
        minItems: 20,
        items: { ...integer, minimum: 1, maximum: 20 },
      },
      'many unique texts': { type: 'array', uniqueItems: true, minItems: 300, items: { type: 'string' } },
      'two steps': { type: 'number', allOf: [{ multipleOf: 0.4 }, { multipleOf: 0.3 }], exclusiveMinimum: 0 },
      'a narrow range': { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 0.001 },
      not: { type: 'string', enum: ['a', 'b', 'c'], not: { enum: ['a', 'c'] } },
      'overlapping oneOf': {
        oneOf: [
          { ...integer, multipleOf: 5 },
          { ...integer, multipleOf: 3 },
        ],
      },
      'oneOf of open objects': {
        oneOf: [
          { type: 'object', properties: { a: integer } },
          { type: 'object', properties: { b: integer } },
        ],
      },
      dependencies: {
        ...object({ a: integer, b: integer, c: integer }, ['a', 'b', 'c']),
        dependentRequired: { a: ['b'] },
        dependentSchemas: { b: { required: ['c'] } },
      },
      'a map with named keys': {
        type: 'object',
        propertyNames: { pattern: '^[A-Z]{3}$' },
        additionalProperties: integer,
        minProperties: 2,
      },
      patternProperties: {
        type: 'object',
        patternProperties: { '^x-\\d+$': integer },
        additionalProperties: false,
        minProperties: 1,
      },
      unevaluatedProperties: {
        allOf: [object({ a: integer })],
        properties: { b: integer },
        unevaluatedProperties: false,
      },
      lookaheads: { type: 'string', pattern: '^(?=.*[A-Z])(?=.*\\d)(?=.*[!@#]).{8,12}$' },
      'a backreference': { type: 'string', pattern: '^([a-z]{3})-\\1$' },
      'another script': { type: 'string', pattern: '^[\\u4e00-\\u9fa5]{2,4}\\p{Lu}$' },
      'two patterns': { type: 'string', allOf: [{ pattern: '^ab' }, { pattern: 'yz$' }] },
      'a costly pattern': { type: 'string', pattern: '^(\\w+\\s?)*$', minLength: 40 },
      'a mixed enum': { enum: [1, 'one', null, { a: 1 }, [1]] },
      'many conditions': {
        ...object(Object.fromEntries(Array.from({ length: 25 }, (_, n) => [`k${n}`, { enum: ['a', 'b'] }]))),
        allOf: Array.from({ length: 25 }, (_, n) => ({
          if: { properties: { [`k${n}`]: { const: 'a' } } },
          then: { required: [`v${n}`] },
        })),
      },
    }),
  )('%s gives payloads that stock Ajv accepts', (_, schema) => {
    const isValid = stockAjv(schema);
    expect(samples(schema, 12).filter((payload) => !isValid(payload))).toEqual([]);
  });

  test("draft 4's forms keep their meaning", () => {
    const pair = {
      type: 'array',
      items: [{ type: 'integer', minimum: 1, maximum: 3, exclusiveMinimum: true, exclusiveMaximum: true }],
      additionalItems: false,
      minItems: 1,
    };
    expect(
      samples(
        { id: 'http://example.com/a#', definitions: { pair }, ...object({ pair: { $ref: '#/definitions/pair' } }) },
        3,
      ),
    ).toEqual(Array(3).fill({ pair: [2] }));
  });

  test('an object may have thousands of properties', () => {
    const source = object(Object.fromEntries(Array.from({ length: 6000 }, (_, n) => [`k${n}`, { type: 'integer' }])));
    expect(Object.keys(samples(source, 1)[0])).toHaveLength(6000);
  });

  test('any property name works', () => {
    const source = JSON.parse(
      '{"required": ["__proto__", "constructor", "名前"], "additionalProperties": false, "properties": {"__proto__": {"const": 1}, "constructor": {"const": 2}, "名前": {"const": 3}}}',
    );
    expect(JSON.stringify(samples(source, 1)[0])).toBe('{"__proto__":1,"constructor":2,"名前":3}');
    expect(loadSchema(source).validate(JSON.parse('{"__proto__":9,"constructor":2,"名前":3}'))).toMatch(
      /__proto__ must be one of/,
    );
  });

  test('a discriminator names each branch', () => {
    const pet = (key) => object({ kind: { type: 'string' }, [key]: { const: true } });
    const source = {
      oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }],
      discriminator: { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } },
      $defs: { Cat: pet('purrs'), Dog: pet('barks') },
    };
    expect(new Set(samples(source).map((payload) => JSON.stringify(payload)))).toEqual(
      new Set(['{"kind":"cat","purrs":true}', '{"kind":"Dog","barks":true}']),
    );
  });

  test('a discriminator on a parent names each of the schemas that extend it', () => {
    const pet = (key) => ({ allOf: [{ $ref: '#/$defs/Pet' }, object({ [key]: { const: true } })] });
    const discriminator = { propertyName: 'kind', mapping: { cat: '#/$defs/Cat' } };
    const $defs = {
      Pet: { ...object({ kind: { type: 'string' } }), discriminator },
      Cat: pet('purrs'),
      Dog: { $ref: '#/$defs/Pet', ...object({ barks: { const: true } }) },
    };
    const all = samples({ ...object({ any: { $ref: '#/$defs/Pet' }, cat: { $ref: '#/$defs/Cat' } }), $defs });
    const kindsOf = (key) => new Set(all.map((one) => `${one[key].kind} ${one[key].purrs} ${one[key].barks}`));
    expect(kindsOf('any')).toEqual(new Set(['cat true undefined', 'Dog undefined true']));
    expect(kindsOf('cat')).toEqual(new Set(['cat true undefined']));
  });
});

describe('generated schemas', () => {
  const key = fc.constantFrom('a', 'b', 'c');
  const small = fc.integer({ min: 0, max: 4 });
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.record(
        {
          type: fc.constantFrom('integer', 'number'),
          minimum: small,
          exclusiveMaximum: small.map((n) => n * 3),
          multipleOf: fc.constantFrom(0.5, 2),
        },
        { requiredKeys: ['type'] },
      ),
      fc.record(
        {
          type: fc.constantFrom('string', ['string', 'null']),
          minLength: small,
          maxLength: small.map((n) => n * 2),
          pattern: fc.constantFrom('^a', '^\\d+$'),
        },
        { requiredKeys: ['type'] },
      ),
      fc.record({ enum: fc.subarray([0, 2, 'a', null, true], { minLength: 1 }) }),
      fc.record(
        { type: fc.constant('array'), items: tie('schema'), minItems: small, uniqueItems: fc.boolean() },
        { requiredKeys: ['type'] },
      ),
      fc.record(
        {
          type: fc.constant('object'),
          properties: fc.dictionary(key, tie('schema'), { noNullPrototype: true }),
          required: fc.uniqueArray(key),
          additionalProperties: fc.boolean(),
        },
        { requiredKeys: ['type'] },
      ),
      fc
        .tuple(fc.constantFrom('anyOf', 'oneOf', 'allOf'), tie('schema'), tie('schema'))
        .map(([keyword, ...parts]) => ({ [keyword]: parts })),
      fc.record({ not: tie('schema') }),
      fc.record({ if: tie('schema'), then: tie('schema'), else: tie('schema') }),
    ),
  }));
  const probes = [
    0,
    1,
    2,
    2.5,
    6,
    'a',
    '12',
    'abcde',
    '',
    null,
    true,
    [],
    [0, 2],
    ['a', 'a'],
    {},
    { a: 2 },
    { a: 'a', b: 0, c: null },
  ];

  test('a payload is valid, and is found whenever a probe shows that one exists', () => {
    const property = fc.property(schema, (source) => {
      const [isValid, loaded] = [stockAjv(source), loadSchema(source)];
      expect(probes.map((probe) => accepts(loaded.node, probe))).toEqual(probes.map((probe) => isValid(probe)));
      if (probes.some((probe) => isValid(probe))) expect(isValid(fill(loaded, 1))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('values', () => {
  const text = { type: 'string' };
  test('follow names, examples, the locale and "now"', () => {
    const source = object({
      email: text,
      plan: { ...text, examples: ['Pro'] },
      postcode: text,
      birth_date: { ...text, format: 'date' },
      created_at: { ...text, format: 'date-time' },
    });
    const payloads = samples(source, 20, { locale: 'de-DE' });
    expect(payloads.every(({ email, postcode }) => /@example\./.test(email) && /^\d{5}$/.test(postcode))).toBe(true);
    expect(
      payloads.every(({ birth_date, created_at }) => birth_date < '2008' && created_at < NOW && created_at > '2026-04'),
    ).toBe(true);
    expect(payloads.filter(({ plan }) => plan === 'Pro').length).toBeGreaterThan(8);
  });

  test('a wish is kept where it fits, and repaired where it does not', () => {
    const source = object({
      n: { type: 'integer', maximum: 7 },
      code: { ...text, pattern: '^[A-Z]{3}$' },
      note: { ...text, maxLength: 12 },
      tags: { type: 'array', uniqueItems: true, items: { enum: ['a', 'b'] } },
    });
    const wish = { n: 99, code: 'eur', note: 'Short one. And more.', tags: ['a', 'a', 'a'] };
    expect(samples(source, 1, { wish })).toEqual([{ n: 7, code: 'EUR', note: 'Short one.', tags: ['a', 'b'] }]);
  });
});

describe('faults', () => {
  test.each([
    [object({ n: { type: 'integer', minimum: 5, maximum: 3 } }), /properties\.n: the field n .*minimum 5, maximum 3/],
    [object({ s: { type: 'string', pattern: '^\\d{5}$', maxLength: 3 } }), /field s .*maxLength 3, pattern/],
    [object({ s: { allOf: [{ type: 'string' }, { type: 'integer' }] } }), /field s .*type string, type integer/],
    [{ type: 'object', required: ['a'], additionalProperties: false }, /field a .*"required".*additionalProperties/],
    [object({ next: { $ref: '#' } }), /contain itself without end/],
    [{ $ref: '#/$defs/a', $defs: { a: { allOf: [{ $ref: '#/$defs/a' }] } } }, /\$defs\.a: \$ref leads back/],
    [false, /allows no value/],
    [{ type: 'string', pattern: '^(a+)+b$', minLength: 60, not: { pattern: 'b' } }, /backtracks past the limit/],
    [
      {
        $ref: '#/$defs/0',
        $defs: Object.fromEntries(
          Array.from({ length: 40 }, (_, n) => [
            n,
            n < 39 ? { anyOf: Array(2).fill({ $ref: `#/$defs/${n + 1}` }) } : {},
          ]),
        ),
      },
      /limit of 50000 subschemas/,
    ],
    [object({ s: { type: 'strng' } }), /properties\.s\.type: unknown type "strng"; try "string"/],
    [object({ s: { type: 'string', required: true } }), /required: must be a list of property names/],
    [object({ s: { pattern: '(' } }), /properties\.s\.pattern: Invalid regular expression/],
    [{ $ref: '#/$defs/ordr', $defs: { order: {} } }, /points at nothing; try "order"/],
    [{ $ref: 'https://example.com/order.json' }, /remote reference, and Casewright never fetches/],
    [{ type: 'string', minLength: 1e9 }, /limit of 1000000 characters/],
    [{ type: 'array', minItems: 1e9 }, /limit of 200000 values/],
  ])('fault %# is refused with its place', (source, message) => {
    expect(() => samples(source, 1)).toThrow(message);
  });
});

describe('sources', () => {
  const order = object({ sku: { const: 'A' } });
  const operation = (operationId, schema) => ({
    post: { operationId, requestBody: { content: { 'application/json': { schema } } } },
  });
  const files = {
    'main.json': { $ref: 'parts/order.yaml#/order' },
    'parts/order.yaml': "order: { $ref: '../plain.json' }",
    'plain.json': order,
    'api.json': {
      openapi: '3.0.3',
      paths: {
        '/orders': operation('createOrder', { $ref: '#/components/schemas/Order' }),
        '/x': operation('other', {}),
      },
      components: { schemas: { Order: order } },
    },
    'openai.json': { type: 'function', function: { name: 'buy', parameters: order } },
    'anthropic.json': [{ name: 'buy', input_schema: order }],
    'mcp.json': {
      result: {
        tools: [
          { name: 'other', inputSchema: {} },
          { name: 'shop.buy', inputSchema: order },
        ],
      },
    },
  };

  test.each([
    'main.json',
    'api.json#createOrder',
    'api.json#POST /orders',
    'api.json#/components/schemas/Order',
    'openai.json',
    'anthropic.json',
    'mcp.json#shop.buy',
  ])('%s', (name) => {
    expect(samples(join(folderWith(files), name), 1)).toEqual([{ sku: 'A' }]);
  });

  test('a document with several schemas asks which', () => {
    expect(() => loadSchema(join(folderWith(files), 'api.json'))).toThrow(/add #NAME .* createOrder, other/);
  });

  test('a Zod schema, with its annotations', () => {
    const source = z.object({
      email: z.email(),
      id: z.uuid(),
      at: z.iso.datetime(),
      count: z.int().min(2),
      tier: z.enum(['a', 'b']).meta({ 'x-casewright-is-session-wide': true }),
    });
    expect(samples(source).every((payload) => source.safeParse(payload).success)).toBe(true);
    expect(loadSchema(source).root.member('tier').is('session-wide')).toBe(true);
  });

  test('an inferred schema accepts its samples, and keeps the form of ids', () => {
    const given = [
      { id: 'ORD-123456', total: 5, note: null, items: [{ n: 1 }] },
      { id: 'ORD-654321', total: 7.5, items: [] },
    ];
    const source = inferSchema(given);
    expect(given.map((sample) => loadSchema(source).validate(sample))).toEqual([undefined, undefined]);
    expect(source).toMatchObject({
      required: ['id', 'total', 'items'],
      properties: { id: { pattern: '^ORD-[0-9]{6}$' }, total: { type: 'number' } },
    });
  });
});
