import { provider } from './jobs.js';

const pairs = (byName = {}) => Object.entries(byName).map(([name, cel]) => ({ name, cel }));

/** A rule as the suite file has it, in the form in which a model writes one. */
export const replyWith = ({ when = null, let: lets, expect, ...rest }) => ({
  notes: 'Read.',
  when,
  let: pairs(lets),
  expect: pairs(expect),
  open: [],
  not_expressible: [],
  ...rest,
});

/**
 * A provider that drafts what `ruleFor` gives, and answers other requests arbitrarily. `ruleFor` gets the number of the
 * draft, from 0, and whether the checker has sent it back. `drafting` lists those requests' prompts.
 */
export async function drafting(ruleFor, name = 'compatible') {
  const prompts = [];
  const server = await provider(name, async ({ arbitrary, prompt }) => {
    if (!('not_expressible' in arbitrary)) return undefined;
    prompts.push(prompt);
    const draft = ['sentence by sentence', 'start from the exceptions', 'go through the fields'].findIndex((words) =>
      prompt.includes(words),
    );
    const empty = Object.fromEntries(Object.keys(arbitrary).map((key) => [key, []]));
    const rule = await ruleFor({ draft, isAgain: prompt.includes('You wrote:'), prompt });
    return { value: { ...empty, ...replyWith(rule) } };
  });
  return { ...server, drafting: prompts };
}
