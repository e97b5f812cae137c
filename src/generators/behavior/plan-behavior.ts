import { sha256 } from '../../core/json.js';
import { joinLazily, type Sized } from '../../core/lists.js';
import { plural } from '../../core/words.js';
import type { Analysis } from '../../rules/plan-rule.js';
import type { Spec, Suite } from '../../suite/suite.js';
import { named, type Unnamed } from '../case-ids.js';
import type { Generator } from '../generator.js';
import { rulePlanOf } from '../situations.js';
import { pivotsOf } from './pivots.js';
import { type RuleBriefs, ruleBriefs } from './rule-briefs.js';
import { spread } from './spread.js';
import { judgedSpec, textBriefs } from './text-briefs.js';

const CASES_WITHOUT_A_RULE = 8;

export const planBehavior: Generator = async (suite, { seed, count, signal }) => {
  const { rulebook } = suite;
  const specs = suite.specs.length > 0 ? suite.specs : [undefined];
  const analyses = new Map<string, Analysis>();
  const ruled = new Map<Spec | undefined, RuleBriefs>();
  for (const spec of suite.specs) {
    const plan = await rulePlanOf(rulebook, spec, { seed, signal });
    if (!plan) continue;
    analyses.set(spec.id, plan);
    ruled.set(spec, ruleBriefs(rulebook, spec, plan));
  }

  const needs = specs.map((spec) => ruled.get(spec)?.needed.length ?? CASES_WITHOUT_A_RULE);
  const needed = needs.reduce((sum, need) => sum + need, 0);
  const surplus = Math.max(0, (count ?? needed) - needed);
  const extras = specs.map((spec) => ruled.get(spec)?.more(surplus));
  const shares = share(
    count ?? needed,
    needs,
    needs.map((need, index) => need + (extras[index]?.length ?? Infinity)),
  );

  const [unnamed, linked, leaks]: [Sized<Unnamed>[], Unnamed[], (string | undefined)[]] = [[], [], []];
  for (const [index, spec] of specs.entries()) {
    const [byRule, size] = [ruled.get(spec), shares[index] ?? 0];
    if (byRule) {
      unnamed.push(joinLazily([byRule.needed, extras[index] ?? []], size));
      linked.push(...byRule.needed.slice(0, size));
    } else if (size > 0) {
      const judged = judgedSpec(rulebook, spec ?? purposeOf(suite), specs.length === 1);
      unnamed.push(await textBriefs(rulebook, judged, spread(pivotsOf(rulebook.schema, judged.text), size), seed));
      leaks.push(...judged.answers.map(({ path }) => rulebook.schema.leakWarning(path)));
    }
  }

  const briefs = named('behavior', joinLazily(unnamed), linked);
  const isShort = specs.some((spec, index) => ruled.has(spec) && (shares[index] ?? 0) < (needs[index] ?? 0));
  const warnings = [
    isShort && `A count of ${count} leaves targets out; full coverage takes ${plural(needed, 'case')}.`,
    !isShort &&
      shares.some((size) => size < 3) &&
      `A count of ${count} is too low to give every spec a direct, an edge and a tangential case.`,
    briefs.length < (count ?? 0) &&
      `Only ${plural(briefs.length, 'case')} of ${count} can be made: the fields that the rules read have no further combinations of values.`,
    ...leaks,
  ];
  return { briefs, analyses, warnings: [...new Set(warnings)].filter((warning) => typeof warning === 'string') };
};

/** What a suite without specs holds its agent to. */
function purposeOf({ product }: Suite): { text: string; hash: string } {
  return { text: 'Help with requests within its purpose, and decline others.', hash: `sha256:${sha256(product)}` };
}

/** Deals the cases out one at a time: three to each spec, then in proportion to its need, then evenly up to its limit. */
function share(count: number, needs: number[], limits: number[]): number[] {
  const shares = needs.map(() => 0);
  const claim = (index: number): number => {
    const [has = 0, need = 0, limit = 0] = [shares[index], needs[index], limits[index]];
    return has >= limit ? Infinity : has >= need ? 1 + has - need : has < 3 ? has - 3 : has / need;
  };
  for (let dealt = 0; dealt < count; dealt++) {
    const next = shares.reduce((best, _, index) => (claim(index) < claim(best) ? index : best), 0);
    if (claim(next) === Infinity) break;
    shares[next] = (shares[next] ?? 0) + 1;
  }
  return shares;
}
