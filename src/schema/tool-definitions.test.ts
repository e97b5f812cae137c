import { expect, test } from 'vitest';
import { documentOf } from '../files/read-document.js';
import { Schema } from './schema.js';
import { toolsAt } from './tool-definitions.js';

const toolsIn = (value) => toolsAt({ document: documentOf(value, 'tools'), path: [] });
const name = 'book';
const schema = {
  type: 'object',
  required: ['seat_rows'],
  properties: { seat_rows: { type: 'array', minItems: 2, items: { type: 'integer', enum: [1, 2] } } },
};
const gemini = (count) => ({
  type: 'OBJECT',
  required: ['seat_rows'],
  properties: { seat_rows: { type: 'ARRAY', ...count, items: { type: 'INTEGER', format: 'enum', enum: ['1', '2'] } } },
});

test.each([
  ['OpenAI', [{ type: 'function', function: { name, parameters: schema } }]],
  ['Anthropic', { tools: [{ name, input_schema: schema }] }],
  ['an MCP reply', { result: { tools: [{ name, inputSchema: schema }] } }],
  [
    'Gemini',
    { tools: [{ googleSearch: {} }, { functionDeclarations: [{ name, parameters: gemini({ minItems: '2' }) }] }] },
  ],
  ['Gemini, with JSON Schema', { functionDeclarations: [{ name, parametersJsonSchema: schema }] }],
  ["Gemini's Python SDK", [{ function_declarations: [{ name, parameters: gemini({ min_items: 2, title: null }) }] }]],
  ['one Gemini declaration', { name, parameters: gemini({ minItems: '2' }) }],
  [
    'Gemini, with a reference',
    { functionDeclarations: [{ name, parameters: { ref: '#/defs/a', defs: { a: gemini({ minItems: '2' }) } } }] },
  ],
  ['Bedrock', [{ toolSpec: { name, inputSchema: { json: schema } } }, { cachePoint: { type: 'default' } }]],
  [
    'a Bedrock request',
    { toolConfig: { tools: [{ toolSpec: { name, inputSchema: { json: schema } } }], toolChoice: { tool: { name } } } },
  ],
])('a tool from %s has its name and its arguments', (_, value) => {
  const tools = toolsIn(value);
  expect(tools.map((tool) => tool.name)).toEqual([name]);
  const { validate } = new Schema(tools[0].input);
  const payloads = [{ seat_rows: [1, 2] }, { seat_rows: [1] }, { seat_rows: [1, 3] }, {}];
  expect(payloads.map((payload) => validate(payload) === undefined)).toEqual([true, false, false, false]);
});

test("a fault in Gemini's schema is named where it was written", () => {
  const [{ input }] = toolsIn({ functionDeclarations: [{ name, parameters: { type: 'TEXT' } }] });
  expect(() => new Schema(input)).toThrow('tools: functionDeclarations[0].parameters.type: unknown type');
});

test('a definition keeps its hint or its method', () => {
  expect(toolsIn([{ name, annotations: { readOnlyHint: false } }, { name }])).toMatchObject([
    { readOnlyHint: false },
    { readOnlyHint: undefined },
  ]);
  expect(toolsIn({ openapi: '3.0.0', paths: { '/a': { get: {}, delete: {} } } })).toMatchObject([
    { method: 'GET' },
    { method: 'DELETE' },
  ]);
});
