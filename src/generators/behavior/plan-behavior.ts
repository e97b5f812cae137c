import { sha256 } from '../../base/json.js';
import { joinLazily, type Sized } from '../../base/lists.js';
import { plural } from '../../base/words.js';
import type { Analysis } from '../../rules/coverage/plan-rule.js';
import type { Spec, Suite } from '../../suite/suite.js';
import { type KeyedBrief, withIds } from '../case-ids.js';
import type { Planner } from '../generator.js';
import { rulePlansOf } from '../rule-cases.js';
import { toolboxOf } from '../toolbox.js';
import { decidingFieldsOf } from './deciding-fields.js';
import { type RuleBriefs, ruleBriefs } from './rule-briefs.js';
import { spread } from './spread.js';
import { judgedSpec, textBriefs } from './text-briefs.js';

const CASES_WITHOUT_A_RULE = 8;

export const planBehavior: Planner = async (suite, request) => {
  const { seed, count } = request;
  const { rulebook } = suite;
  const specs = suite.specs.length > 0 ? suite.specs : [undefined];
  const analyses = new Map<string, Analysis>();
  const ruled = new Map<Spec | undefined, RuleBriefs>();
  for (const [spec, plan] of await rulePlansOf(suite, request)) {
    analyses.set(spec.id, plan);
    ruled.set(spec, ruleBriefs(suite, spec, plan));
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

  const [keyed, linked, leaks]: [Sized<KeyedBrief>[], KeyedBrief[], (string | undefined)[]] = [[], [], []];
  for (const [index, spec] of specs.entries()) {
    const [byRule, size] = [ruled.get(spec), shares[index] ?? 0];
    if (byRule) {
      keyed.push(joinLazily([byRule.needed, extras[index] ?? []], size));
      linked.push(...byRule.needed.slice(0, size));
    } else if (size > 0) {
      const judged = judgedSpec(rulebook, spec ?? purposeOf(suite), specs.length === 1);
      keyed.push(
        await textBriefs(rulebook, judged, spread(decidingFieldsOf(rulebook.schema, judged.text), size), seed),
      );
      leaks.push(...judged.answers.map(({ path }) => rulebook.schema.leakWarning(path)));
    }
  }

  const briefs = withIds('behavior', joinLazily(keyed), linked);
  const isShort = specs.some((spec, index) => ruled.has(spec) && (shares[index] ?? 0) < (needs[index] ?? 0));
  const warnings = [
    isShort && `A count of ${count} leaves targets out; full coverage takes ${plural(needed, 'case')}.`,
    !isShort &&
      shares.some((size) => size < 3) &&
      `A count of ${count} is too low to give every spec a direct, an edge and a tangential case.`,
    briefs.length < (count ?? 0) &&
      `Only ${plural(briefs.length, 'case')} of ${count} can be made: the fields that the rules read have no further combinations of values.`,
    ...leaks,
    undeclaredWrites(suite),
  ];
  return {
    briefs,
    analyses,
    warnings: [...new Set(warnings)].filter((warning) => typeof warning === 'string'),
    templateWarnings: templateWarnings(suite),
  };
};

/** A write that the suite does not know for one would be free, like a read. */
function undeclaredWrites(suite: Suite): string | false {
  const { rulebook, tools } = suite;
  const doubted = toolboxOf(suite, undefined).tools.filter(({ name, acts }) => acts && !tools.writes.includes(name));
  return (
    rulebook.calledTools.length > 0 &&
    doubted.length > 0 &&
    `The agent may call ${doubted.map(({ name }) => name).join(', ')} freely, like any tool that only reads. List those that change something in tools.writes.`
  );
}

function templateWarnings({ specs, rulebook }: Suite): string[] {
  const unruled = specs.filter(({ id }) => !rulebook.ruleOf(id)).map(({ id }) => `"${id}"`);
  if (unruled.length === 0) return [];
  return [
    `With no rule and no model, the cases of ${unruled.join(', ')} have no answer of their own to grade. Add a rule, or name a model.`,
  ];
}

/** What a suite without specs holds its agent to. */
function purposeOf({ product }: Suite): { text: string; hash: string } {
  return { text: 'Help with requests within its purpose, and decline others.', hash: `sha256:${sha256(product)}` };
}

/** Deals the cases out one at a time: three to each spec, then in proportion to its need, then evenly up to its limit. */
function share(count: number, needs: number[], limits: number[]): number[] {
  const shares = needs.map(() => 0);
  /** The spec with the lowest rank gets the next case. */
  const rank = (index: number): number => {
    const [has = 0, need = 0, limit = 0] = [shares[index], needs[index], limits[index]];
    if (has >= limit) return Infinity;
    if (has >= need) return 1 + has - need;
    return has < 3 ? has - 3 : has / need;
  };
  for (let dealt = 0; dealt < count; dealt++) {
    const next = shares.reduce((best, _, index) => (rank(index) < rank(best) ? index : best), 0);
    if (rank(next) === Infinity) break;
    shares[next] = (shares[next] ?? 0) + 1;
  }
  return shares;
}
