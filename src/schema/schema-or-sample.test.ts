import { expect, test } from 'vitest';
import type { Json } from '../base/json.js';
import { documentOf } from '../files/read-document.js';
import { inferSchema, sampleIn } from './infer.js';
import { isSchemaLike } from './schema-or-sample.js';

const parameters = { type: 'object', properties: { city: { type: 'string' } } };
const tools = [{ type: 'function', function: { name: 'weather', parameters } }];
const isSchema = (value: unknown): boolean => isSchemaLike({ document: documentOf(value as Json, 'x'), path: [] });

test.for([
  parameters,
  { properties: { a: { type: 'strng' }, b: {} }, required: ['a'] },
  { propertes: {}, type: 'object' },
  { $id: 'x', definitions: {}, properties: { a: { enum: [1] } }, 'x-own': 1 },
  { type: 'string', minLength: 1 },
  { tools },
  { jsonrpc: '2.0', id: 1, result: { tools: [{ name: 'weather', inputSchema: parameters }] } },
  { name: 'weather', parameters },
])('%j is a schema', (value) => expect(isSchema(value)).toBe(true));

test.for([
  { model: 'm', messages: [{ role: 'user', content: 'Hi' }], tools },
  { message: 'Hi', properties: { plan: { name: 'pro' } } },
  { properties: { plan: { name: 'pro' } } },
  { message: 'Hi', properties: {} },
  { name: 'book_table', parameters: { guests: 2 } },
  { type: 'order', description: 'Late.' },
  { type: 'string', text: 'Hi' },
])('%j is a payload', (value) => expect(isSchema(value)).toBe(false));

test('an amount that is written with decimals is no integer', () => {
  expect(inferSchema([sampleIn('{"total": 50.00, "count": 2, "note": "5.0", "all": [1.0]}')]).properties).toMatchObject(
    {
      total: { type: 'number' },
      count: { type: 'integer' },
      note: { examples: ['5.0'] },
      all: { items: { type: 'number' } },
    },
  );
});
