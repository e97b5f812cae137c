import { getAt, type Json } from '../base/json.js';
import { pause } from '../base/pause.js';
import { Random } from '../base/random.js';
import { ABSENT, type Sketch, withValue } from '../base/sketch.js';
import type { Brief, BriefSpec } from '../populate/brief.js';
import { planRule, type RulePlan } from '../rules/coverage/plan-rule.js';
import type { Decision, Rulebook } from '../rules/language/rulebook.js';
import type { Scene } from '../schema/scene.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { PlanRequest } from './generator.js';

/** Facts on which a rule gives an answer, for a case of another kind to build on. */
export interface RuleCase extends Pick<Brief, 'fixed' | 'deciding'> {
  spec: BriefSpec;
  scene: Scene;
  answers: Decision['answers'];
  deeds?: Decision['deeds'];
  isEdge: boolean;
}

const known = new WeakMap<Spec, Pick<PlanRequest, 'seed' | 'earlier'> & { plan: RulePlan }>();

/** The plan of each spec that has a rule. Several generators want them, so they are kept, and the solver runs once. */
export async function rulePlansOf(
  { rulebook, specs }: Suite,
  { seed, cache, earlier, signal, onPlanning }: PlanRequest,
): Promise<Map<Spec, RulePlan>> {
  const plans = new Map<Spec, RulePlan>();
  const total = rulebook.rules.length;
  const onProgress = (share: number): void => onPlanning?.({ what: 'rules planned', done: plans.size + share, total });
  for (const spec of specs) {
    const rule = rulebook.ruleOf(spec.id);
    if (!rule) continue;
    const kept = known.get(spec);
    const options = { seed, text: spec.text, cache, earlier: earlier?.get(spec.id), signal, onProgress };
    const plan = kept?.seed === seed && kept.earlier === earlier ? kept.plan : await planRule(rulebook, rule, options);
    known.set(spec, { seed, earlier, plan });
    plans.set(spec, plan);
  }
  return plans;
}

export function briefSpecOf({ id, text, hash }: Spec, rulebook: Rulebook): BriefSpec {
  return { id, text, hash, hasRule: rulebook.ruleOf(id) !== undefined, answers: [] };
}

/** The facts that the rules' coverage takes, the plain ones before those on a boundary. */
export async function ruleCasesOf(suite: Suite, request: PlanRequest): Promise<RuleCase[]> {
  const { rulebook, now } = suite;
  const ruleCases: RuleCase[] = [];
  for (const [spec, { cases }] of await rulePlansOf(suite, request)) {
    await pause(request.signal);
    const ordered = ['direct', 'edge'].flatMap((label) => cases.filter(({ proximity }) => proximity === label));
    for (const { fixed, deciding, key, proximity } of ordered) {
      const scene = rulebook.schema.fill({ random: new Random(request.seed, key), now, locale: 'en', fixed });
      const { answers, deeds, conflict } = rulebook.decide(scene);
      if (conflict !== undefined) continue;
      ruleCases.push({
        spec: briefSpecOf(spec, rulebook),
        fixed: pinned(fixed, scene, rulebook),
        deciding,
        scene,
        answers,
        deeds,
        isEdge: proximity === 'edge',
      });
    }
  }
  return ruleCases;
}

/** Fixes every field that any rule reads. One rule's plan leaves the others' fields open, and a later draw must not change an answer. */
function pinned(fixed: Sketch, scene: Scene, rulebook: Rulebook): Sketch {
  return rulebook.pathsDeciding
    .filter((path) => path.every((key) => typeof key === 'string') && getAt(scene, path.slice(0, -1)) !== undefined)
    .reduce<Sketch>((sketch, path) => {
      const value: Json | undefined = getAt(scene, path);
      return withValue(sketch, path, value === undefined ? ABSENT : value);
    }, fixed);
}
