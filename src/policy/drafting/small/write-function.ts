import { codeQuestion, textQuestion } from '../../../base/form.js';
import { isDated } from '../../../rules/language/typing.js';
import { celFor } from '../describe-fields.js';
import type { Drafting } from '../draft.js';
import type { Decided } from './ask-result.js';
import { fieldsAndPolicy, fieldsShown, type RequestKind, ROLE } from './small-request.js';

export interface Approach {
  how: string;
  /** It reasons before it writes, which takes three times as long and is right twice as often. */
  thinks: boolean;
}

/** A small model decodes greedily, so only different words get a different function. */
export const APPROACHES: Approach[] = [
  {
    how: 'Take the policy one part at a time, with a comment in English before each. Give each limit or amount a variable.',
    thinks: false,
  },
  { how: 'Assume valid inputs. Think briefly.', thinks: true },
  {
    how: 'Assume valid inputs. First say each part of the policy in plain English, with the fields and units that it concerns, and note which parts override others.',
    thinks: true,
  },
];

const THOUGHT = textQuestion('steps', 'The policy as if-then steps, in English.', 1500);

/** A small model has read far more JavaScript than CEL. */
export async function writeFunction(
  drafting: Drafting,
  decided: Decided,
  { how, thinks }: Approach,
  scope?: RequestKind,
): Promise<string> {
  const { model, seed, signal } = drafting;
  const fields = fieldsShown(drafting);
  const varying = fields.filter(({ path }) => celFor(path) !== scope?.field);
  const name = `decide(${[...new Set(varying.map(({ path }) => path[1]))].join(', ')})`;
  const task = [
    `Write the policy as a JavaScript function ${name}. It returns ${decided.name}: ${decided.inWords}.`,
    fields.some(({ field }) => isDated(field)) &&
      'You can use now, daysBetween(earlier, later), hoursBetween(earlier, later) and yearsBetween(earlier, later).',
    how,
  ];
  const opening = `function ${name} {\n${thinks ? '' : '  //'}`;
  const code = codeQuestion('code', 'The whole function, with single quotes.', 2000, opening);
  const prompt = `${fieldsAndPolicy(drafting, scope)}\n${task.filter(Boolean).join(' ')}`;
  const reply = await model.ask({ instructions: ROLE, prompt, form: thinks ? [THOUGHT, code] : [code], seed, signal });
  return String(reply.code);
}
