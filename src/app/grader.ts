import type { Case } from '../formats/case.js';
import type { Conversation, Exchange } from '../formats/conversation.js';
import type { Verdict } from '../formats/result.js';
import { type AnswerField, answerFieldsOf } from '../grade/answer-fields.js';
import { gradeConversation } from '../grade/grade.js';
import { Judge } from '../grade/judge.js';
import { standardsOf } from '../grade/standards.js';
import type { SessionOptions } from '../llm/model-session.js';
import type { Suite } from '../suite/suite.js';
import { type LazyModel, lazyModel } from './lazy-model.js';

/** Grades conversations that were not played just now. Its judge is opened only if one of them needs it. */
export class Grader {
  /** Some check would have asked a judge, and there is none. */
  lackedJudge = false;
  private readonly model: LazyModel;
  private readonly answers: Record<string, AnswerField>;
  private judge: Promise<Judge | undefined> | undefined;

  constructor(
    private readonly suite: Suite,
    private readonly options: Omit<SessionOptions, 'emit'>,
    private readonly warn: (message: string) => void,
  ) {
    this.model = lazyModel(options, (event) => event.type === 'warning' && warn(event.message));
    this.answers = answerFieldsOf(suite);
  }

  grade(testCase: Case, conversation: Conversation, exchanges?: Exchange[]): Promise<Verdict> {
    const [standards, judge] = [standardsOf(this.suite), () => this.openJudge()];
    return gradeConversation({ case: testCase, conversation, exchanges, answers: this.answers, standards, judge });
  }

  close(): Promise<void> {
    return this.model.close();
  }

  private openJudge(): Promise<Judge | undefined> {
    this.judge ??= this.model.open().then((opened) => {
      this.lackedJudge = opened === undefined;
      return opened && new Judge(opened, this.warn, this.options.signal);
    });
    return this.judge;
  }
}
