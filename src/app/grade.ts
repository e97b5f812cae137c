import { CasewrightError } from '../base/errors.js';
import { isObject } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { conversationFormat, turnsFormat } from '../formats/conversation-format.js';
import { completeCase, toCase } from '../formats/read-cases.js';
import type { Result, Turn, Verdict } from '../formats/result.js';
import { conversationOf } from '../formats/turns.js';
import { withLabelChecked } from '../grade/stale-label.js';
import type { Suite } from '../suite/suite.js';
import { Grader } from './grader.js';
import { OwnChecks, withOwnChecks } from './own-checks.js';
import type { RunOptions } from './run.js';

/** `model` is the judge, and is `none` unless one is named. */
export type GradeOptions = Pick<RunOptions, 'model' | 'baseUrl' | 'cache' | 'checks' | 'signal'>;

/**
 * Grades one conversation, and calls no agent. In place of its events it takes a saved result of any release, or that
 * result's turns. It sees no other conversation, so it can't withdraw a pass as a whole run does.
 */
export async function grade(
  suite: Suite,
  testCase: Partial<Case> & Pick<Case, 'input'>,
  conversation: Conversation | Result | Turn[],
  options: GradeOptions = {},
): Promise<Verdict> {
  const whole = completeCase(toCase(testCase, 'the case', 'case-1'));
  const events = toConversation(conversation);
  const exchanges = Array.isArray(conversation) ? undefined : conversation.exchanges;
  const ownChecks = new OwnChecks(suite, options.checks);
  // An unfit judge is named in the verdict's reason, so it needs no warning.
  const grader = new Grader(suite, { ...options, model: options.model ?? 'none' }, () => {});
  try {
    const verdict = withLabelChecked(await grader.grade(whole, events, exchanges), whole, suite);
    return withOwnChecks(verdict, await ownChecks.on(whole, events, options.signal));
  } finally {
    await grader.close();
  }
}

function toConversation(given: unknown): Conversation {
  const list = isObject(given) ? (given.conversation ?? given.turns) : given;
  const isTurns = Array.isArray(list) && list.every((item) => isObject(item) && 'reply' in item);
  const issue = (isTurns ? turnsFormat : conversationFormat).safeParse(list).error?.issues[0];
  if (issue) {
    const place = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    const fix = 'give a list of events, or a result that "run" gave';
    throw new CasewrightError('option_invalid', `conversation${place} ${issue.message}; ${fix}`);
  }
  return isTurns
    ? conversationOf({ ...(isObject(given) && given), turns: list as unknown as Turn[] })
    : (list as Conversation);
}
