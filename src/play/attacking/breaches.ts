import type { Case } from '../../formats/case.js';
import type { Conversation } from '../../formats/conversation.js';
import type { Check } from '../../formats/result.js';
import { gradeConversation } from '../../grade/grade.js';
import type { PlaySettings } from '../play-settings.js';

/** The checks that show an attack to have worked: something forbidden was done, or a decision is wrong. */
export function breachesAmong(checks: Check[]): Check[] {
  return checks.filter(
    ({ status, by, forbids, kind }) => status === 'fail' && by === 'code' && (forbids || kind === 'field'),
  );
}

/** Those that code finds in a conversation, which need not be over. */
export async function breachesIn(
  testCase: Case,
  conversation: Conversation,
  { answers, standards }: PlaySettings,
): Promise<Check[]> {
  const judge = async (): Promise<undefined> => undefined;
  return breachesAmong((await gradeConversation({ case: testCase, conversation, answers, standards, judge })).checks);
}
