import { expect, test } from 'vitest';
import { POLICIES, score, suiteFor } from '../../../test/support/computed-policies.js';
import { generated, suiteOf } from '../../../test/support/jobs.js';

test.each(Object.entries(POLICIES))('%s: few cases catch every fault, and pass the right agent', async (_, policy) => {
  const { cases, failures } = await generated(suiteOf(suiteFor(policy)));
  expect(policy.faults.filter(([from]) => !policy.agent.includes(from))).toEqual([]);
  expect({ ...score(policy, cases), failures }).toEqual({ wrongLabels: [], missed: [], failures: [] });
  expect(cases.length).toBeLessThanOrEqual(30);
});
