import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { CasewrightError } from '../core/errors.js';
import { isJsonText, MAX_DOCUMENT_BYTES } from '../core/read-document.js';
import { readText } from '../core/read-text.js';
import { plural, shorten } from '../core/words.js';
import { replaceFile } from '../core/write-file.js';
import { type Review, reviewRules } from '../generate/review-rules.js';
import type { Suite } from '../suite/suite.js';
import { withRule } from '../suite/with-rule.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { openSuite } from './open-suite.js';
import { Progress } from './progress.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface RulesFlags extends JobFlags {
  spec?: string;
  write?: boolean;
}

export async function rulesCommand(path: string, flags: RulesFlags): Promise<ExitCode> {
  const suite = await openSuite(path);
  const { file } = suite;
  const original = readFileSync(file);
  const progress = new Progress();
  const reviews: Review[] = [];
  for await (const review of reviewRules(suite, {
    ...jobOptions(flags, suite.folder),
    only: flags.spec,
    onEvent: (event) => progress.show(event),
  })) {
    reviews.push(review);
    if ('error' in review) say(`failed: ${review.spec}: ${review.error}`);
    else if (!flags.json) print(`${reviewText(review)}\n`);
  }
  if (flags.json) printJson({ specs: reviews });

  const drafts = reviews.filter((review) => 'draft' in review && review.draft).length;
  if (drafts > 0 && flags.write) {
    writeDrafts(file, original, suite, reviews);
    say(
      `Wrote ${plural(drafts, 'draft')} to ${file}. Review each and delete its "draft: true"; until then its cases say "truth": "model".`,
    );
  } else if (drafts > 0) say('Nothing was written. Add --write to put the drafts into the suite.');
  const failed = reviews.filter((review) => 'error' in review).length;
  return failed === 0 ? EXIT.ok : failed < reviews.length ? EXIT.someFailed : EXIT.couldNotRun;
}

function reviewText({
  spec,
  text,
  draft,
  when,
  rows,
  open,
  inexpressible,
}: Exclude<Review, { error: string }>): string {
  const bullets = (title: string, items: string[]): string | false =>
    items.length > 0 && [title, ...items.map((item) => `  - ${item}`)].join('\n');
  return [
    `${spec}${draft ? ' (draft)' : ''}: ${shorten(text.replace(/\s+/g, ' '), 400)}`,
    when && `Applies when ${when}.`,
    table(
      ['if', 'then', 'for example'],
      rows.map(({ field, condition, result, example }) => [
        condition,
        `${field} = ${result}`,
        example ?? 'never reached',
      ]),
    ),
    bullets('Left open by the text:', open),
    bullets('No field can express:', inexpressible),
    draft && stringify({ rule: draft }, { lineWidth: 0 }).trimEnd(),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function writeDrafts(file: string, original: Buffer, suite: Suite, reviews: Review[]): void {
  if (!readFileSync(file).equals(original)) {
    throw new CasewrightError(
      'file_unwritable',
      `${file} changed while the rules were drafted; paste them in, or run the command again`,
    );
  }
  let text = readText(file, MAX_DOCUMENT_BYTES);
  for (const review of reviews) {
    const index = suite.specs.findIndex(({ id }) => id === review.spec);
    if ('draft' in review && review.draft) text = withRule(text, isJsonText(file, text), index, review.draft);
  }
  replaceFile(file, [original.includes('\r') ? text.replaceAll('\n', '\r\n') : text]);
}
