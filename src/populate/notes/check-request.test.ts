import { expect, test } from 'vitest';
import { asksForResult } from './check-request.js';

test.each([
  ['Can we all drive?', true],
  ['Can I drive?', false],
])('`all_can_drive` answers "%s": %s', (request, isAnswered) => {
  const [decided, writer] = [
    { text: 'Drivers are tall.', type: 'bool' },
    { agent: '', locale: 'en' },
  ];
  expect(asksForResult(request, decided, { topic: 'all can drive' }, writer)).toBe(isAnswered);
});
