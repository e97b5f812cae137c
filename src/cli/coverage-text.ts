import type { Counts, Coverage, SpecCoverage, TargetCoverage } from '../core/coverage.js';
import { table } from './table.js';

const MAX_LISTED = 8;

/** The coverage report. `inFull` lists every target; otherwise only those that no case covers. */
export function coverageText({ specs, findings, accuracy, security }: Coverage, inFull: boolean): string {
  const summary = table(
    ['spec', 'direct', 'edge', 'tangential', 'targets covered', 'mutants caught'],
    specs.map(summaryRow),
  );
  const details = specs.flatMap(({ spec, targets }) => {
    // Mutants are many, and one that no payload tells from the rule is the rule itself.
    const listed = targets.filter(({ kind, status }) =>
      kind === 'mutant' ? status !== 'covered' && status !== 'unsatisfiable' : inFull || status !== 'covered',
    );
    const ordered = inFull
      ? listed
      : listed.toSorted((a, b) => Number(a.status === 'unsatisfiable') - Number(b.status === 'unsatisfiable'));
    const lines = (inFull ? ordered : ordered.slice(0, MAX_LISTED)).map(targetLine);
    const more =
      lines.length < listed.length
        ? [`  ... and ${listed.length - lines.length} more; "casewright check" lists them all`]
        : [];
    return lines.length > 0 ? [[`${spec}:`, ...lines, ...more].join('\n')] : [];
  });
  const reached: [string, Counts | undefined][] = [
    ['accuracy patterns', accuracy?.patterns],
    ['documents', accuracy?.documents],
    ['tools', accuracy?.tools],
    ['attack classes', security?.attacks],
    ['strategies', security?.strategies],
    ['attacked fields', security?.fields],
  ];
  const rows = reached.flatMap(([name, counts = {}]) =>
    Object.keys(counts).length > 0 ? [reachRow(name, counts)] : [],
  );
  return [
    specs.length > 0 && summary,
    ...details,
    rows.length > 0 && table(['', 'reached', 'left out'], rows),
    ...findings.map(({ message }) => message),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function reachRow(name: string, counts: Counts): string[] {
  const all = Object.keys(counts);
  const missed = all.filter((key) => counts[key] === 0);
  const listed = missed.length > MAX_LISTED ? `${missed.length} others` : missed.join(', ');
  return [name, `${all.length - missed.length} of ${all.length}`, listed];
}

function summaryRow({ spec, cases, targets, mutants }: SpecCoverage): string[] {
  const counts = [spec, ...[cases.direct, cases.edge, cases.tangential].map(String)];
  if (targets.length === 0) return [...counts, 'no rule', ''];
  const possible = targets.filter(({ kind, status }) => kind !== 'mutant' && status !== 'unsatisfiable');
  const share = mutants.total > 0 ? ` (${Math.floor((mutants.caught / mutants.total) * 100)}%)` : '';
  return [
    ...counts,
    `${possible.filter(({ status }) => status === 'covered').length} of ${possible.length}`,
    `${mutants.caught} of ${mutants.total}${share}`,
  ];
}

function targetLine({ kind, target, status, reason, case: id }: TargetCoverage): string {
  const note = id ?? reason;
  return `  ${status.replace('_', ' ').padEnd(13)}  ${kind}: ${target}${note ? ` (${note})` : ''}`;
}
