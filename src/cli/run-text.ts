import { STATUSES } from '../core/result.js';
import { plural } from '../core/words.js';
import type { Comparison, Shift } from '../run/compare.js';
import { type Summary, tallyText } from '../run/summary.js';
import { table } from './table.js';

const MAX_LISTED = 15;
const MAX_IDS = 3;

function listed(title: string, lines: string[]): string | false {
  const more = lines.length > MAX_LISTED ? [`... and ${lines.length - MAX_LISTED} more; --json lists them all`] : [];
  return lines.length > 0 && [title, ...[...lines.slice(0, MAX_LISTED), ...more].map((line) => `  ${line}`)].join('\n');
}

export function summaryText({ total, by, flaky, diagnoses }: Summary): string {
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
    `${tallyText(total)}.${total.pass + total.fail === 0 ? ' Nothing was graded, so this is no success.' : ''}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function comparisonText({ regressions, fixes, added, removed, unchanged }: Comparison): string {
  const line = ({ id, before, after, reason, isCaseChanged }: Shift): string =>
    `${id}: ${before}, now ${after}${reason ? `: ${reason}` : ''}${isCaseChanged ? ' (the case has changed too)' : ''}`;
  const counts = `${plural(regressions.length, 'regression')}, ${fixes.length} fixed, ${unchanged} as before, ${added.length} new, ${removed.length} gone.`;
  return [listed('Regressions:', regressions.map(line)), listed('Fixed:', fixes.map(line)), counts]
    .filter(Boolean)
    .join('\n\n');
}
