import { getAt, type JsonObject, type Path, setOwn } from '../../base/json.js';
import { Evaluator } from '../../rules/language/evaluate.js';
import { pathsReadBy } from '../../rules/language/expression.js';
import type { Scene } from '../../schema/scene.js';
import type { Spec } from '../../suite/suite.js';
import type { Brief, PopulateContext } from '../brief.js';
import type { FieldStatement } from '../statements.js';

/**
 * The spec whose request the customer makes. Outside its own spec's scope, a case asks for what another rule answers.
 * Failing that, a customer who is merely too far or too late asks all the same.
 */
export function askedSpec(brief: Brief, context: PopulateContext, scene: Scene, hasIntent: boolean): Spec | undefined {
  const { specs, rulebook, schema } = context;
  const specOf = (id: string | undefined): Spec | undefined => specs.find((spec) => spec.id === id);
  if (brief.labels.proximity !== 'tangential') return specOf(brief.spec?.id);
  if (hasIntent) return undefined;
  const applying = firstApplying(context, scene);
  if (applying) return applying;
  // `wants_refund: false` would contradict the request.
  const maySayWhatIsWanted = (path: Path): boolean => {
    const field = schema.fieldAt(path);
    return !field.is('trusted') && (field.values !== undefined || field.types.includes('boolean'));
  };
  const own = rulebook.ruleOf(brief.spec?.id);
  return own && !pathsReadBy([own.when]).some(maySayWhatIsWanted) ? specOf(own.spec) : undefined;
}

/** A suite starts with what its agent is mainly for. This is the first spec whose rule answers the case, unless that is `asked`. */
export function mainSpec(asked: Spec | undefined, context: PopulateContext, scene: Scene): Spec | undefined {
  const first = asked && firstApplying(context, scene);
  return first && context.specs.indexOf(first) < context.specs.indexOf(asked) ? first : undefined;
}

/** Whether the spec's rule would apply with another intent too. A request that is made from such a spec tells neither. */
export function spansIntents(
  spec: Spec | undefined,
  { path, field, value }: FieldStatement,
  { rulebook }: PopulateContext,
  scene: Scene,
): boolean {
  const rule = rulebook.ruleOf(spec?.id);
  return (field.values ?? []).some((other) => {
    const changed = structuredClone(scene);
    setOwn(getAt(changed, path.slice(0, -1)) as JsonObject, path.at(-1) ?? '', other);
    return other !== value && rule !== undefined && new Evaluator(changed).valueOf(rule.when) === true;
  });
}

function firstApplying({ specs, rulebook }: PopulateContext, scene: Scene): Spec | undefined {
  const evaluator = new Evaluator(scene);
  const rule = rulebook.rules.find(({ when }) => evaluator.valueOf(when) === true);
  return specs.find(({ id }) => id === rule?.spec);
}
