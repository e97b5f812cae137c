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
  [{ pattern: '^\\d+,\\d{2} €$' }, 'de', '[1-9]\\d{0,2},\\d\\d €'],
  [{ pattern: '^\\d{1,2}:\\d{2} (AM|PM)$' }, 'en', '(0[1-9]|1[0-2]):[0-5]\\d [AP]M'],
  [{ pattern: '^https?://' }, 'en', 'https://example\\.com/.+'],
  [{ pattern: '^\\S+@\\S+$' }, 'en', '.+@example\\.\\w+'],
  [{ pattern: '^\\d{1,3}(\\.\\d{1,3}){3}$' }, 'en', '192\\.0\\.2\\.\\d+'],
  [{ pattern: '^\\d{4}-\\d{2}-\\d{2}-[A-Z]$' }, 'en', '.{10}-[A-Z]'],
])('a text of %j is a likely one in %s', async (keywords, language, likely) => {
  const input = object({ held: { type: 'string', ...keywords }, count: { type: 'integer' } });
  const { cases } = await generated(ruleSuite(input, 'count > 1', { language }), { kinds: ['behavior'], count: 12 });
  expect(cases.map((one) => one.input.held)).toEqual(Array(12).fill(expect.stringMatching(`^${likely}$`)));
});

test.each([
  ['currency', { type: 'string', pattern: '^[a-z]{3}$' }, 'usd'],
  ['locale', { type: 'string', pattern: '^[a-z]{2}_[A-Z]{2}$' }, 'en_US'],
  ['dob', { type: 'string', pattern: '^\\d{8}$' }, `(19|200)\\d+(0[1-9]|1[0-2])${DAY}`],
  ['year_of_birth', { type: 'string', pattern: '^\\d{4}$' }, '19[5-9]\\d|200\\d'],
  ['birth_year', { type: 'integer' }, '19[5-9]\\d|200\\d'],
  ['exp_year', { type: 'integer' }, '202[7-9]|203[01]'],
  ['exp_month', { type: 'integer' }, '[1-9]|1[0-2]'],
  ['day', { type: 'integer' }, '1?\\d|2[0-8]'],
  ['adults', { type: 'integer' }, '[1-4]'],
  ['days_per_year', { type: 'integer' }, '\\d\\d?'],
  ['created_at_ms', { type: 'integer' }, '17\\d{11}'],
])('%s as %j is a likely value', async (name, field, likely) => {
  const input = object({ [name]: field, count: { type: 'integer' } });
  const { cases } = await generated(ruleSuite(input, 'count > 1'), { kinds: ['behavior'], count: 12 });
  expect(cases.map((one) => String(one.input[name]))).toEqual(Array(12).fill(expect.stringMatching(`^(${likely})$`)));
});
