import { expect, test } from 'vitest';
import { agentAt, generated, object, suiteOf } from '../../test/support/jobs.js';
import { run } from '../app/run.js';
import { staleLabelOf } from './stale-label.js';

const input = object({ user_message: { type: 'string' }, age: { type: 'integer', minimum: 3, maximum: 90 } });
const UNDER_14 = { expect: { free: 'age < 14' } };

/** The ages of the cases that are unscored, once the spec has changed under them. */
async function unscoredAfter(change, edit = {}) {
  const { url } = await agentAt(({ age }) => ({ reply: `At ${age}, then.`, free: age < 14 }));
  const suiteWith = (spec) => suiteOf({ input, agent: { url }, specs: [{ id: 'helmet', text: 'Under 14.', ...spec }] });
  const cases = (await generated(suiteWith({ rule: UNDER_14 }))).cases.map((one) => ({ ...one, ...edit }));
  const results = await run(await suiteWith(change), cases, { model: 'none' });
  const isStale = (_, index) => results[index].checks.some(({ kind }) => kind === 'label');
  return [...new Set(cases.filter(isStale).map((one) => one.input.age))];
}

test('a label is not graded once a question is open on it, or its rule no longer applies', async () => {
  const drafts = { rule: { draft: true, expect: { free: 'age <= 14' } }, other_drafts: [{ draft: true, ...UNDER_14 }] };
  expect(await unscoredAfter({ rule: UNDER_14 })).toEqual([]);
  expect(await unscoredAfter(drafts)).toEqual([14]);
  expect(await unscoredAfter({ rule: UNDER_14, open: [{ question: 'At 13?', where: 'age == 13' }] })).toEqual([13]);
  expect(await unscoredAfter({ rule: { when: 'age != 14', ...UNDER_14 } })).toEqual([14]);
  expect(await unscoredAfter(drafts, { review: 'approved' })).toEqual([]);
});

test('nor is a state', async () => {
  const rule = { state: { 'helmet.is_free': 'age < 14' } };
  const suiteWith = (open) => suiteOf({ input, specs: [{ id: 'helmet', text: 'Under 14.', rule, open }] });
  const { cases } = await generated(suiteWith([]));
  const doubting = await suiteWith([{ question: 'At 13?', where: 'age == 13' }]);
  expect([...new Set(cases.filter((one) => staleLabelOf(one, doubting)).map((one) => one.input.age))]).toEqual([13]);
});

test('nor one that a reviewer calls wrong, or corrects where there is no rule', async () => {
  const open = [{ question: 'It is wrong.', given: { age: 13 } }];
  expect(await unscoredAfter({ rule: UNDER_14, open })).toEqual([]);
  expect(await unscoredAfter({ rule: UNDER_14, open: [{ ...open[0], disputed: true }] })).toEqual([13]);
  const examples = [13, 14].map((age) => ({ given: { age }, expect: { free: true } }));
  expect(await unscoredAfter({ examples })).toEqual([14]);
});

test('a dispute is not about a case with one more fact, or a longer list', async () => {
  const fields = { pets: { type: 'array', items: { enum: ['dog', 'cat'] } }, permit: { type: 'string' } };
  const rule = { expect: { ok: 'has(permit) || size(pets) < 2' } };
  const open = [{ question: 'It is wrong.', given: { pets: ['dog'] }, disputed: true }];
  const suite = await suiteOf({ input: object(fields, ['permit']), specs: [{ id: 'pets', text: 'One.', rule, open }] });
  const inputs = [{ pets: ['dog'] }, { pets: ['dog', 'cat'] }, { pets: ['dog'], permit: 'P1' }];
  const isStale = (input) => staleLabelOf({ spec: 'pets', input, expected: {} }, suite) !== undefined;
  expect(inputs.map(isStale)).toEqual([true, false, false]);
});
