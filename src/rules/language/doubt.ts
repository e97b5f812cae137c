import { jsonEqual } from '../../base/json.js';
import type { Claim } from './claim.js';
import { resultsIn } from './example.js';
import type { Expr } from './expression.js';
import type { Output, Rule } from './rule.js';

/** The results that two drafts of one spec both compute. Entries that are known by their number can't be paired. */
export function sharedResults(ours: Rule, theirs: Rule): [Output, Output][] {
  const others = resultsIn(theirs);
  return resultsIn(ours).flatMap((one): [Output, Output][] => {
    const [part, name] = one.path;
    const other = others.find(({ path }) => jsonEqual(path, one.path));
    if (!other || part === 'says') return [];
    const isUnlike = part === 'calls' && (one.expr.type !== other.expr.type || String(name).includes(' #'));
    return isUnlike ? [] : [[one, other]];
  });
}

/** Two drafts of one spec both apply, and give different results. */
export function resultsDiffer(ours: Rule, theirs: Rule): Claim {
  const differences = sharedResults(ours, theirs).map(([a, b]): Claim => ({ differ: [a.expr, b.expr] }));
  return { all: [{ holds: ours.when }, { holds: theirs.when }, { any: differences }] };
}

export function draftsDiffer(ours: Rule, theirs: Rule): Claim {
  return { any: [{ differ: [ours.when, theirs.when] }, resultsDiffer(ours, theirs)] };
}

/** Where a rule's answer is not to be trusted: another draft differs from it, or an open question covers the scene. */
export function doubtAbout(rule: Rule, others: Rule[], unsettled: Expr[]): Claim | undefined {
  const doubts = [
    ...others.map((other) => draftsDiffer(rule, other)),
    ...unsettled.map((holds): Claim => ({ all: [{ holds: rule.when }, { holds }] })),
  ];
  return doubts.length > 0 ? { any: doubts } : undefined;
}
