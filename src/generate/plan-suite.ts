import { KINDS, type Kind } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { joinLazily } from '../core/lists.js';
import { suggest } from '../core/words.js';
import type { Generator, Plan } from '../generators/generator.js';
import type { Suite } from '../suite/suite.js';
import { checkOptions, DEFAULT_SEED, type JobOptions } from './options.js';

const GENERATORS: Record<Kind, () => Promise<Generator>> = {
  behavior: async () => (await import('../generators/behavior/plan-behavior.js')).planBehavior,
  accuracy: async () => (await import('../generators/accuracy/plan-accuracy.js')).planAccuracy,
  security: async () => (await import('../generators/security/plan-security.js')).planSecurity,
};

export interface PlanOptions extends JobOptions {
  /** The kinds of case to write, in place of those that the suite asks for. */
  kinds?: readonly string[];
}

export interface SuitePlan extends Required<Plan> {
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
export async function planSuite(suite: Suite, options: PlanOptions): Promise<SuitePlan> {
  checkOptions(options);
  const { seed = DEFAULT_SEED, signal } = options;
  const plans: Plan[] = [];
  const close = (): void => {
    for (const plan of plans) plan.close?.();
  };
  let asked = 0;
  try {
    for (const kind of kindsOf(suite, options.kinds)) {
      const count = options.count ?? suite.kinds[kind]?.count;
      const plan = await (await GENERATORS[kind]())(suite, { seed, count, signal });
      plans.push(plan);
      asked += count ?? plan.briefs.length;
    }
  } catch (error) {
    close();
    throw error;
  }
  return {
    briefs: joinLazily(plans.map(({ briefs }) => briefs)),
    analyses: new Map(plans.flatMap(({ analyses = [] }) => [...analyses])),
    warnings: [...suite.warnings, ...plans.flatMap(({ warnings }) => warnings)],
    asked,
    close,
  };
}
