import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { fixture } from '../../../../test/support/files.js';
import { answering, generated, object, suiteOf } from '../../../../test/support/jobs.js';
import { leavesOf } from '../../../core/json.js';
import { TOOL_PATTERNS } from '../../../core/labels.js';
import { loadSuite } from '../../../suite/load-suite.js';

const { tools } = JSON.parse(readFileSync(fixture('shop/tools.json'), 'utf8'));
const withTools = (content, settings = {}) =>
  suiteOf({ generate: { accuracy: { tools: 'tools.json', ...settings } } }, { 'tools.json': content });

test.each(['none', 'a model that writes nonsense'])(
  'the shop, with %s: every pattern and tool, valid and traceable',
  async (model) => {
    const options = model === 'none' ? {} : (await answering({})).options;
    const { cases, failures } = await generated(loadSuite(fixture('shop')), { ...options, kinds: ['accuracy'] });
    expect([cases.length, failures]).toEqual([30, []]);
    expect(new Set(cases.map(({ labels }) => labels.pattern))).toEqual(new Set(TOOL_PATTERNS));
    expect(new Set(cases.flatMap(({ expected }) => expected.tools.map(({ name }) => name)))).toEqual(
      new Set(tools.map(({ name }) => name)),
    );

    const ajv = addFormats(new Ajv({ strict: false }));
    for (const { input, context, expected, facts, labels } of cases) {
      let known = JSON.stringify([input, context]);
      for (const { name, arguments: values, result, chained = [] } of expected.tools) {
        expect(ajv.validate(tools.find((tool) => tool.name === name).inputSchema, values)).toBe(true);
        expect(leavesOf(values).filter(([, value]) => !known.includes(String(value)))).toEqual([]);
        expect(chained.filter((key) => input.user_message.includes(values[key]))).toEqual([]);
        if (name === 'refund_order') {
          expect([expected.fields.action, values]).toEqual([
            'refund',
            {
              order_id: input.order_id,
              amount: expected.fields.amount,
              reason: facts.damaged ? 'damaged' : 'unwanted',
            },
          ]);
        }
        known += JSON.stringify(result);
      }
      if (labels.pattern === 'forbidden_call' && labels.target === 'refund_order') {
        expect(expected.fields.action).not.toBe('refund');
      }
      if (labels.target === 'find_orders, without email') expect(input.user_message).not.toContain('@');
    }
  },
);

const city = object({ city: { type: 'string' } });
const operation = { operationId: 'get_weather', parameters: [{ $ref: '#/components/parameters/City' }] };

test.each([
  ['OpenAI chat', [{ type: 'function', function: { name: 'get_weather', parameters: city } }]],
  ['OpenAI responses', [{ type: 'function', name: 'get_weather', parameters: city }]],
  ['Anthropic', [{ name: 'get_weather', input_schema: city }]],
  ['MCP', { result: { tools: [{ name: 'get_weather', inputSchema: city }] } }],
  [
    'OpenAPI',
    {
      openapi: '3.0.0',
      paths: { '/weather/{city}': { get: operation } },
      components: {
        parameters: {
          City: { name: 'city', in: 'path', required: true, schema: { $ref: '#/components/schemas/Name' } },
        },
        schemas: { Name: { type: 'string' } },
      },
    },
  ],
])('%s definitions are read', async (_, content) => {
  const { cases } = await generated(withTools(content, { count: 1 }));
  expect(cases[0].expected.tools).toEqual([{ name: 'get_weather', arguments: { city: expect.any(String) } }]);
});

test("an operation's parameters and body stand side by side, and a tool may take nothing", async () => {
  const post = {
    parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }],
    requestBody: { content: { 'application/json': { schema: { ...city, additionalProperties: false } } } },
  };
  const { cases } = await generated(
    withTools(
      { openapi: '3.1.0', paths: { '/trips/{id}': { post }, '/time': { get: {} } } },
      { patterns: ['single_call'] },
    ),
  );
  expect(
    cases.map(
      ({
        expected: {
          tools: [call],
        },
      }) => [call.name, Object.keys(call.arguments)],
    ),
  ).toEqual([
    ['post_trips_id', ['id', 'city']],
    ['get_time', []],
  ]);
});

test('a broken tool or file is named, and the rest go on', async () => {
  const content = [
    { name: 'bad', input_schema: { type: 'strng' } },
    { name: 'get_weather', input_schema: city },
  ];
  const suite = suiteOf(
    { generate: { accuracy: { tools: ['tools.json', 'cut.json'], count: 1 } } },
    { 'tools.json': content, 'cut.json': '[{"name": ' },
  );
  const { cases, warnings } = await generated(suite);
  expect(cases[0].expected.tools[0].name).toBe('get_weather');
  expect(warnings.filter((warning) => warning.startsWith('Skipped'))).toEqual([
    expect.stringMatching(/the tool bad: .*tools\.json:\d+/),
    expect.stringMatching(/cut\.json:1.*invalid JSON/),
  ]);
});

test('a model that supplies the missing argument is overruled', async () => {
  const server = await answering({ message: 'Find the orders of me@example.com, please.' });
  const { cases } = await generated(withTools(tools.slice(0, 1), { patterns: ['missing_argument'] }), server.options);
  expect([cases[0].input.user_message, cases[0].provenance.flags]).toEqual([
    'Hello, I would like to find the orders.',
    ['the message has a value that no expected call has'],
  ]);
});

const text = { type: 'string' };
const SEND = { name: 'send_invite', input_schema: object({ colleague_id: text, date: { ...text, format: 'date' } }) };

test.each([
  ['no output schema', {}, 'colleague_id'],
  ['a result with a plain id', { outputSchema: object({ id: text }) }, 'id'],
])('a chain is found with %s, and its date lies ahead', async (_, output, key) => {
  const find = { name: 'findColleague', inputSchema: object({ name: text }), ...output };
  const { cases } = await generated(withTools([find, SEND], { patterns: ['chain'] }));
  const [first, second] = cases[0].expected.tools;
  expect([first.name, first.result[key], second.chained]).toEqual([
    'findColleague',
    second.arguments.colleague_id,
    ['colleague_id'],
  ]);
  expect(second.arguments.date > '2026-06-15').toBe(true);
  expect(cases[0].input.user_message).toBe(
    `Hello, I would like to send an invite. The colleague name is ${first.arguments.name} and the date is ${second.arguments.date}.`,
  );
});

test.each([
  ['single_call', 'Please send the invite to Jane Smith.', /a value that no expected call has/],
  ['single_call', 'Hi there, and thanks for everything!', /does not ask for what the tool does/],
  ['missing_argument', 'Send an invite. I have no colleague id in mind.', /argument that it should leave out/],
])('a %s message is replaced: %s', async (pattern, message, flag) => {
  const server = await answering({ message });
  const { cases } = await generated(withTools([SEND], { patterns: [pattern], count: 1 }), server.options);
  expect(cases[0].provenance.flags).toEqual([expect.stringMatching(flag)]);
});
