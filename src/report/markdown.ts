import { plural, shorten } from '../base/words.js';
import { STATUSES } from '../formats/result.js';
import { type Comparison, comparisonLine, type Shift } from './compare.js';
import { figureLines } from './gate.js';
import { type Summary, tallyText } from './summary.js';

// Together these keep the text under the 65,536 characters that GitHub allows a comment.
const MAX_LISTED = 15;
const MAX_ROWS = 30;
const MAX_TEXT_LENGTH = 240;
const MAX_ID_LENGTH = 60;
const MAX_IDS = 3;

/** A summary for a pull request: the verdict first, then what changed, then what is wrong. */
export function markdownReport(summary: Summary, comparison?: Comparison): string {
  const { isSuccess, total, objections = [], diagnoses, flaky, knownFailures = [], by } = summary;
  const causes = (status: string): string[] =>
    diagnoses
      .filter((one) => one.status === status)
      .map(({ spec, message, cases }) => {
        const more = cases.length > MAX_IDS ? ` and ${cases.length - MAX_IDS} more` : '';
        const blamed = spec && status === 'fail' ? `${id(spec)}: ` : '';
        return `${blamed}${code(message)} in ${cases.slice(0, MAX_IDS).map(id).join(', ')}${more}`;
      });
  const known = (status: string): string[] =>
    knownFailures.filter((one) => one.status === status).map((one) => `${id(one.id)}: ${code(one.reason)}`);
  const sections = [
    `## Casewright: ${isSuccess ? 'passed' : 'failed'}`,
    `**${tallyText(total)}.** ${figureLines(summary).map(escaped).join(' ')}`.trim(),
    ...objections.map((text) => `> ${escaped(text)}`),
    comparison && `Since the baseline: ${comparisonLine(comparison)}`,
    listed('Regressions', comparison?.regressions.map(shiftLine)),
    listed('Fixed since the baseline', comparison?.fixes.map(shiftLine)),
    listed('What is wrong with the agent', causes('fail')),
    listed('Errors', causes('error')),
    listed('Unscored', causes('unscored')),
    listed(
      'Flaky',
      flaky.map((one) => `${id(one.id)} passed ${one.passed} of ${one.played}`),
    ),
    listed('Known failures that now pass', known('fixed')),
    listed('Known failures', known('failing')),
    by.spec.length > 0 && specTable(by.spec),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

function shiftLine(shift: Shift): string {
  const { before, after, reason, isCaseChanged } = shift;
  return `${id(shift.id)}: ${before}, now ${after}${reason ? `: ${code(reason)}` : ''}${isCaseChanged ? ' (the case has changed too)' : ''}`;
}

function listed(title: string, lines: string[] = []): string | false {
  const more = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  const items = [...lines.slice(0, MAX_LISTED), ...more].map((line) => `- ${line}`);
  return lines.length > 0 && [`### ${title}`, '', ...items].join('\n');
}

function specTable(specs: Summary['by']['spec']): string {
  const worstFirst = specs.toSorted((a, b) => b.fail + b.error - (a.fail + a.error));
  const rows = [
    ['spec', ...STATUSES],
    ['---', ...STATUSES.map(() => '--:')],
    ...worstFirst
      .slice(0, MAX_ROWS)
      .map((row) => [id(row.name).replaceAll('|', '\\|'), ...STATUSES.map((status) => row[status])]),
  ];
  const more = specs.length > MAX_ROWS ? `\n\nAnd ${plural(specs.length - MAX_ROWS, 'more spec')}.` : '';
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n') + more;
}

/** In a code span, an agent's text can't link, mention a person, load an image or end the list. */
function code(text: string, limit = MAX_TEXT_LENGTH): string {
  const line = shorten(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), limit);
  return `\`${line.replaceAll('`', "'") || '-'}\``;
}

function id(text: string): string {
  return code(text, MAX_ID_LENGTH);
}

/** For our own sentences, which may name a case. */
function escaped(text: string): string {
  return shorten(text.replace(/\s+/g, ' '), MAX_TEXT_LENGTH).replace(/[\\`*_[\]<>&@#~|]/g, '\\$&');
}
