import { labelOf } from '../core/labels.js';
import { groupBy } from '../core/lists.js';
import type { Result } from '../core/result.js';
import { type Summary, tally } from '../run/summary.js';
import { type Markup, markup } from './markup.js';

const seconds = (results: Result[]): string => (results.reduce((sum, { ms }) => sum + ms, 0) / 1000).toFixed(3);

export function junitReport(results: Result[], { diagnoses }: Summary): string {
  const causes = new Map(diagnoses.flatMap(({ cases, message }) => cases.map((id) => [id, message])));
  const counts = (own: Result[]): Markup => {
    const { fail, error, unscored } = tally(own);
    return markup`tests="${own.length}" failures="${fail}" errors="${error}" skipped="${unscored}" time="${seconds(own)}"`;
  };
  // Jenkins splits a class name at its last dot.
  const suites = groupBy(results, ({ kind, spec }) => [kind, spec?.replaceAll('.', '_')].filter(Boolean).join('.'));
  const body = [...suites].map(
    ([name, own]) =>
      markup`  <testsuite name="${name}" ${counts(own)}>\n${own.map((result) => testCase(name, result, causes.get(result.id)))}  </testsuite>\n`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="casewright" ${counts(results)}>\n${body}</testsuites>\n`
    .text;
}

function testCase(suite: string, result: Result, cause: string | undefined): Markup {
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
