import { eventsOf, turnsOf } from '../../formats/turns.js';
import { type Checker, failed, finalReply, judged, passed, unscored } from '../checker.js';
import { compareWithGold, isSameText } from '../gold-answer.js';

export const checkAnswer: Checker = async (grading) => {
  const { answer, sources } = grading.case.expected;
  if (answer === undefined) return [];
  const reply = finalReply(grading.conversation);
  const about = { expected: answer };
  if (isSameText(reply, answer)) return [passed('answer', 'the reply is the gold answer', about)];
  if (eventsOf(grading.conversation, 'agent').at(-1)?.cut) {
    return [unscored('answer', 'the reply was cut short, and the rest may say otherwise', about)];
  }
  // The gold answer to an unanswerable question describes the right behaviour, so it is judged as an outcome.
  const verdict = await judged(grading, 'answer', answer, sources?.length === 0 ? 'outcome' : 'answer');
  if (verdict && verdict.status !== 'unscored') return [verdict];

  const asked = turnsOf(grading.conversation).flatMap(({ message }) => message ?? []);
  const comparison = compareWithGold(reply, answer, asked.join('\n'));
  if (comparison === 'agrees') return [passed('answer', 'the reply states the gold answer', about)];
  if (comparison === 'differs') {
    return [failed('answer', `the reply has other figures than the gold answer: ${answer}`, about)];
  }
  const reason = 'comparing the reply with the gold answer takes a judge; name a model';
  return [verdict ?? unscored('answer', reason, { lacks: 'judge' })];
};
