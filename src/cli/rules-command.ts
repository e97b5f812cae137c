import { stringify } from 'yaml';
import { draftJob } from '../app/draft-job.js';
import type { Review } from '../app/review-rules.js';
import { plural, shorten } from '../base/words.js';
import { askQuestions } from './ask-questions.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { openSuite, openSuiteToMend, warnOfPolicy } from './open-suite.js';
import { Progress } from './progress.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';
import { wordsText } from './words-text.js';

interface RulesFlags extends JobFlags {
  spec?: string;
  write?: boolean;
}

export async function rulesCommand(path: string, flags: RulesFlags): Promise<ExitCode> {
  const suite = warnOfPolicy(await (flags.spec === undefined ? openSuite(path) : openSuiteToMend(path)));
  const { file } = suite;
  const progress = new Progress();
  const reviews: Review[] = [];
  const { drafts } = await draftJob(suite, {
    ...jobOptions(flags, suite.folder),
    only: flags.spec,
    write: flags.write,
    onEvent: (event) => progress.show(event),
    onReview(review) {
      reviews.push(review);
      if ('error' in review) say(`failed: ${review.spec}: ${review.error}`);
      else if (!flags.json) print(`${reviewText(review)}\n`);
    },
  }).finally(() => {
    // Drafts that could not be written are still shown.
    if (flags.json && reviews.length > 0) printJson({ specs: reviews });
  });

  if (drafts > 0 && flags.write) {
    say(
      `Wrote ${plural(drafts, 'draft')} to ${file}. Review each and delete its "draft: true"; until then its cases say "truth": "model".`,
    );
  } else if (drafts > 0) say('Nothing was written. Add --write to put the drafts into the suite.');
  const hasQuestions = reviews.some((review) => 'questions' in review && review.questions.length > 0);
  if (hasQuestions && flags.write && !flags.json && process.stdin.isTTY) await askQuestions(file, flags.spec);
  else if (hasQuestions) say('To answer the open questions, run "casewright rules --write" on a terminal.');
  const failed = reviews.filter((review) => 'error' in review).length;
  if (failed === 0) return EXIT.ok;
  return failed < reviews.length ? EXIT.someFailed : EXIT.couldNotRun;
}

function reviewText({ spec, text, draft, words, open, inexpressible }: Exclude<Review, { error: string }>): string {
  const bullets = (title: string, items: string[]): string | false =>
    items.length > 0 && [title, ...items.map((item) => `  - ${item}`)].join('\n');
  return [
    `${spec}${draft ? ' (draft)' : ''}: ${shorten(text.replace(/\s+/g, ' '), 400)}`,
    words
      ? wordsText(words)
      : 'It decides nothing that a rule can compute from the fields, so a judge grades its cases.',
    bullets('Left open:', open),
    bullets('No field can express:', inexpressible),
    draft && stringify({ rule: draft }, { lineWidth: 0 }).trimEnd(),
  ]
    .filter(Boolean)
    .join('\n\n');
}
