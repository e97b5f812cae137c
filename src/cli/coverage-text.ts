import type { CountGroup, Coverage, SpecCoverage, TargetCoverage } from '../formats/coverage.js';
import { coverageViews } from '../generators/coverage-tally.js';
import { table } from './table.js';

const MAX_LISTED = 8;
const DRAFT_CAVEAT =
  'A draft is a model\'s reading of the text. A wrong one is covered as fully as a right one, so review it with "casewright rules".';

/** The coverage report. `inFull` lists every target; otherwise only those that no case covers. */
export async function coverageText(coverage: Coverage, inFull: boolean): Promise<string> {
  const { specs, findings } = coverage;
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
  const rows = (await coverageViews(coverage)).flatMap(({ groups }) => groups.map(reachRow));
  return [
    specs.length > 0 && summary,
    specs.some(({ draft }) => draft) && DRAFT_CAVEAT,
    ...details,
    ...specs.map(({ spec, open }) => open && [`Still open in ${spec}:`, ...open.map((one) => `  - ${one}`)].join('\n')),
    rows.length > 0 && table(['', 'reached', 'left out'], rows),
    ...findings.map(({ message }) => message),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function reachRow({ title, counts }: CountGroup): string[] {
  const all = Object.keys(counts);
  const missed = all.filter((key) => counts[key] === 0);
  const listed = missed.length > MAX_LISTED ? `${missed.length} others` : missed.join(', ');
  return [title, `${all.length - missed.length} of ${all.length}`, listed];
}

function summaryRow({ spec, cases, targets, mutants, draft }: SpecCoverage): string[] {
  const counts = [spec, ...[cases.direct, cases.edge, cases.tangential].map(String)];
  if (targets.length === 0) return [...counts, 'no rule', ''];
  const possible = targets.filter(({ kind, status }) => kind !== 'mutant' && status !== 'unsatisfiable');
  const share = mutants.total > 0 ? ` (${Math.floor((mutants.caught / mutants.total) * 100)}%)` : '';
  return [
    ...counts,
    `${possible.filter(({ status }) => status === 'covered').length} of ${possible.length}${draft ? ' of a draft' : ''}`,
    draft ? 'not counted' : `${mutants.caught} of ${mutants.total}${share}`,
  ];
}

function targetLine({ kind, target, status, reason, case: id }: TargetCoverage): string {
  const note = id ?? reason;
  return `  ${status.replace('_', ' ').padEnd(13)}  ${kind}: ${target}${note ? ` (${note})` : ''}`;
}
