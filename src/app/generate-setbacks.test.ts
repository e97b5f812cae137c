import { expect, test } from 'vitest';
import { readLines } from '../../test/support/files.js';
import { object } from '../../test/support/jobs.js';
import { loanSuite, RENEW } from '../../test/support/loan-logs.js';
import { checkJob } from './check-job.js';
import { generateJob } from './generate-job.js';

async function casesOf(more) {
  const suite = await loanSuite(more);
  await generateJob(suite, { model: 'none', kinds: ['behavior'] });
  expect((await checkJob(suite)).problems).toEqual([]);
  return readLines(suite.casesFile).filter(({ labels }) => labels.proximity !== 'tangential');
}

test("a rule's answer is not demanded where a tool fails or the customer declines", async () => {
  const cases = await casesOf({
    specs: [{ ...RENEW, rule: { ...RENEW.rule, expect: { renewed: 'loan.renewals < 2' } } }],
  });
  const ungraded = cases.filter(({ expected }) => expected.ungraded?.includes('renewed'));
  expect(ungraded.map(({ labels }) => labels.target)).toEqual([
    'the customer declines',
    'renew_loan fails',
    'get_loan fails',
  ]);
});

test.each([
  ['of its own', { 'loan.seen': 'true' }, ['loan.renewals']],
  ['that both state', { 'loan.renewals': 'loan.renewals < 2 ? loan.renewals + 1 : loan.renewals' }, []],
])("after a no, a rule's state stays, unless another rule that goes on has a key %s", async (_, state, kept) => {
  const facts = object({
    loan: object({ renewals: { type: 'integer', minimum: 0, maximum: 9 }, seen: { type: 'boolean' } }),
  });
  const renew = { ...RENEW.rule, state: { 'loan.renewals': 'loan.renewals < 2 ? loan.renewals + 1 : loan.renewals' } };
  const look = { id: 'look', text: 'Always look the loan up.', rule: { calls: [{ tool: 'get_loan' }], state } };
  const cases = await casesOf({ facts, specs: [{ ...RENEW, rule: renew }, look] });
  const declined = cases.find(({ labels }) => labels.target === 'the customer declines');
  expect(declined.expected.state ?? {}).toEqual(
    Object.fromEntries(kept.map((key) => [key, declined.facts.loan.renewals])),
  );
});
