import { expect, test } from 'vitest';
import { answering, generated, object, suiteOf } from '../../../../test/support/jobs.js';
import { answerJob } from '../../../app/answer-job.js';
import { draftJob } from '../../../app/draft-job.js';
import { loadSuite } from '../../../app/load-suite.js';

const fields = {
  user_message: { type: 'string' },
  errand: { enum: ['renew', 'reserve'] },
  days_late: { type: 'integer', minimum: 0, maximum: 90 },
  is_wanted: { type: 'boolean' },
};
const answer = { renewable: { type: 'boolean', 'x-casewright-is-ground-truth': true } };
const TEXT = 'An item can be renewed unless it is wanted, or more than 14 days late.';
const RIGHT = 'if (is_wanted) return false; return days_late <= 14;';
const factsIn = (prompt) => ({
  days: Number(/days_late: (\d+)/.exec(prompt)?.[1]),
  isWanted: prompt.includes('is_wanted: true'),
});
const rightly = ({ days, isWanted }) => days <= 14 && !isWanted;

/** Drafts with a small model that writes `codes` in turn. */
async function drafted(codes, { direct = rightly, replies = {}, suite: rest = {} } = {}) {
  const asked = [];
  const prompts = [];
  const server = await answering(({ arbitrary, prompt }) => {
    asked.push(Object.keys(arbitrary).at(-1));
    prompts.push(prompt);
    const code = codes[(asked.filter((key) => key === 'code').length - 1) % codes.length];
    return { code, field: 'errand', value: 'renew', answer: direct(factsIn(prompt)), ...replies };
  });
  const input = object({ ...fields, ...answer }, ['renewable']);
  const { file, ...before } = await suiteOf({ input, specs: [{ id: 'renewal', text: TEXT }], ...rest });
  const options = { ...server.options, model: 'compatible:tiny-3b', write: true };
  const [review] = (await draftJob({ file, ...before }, options)).specs;
  const suite = await loadSuite(file);
  return { review, suite, asked, prompts, spec: suite.specs[0] };
}

async function labels(suite) {
  const { cases } = await generated(suite);
  return cases.flatMap(({ input, expected }) =>
    expected.fields ? [{ days: input.days_late, isWanted: input.is_wanted, label: expected.fields.renewable }] : [],
  );
}

test('two functions that mean the same, and direct answers that agree, give boundary cases', async () => {
  const guarded = "return errand === 'renew' && !is_wanted && days_late < 15;";
  const { spec, suite, asked } = await drafted([RIGHT, guarded]);
  expect(spec.rule).toEqual({
    draft: true,
    when: 'errand == "renew"',
    expect: { renewable: '!is_wanted && days_late <= 14' },
  });
  expect(asked).toEqual(['code', 'field', 'value', 'code', 'answer', 'answer', 'answer']);
  expect(spec.open).toEqual([{ question: 'Is the policy only about requests whose errand is "renew"?' }]);
  expect((await labels(suite)).map(({ days, label }) => `${days} ${label}`)).toEqual(
    expect.arrayContaining(['14 true', '15 false']),
  );
});

test('where a direct answer contradicts the draft nothing is graded, until a person answers', async () => {
  const { spec, suite } = await drafted(['if (is_wanted) return true; return days_late <= 14;']);
  const { question, given, answers } = spec.open[0];
  expect(spec.open[0]).toMatchObject({ where: 'is_wanted', answers: [{ renewable: true }, { renewable: false }] });
  expect(question).toBe('Errand: renew; is wanted: yes. Renewable: yes or no?');
  const before = await labels(suite);
  expect(new Set(before.map(({ isWanted }) => isWanted))).toEqual(new Set([false]));

  await answerJob(suite, { spec: 'renewal', question, example: { given, expect: answers[1] } });
  const after = await labels(await loadSuite(suite.file));
  expect(after.some(({ isWanted }) => isWanted)).toBe(true);
  expect([...before, ...after].filter((one) => one.label !== rightly(one))).toEqual([]);
});

test('where its functions differ nothing is graded either', async () => {
  const { spec, suite } = await drafted([RIGHT.replace('<=', '<'), RIGHT, 'return (']);
  expect(spec.open[0].question).toContain('days late: 14. Renewable: yes or no?');
  expect((await labels(suite)).filter((one) => one.days === 14 && !one.isWanted)).toEqual([]);
});

test('where three functions all differ, a case is graded only if all three agree', async () => {
  const codes = ['return !is_wanted || days_late <= 14;', RIGHT.replace('<=', '<'), RIGHT];
  const { spec, suite } = await drafted(codes);
  const graded = await labels(suite);
  expect(spec.otherDrafts).toHaveLength(2);
  expect(graded.length).toBeGreaterThan(0);
  expect(graded.filter(({ days, isWanted }) => (isWanted ? days <= 14 : days >= 14))).toEqual([]);
});

test('a function that drops a number of the text has no say against two that keep it', async () => {
  const { spec } = await drafted([RIGHT, 'return !is_wanted;', RIGHT.replace('<=', '<')]);
  expect([spec.rule, ...spec.otherDrafts].map(({ expect: { renewable } }) => renewable)).toEqual([
    '!is_wanted && days_late < 14',
    '!is_wanted && days_late <= 14',
  ]);
});

test('a rule that the model made up for another kind of request does not hide the scope', async () => {
  const { spec, prompts } = await drafted([`if (errand === 'reserve') return false; ${RIGHT}`, RIGHT]);
  expect(spec.rule.when).toBe('errand == "renew"');
  expect(prompts.filter((prompt) => prompt.includes('function decide(')).at(-1)).not.toContain('reserve');
});

test('a direct question holds a quantity against the value of its limit', async () => {
  const { prompts } = await drafted(['return days_late <= (is_wanted ? 28 : 42) / 2;'], { direct: () => true });
  const places = prompts.flatMap((prompt) => /days_late: \d+ \((.*)\)/.exec(prompt)?.[1] ?? []);
  expect(new Set(places.map((place) => place.replace(/^\D+/, '')))).toEqual(new Set(['14', '21']));
});

test.each([
  ['contradicts itself', [RIGHT], (facts) => !rightly(facts), 'mostly contradict'],
  ['always says yes', ['return true;'], () => true, 'it reads no field'],
  ['gives the wrong type', ["return is_wanted ? 'no' : 'yes';"], rightly, 'must be true or false'],
  ['writes no code', ['I cannot help with that.'], rightly, 'not JavaScript'],
])('a model that %s leaves no rule', async (_, codes, direct, fault) => {
  const { review, spec } = await drafted(codes, { direct });
  expect(review.error).toContain(fault);
  expect(spec.rule).toBeUndefined();
});

test('a field that the draft decides by is not taken for the kind of request', async () => {
  const { spec, asked } = await drafted(["return errand === 'renew';"], { direct: () => true });
  expect(asked).not.toContain('field');
  expect(spec.rule).toEqual({ draft: true, expect: { renewable: 'errand == "renew"' } });
});

test('without a field for the answer, the model names one', async () => {
  const replies = { kind: 'yes or no', name: 'canRenew' };
  const { spec } = await drafted([RIGHT], { replies, suite: { input: object(fields) } });
  expect(spec.rule.expect).toEqual({ can_renew: '!is_wanted && days_late <= 14' });
});

test('a long spec is refused before the model is asked', async () => {
  const { review, asked } = await drafted([RIGHT], { suite: { specs: [{ id: 'renewal', text: TEXT.repeat(30) }] } });
  expect(review.error).toContain('split the spec, or name a larger one with --model');
  expect(asked).toEqual([]);
});

test('with no usable draft, generate grades no answer that only a small model vouches for', async () => {
  const server = await answering({ code: 'return true;', renewable: true, outcome: 'The agent renews it.' });
  const suite = suiteOf({ input: object({ ...fields, ...answer }), specs: [TEXT] });
  const { cases, warnings } = await generated(suite, { ...server.options, model: 'compatible:tiny-3b' });
  expect(new Set(cases.map(({ expected }) => String(expected.ungraded)))).toEqual(new Set(['renewable']));
  expect(JSON.stringify(cases)).not.toContain('renews it');
  expect(warnings).toContainEqual(expect.stringContaining('no graded field'));
});
