import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { drafting } from '../../test/support/drafts.js';
import { fileWith, folderWith } from '../../test/support/files.js';
import { generated, NOW, object } from '../../test/support/jobs.js';
import { problemsOf } from '../verify/verify-case.js';
import { answerJob } from './answer-job.js';
import { draftJob } from './draft-job.js';
import { loadSuite } from './load-suite.js';

const input = {
  ...object({
    user_message: { type: 'string' },
    intent: { enum: ['return', 'chat'] },
    requester: { enum: ['purchaser', 'gift_recipient'] },
    delivered_on: { type: 'string', format: 'date' },
    colour: { enum: ['red', 'blue'] },
  }),
  additionalProperties: false,
};
const TEXT = 'Purchasers may return within 30 days.';
const suiteFile = (spec = {}) =>
  fileWith('casewright.yaml', stringify({ now: NOW, input, specs: [{ id: 'returns', text: TEXT, ...spec }] }));
const ruleWith = (limit, rest = {}) => ({
  when: 'intent == "return"',
  let: { days: 'days_between(delivered_on, now)' },
  expect: { allowed: `requester == "purchaser" && days ${limit}` },
  ...rest,
});

async function drafted(ruleFor, spec, name) {
  const [file, server] = [suiteFile(spec), await drafting(ruleFor, name)];
  const before = readFileSync(file, 'utf8');
  const { specs } = await draftJob(await loadSuite(file), { ...server.options, write: true });
  const suite = await loadSuite(file);
  return {
    file,
    server,
    review: specs[0],
    suite,
    spec: suite.specs[0],
    isAsBefore: readFileSync(file, 'utf8') === before,
  };
}

const daysIn = ({ cases }) =>
  cases
    .filter(({ input, expected }) => input.requester === 'purchaser' && expected.fields)
    .map(
      ({ input, expected }) =>
        `${(Date.parse(NOW.slice(0, 10)) - Date.parse(input.delivered_on)) / 864e5} ${expected.fields.allowed}`,
    );

test.each(['openai', 'anthropic', 'google'])('%s: drafts that mean the same leave no question', async (name) => {
  const remarks = { open: ['Do weekends count?'], not_expressible: ['Be polite.'] };
  const { spec, server } = await drafted(({ draft }) => ruleWith(['<= 30', '< 31', '<= 30'][draft], remarks), {}, name);
  expect(server.drafting).toHaveLength(4);
  expect(spec).toMatchObject({ rule: { draft: true, ...ruleWith('<= 30') }, otherDrafts: [] });
  expect(spec.open).toEqual([{ question: 'Do weekends count?' }, { question: 'No field can express: Be polite.' }]);
});

describe("the checker's findings go back to the model", () => {
  test.each([
    [ruleWith('<= 30 && tier == 1'), 'draft.expect.allowed (spec \\"returns\\"), column 43: unknown field \\"tier\\"'],
    [ruleWith('<= 14'), 'does not use these numbers of the text: 30'],
    [ruleWith('<= 30 ? true : days < 0 && days > 5 ? true : false'), 'it never happens that'],
    [ruleWith('< 30'), 'the example expects allowed = true, but the rule gives false'],
  ])('%j', async (wrong, finding) => {
    const given = { requester: 'purchaser', delivered_on: '2020-01-01', now: '2020-01-31' };
    const examples = finding.includes('example') ? [{ given, expect: { allowed: true } }] : undefined;
    const { spec, server } = await drafted(({ draft, isAgain }) => (isAgain || draft > 0 ? ruleWith('<= 30') : wrong), {
      examples,
    });
    expect(server.drafting[1]).toContain(finding);
    expect(server.drafting[1]).not.toContain('casewright.yaml');
    expect(spec).toMatchObject({ rule: ruleWith('<= 30'), open: [] });
  });

  test('but only for three rounds, and a rule that never loads is not written', async () => {
    let round = 0;
    const { review, server, isAsBefore } = await drafted(() => ruleWith(`<= limit_${round++}`));
    expect(server.drafting).toHaveLength(3);
    expect(review.error).toMatch(/no usable rule.*unknown field "limit_2"/);
    expect(isAsBefore).toBe(true);
  });
});

describe('where drafts differ', () => {
  const limits = ['< 30', '<= 30', '< 30'];

  test('the case is put in words, is not graded, and the answer picks the draft', async () => {
    const { file, suite, spec } = await drafted(({ draft }) => ruleWith(limits[draft]));
    const [{ question, given, answers }, ...others] = spec.open;
    expect(question).toBe(
      'Intent: return; requester: purchaser; delivered on: 2026-05-16 (30 days ago). Allowed: no or yes?',
    );
    expect(others).toEqual([]);
    const before = await generated(suite);
    expect(daysIn(before).join()).not.toMatch(/\b30 /);
    expect(Math.max(...daysIn(before).map((one) => Number.parseInt(one, 10)))).toBeLessThan(1000);
    expect(before.coverage.specs[0]).toMatchObject({ draft: true, open: [question] });

    const example = { given, expect: answers[1] };
    expect(await answerJob(suite, { spec: 'returns', question, example })).toEqual({ rule: 'corrected' });
    const after = await loadSuite(file);
    expect(after.specs[0]).toMatchObject({ rule: ruleWith('<= 30'), otherDrafts: [], open: [], examples: [example] });
    expect(daysIn(await generated(after))).toEqual(expect.arrayContaining(['30 true', '31 false']));
  });

  test('one question tells three drafts apart, if one case can', async () => {
    const fee = (late) => ({ expect: { fee: `days_between(delivered_on, now) <= 30 ? 0 : ${late}` } });
    const { spec } = await drafted(({ draft }) => fee([5, 6, 7][draft]));
    expect(spec.open.map(({ question }) => question)).toEqual([expect.stringMatching(/Fee: 5, 6 or 7\?$/)]);
  });

  test('a question that an earlier answer settles is not asked', async () => {
    const rules = [ruleWith('<= 30'), ruleWith('< 30'), ruleWith('<= 30 + 1')];
    const { file, suite, spec } = await drafted(({ draft }) => rules[draft]);
    expect(spec.open).toHaveLength(2);
    const { question, given } = spec.open[0];
    await answerJob(suite, { spec: 'returns', question, example: { given, expect: { allowed: false } } });
    expect((await loadSuite(file)).specs[0]).toMatchObject({ rule: rules[1], otherDrafts: [], open: [] });
  });

  test('drafts that agree on nothing are no use', async () => {
    const { review } = await drafted(({ draft }) => ({ expect: { fee: `30 + ${draft}` } }));
    expect(review.error).toContain('its drafts agree on no case');
  });
});

test('a suite with tools gets calls and sayings, and a question where drafts differ on a call', async () => {
  const tools = [
    { name: 'find_order', inputSchema: object({}), annotations: { readOnlyHint: true } },
    { name: 'refund', inputSchema: object({ amount: { type: 'number' } }) },
  ];
  const suite = { now: NOW, input, tools: { file: 'tools.json' }, specs: [{ id: 'returns', text: TEXT }] };
  const folder = folderWith({ 'casewright.json': suite, 'tools.json': tools });
  const server = await drafting(({ draft }) => {
    const after = draft === 2 ? ['confirmation'] : ['find_order', 'confirmation'];
    const call = {
      tool: 'refund',
      each: null,
      if: 'ok',
      with: [{ name: 'amount', cel: '30' }],
      after,
      optional: false,
    };
    const ok = `days_between(delivered_on, now) ${draft === 1 ? '<' : '<='} 30`;
    return { let: { ok }, calls: [call], says: [{ if: 'ok', value: '30', before: 'refund' }] };
  });
  await draftJob(await loadSuite(folder), { ...server.options, write: true });
  const [spec] = (await loadSuite(folder)).specs;
  expect(server.drafting[0]).toContain('refund (a write)');
  expect(spec.rule).toEqual({
    draft: true,
    let: { ok: 'days_between(delivered_on, now) <= 30' },
    calls: [{ tool: 'refund', if: 'ok', with: { amount: '30' }, after: ['find_order', 'confirmation'] }],
    says: [{ if: 'ok', value: '30', before: 'refund' }],
  });
  expect(spec.open.map(({ question }) => question)).toEqual([
    'Delivered on: 2026-05-16 (30 days ago). The agent calls refund: yes or no?',
    'Must find_order come before refund? The drafts differ.',
  ]);
});

test('where drafts differ only in what they demand of a call, most win, and the spec asks', async () => {
  const suite = { now: NOW, input, tools: { file: 'tools.json' }, specs: [{ id: 'returns', text: TEXT }] };
  const folder = folderWith({ 'casewright.json': suite, 'tools.json': [{ name: 'refund' }] });
  const call = { tool: 'refund', each: null, if: 'days_between(delivered_on, now) <= 30', with: [], after: [] };
  const server = await drafting(({ draft }) => ({ calls: [{ ...call, optional: draft === 0 }] }));
  await draftJob(await loadSuite(folder), { ...server.options, write: true });
  const [{ rule, open }] = (await loadSuite(folder)).specs;
  expect([rule.calls[0].optional, open]).toEqual([
    undefined,
    [{ question: 'May the agent leave refund out where it is allowed? The drafts differ.' }],
  ]);
});

describe('generate', () => {
  test('drafts first, so a schema and a sentence give boundary cases that the suite still accepts', async () => {
    const [suite, server] = [await loadSuite(suiteFile()), await drafting(() => ruleWith('<= 30'))];
    const result = await generated(suite, server.options);
    expect(daysIn(result)).toEqual(expect.arrayContaining(['30 true', '31 false']));
    expect(result.cases.filter(({ truth }) => truth === 'rule')).toEqual([]);
    expect(result.cases.flatMap((one) => problemsOf(one, suite.rulebook))).toEqual([]);
    expect(new Set(result.cases.map(({ provenance }) => provenance.spec))).toEqual(new Set([suite.specs[0].hash]));
    expect(result.coverage.specs[0].draft).toBe(true);
  });

  test('goes on without a usable draft, and says so', async () => {
    const { cases, warnings } = await generated(loadSuite(suiteFile()), (await drafting(() => ruleWith('<'))).options);
    expect(cases).toHaveLength(8);
    expect(warnings).toContainEqual(expect.stringContaining('"returns" has no rule and gets no boundary cases'));
  });
});
