import { expect, test } from 'vitest';
import { answering, generated, object, suiteOf } from '../../test/support/jobs.js';
import { librarySuite } from '../../test/support/library-suite.js';

const day = { type: 'string', format: 'date' };
const input = object(
  {
    user_message: { type: 'string' },
    broke_on: day,
    told_on: day,
    items: { type: 'array', maxItems: 6, items: object({ item_id: { type: 'string' }, price: { type: 'integer' } }) },
    covered: { type: 'boolean', 'x-casewright-is-ground-truth': true },
  },
  ['covered'],
);
const specs = ['Up to five items are covered, if we are told within 7 days.'];

/** The model drafts nothing, and its answer is right for the dates that it gave or was shown. */
async function labelled(dates) {
  const items = Array.from({ length: 5 }, () => ({ item_id: 'abc', price: 9 }));
  const server = await answering(({ arbitrary }) => ({ expect: [], items, ...dates, covered: 'told_on' in arbitrary }));
  const { cases } = await generated(suiteOf({ input, specs, assume: ['told_on >= broke_on'] }), server.options);
  const judged = cases.filter(({ labels }) => labels.proximity !== 'tangential');
  expect(judged.length).toBeGreaterThan(3);
  return judged;
}

test('with no draft, the model picks the dates that "assume" reads and the length of a list', async () => {
  const dates = { broke_on: '2026-06-01', told_on: '2026-06-08' };
  for (const { input, expected, truth } of await labelled(dates)) {
    expect(input).toMatchObject(dates);
    expect(input.items.map(({ price }) => price)).toEqual([9, 9, 9, 9, 9]);
    expect(input.items.map(({ item_id }) => item_id)).not.toContain('abc');
    expect([expected.fields.covered, truth]).toEqual([true, 'model']);
  }
});

test('values that break "assume" are not kept, and nor is the answer that was given for them', async () => {
  for (const { input, expected } of await labelled({ broke_on: '2026-06-08', told_on: '2026-06-01' })) {
    expect(input.told_on >= input.broke_on).toBe(true);
    expect(expected.fields.covered).toBe(false);
  }
});

test("the cases of a spec in words demand no call of another spec's rule", async () => {
  const specs = [
    { id: 'renew', text: 'Renew a loan once.', rule: { calls: [{ tool: 'renew_loan', if: 'loan.renewals < 1' }] } },
    { id: 'polite', text: 'Be polite.', always: true },
  ];
  const { cases } = await generated(librarySuite({ specs }), { kinds: ['behavior'] });
  const demandsIn = (id) =>
    new Set(cases.filter(({ spec }) => spec === id).flatMap(({ expected }) => expected.calls.map(({ must }) => must)));
  expect([demandsIn('renew').has('once'), demandsIn('polite').has('once'), demandsIn('polite').size > 0]).toEqual([
    true,
    false,
    true,
  ]);
});
