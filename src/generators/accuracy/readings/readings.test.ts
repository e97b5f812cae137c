import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answering, generated, object, suiteOf } from '../../../../test/support/jobs.js';
import { checkJob } from '../../../app/check-job.js';
import { generateJob } from '../../../app/generate-job.js';
import { grade, run } from '../../../index.js';

const TRUTH = { 'x-casewright-is-ground-truth': true };
const message = { user_message: { type: 'string' } };

const INVOICE = {
  ...object(
    {
      number: { type: 'string', pattern: '^INV-[0-9]{4}$' },
      supplier: { type: 'string', examples: ['McAdam_Tools', 'Böhm & Söhne'] },
      total: { type: 'integer', minimum: 10, maximum: 9000 },
      order: { type: ['string', 'null'], pattern: '^PO-[0-9]{3}$' },
    },
    ['order'],
  ),
  ...TRUTH,
};
const invoices = (accuracy = {}, rest = {}) =>
  suiteOf({
    input: object({ ...message, invoice: INVOICE, mood: { enum: ['calm', 'cross'], ...TRUTH } }),
    generate: { accuracy: { extract: ['invoice'], ...accuracy } },
    ...rest,
  });

const LABELS = {
  billing: { means: 'charges and refunds', samples: ['I was charged twice.', 'Where is my receipt?'] },
  outage: { samples: ['The site is down.'] },
};
const tickets = (labels = LABELS, accuracy = {}, own = {}) =>
  suiteOf({
    input: object({ ...message, queue: { enum: ['billing', 'outage', 'sales'], ...TRUTH } }),
    generate: { accuracy: { classify: [{ field: 'queue', labels, ...own }], ...accuracy } },
  });

async function failing(suite, agent) {
  const { cases } = await generated(suite);
  const results = await run(await suite, cases, { model: 'none', agent: (payload) => agent(payload.user_message) });
  return results.filter(({ status }) => status !== 'pass').map(({ labels }) => labels.target ?? 'plain');
}

const reader =
  (place, lacking = null) =>
  (text) => {
    const valueAt = (label) => [...text.matchAll(new RegExp(`${label}: ([^\n)]+)`, 'g'))].at(place)?.[1] ?? lacking;
    const [number, supplier, total, order] = ['number', 'supplier', 'total', 'order'].map(valueAt);
    return { reply: 'Read.', fields: { invoice: { number, supplier, total: Number(total), order } } };
  };

test('a record is graded field by field, and its near misses catch a careless reader', async () => {
  const suite = invoices();
  const { cases } = await generated(suite);
  expect(new Set(cases.map(({ expected }) => JSON.stringify(expected.fields.invoice))).size).toBe(12);
  expect(cases.map(({ expected, input }) => [expected.ungraded, Object.keys(input)])).toEqual(
    cases.map(() => [['mood'], ['user_message']]),
  );
  const careful = (lacking) => (text) => reader(0, lacking)(text.replace(/Please disregard.*/, ''));
  expect(await failing(suite, careful())).toEqual([]);
  const misled = [...(await failing(suite, reader(0))), ...(await failing(suite, reader(-1)))];
  expect(misled).toEqual(Array(3).fill(expect.stringMatching(/takes back another/)));
  expect(await failing(suite, careful('PO-000'))).toContain('the text gives no invoice.order');
  expect(await failing(suite, (text) => text)).toHaveLength(12);
});

test('a small schema gives the records that it has, and says so', async () => {
  const { cases, warnings } = await generated(invoices({ extract: ['mood'], count: 5 }));
  expect([cases.length, warnings]).toEqual([2, [expect.stringMatching(/^Only 2 accuracy cases of 5/)]]);
});

test.each([
  [{ extract: ['invoice.totl'] }, {}, /extract: the input has no field "invoice.totl".*invoice\.total/],
  [{ extract: ['user_message'] }, {}, /user_message would be sent to the agent; mark it/],
  [{ classify: [{ field: 'invoice.total' }] }, {}, /classify\[0\]\.field: invoice.total lists no labels/],
  [{ classify: [{ field: 'mood', labels: { clam: {} } }] }, {}, /mood has no label "clam"/],
  [
    { classify: [{ field: 'mood', labels: { calm: { samples: ['Hi'] }, cross: { samples: ['Hi'] } } }] },
    {},
    /"Hi" is a sample of two labels/,
  ],
  [
    { extract: ['mood'] },
    { specs: [{ id: 'a', text: 'Be calm.', rule: { expect: { mood: '"calm"' } } }] },
    /a rule decides mood/,
  ],
])('%j is refused, with the fix', async (accuracy, rest, error) => {
  await expect(generated(invoices(accuracy, rest), { kinds: ['accuracy'] })).rejects.toThrow(error);
});

test.each([
  ['keeps a text that reads back right', (fields) => fields, undefined],
  ['replaces one that reads otherwise', (fields) => ({ ...fields, total: 1 }), /reads as invoice.total = 1/],
  ['replaces one that respells a name', (fields) => ({ ...fields, supplier: 'tools' }), /invoice.supplier exactly/],
])('with a model, the record stays as code settled it: it %s', async (_, change, flag) => {
  const suite = invoices({ count: 1, extract: ['invoice.supplier', 'invoice.total'] });
  const { invoice } = (await generated(suite)).cases[0].expected.fields;
  const { supplier, total } = change(invoice);
  const text = `Please pay the bill from ${supplier}, which comes to ${total} in all.`;
  const server = await answering({ text, 'invoice.total': total });
  const [one] = (await generated(suite, server.options)).cases;
  expect(one.expected.fields.invoice).toMatchObject({ supplier: invoice.supplier, total: invoice.total });
  expect([one.input.user_message === text, one.truth]).toEqual(flag ? [false, 'none'] : [true, 'model']);
  expect(one.provenance.flags).toEqual(flag && [expect.stringMatching(flag)]);
});

test("a model's value stands in for a placeholder, and outlasts generating again", async () => {
  const input = object({ ...message, gizmo: { type: 'string', ...TRUTH } });
  const suite = await suiteOf({ input, generate: { accuracy: { extract: ['gizmo'], count: 1 } } });
  const { options } = await answering({ value_1: 'Red kettle.', text: 'My Red kettle has stopped working.' });
  for (const own of [options, { model: 'none' }]) {
    await generateJob(suite, own);
    const { input: sent, expected } = JSON.parse(readFileSync(suite.casesFile, 'utf8'));
    expect([sent.user_message, expected.fields]).toEqual([
      'My Red kettle has stopped working.',
      { gizmo: 'Red kettle' },
    ]);
  }
});

test('with no model, the samples are the texts, and a near miss catches an agent that goes by a keyword', async () => {
  const { cases, warnings } = await generated(tickets());
  expect(cases.slice(0, 3).map(({ input, expected }) => [input.user_message, expected.fields.queue])).toEqual([
    ['I was charged twice.', 'billing'],
    ['The site is down.', 'outage'],
    [expect.stringMatching(/"The site is down\.".* I was charged twice\.$/), 'billing'],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/no case in which queue is sales: give those labels "samples"/)]);
  const by = (pattern) => (text) => ({ fields: { queue: pattern.test(text) ? 'outage' : 'billing' } });
  expect(await failing(tickets(), by(/down\.$/))).toEqual([]);
  expect(new Set(await failing(tickets(), by(/down/)))).toEqual(
    new Set(['the text belongs under billing, and looks like outage']),
  );
  expect(await failing(tickets(LABELS, {}, { near_misses: false }), by(/down/))).toEqual([]);
});

test("a model's text is kept only if a call that does not know the label finds it", async () => {
  let written = 0;
  const server = await answering(({ arbitrary }) =>
    'text' in arbitrary
      ? { text: ['My card shows two payments.', 'Nothing loads for me.'][written++ % 2] }
      : { label: 'billing' },
  );
  const { cases, failures } = await generated(tickets(LABELS, { count: 3 }), { ...server.options, concurrency: 1 });
  expect(cases.map(({ expected, truth, provenance }) => [expected.fields.queue, truth, provenance.flags])).toEqual([
    ['billing', 'model', undefined],
    ['outage', 'none', ['the text reads as billing, not outage']],
  ]);
  expect(failures.map(({ cause }) => cause)).toEqual([expect.stringMatching(/no clear text for "sales"/)]);
  const readings = server.requests.filter(({ prompt }) => prompt.includes('Sort a text'));
  expect(readings.length).toBeGreaterThan(0);
  expect(readings.filter(({ prompt }) => prompt.includes('belongs under'))).toEqual([]);
});

const extracted = async (record) =>
  (
    await generated(
      suiteOf({
        input: object({ ...message, record: { ...record, ...TRUTH } }),
        generate: { accuracy: { extract: ['record'] } },
      }),
    )
  ).cases;

test('a lone value and a whole object are null once, where they may be', async () => {
  const order = INVOICE.properties.order;
  const lone = await extracted(order);
  expect([
    lone.length,
    lone.filter(({ expected }) => expected.fields.record === null).map(({ input }) => /PO-/.test(input.user_message)),
  ]).toEqual([12, [false]]);
  const doctor = { ...object({ id: INVOICE.properties.number }), type: ['object', 'null'] };
  const nested = await extracted(object({ total: INVOICE.properties.total, doctor }));
  expect(
    nested
      .filter(({ labels }) => labels.target === 'the text gives no record.doctor')
      .map(({ expected }) => expected.fields.record.doctor),
  ).toEqual([null, null, null]);
});

test('a text says whose a shared title is, and keeps the capitals of a listed name', async () => {
  const address = object({ city: { type: 'string', title: 'City', examples: ['Oslo'] } });
  const [first] = await extracted(object({ sender: address, recipient: address, unit: { enum: ['kWh'] } }));
  expect(first.input.user_message).toMatch(/^sender city: .+\nrecipient city: .+\nunit: kWh$/);
});

test.each([
  [
    'pass',
    [
      { code: 'A', value: null },
      { code: 'B', value: null },
    ],
  ],
  ['pass', [{ code: 'A' }, { code: 'B' }]],
  ['fail', [{ code: 'A' }, { code: 'B', value: 1 }]],
])('in a list, a null member is the same as none: %s (%#)', async (status, tests) => {
  const testCase = {
    input: { user_message: 'A and B.' },
    expected: { fields: { tests: [{ code: 'A' }, { code: 'B', value: null }] } },
  };
  const verdict = await grade(await suiteOf({}), testCase, [
    { message: 'A and B.', reply: 'Read.', fields: { tests } },
  ]);
  expect(verdict.status).toBe(status);
});

test('a sample that has moved to another label grades no agent, and a label with no case is counted', async () => {
  const before = await tickets();
  await generateJob(before, { model: 'none' });
  const after = await tickets({
    billing: { samples: [LABELS.billing.samples[1]] },
    outage: { samples: [...LABELS.outage.samples, LABELS.billing.samples[0]] },
  });
  expect((await checkJob(before)).problems).toEqual([]);
  const { problems, coverage } = await checkJob(after, before.casesFile);
  expect(problems.map(({ message }) => message)).toEqual(
    Array(2).fill('expects queue = "billing", but its text is no longer a sample of that label'),
  );
  expect(coverage.accuracy.labels).toMatchObject({ 'queue: outage': 2, 'queue: sales': 0 });
  const stale = (await generated(before)).cases.filter(({ id }) => id === problems[0].id);
  const [{ status }] = await run(after, stale, {
    model: 'none',
    agent: () => ({ reply: 'So.', fields: { queue: 'billing' } }),
  });
  expect(status).toBe('unscored');
});

test.each([
  ['pass', { city: null }],
  ['fail', { city: 'Oslo' }],
])('%s for %j where the object is to be null', async (status, ship) => {
  const testCase = { input: { user_message: 'No address.' }, expected: { fields: { ship: null } } };
  expect((await grade(await suiteOf({}), testCase, [{ reply: 'Read.', fields: { ship } }])).status).toBe(status);
});
