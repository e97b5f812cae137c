import { expect, test } from 'vitest';
import { agentAt, object, suiteOf } from '../../test/support/jobs.js';
import { run } from '../app/run.js';
import { completeCase } from '../formats/read-cases.js';
import { statusBySpec } from './specs-behind.js';

test.each([
  [5, { renewed: true, fee: 0 }, { renewals: 'pass', fees: 'fail' }],
  [5, { renewed: true }, { renewals: 'pass' }],
  [50, { renewed: false }, { renewals: 'fail' }],
])('on day %i, a case that expects %j says %j', async (day, fields, wanted) => {
  const { url } = await agentAt(() => ({ reply: 'Renewed, for 3.', renewed: true, fee: 3 }));
  const suite = await suiteOf({
    input: object({ user_message: { type: 'string' }, day: { type: 'integer' } }),
    agent: { url },
    specs: [
      { id: 'renewals', text: 'Renewed.', rule: { when: 'day < 30', expect: { renewed: 'day <= 21' } } },
      { id: 'fees', text: 'Fees.', rule: { expect: { fee: 'day > 21 ? 3 : 0' } } },
    ],
  });
  const testCase = completeCase({
    id: 'a',
    spec: 'renewals',
    input: { user_message: 'Renew it.', day },
    expected: { fields },
  });
  const [result] = await run(suite, [testCase], { model: 'none' });
  expect(Object.fromEntries(statusBySpec(result, testCase, suite))).toEqual(wanted);
});
