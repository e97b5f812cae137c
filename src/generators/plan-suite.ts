import { CasewrightError } from '../base/errors.js';
import { joinLazily } from '../base/lists.js';
import { suggest } from '../base/words.js';
import { KINDS, type Kind } from '../formats/case.js';
import type { Suite } from '../suite/suite.js';
import type { Plan, PlanRequest } from './generator.js';
import { loadGenerator } from './load-generators.js';

export interface SuitePlan extends Required<Omit<Plan, 'writer' | 'refusalWarning' | 'dependsOnModel'>> {
  byKind: Map<string, Plan>;
  /** How many cases were asked for, which may be more than could be planned. */
  asked: number;
}

export function kindsOf(suite: Suite, asked: readonly string[] = Object.keys(suite.kinds)): Kind[] {
  const unknown = asked.find((kind) => !KINDS.some((known) => known === kind));
  if (unknown !== undefined) {
    throw new CasewrightError(
      'option_invalid',
      `there is no generator of the kind "${unknown}"${suggest(unknown, KINDS)}`,
    );
  }
  return KINDS.filter((kind) => asked.includes(kind));
}

/** Plans the cases of every kind asked for. It calls no model. */
export async function planSuite(
  suite: Suite,
  { kinds, ...request }: PlanRequest & { kinds?: readonly string[] },
): Promise<SuitePlan> {
  const byKind = new Map<string, Plan>();
  const close = (): void => {
    for (const plan of byKind.values()) plan.close?.();
  };
  let asked = 0;
  try {
    for (const kind of kindsOf(suite, kinds)) {
      const count = request.count ?? suite.kinds[kind]?.count;
      const plan = await (await loadGenerator(kind)).plan(suite, { ...request, count });
      byKind.set(kind, plan);
      asked += count ?? plan.briefs.length;
    }
  } catch (error) {
    close();
    throw error;
  }
  const plans = [...byKind.values()];
  return {
    briefs: joinLazily(plans.map(({ briefs }) => briefs)),
    analyses: new Map(plans.flatMap(({ analyses = [] }) => [...analyses])),
    warnings: [...new Set([...suite.warnings, ...plans.flatMap(({ warnings }) => warnings)])],
    templateWarnings: plans.flatMap(({ templateWarnings = [] }) => templateWarnings),
    byKind,
    asked,
    close,
  };
}
