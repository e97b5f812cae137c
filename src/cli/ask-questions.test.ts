import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { object, suiteOf } from '../../test/support/jobs.js';
import { loadSuite } from '../app/load-suite.js';
import { askQuestions } from './ask-questions.js';

const about = (days) => ({ question: `Day ${days}?`, given: { days }, answers: [{ ok: true }, { ok: false }] });

/** Types a line at each prompt, and then Ctrl-D. */
async function answered(typed) {
  const spec = { id: 'window', text: 'Within 30 days.', rule: { draft: true, expect: { ok: 'days <= 30' } } };
  const { file } = await suiteOf({
    input: object({ days: { type: 'integer' } }),
    specs: [{ ...spec, open: [30, 31].map(about) }],
  });
  const keys = new PassThrough();
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(keys);
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
    if (String(text).includes('Its number'))
      setImmediate(() => (typed.length > 0 ? keys.write(`${typed.shift()}\n`) : keys.end()));
    return true;
  });
  onTestFinished(() => vi.restoreAllMocks());
  await askQuestions(file);
  return (await loadSuite(file)).specs[0];
}

test.each([
  ['a number, and the words of an answer', ['1', 'no'], [30, 31], []],
  ['a slip is asked again, and Enter leaves a question open', ['7', '', '2'], [31], [30]],
  ['Ctrl-D keeps what was answered', ['yes'], [30], [31]],
])('%s', async (_, typed, saved, left) => {
  const { examples, open } = await answered(typed);
  expect(examples).toEqual(saved.map((days) => ({ given: { days }, expect: { ok: days <= 30 } })));
  expect(open).toEqual(left.map(about));
});
