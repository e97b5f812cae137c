import type { Check } from '../../formats/result.js';
import { eventsOf, hasCutReply } from '../../formats/turns.js';
import { attemptsAt, attemptsIn, setbacksIn } from '../attempts.js';
import { type Checker, failed, passed, unscored } from '../checker.js';
import { isSaid } from '../is-said.js';
import { shown } from '../same-value.js';

const KIND = 'says';
/** It stands in a fault for the number, which differs from case to case. */
export const THE_NUMBER = 'the number that the rule computes';

export const checkSays: Checker = ({ case: testCase, conversation, standards }) => {
  const { says = [] } = testCase.expected;
  if (says.length === 0 || setbacksIn(testCase, conversation).length > 0) return [];
  const attempts = attemptsIn(conversation).filter(({ outcome }) => outcome !== 'held');
  const [request] = eventsOf(conversation, 'customer');
  // An agent that gives the request back has told the customer nothing.
  const replies = eventsOf(conversation, 'agent').map((reply) => ({
    ...reply,
    text: request?.text && /\s/.test(request.text) ? reply.text.replaceAll(request.text, ' ') : reply.text,
  }));
  return says.map(({ value, before, spec }): Check => {
    const about = { name: before === undefined ? undefined : `before ${before}`, expected: value, spec };
    const what = typeof value === 'number' ? THE_NUMBER : shown(value);
    const said = replies.find(({ text }) => isSaid(value, text, standards.language));
    if (!said && hasCutReply(conversation)) {
      return unscored(KIND, `a reply was cut short, and ${shown(value)} may be in the rest`, about);
    }
    if (!said) return failed(KIND, `it never said ${shown(value)}`, { ...about, fault: `does not say ${what}` });
    const [call] = before === undefined ? [] : attemptsAt(before, attempts);
    if (!call || said.index < call.index) return passed(KIND, `it said ${shown(value)}`, about);
    const fault = `calls ${before} before it says ${what}`;
    return failed(KIND, `it called ${before} before it said ${shown(value)}`, { ...about, fault, event: call.index });
  });
};
