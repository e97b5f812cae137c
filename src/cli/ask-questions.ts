import { createInterface } from 'node:readline/promises';
import { answerJob } from '../app/answer-job.js';
import { answerInWords } from '../policy/drafting/word-question.js';
import type { Suite } from '../suite/suite.js';
import { openSuite } from './open-suite.js';
import { say } from './terminal.js';

const OUTCOMES = {
  kept: 'Saved as an example.',
  corrected: 'Saved as an example, and the draft now agrees with it.',
  removed: 'Saved as an example. No draft agreed with it, so the rule is gone; run "casewright rules --write" again.',
};

/** Puts the open questions that have answers to the person at the terminal. Each answer is saved at once. */
export async function askQuestions(file: string, only?: string): Promise<void> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D end the questions. Those that are left stay in the suite.
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  const seen = new Set<string>();
  const nextIn = ({ specs }: Suite) =>
    specs
      .filter(({ id }) => only === undefined || id === only)
      .flatMap(({ id, open }) => open.map((one) => ({ ...one, spec: id, key: `${id}: ${one.question}` })))
      .find(({ key, given, answers }) => given && answers && !seen.has(key));
  try {
    let suite = await openSuite(file);
    for (let next = nextIn(suite); next; next = nextIn(suite)) {
      const { spec, key, question, given = {}, answers = [] } = next;
      say(['', key, ...answers.map((answer, index) => `  ${index + 1}. ${answerInWords(answer)}`)].join('\n'));
      const typed = await Promise.race([lines.question('Its number, or Enter to leave it open: '), closed]).catch(
        () => undefined,
      );
      if (typed === undefined) return;
      const expect = answers[Number(typed) - 1] ?? answers.find((answer) => answerInWords(answer) === typed.trim());
      if (expect || typed.trim() === '') seen.add(key);
      if (!expect) continue;
      say(OUTCOMES[(await answerJob(suite, { spec, question, example: { given, expect } })).rule]);
      suite = await openSuite(file);
    }
  } finally {
    lines.close();
  }
}
