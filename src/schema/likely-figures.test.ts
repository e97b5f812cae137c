import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../test/support/jobs.js';

const DAY = '(0[1-9]|[12]\\d|3[01])';
const MONTH = '0[5-6]';

test.each([
  [{ pattern: '^\\d{4}-\\d{2}-\\d{2}$' }, 'en', `2026-${MONTH}-${DAY}`],
  [{ pattern: '^\\d{2}/\\d{2}/\\d{4}$' }, 'en-US', `${MONTH}/${DAY}/2026`],
  [{ pattern: '^\\d{2}/\\d{2}/\\d{4}$' }, 'es', `${DAY}/${MONTH}/2026`],
  [{ pattern: '^\\d{2}/\\d{2}/\\d{4}$', description: 'As dd/mm/yyyy' }, 'en-US', `${DAY}/${MONTH}/2026`],
  [{ description: 'The day, as DD.MM.YYYY' }, 'en', `${DAY}\\.${MONTH}\\.2026`],
  [{ pattern: '^\\d{2}:\\d{2}$' }, 'en', '([01]\\d|2[0-3]):[0-5]\\d'],
  [{ pattern: '^\\d{4}-\\d{2}$' }, 'en', `2026-${MONTH}`],
  [{ pattern: '^\\d+\\.\\d{2}$' }, 'en', '[1-9]\\d{0,2}\\.\\d\\d'],
  [{ pattern: '^\\d{4}-\\d{2}-\\d{2}-[A-Z]$' }, 'en', '.{10}-[A-Z]'],
])('a text of %j is a likely one in %s', async (keywords, language, likely) => {
  const input = object({ held: { type: 'string', ...keywords }, count: { type: 'integer' } });
  const { cases } = await generated(ruleSuite(input, 'count > 1', { language }), { kinds: ['behavior'], count: 12 });
  expect(cases.map((one) => one.input.held)).toEqual(Array(12).fill(expect.stringMatching(`^${likely}$`)));
});
