import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

test.each([
  [{ type: 'integer' }, ['fee'], 'has(payload.fee) ? fee : 12'],
  [{ type: ['integer', 'null'] }, [], 'fee == null ? 12 : fee'],
  [{ type: ['integer', 'null'] }, ['fee'], 'has(payload.fee) && fee != null ? fee : 12'],
])(
  'an agent that takes 0 for a missing value is caught, and so is one that always gives 0 (%#)',
  async (type, optional, rule) => {
    const { cases } = await generated(ruleSuite(object({ fee: { ...type, minimum: 0, maximum: 99 } }, optional), rule));
    const graded = cases.filter(({ expected }) => !expected.ungraded);
    const catches = (agent) => graded.some(({ input, expected }) => agent(input.fee) !== expected.fields.answer);
    expect([(fee) => fee ?? 12, (fee) => fee || 12, (fee) => (typeof fee === 'number' ? 0 : 12)].map(catches)).toEqual([
      false,
      true,
      true,
    ]);
  },
);
