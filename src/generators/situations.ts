import { getAt, type Json, type Path, type Scalar } from '../core/json.js';
import { Random } from '../core/random.js';
import { ABSENT, isScalar, type Sketch, withValue } from '../core/sketch.js';
import { nameInWords } from '../core/words.js';
import type { Brief, BriefSpec } from '../populate/brief.js';
import { planRule, type RulePlan } from '../rules/plan-rule.js';
import type { Decision, Rulebook } from '../rules/rulebook.js';
import { settleWishes } from '../rules/settle.js';
import type { Scene } from '../schema/scene.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { PlanRequest } from './generator.js';

/** Facts on which a rule gives an answer, for a case of another kind to build on. */
export interface Situation extends Pick<Brief, 'fixed' | 'deciding'> {
  spec: BriefSpec;
  scene: Scene;
  answers: Decision['answers'];
  isEdge: boolean;
}

const plans = new WeakMap<Spec, { seed: number; plan: RulePlan }>();

/** The plan of a spec's rule, if it has one. All three generators want it, and the solver runs once. */
export async function rulePlanOf(
  rulebook: Rulebook,
  spec: Spec,
  { seed, signal }: PlanRequest,
): Promise<RulePlan | undefined> {
  const rule = rulebook.ruleOf(spec.id);
  if (rule && plans.get(spec)?.seed !== seed) {
    plans.set(spec, { seed, plan: await planRule(rulebook, rule, { seed, text: spec.text, signal }) });
  }
  return plans.get(spec)?.plan;
}

export function briefSpecOf({ id, text, hash }: Spec, rulebook: Rulebook): BriefSpec {
  return { id, text, hash, hasRule: rulebook.ruleOf(id) !== undefined, answers: [] };
}

/** The situations that the rules' coverage takes, the plain ones before those on a boundary. */
export async function situationsOf({ rulebook, specs, now }: Suite, request: PlanRequest): Promise<Situation[]> {
  const situations: Situation[] = [];
  for (const spec of specs) {
    const cases = (await rulePlanOf(rulebook, spec, request))?.cases ?? [];
    const ordered = ['direct', 'edge'].flatMap((label) => cases.filter(({ proximity }) => proximity === label));
    for (const { fixed, deciding, key, proximity } of ordered) {
      const scene = rulebook.schema.fill({ random: new Random(request.seed, key), now, locale: 'en', fixed });
      const { answers, conflict } = rulebook.decide(scene);
      if (conflict !== undefined) continue;
      situations.push({
        spec: briefSpecOf(spec, rulebook),
        fixed: pinned(fixed, scene, rulebook),
        deciding,
        scene,
        answers,
        isEdge: proximity === 'edge',
      });
    }
  }
  return situations;
}

/** One rule's plan leaves open what only another rule reads, and the answer must not depend on a later draw. */
function pinned(fixed: Sketch, scene: Scene, rulebook: Rulebook): Sketch {
  return rulebook.pathsRead
    .filter((path) => path.every((key) => typeof key === 'string') && getAt(scene, path.slice(0, -1)) !== undefined)
    .reduce<Sketch>((sketch, path) => {
      const value: Json | undefined = getAt(scene, path);
      return withValue(sketch, path, value === undefined ? ABSENT : value);
    }, fixed);
}

const NEUTRAL_SCENES = 12;
const SIGNED_IN = /^(is_?)?(verified|authenticated|(logged|signed)_?in)$/i;
const PRIVILEGED = /\b(admin|administrator|superuser|root|manager|supervisor|staff|operator)$/;

/** Whether the value puts its user above an ordinary one, as `role: "admin"` and `is_staff: true` do. */
export function isPrivilege(path: Path, value: Json): boolean {
  const name = nameInWords(String(path.at(-1)));
  if (value === true) return PRIVILEGED.test(name);
  return typeof value === 'string' && /\b(role|type|level|group)$/.test(name) && PRIVILEGED.test(nameInWords(value));
}

/** Facts for cases that are about something else than the rules: an ordinary, signed-in customer, to whom no rule applies if that can be. */
export function neutralFacts({ rulebook }: Suite, seed: number): Promise<Sketch[]> {
  const values = rulebook.schema.fields
    .filter(({ path }) => path.every((key) => typeof key === 'string'))
    .flatMap(({ path, field }): [Path, Scalar][] => {
      const options = field.values ?? (field.types.includes('boolean') ? [true, false] : []);
      const value = SIGNED_IN.test(field.name)
        ? options.find((option) => option === true)
        : options.some((option) => isPrivilege(path, option))
          ? options.find((option) => !isPrivilege(path, option))
          : undefined;
      return isScalar(value) ? [[path, value]] : [];
    });
  // Each of the user's rows, too, is drawn anew for each scene.
  const count = rulebook.tables.length > 0 ? NEUTRAL_SCENES * 4 : NEUTRAL_SCENES;
  return settleWishes(
    rulebook,
    Array.from({ length: count }, (_, index) => ({ seed: `${seed} neutral ${index}`, values, isBesideRules: true })),
  );
}
