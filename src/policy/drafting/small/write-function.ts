import { textQuestion } from '../../../base/form.js';
import { isDated } from '../../../rules/language/typing.js';
import type { Drafting } from '../draft.js';
import type { Decided } from './ask-result.js';
import { askSmall, fieldsShown } from './small-request.js';

export interface Approach {
  how: string;
  /** It says the policy in its own words first. */
  restates?: boolean;
}

/** A small model decodes greedily, so only different words get a different function. */
export const APPROACHES: Approach[] = [
  { how: 'Write one if statement for each rule of the policy. Exceptions come first.' },
  { how: 'Give each condition or amount of the policy a const, then return once.' },
  { how: 'Follow your steps.', restates: true },
];

const STEPS = textQuestion('steps', 'The policy as short if-then steps, in English.', 500);
const CODE = textQuestion(
  'code',
  "JavaScript on one line, with single quotes and no comments, like: if (a === 'x') return b; return c;",
  900,
);

/** A small model has read far more JavaScript than CEL. */
export async function writeFunction(drafting: Drafting, decided: Decided, approach: Approach): Promise<string> {
  const fields = fieldsShown(drafting);
  const parameters = [...new Set(fields.map(({ path }) => path[1]))].join(', ');
  const prompt = [
    `Write the policy as the body of function decide(${parameters}). It returns ${decided.name}: ${decided.inWords}.`,
    fields.some(({ field }) => isDated(field)) &&
      'You can use now, daysBetween(earlier, later), hoursBetween(earlier, later) and yearsBetween(earlier, later).',
    approach.how,
  ];
  const reply = await askSmall(drafting, prompt.filter(Boolean).join('\n'), approach.restates ? [STEPS, CODE] : [CODE]);
  return String(reply.code);
}
