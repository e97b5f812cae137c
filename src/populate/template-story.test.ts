import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixture, folderWith, readLines } from '../../test/support/files.js';
import { generated, NOW, object, suiteOf, told } from '../../test/support/jobs.js';
import { generateJob } from '../app/generate-job.js';
import { loadSuite } from '../app/load-suite.js';

test("a Spanish suite gets Spanish names, its own words for a fact, and never a spec's id", async () => {
  const { cases } = await generated(loadSuite(fixture('domains/seguros')));
  for (const { input, facts, expected } of cases) {
    expect(input.mensaje).not.toMatch(/tono|cobertura|bajas|modalidad/);
    expect(input.titular.nombre).toMatch(/^\p{Lu}\p{L}+( \p{L}+){2,}$/u);
    expect(expected.fields.tono_correcto).toBe('(ungraded)');
    if (!('cubierto' in expected.fields) || expected.ungraded.includes('cubierto')) continue;
    expect(input.mensaje).toContain(`El accidente fue culpa del asegurado: ${facts.culpa_propia ? 'sí' : 'no'}.`);
  }
});

test('what a customer says does not give away a fact that the agent must look up', async () => {
  const facts = object({
    intent: told({ enum: ['add_bags', 'cancel'] }),
    booking_id: told({ type: 'string' }),
    bags: told({ type: 'integer', minimum: 2, maximum: 9 }),
    is_owner: { type: 'boolean' },
  });
  const rule = { when: 'intent == "add_bags" && is_owner', expect: { free: 'bags < 4' } };
  const { cases } = await generated(suiteOf({ facts, specs: [{ text: 'Up to 3 bags are free.', rule }] }));
  const asking = (intent) =>
    cases.filter((one) => one.facts.intent === intent && /booking id is.*\?$/.test(one.input.user_message));
  const adding = asking('add_bags');
  expect(new Set(adding.map((one) => one.facts.is_owner)).size).toBe(2);
  for (const one of adding) expect(one.input.user_message).toContain(`There are ${one.facts.bags} bags.`);
  expect(asking('cancel')[0].input.user_message).toMatch(
    /^Hello, I would like to cancel my booking\. [^.]+\. Can you help\?$/,
  );
});

test("a spec's request opens its messages", async () => {
  const facts = object({ days: told({ type: 'integer', minimum: 1, maximum: 30 }) });
  const spec = {
    id: 'hr-7',
    text: 'Up to 5 days.',
    request: 'Can I take time off?',
    rule: { expect: { ok: 'days <= 5' } },
  };
  const { cases } = await generated(suiteOf({ facts, specs: [spec] }));
  const onTopic = cases.filter(({ labels }) => labels.proximity !== 'tangential');
  expect(new Set(onTopic.map(({ input }) => input.user_message.slice(0, 27)))).toEqual(
    new Set(['Can I take time off? There ']),
  );
});

test('where a rule only expects a call, the customer asks for that', async () => {
  const tools = [{ name: 'renew_loan', inputSchema: object({ weeks: { type: 'integer' } }) }];
  const input = object({ user_message: { type: 'string' }, loan_id: { type: 'string' } });
  const facts = object({ weeks: told({ type: 'integer', minimum: 2, maximum: 9 }) });
  const rule = { calls: [{ tool: 'renew_loan', if: 'weeks < 5', with: { weeks: 'weeks' } }] };
  const suite = { input, facts, tools: { file: 'tools.json' }, specs: [{ text: 'Up to 4 weeks.', rule }] };
  const { cases } = await generated(suiteOf(suite, { 'tools.json': tools }));
  expect(cases[0].input.user_message).toMatch(/^Hello, I would like to renew my loan\. /);
});

test("kept words are written again once a request is added, or another spec's rule reads a told fact", async () => {
  const folder = folderWith();
  const facts = object({
    kind: told({ enum: ['a', 'b'] }),
    days: told({ type: 'integer', minimum: 1, maximum: 30 }),
    paid: told({ type: 'boolean' }),
  });
  const firstAfter = async (request, when) => {
    const specs = [
      { id: 'days', text: 'Up to 5 days.', request, rule: { when: 'kind == "a"', expect: { ok: 'days <= 5' } } },
      { id: 'paid', text: 'Unpaid ones cost a fee.', rule: { when, expect: { fee: '!paid' } } },
    ];
    writeFileSync(join(folder, 'casewright.json'), JSON.stringify({ now: NOW, facts, specs }));
    await generateJob(await loadSuite(folder), { model: 'none' });
    return readLines(join(folder, 'cases.jsonl'))[0].input.user_message;
  };
  expect(await firstAfter(undefined, 'kind == "b"')).not.toMatch(/time off|paid/i);
  expect(await firstAfter(undefined, undefined)).toMatch(/paid/i);
  expect(await firstAfter('Can I take time off?', undefined)).toMatch(/^Can I take time off/);
});

test("a told fact that only goes to another spec's tool stays out", async () => {
  const facts = object({
    kind: told({ enum: ['cancel', 'move'] }),
    floor: told({ type: 'integer', minimum: 700, maximum: 799 }),
  });
  const tools = [
    { name: 'cancel_desk', inputSchema: object({}) },
    { name: 'move_desk', inputSchema: object({ floor: { type: 'integer' } }) },
  ];
  const specs = [
    { id: 'cancel', text: 'Cancel.', rule: { when: 'kind == "cancel"', calls: [{ tool: 'cancel_desk' }] } },
    {
      id: 'move',
      text: 'Move.',
      rule: { when: 'kind == "move"', calls: [{ tool: 'move_desk', with: { floor: 'floor' } }] },
    },
  ];
  const suite = { now: NOW, facts, tools: { file: 'tools.json' }, specs };
  const { cases } = await generated(loadSuite(folderWith({ 'casewright.json': suite, 'tools.json': tools })));
  const direct = cases.filter(({ labels }) => labels.proximity === 'direct');
  const namesFloor = ({ facts: { kind, floor }, input }) => `${kind} ${input.user_message.includes(String(floor))}`;
  expect(new Set(direct.map(namesFloor))).toEqual(new Set(['cancel false', 'move true']));
});
