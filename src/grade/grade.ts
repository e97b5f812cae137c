import type { Conversation } from '../formats/conversation.js';
import type { Check, Verdict } from '../formats/result.js';
import { eventsOf, splitTurns } from '../formats/turns.js';
import { type Grading, unscored } from './checker.js';
import { CHECKERS } from './checkers.js';

const CUT_SHORT =
  'the agent was still asking when the conversation ended; add the answer to customer.answers, or raise --max-turns';

const noJudge = async (): Promise<undefined> => undefined;

/** Runs every checker. The verdict follows from the case and the conversation alone, and from the judge if one is asked. */
export async function gradeConversation(grading: Omit<Grading, 'earlier'>): Promise<Verdict> {
  const { conversation } = grading;
  const fault = faultIn(conversation);
  const isCut = eventsOf(conversation, 'agent').at(-1)?.unanswered === true;
  const lastReply = conversation.findLastIndex(({ type }) => type === 'agent' || type === 'tool_call');
  const checks: Check[] = [];
  for (const checker of CHECKERS) {
    // Once a case has failed, no model is paid to say more.
    const judge =
      fault !== undefined || isCut || checks.some(({ status }) => status === 'fail') ? noJudge : grading.judge;
    for (const check of await checker({ ...grading, judge, earlier: checks })) {
      checks.push(check.status === 'fail' ? { ...check, event: check.event ?? lastReply } : check);
    }
  }
  if (fault === undefined && !isCut) return verdictOf(checks);
  const breaches = checks.filter(({ forbids, status }) => forbids && status === 'fail');
  if (breaches.length > 0) return verdictOf(breaches);
  return fault === undefined
    ? verdictOf([unscored('turns', CUT_SHORT)])
    : { status: 'error', reason: fault, checks: [] };
}

/** A failure outweighs a check that could not be made, and that outweighs a pass. */
export function verdictOf(checks: Check[]): Verdict {
  const having = (status: Check['status']): Check[] => checks.filter((check) => check.status === status);
  const reasonOf = (some: Check[]): string => [...new Set(some.map(({ reason }) => reason))].join('; ');
  if (having('fail').length > 0) {
    const made = checks.filter(({ status }) => status !== 'unscored');
    return { status: 'fail', reason: reasonOf(having('fail')), checks: made };
  }
  if (checks.length === 0) return { status: 'unscored', reason: 'the case expects nothing', checks };
  if (having('unscored').length > 0) return { status: 'unscored', reason: reasonOf(having('unscored')), checks };
  return { status: 'pass', checks };
}

/** Why the conversation did not run its course: an error, or a request that got no reply. */
export function faultIn(conversation: Conversation): string | undefined {
  const [error] = eventsOf(conversation, 'error');
  if (error) return error.message;
  const asked = splitTurns(conversation).filter(([first]) => first?.type === 'customer' && !first.closing);
  const isBlank = !hasReply(conversation) || !asked.every(hasReply);
  return isBlank ? 'the reply has no text, field or call' : undefined;
}

function hasReply(events: Conversation): boolean {
  return events.some((event) => {
    if (event.type !== 'agent') return event.type === 'tool_call';
    return /[^\s\p{C}]/u.test(event.text) || Object.keys(event.fields ?? {}).length > 0;
  });
}
