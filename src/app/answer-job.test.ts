import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { answerJob } from './answer-job.js';
import { loadSuite } from './load-suite.js';

const suiteText = (draft) => `# Mine.
input:
  required: [days]
  properties: { days: { type: integer, minimum: 0, maximum: 90 } }
specs:
  - id: window
    text: Returns within 30 days.
    rule:
      draft: ${draft}
      expect:
        allowed: days <= 30
    open:
      - Are weekends counted?
      - question: Day 30?
        given: { days: 30 }
        answers: [{ allowed: true }, { allowed: false }]
`;

async function answered(text, allowed) {
  const file = fileWith('casewright.yaml', text);
  const example = { given: { days: 30 }, expect: { allowed } };
  const report = await answerJob(await loadSuite(file), { spec: 'window', question: 'Day 30?', example }).catch(String);
  return { report, example, text: readFileSync(file, 'utf8'), spec: (await loadSuite(file)).specs[0] };
}

test('an answer becomes an example, and only its question goes', async () => {
  const { report, example, text, spec } = await answered(suiteText(false), true);
  expect(report).toEqual({ rule: 'kept' });
  expect(spec).toMatchObject({ examples: [example], open: [{ question: 'Are weekends counted?' }] });
  expect(text).toMatch(/^# Mine\./);
});

test('an answer that an accepted rule breaks is refused, and the file stays as it was', async () => {
  const { report, text } = await answered(suiteText(false), false);
  expect(report).toContain('the example expects allowed = false, but the rule gives true');
  expect(text).toBe(suiteText(false));
});

test('a draft that breaks the answer goes', async () => {
  const { report, example, spec } = await answered(suiteText(true), false);
  expect(report).toEqual({ rule: 'removed' });
  expect(spec).toMatchObject({ rule: undefined, examples: [example] });
});
