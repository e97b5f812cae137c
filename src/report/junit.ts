import { groupBy } from '../base/lists.js';
import { labelOf } from '../formats/labels.js';
import type { Result } from '../formats/result.js';
import { caveatsOf } from './gate.js';
import { type Markup, markup } from './markup.js';
import { NOT_PLAYED, type Summary, stoppedText, tally, type Unplayed } from './summary.js';

/** A result, or a play that a stopped run did not get to. */
type ReportedCase = Omit<Unplayed, 'kind'> & { kind: string } & Pick<Result, 'status' | 'reason' | 'turns' | 'ms'>;

const seconds = (rows: ReportedCase[]): string => (rows.reduce((sum, { ms }) => sum + ms, 0) / 1000).toFixed(3);

export function junitReport(results: Result[], summary: Summary): string {
  const { diagnoses, unplayed, knownFailures = [], objections = [] } = summary;
  const causes = new Map(
    diagnoses.flatMap(({ cases, message, status }) => (status === 'fail' ? cases.map((id) => [id, message]) : [])),
  );
  const skipped = (unplayed ?? []).map(
    (one): ReportedCase => ({ ...one, status: 'unscored', reason: NOT_PLAYED, turns: [], ms: 0 }),
  );
  // A tool that reads this file must not break the build on a known failure either.
  const known = new Map(knownFailures.map(({ id, reason }) => [id, reason]));
  const excused = (row: ReportedCase): ReportedCase =>
    row.status === 'fail' && known.has(row.id)
      ? { ...row, status: 'unscored', reason: `known failure (${known.get(row.id)}): ${row.reason}` }
      : row;
  const played = [...results.map(excused), ...skipped];
  // Nor may it look green for a run that failed its gate on latency, for want of evidence or by stopping.
  const looksGreen = played.every(({ status }) => status === 'pass' || status === 'unscored');
  const rows = looksGreen && objections.length > 0 ? [...played, gateCase(objections)] : played;
  const counts = (own: ReportedCase[]): Markup => {
    const { fail, error, unscored } = tally(own);
    return markup`tests="${own.length}" failures="${fail}" errors="${error}" skipped="${unscored}" time="${seconds(own)}"`;
  };
  const note = unplayed && markup`    <system-err>${stoppedText(unplayed)}</system-err>\n`;
  const caveats = caveatsOf(summary).join(' ');
  const output = caveats && markup`    <system-out>${caveats}</system-out>\n`;
  // Jenkins splits a class name at its last dot.
  const suites = groupBy(rows, ({ kind, spec }) => [kind, spec?.replaceAll('.', '_')].filter(Boolean).join('.'));
  const body = [...suites].map(
    ([name, own], index) =>
      markup`  <testsuite name="${name}" ${counts(own)}>\n${own.map((row) => testCase(name, row, causes.get(row.id)))}${index === 0 && output}${note}  </testsuite>\n`,
  );
  const title = unplayed ? 'casewright (stopped)' : 'casewright';
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${title}" ${counts(rows)}>\n${body}</testsuites>\n`
    .text;
}

function gateCase(objections: string[]): ReportedCase {
  const reason = objections.join(' ');
  return { id: 'gate', kind: 'casewright', attempt: 1, labels: {}, status: 'fail', reason, turns: [], ms: 0 };
}

function testCase(suite: string, result: ReportedCase, cause: string | undefined): Markup {
  const { id, attempt, labels, status, reason = '', turns } = result;
  // GitLab drops repeated names.
  const name = [id, attempt > 1 && `#${attempt}`, labelOf(labels), labels.target && `(${labels.target})`]
    .filter(Boolean)
    .join(' ');
  const open = markup`    <testcase classname="${suite}" name="${name}" time="${seconds([result])}"`;
  if (status === 'pass') return markup`${open}/>\n`;
  if (status === 'unscored') return markup`${open}><skipped message="${reason}"/></testcase>\n`;
  const tag = status === 'fail' ? 'failure' : 'error';
  const transcript = turns.flatMap(({ input, reply }) =>
    [`> ${JSON.stringify(input)}`, `< ${reply}`].map((line) => line.slice(0, 2000)),
  );
  const text = [...new Set([reason, status === 'fail' ? (cause ?? reason) : reason]), ...transcript].join('\n');
  return markup`${open}><${tag} message="${reason}">${text}</${tag}></testcase>\n`;
}
