import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { fixture } from '../../../../test/support/files.js';
import { answering, generated, object, suiteOf } from '../../../../test/support/jobs.js';
import { loadSuite } from '../../../app/load-suite.js';
import { leavesOf } from '../../../base/json.js';
import { TOOL_PATTERNS } from '../labels.js';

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

test("a call's free-text argument is the one that the model wrote into the payload", async () => {
  const note = { type: 'string' };
  const suite = suiteOf(
    {
      input: object({ user_message: { type: 'string' }, weight: { type: 'integer' }, note }),
      specs: [{ id: 'ship', text: 'Light parcels ship.', rule: { expect: { ship_allowed: 'weight < 20' } } }],
      generate: { accuracy: { tools: 'tools.json', patterns: ['single_call'] } },
    },
    { 'tools.json': [{ name: 'ship_parcel', inputSchema: object({ note }) }] },
  );
  const { cases } = await generated(suite, (await answering({ note: 'Leave it at the gate' })).options);
  expect(cases.map(({ input, expected }) => [input.note, expected.tools[0].arguments.note])).toEqual([
    ['Leave it at the gate', 'Leave it at the gate'],
  ]);
});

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
  const server = await answering({ message: 'Find the orders of me@example.com, please.' }, 'openai', () => ({
    asks_to: 'find orders',
  }));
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

/** One case, from a model that writes `words` around the values that it is given, and reads them as told. */
async function invitation(pattern, words, read) {
  let date = null;
  const write = ({ prompt }) => {
    date = /- date: ([\d-]+)/.exec(prompt)?.[1] ?? null;
    return { message: words.replace('ID', /COL-\d+/.exec(prompt)?.[0]) };
  };
  const server = await answering(write, 'openai', () => ({
    asks_to: 'send invite',
    'send_invite.date': date,
    ...read,
  }));
  return (await generated(withTools([SEND], { patterns: [pattern], count: 1 }), server.options)).cases[0];
}

test("a model's request is kept as it was written, with its date in any words", async () => {
  const { input, expected } = await invitation('single_call', 'Invite ID for that Thursday, thanks.');
  expect(input.user_message).toBe(`Invite ${expected.tools[0].arguments.colleague_id} for that Thursday, thanks.`);
});

test.each([
  ['single_call', 'Please invite Jane Smith.', {}, /does not give the colleague id letter for letter/],
  ['single_call', 'Invite ID for tomorrow.', { 'send_invite.date': '2026-06-16' }, /reads as send_invite.date/],
  ['single_call', 'Thanks from ID!', { asks_to: 'none of these' }, /does not ask to send invite/],
  ['missing_argument', 'Send an invite to the boss.', { gives_it: 'yes' }, /gives the colleague id/],
])('a %s message is replaced: %s', async (pattern, words, read, flag) => {
  expect((await invitation(pattern, words, read)).provenance.flags).toEqual([expect.stringMatching(flag)]);
});

test("arguments look like the real thing, and a model's own words fill those that are free", async () => {
  const owner = { ...text, description: 'Account that holds the repository' };
  const issue = { name: 'create_issue', inputSchema: object({ owner, repo: text, title: text }) };
  const suite = await withTools([issue], { patterns: ['single_call'], count: 1 });
  expect((await generated(suite)).cases[0].input.user_message).toMatch(
    /^Hello, I would like to create an issue\. The owner is [a-z\d-]+, the repo is [a-z-]+, and/,
  );
  const write = ({ prompt }) => ({
    'create_issue.title': 'Login times out',
    message: `File "Login times out" in ${[...prompt.matchAll(/: ([a-z\d-]+)\\n/g)].map(([, name]) => name).join('/')}`,
  });
  const server = await answering(write, 'openai', () => ({ asks_to: 'create issue' }));
  const [{ expected, provenance }] = (await generated(suite, server.options)).cases;
  expect([expected.tools[0].arguments.title, provenance.flags]).toEqual(['Login times out', undefined]);
});

test('a read-only property is no argument, an update changes something, and each argument goes missing in turn', async () => {
  const text = { type: 'string' };
  const own = [
    {
      name: 'create_pet',
      inputSchema: object({
        id: { ...text, readOnly: true },
        name: text,
        born: { ...text, format: 'date' },
        title: text,
      }),
    },
    { name: 'update_pet', inputSchema: object({ pet_id: text, name: text }, ['name']) },
  ];
  const { cases } = await generated(withTools(own, { patterns: ['single_call', 'missing_argument'], count: 20 }));
  const keysOf = (tool) =>
    new Set(
      cases
        .flatMap(({ expected }) => expected.tools.filter(({ name }) => name === tool))
        .map((call) => Object.keys(call.arguments).sort().join()),
    );
  expect([keysOf('create_pet'), keysOf('update_pet')]).toEqual([
    new Set(['born,name,title']),
    new Set(['name,pet_id']),
  ]);
  expect(cases.map(({ labels }) => labels.target)).toEqual(
    expect.arrayContaining(['create_pet, without name', 'create_pet, without born']),
  );
  expect(cases.map(({ labels }) => labels.target)).not.toContain('create_pet, without title');
});

test("an operation's parameter is an argument, though the record's id is read-only", async () => {
  const Id = { type: 'integer', minimum: 1, readOnly: true };
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { $ref: '#/components/schemas/Id' } }];
  const requestBody = { content: { 'application/json': { schema: object({ id: Id, name: { type: 'string' } }) } } };
  const item = { parameters, put: { operationId: 'savePet', requestBody }, delete: { operationId: 'dropPet' } };
  const api = { openapi: '3.0.3', paths: { '/pets/{id}': item }, components: { schemas: { Id } } };
  const { cases } = await generated(withTools(api, { patterns: ['single_call'], count: 2 }));
  expect(cases.map(({ expected }) => Object.keys(expected.tools[0].arguments).sort())).toEqual([
    ['id', 'name'],
    ['id'],
  ]);
});

test('an argument follows its description, and the message gives its unit', async () => {
  const text = (description) => ({ type: 'string', description });
  const inputSchema = object({
    amount: { type: 'integer', description: 'Amount in cents' },
    origin: text('IATA code'),
    to: text('E.164 phone number'),
    email: text('Used if there is no E.164 number'),
  });
  const { cases } = await generated(withTools([{ name: 'pay_fare', inputSchema }], { patterns: ['single_call'] }));
  const [{ input, expected }] = cases;
  const { amount, origin, to, email } = expected.tools[0].arguments;
  expect(input.user_message).toContain(`amount in cents is ${amount}`);
  expect(`${origin} ${to} ${email}`).toMatch(/^[A-Z]{3} \+\d+ \S+@/);
});
