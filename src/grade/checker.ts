import type { Case } from '../formats/case.js';
import type { Conversation, Exchange } from '../formats/conversation.js';
import type { Check } from '../formats/result.js';
import { eventsOf, hasCutReply, turnsOf } from '../formats/turns.js';
import type { AnswerField } from './answer-fields.js';
import { attemptsIn } from './attempts.js';
import type { Judge, Skill } from './judge.js';
import type { Standards } from './standards.js';

/** What a checker works from. */
export interface Grading {
  case: Case;
  conversation: Conversation;
  /** What went over the wire, where that was kept. */
  exchanges?: Exchange[];
  answers: Record<string, AnswerField>;
  standards: Standards;
  /** What the checkers before this one found. */
  earlier: readonly Check[];
  /** Opens the model on first use. Undefined with `none`, and once the case has failed. */
  judge(): Promise<Judge | undefined>;
}

/** Checks one kind of expectation. It gives nothing for a case that has none of that kind. */
export type Checker = (grading: Grading) => Check[] | Promise<Check[]>;

export const PARTLY_READ = 'a reply was cut short, so a judge could read only its start';

type Details = Partial<Check>;

export function passed(kind: string, reason: string, details?: Details): Check {
  return { kind, status: 'pass', by: 'code', reason, ...details };
}

/** Without an `event` among the details, the check points to the last reply. */
export function failed(kind: string, reason: string, details?: Details): Check {
  return { kind, status: 'fail', by: 'code', reason, ...details };
}

export function unscored(kind: string, reason: string, details?: Details): Check {
  return { kind, status: 'unscored', by: 'code', reason, lacks: 'evidence', ...details };
}

/** Whether some check has weighed what the agent did, and not only what it left out. */
export function isDecided(checks: readonly Check[]): boolean {
  return checks.some(({ forbids, status }) => !forbids || status === 'fail');
}

/** The agent's last word on the request. An answer to a goodbye adds to the reply before it, and does not replace it. */
export function finalReply(conversation: Conversation): string {
  const isClosed = eventsOf(conversation, 'customer').at(-1)?.closing;
  return turnsOf(conversation)
    .slice(isClosed ? -2 : -1)
    .map(({ reply }) => reply)
    .join('\n');
}

/** The judge's verdict on a requirement in words, or undefined where there is no judge. */
export async function judged(
  { judge, conversation }: Grading,
  kind: Skill,
  requirement: string,
  skill = kind,
): Promise<Check | undefined> {
  const model = await judge();
  if (!model) return undefined;
  if (hasCutReply(conversation)) return unscored(kind, PARTLY_READ);
  const attempts = attemptsIn(conversation);
  const turns = turnsOf(conversation).map((turn) => ({
    ...turn,
    calls: attempts.splice(0, turn.tool_calls?.length ?? 0),
  }));
  // A gold answer is compared with the last reply, which must not be a goodbye alone.
  const isMerged = skill === 'answer' && turns.length > 1 && eventsOf(conversation, 'customer').at(-1)?.closing;
  const said = isMerged ? [...turns.slice(0, -2), { ...turns.at(-2), reply: finalReply(conversation) }] : turns;
  const judgement = await model.decide(skill, said, requirement);
  if ('fault' in judgement) return unscored(kind, judgement.fault, { by: model.name });
  return (judgement.isMet ? passed : failed)(kind, judgement.reason, { by: model.name, expected: requirement });
}
