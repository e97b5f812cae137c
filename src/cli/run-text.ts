import { STATUSES } from '../formats/result.js';
import { type Comparison, comparisonLine, type Shift } from '../report/compare.js';
import { figureLines } from '../report/gate.js';
import { type Summary, totalText } from '../report/summary.js';
import { table } from './table.js';

const MAX_LISTED = 15;
const MAX_IDS = 3;

function listed(title: string, lines: string[]): string | false {
  const more = lines.length > MAX_LISTED ? [`... and ${lines.length - MAX_LISTED} more; --json lists them all`] : [];
  return lines.length > 0 && [title, ...[...lines.slice(0, MAX_LISTED), ...more].map((line) => `  ${line}`)].join('\n');
}

export function summaryText(summary: Summary): string {
  const { by, flaky, diagnoses, knownFailures = [] } = summary;
  const known = (status: string): string[] =>
    knownFailures.filter((one) => one.status === status).map(({ id, reason }) => `${id}: ${reason}`);
  const counts = (title: string, rows: Summary['by']['spec']): string | false =>
    rows.length > 0 &&
    table(
      [title, ...STATUSES],
      rows.map((row) => [row.name, ...STATUSES.map((status) => String(row[status] || '-'))]),
    );
  const causes = (status: string): string[] =>
    diagnoses
      .filter((one) => one.status === status)
      .map(({ spec, message, cases }) => {
        const ids =
          cases.slice(0, MAX_IDS).join(', ') + (cases.length > MAX_IDS ? ` and ${cases.length - MAX_IDS} more` : '');
        return `${spec && status === 'fail' ? `${spec}: ` : ''}${message} (${ids})`;
      });
  return [
    counts('spec', by.spec),
    counts('label', by.label),
    counts('target with failures', by.target.filter(({ fail }) => fail > 0).slice(0, MAX_LISTED)),
    listed('Unscored:', causes('unscored')),
    listed('Errors:', causes('error')),
    listed(
      'Flaky:',
      flaky.map(({ id, passed, played }) => `${id} passed ${passed} of ${played}`),
    ),
    listed('What is wrong with the agent:', causes('fail')),
    listed('Known failures:', known('failing')),
    listed('Known failures that now pass, and can be taken off the list:', known('fixed')),
    [...figureLines(summary), totalText(summary)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function comparisonText(comparison: Comparison): string {
  const { regressions, fixes, errors } = comparison;
  const line = ({ id, before, after, reason, isCaseChanged }: Shift): string =>
    `${id}: ${before}, now ${after}${reason ? `: ${reason}` : ''}${isCaseChanged ? ' (the case has changed too)' : ''}`;
  return [
    listed('Not compared, since one of the runs met an error:', errors.map(line)),
    listed('Regressions:', regressions.map(line)),
    listed('Fixed:', fixes.map(line)),
    comparisonLine(comparison),
  ]
    .filter(Boolean)
    .join('\n\n');
}
