import { expect, test } from 'vitest';
import { answering, generated, object } from '../../test/support/jobs.js';
import { librarySuite } from '../../test/support/library-suite.js';

const suiteWith = (after) =>
  librarySuite({
    facts: object({
      loan: object({ renewals: { type: 'integer', minimum: 0, maximum: 50 } }),
      weeks: { type: 'integer', minimum: 71, maximum: 79, 'x-casewright-is-told': true },
    }),
    specs: [
      {
        id: 'renewal',
        text: 'Renew a loan.',
        rule: { calls: [{ tool: 'renew_loan', if: 'loan.renewals < 40', with: { weeks: 'weeks' }, after }] },
      },
    ],
    generate: { behavior: { count: 24 } },
  });

/** A model that writes the weeks if it is shown them, and reads back what it wrote. */
async function casesOf(after) {
  const { options } = await answering(({ prompt, index }) => {
    const weeks = /\b7\d\b/.exec(prompt)?.[0];
    const name = Buffer.from(String(index * 7919))
      .toString('hex')
      .replace(/\d/g, (digit) => 'bakelinotu'[digit]);
    return {
      message: `I am ${name}, and I want to keep my book${weeks ? ` for ${weeks} weeks` : ''}.`,
      written_by: 'user',
      weeks: weeks ? Number(weeks) : null,
      loan_renewals: null,
    };
  });
  return (await generated(suiteWith(after), { ...options, batch: 1 })).cases;
}

test("a model's opening leaves out the argument of some confirmed calls, and the case says so", async () => {
  const cases = (await casesOf(['confirmation'])).filter(({ labels }) => labels.proximity !== 'tangential');
  const held = cases.filter(({ story }) => story.held_back);
  const unsaid = cases.filter(({ input, facts }) => !input.user_message.includes(String(facts.weeks)));
  expect(unsaid).toEqual(held);
  expect(new Set(held.map(({ story, expected }) => `${story.held_back} ${expected.calls[0].must}`))).toEqual(
    new Set(['weeks once']),
  );
  expect(held.length).toBeLessThan(cases.filter(({ expected }) => expected.calls[0].must === 'once').length);
});

test('nothing is held back from an agent that may act at once, or with no model', async () => {
  const cases = [...(await casesOf(undefined)), ...(await generated(suiteWith(['confirmation']))).cases];
  expect(cases.filter(({ story }) => story.held_back)).toEqual([]);
});
