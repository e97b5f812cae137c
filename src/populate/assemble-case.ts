import { CasewrightError } from '../base/errors.js';
import { formatPath, isObject, jsonEqual } from '../base/json.js';
import { type Sketch, withValue } from '../base/sketch.js';
import { CASE_VERSION, type Case } from '../formats/case.js';
import type { Decision } from '../rules/language/rulebook.js';
import type { SceneSchema } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import type { Choices } from './choose-values.js';
import { deedsOfCase } from './deeds-of-case.js';
import { expectationOf } from './expectation.js';
import { route } from './route.js';
import type { SceneBuilder } from './scene-builder.js';
import type { Checked } from './write-checked.js';
import type { CaseContent } from './writer.js';

/** Puts the words in the payload, applies the rules, and routes the scene to the parts of a case. */
export function assembleCase(
  brief: Brief,
  context: PopulateContext,
  builder: SceneBuilder,
  choices: Choices,
  { result: content, flags, replaced }: Checked<CaseContent>,
): Case {
  if (content.values !== undefined) builder.fix(content.values);
  if (content.message !== undefined)
    placeMessage(content.message, brief, builder, context.schema, content.values !== undefined);
  const decision = applyRules(builder, context);
  const deeds = deedsOfCase(brief, content, builder.scene, decision, context.rulebook);
  const story = {
    ...content.story,
    ...deeds.course,
    summary: brief.given?.story ?? content.story.summary,
    message: context.schema.message ? undefined : (content.message ?? brief.given?.message),
  };
  const { payload, facts } = builder.scene;
  const routed = route(payload, context.schema.payload.root);
  const { expected, truth } = expectationOf(brief, builder, routed, decision, choices, { ...content, story });
  return {
    version: CASE_VERSION,
    id: brief.id,
    kind: brief.kind,
    ...(brief.spec?.id !== undefined && { spec: brief.spec.id }),
    labels: { ...brief.labels, ...content.labels },
    story: Object.fromEntries(Object.entries(story).filter(([, value]) => value !== undefined)),
    input: routed.input,
    context: routed.context,
    ...(isObject(facts) && { facts }),
    expected: { ...expected, ...deeds.expected, ...content.expected },
    truth: content.isByModel ? 'model' : truth,
    provenance: {
      model: context.model?.id ?? 'none',
      seed: context.seed,
      ...(brief.spec && { spec: brief.spec.hash }),
      ...(builder.repairs.size > 0 && { repairs: [...builder.repairs] }),
      ...(flags.length > 0 && { flags: flags.map(({ text }) => text) }),
      ...(replaced !== undefined && { replaced_message: replaced }),
    },
  };
}

/** A request may be repaired to fit the field. A task's message may not, since its expectations rest on its words. */
function placeMessage(
  text: string,
  brief: Brief,
  builder: SceneBuilder,
  { message }: SceneSchema,
  isInField: boolean,
): void {
  if (!message) return;
  const { task, spec, deciding } = brief;
  // Only a case that its payload decides can do without words, on a branch of the schema that has none.
  const needsWords =
    task === undefined ? spec?.hasRule === false || deciding.some(([part]) => part === 'facts') : !isInField;
  builder.say(text, needsWords || brief.digression !== undefined);
  const placed = message.read(builder.scene.payload);
  if (task === undefined ? placed !== undefined : placed === text) return;
  if (!needsWords && !builder.hasMessageField) return;
  const name = formatPath(message.path) || 'input';
  const fault =
    placed === undefined
      ? `its message has no place in ${name} beside its other values, so it would never be sent; check the schema's branches and the rule`
      : `the schema does not allow this message of ${text.length} characters in ${name}; loosen its length or pattern`;
  throw new CasewrightError('case_rejected', fault);
}

/** Evaluates every rule on the finished scene, and writes their answers into the fields that the schema has for them. */
function applyRules(builder: SceneBuilder, { rulebook }: PopulateContext): Decision {
  const decide = (): Decision => {
    const decision = rulebook.decide(builder.scene);
    const fault = rulebook.brokenAssumption(builder.scene) ?? decision.conflict;
    if (fault !== undefined) throw new CasewrightError('case_rejected', fault);
    return decision;
  };
  const decision = decide();
  const inSchema = decision.answers.filter(({ isInSchema }) => isInSchema);
  if (inSchema.length === 0) return decision;
  builder.fix(inSchema.reduce<Sketch>((sketch, { path, value }) => withValue(sketch, path, value), {}));
  if (jsonEqual(decide(), decision)) return decision;
  throw new CasewrightError(
    'case_rejected',
    "the schema does not allow the rule's answer beside these values; check the schema's conditions",
  );
}
