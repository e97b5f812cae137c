import { answerInWords } from '../../policy/drafting/word-question.js';
import type { OpenQuestion } from '../../rules/language/example.js';

/** A question, with the numbers by which answer_question knows its answers. */
export function questionLine({ question, given, answers }: OpenQuestion): string {
  const choices = given && answers?.map((answer, index) => `${index + 1} = ${answerInWords(answer)}`);
  return choices ? `${question} [choices: ${choices.join('; ')}]` : question;
}
