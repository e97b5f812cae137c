import { basename } from 'node:path';
import { formatLines } from '../base/line-range.js';
import { plural } from '../base/words.js';
import type { PolicyCoverage, StatementCoverage } from '../policy/policy-coverage.js';
import { policySummary } from '../policy/policy-coverage.js';
import { table } from './table.js';

/** Every statement with its standing, then the passages that changed, then the totals. */
export function policyText(coverage: PolicyCoverage): string {
  const { statements, changes, file } = coverage;
  const rows = statements.flatMap((one, index) => {
    const section = one.section.join(' > ');
    const isNew = section !== (statements[index - 1]?.section.join(' > ') ?? '');
    const [note, noteAbove] = [one, statements[index - 1]].map((own) => own && noteOn(own));
    return [
      ...(isNew && section ? [['', '', `# ${section}`, '']] : []),
      [formatLines(one.lines), one.status, one.text, note && note === noteAbove && !isNew ? 'as above' : (note ?? '')],
    ];
  });
  const edits = changes.map(({ message, removed, added }) =>
    [message, ...removed.map((text) => `  - ${text}`), ...added.map((text) => `  + ${text}`)].join('\n'),
  );
  const accept = changes.some(({ kind }) => kind !== 'moved')
    ? 'Bring the rules in line with the policy, then run "casewright check --accept".'
    : 'Run "casewright check --accept" to write the new lines into the suite.';
  return [
    table(['line', 'status', basename(file), 'spec and reason'], rows, { isCompact: true }),
    changes.length > 0 && [...edits, accept].join('\n'),
    policySummary(coverage),
  ]
    .filter(Boolean)
    .join('\n\n');
}

const TESTED_BY = { rule: '', draft: ', by a draft', model: ', by a model' };

function noteOn({ by, specs, cases, reason }: StatementCoverage): string {
  return [specs.join(', '), by ? plural(cases, 'case') + TESTED_BY[by] : reason].filter(Boolean).join(': ');
}
