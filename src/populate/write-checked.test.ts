import { expect, test } from 'vitest';
import { CasewrightError } from '../base/errors.js';
import { flag } from '../verify/flag.js';
import { STUCK, writeChecked } from './write-checked.js';

const [WRONG, REFUSED] = [flag('contradicts_facts', 'wrong'), flag('refused', 'refused')];
const FLAGS = { wrong: [WRONG], no: [REFUSED] };

const writing = (refusal) => ({
  template: () => 'template',
  byModel: {
    write: (model) => model.ask(),
    check: ({ words }) => FLAGS[words] ?? [],
    accept: ({ words }) => words.toUpperCase(),
    refusal,
  },
});
const saying = (words) => ({ ask: async () => ({ words }) });
const failing = (code) => ({ ask: () => Promise.reject(new CasewrightError(code, code)) });

test.each([
  ['no model', undefined, { result: 'template', flags: [] }],
  ['sound words', saying('fine'), { result: 'FINE', flags: [] }],
  ['flagged words, which are kept', saying('wrong'), { result: 'template', flags: [WRONG], replaced: 'wrong' }],
  ['a refusal in words, which is not', saying('no'), { result: 'template', flags: [REFUSED] }],
  ['stuck words, which are not', saying('help me now '.repeat(9)), { result: 'template', flags: [STUCK] }],
  ["a provider's refusal", failing('model_refused'), { result: 'template', flags: [REFUSED] }],
])('%s', async (_, model, expected) => {
  expect(await writeChecked(writing(REFUSED), model)).toEqual(expected);
});

test('a failed call fails the case, and so does a refusal that the writer has no flag for', async () => {
  await expect(writeChecked(writing(REFUSED), failing('model_failed'))).rejects.toThrow('model_failed');
  await expect(writeChecked(writing(), failing('model_refused'))).rejects.toThrow('model_refused');
});
