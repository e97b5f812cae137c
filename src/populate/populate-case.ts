import { CASE_VERSION, type Case, type Story } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { getAt, isObject, jsonEqual } from '../core/json.js';
import { Random } from '../core/random.js';
import { type Sketch, withValue } from '../core/sketch.js';
import type { Decision } from '../rules/rulebook.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, Script, Setting, Sitting } from './brief.js';
import { type Choices, chooseValues } from './choose-values.js';
import { Draft } from './draft.js';
import { expectationOf } from './expectation.js';
import { fieldsWithin } from './open-fields.js';
import { route } from './route.js';
import { templateMessage, templateStory } from './template-story.js';
import { writeStory } from './write-story.js';

export interface Populated {
  case: Case;
  /** The model's part of a message that an author has checked. */
  words?: string;
  /** Present when a model wrote the message. */
  written?: {
    message: string;
    /** The message that a template gives for the same values. */
    template: string;
    /** The same case with the template's words, for when the model's cannot be kept. */
    fallback(): Case;
  };
}

/** Turns a brief into a case, in at most two model calls: values first, words second. */
export async function populateCase(brief: Brief, setting: Setting): Promise<Populated> {
  const { model, schema } = setting;
  const { given } = brief;
  const draft = new Draft(brief, setting);
  if (brief.author) return scripted(brief, setting, draft, await brief.author(sittingOf(brief, setting, draft)));
  const isScenario = brief.kind === 'behavior';
  const hasWords = isScenario || draft.messagePath !== undefined;
  const picksValues =
    brief.valuesBy === 'model' ||
    (!hasWords && fieldsWithin(schema, draft.scene, { fixed: draft.fixed, paths: [] }).length > 0);
  const choices = model && picksValues ? await chooseValues(model, draft, brief, setting) : { answered: [] };

  const finish = (story: Story, message?: string): Case => {
    if (message !== undefined) draft.say(message);
    const opening = draft.messagePath ? undefined : (message ?? given?.message);
    return assemble(brief, setting, draft, choices, {
      ...story,
      summary: given?.story ?? story.summary,
      message: opening,
    });
  };
  const template = (): string => given?.story ?? templateMessage(brief, setting, draft.scene, draft.locale);
  const plainStory = (): Story => (isScenario ? templateStory(brief, setting, draft.scene, draft.locale) : {});

  const needsMessage =
    given?.message === undefined && !choices.hasMessage && (isScenario || draft.messagePath !== undefined);
  if (!needsMessage) return { case: finish({ summary: choices.request }) };
  if (!model) return { case: finish(plainStory(), template()) };
  const { story, message, words } = await writeStory(model, draft, brief, setting, choices.request);
  const fallback = (): Case => finish({ ...story, summary: plainStory().summary }, template());
  return { case: finish(story, message), written: { message: words, template: template(), fallback } };
}

function sittingOf(brief: Brief, setting: Setting, draft: Draft): Sitting {
  const { model, seed } = setting;
  const { scene, locale } = draft;
  const opening: Sitting['opening'] = async () => ({
    template: templateMessage(brief, setting, scene, locale),
    written: model && (await writeStory(model, draft, brief, setting)),
  });
  return { setting, scene, locale, random: new Random(seed, brief.id, 'script'), opening };
}

function scripted(brief: Brief, setting: Setting, draft: Draft, script: Script): Populated {
  const { message, values, flags, replaced, words } = script;
  if (values !== undefined) draft.fix(values);
  draft.say(message);
  const path = draft.messagePath;
  if (path && getAt(draft.scene, path) !== message) {
    const fault = `the schema does not allow this message of ${message.length} characters in ${nameOf(path)}; loosen its length or pattern`;
    throw new CasewrightError('case_rejected', fault);
  }
  const story = { ...script.story, message: path ? undefined : message };
  const plain = assemble(brief, setting, draft, { answered: [], isBesideRules: !script.gradesRules }, story);
  const testCase: Case = {
    ...plain,
    labels: { ...plain.labels, ...script.labels },
    expected: { ...plain.expected, ...script.expected },
    truth: script.isByModel ? 'model' : plain.truth,
    provenance: {
      ...plain.provenance,
      ...(flags?.length && { flags }),
      ...(replaced !== undefined && { replaced_message: replaced }),
    },
  };
  return { case: testCase, words };
}

function assemble(brief: Brief, setting: Setting, draft: Draft, choices: Choices, story: Story): Case {
  const decision = applyRules(draft, setting);
  const { payload, facts } = draft.scene;
  const routed = route(payload, setting.schema.payload.root);
  return {
    version: CASE_VERSION,
    id: brief.id,
    kind: brief.kind,
    ...(brief.spec?.id !== undefined && { spec: brief.spec.id }),
    labels: brief.labels,
    story: Object.fromEntries(Object.entries(story).filter(([, value]) => value !== undefined)),
    input: routed.input,
    context: routed.context,
    ...(isObject(facts) && { facts }),
    ...expectationOf(brief, draft, routed, decision, choices),
    provenance: {
      model: setting.model?.id ?? 'none',
      seed: setting.seed,
      ...(brief.spec && { spec: brief.spec.hash }),
      ...(draft.repairs.size > 0 && { repairs: [...draft.repairs] }),
    },
  };
}

/** Evaluates every rule on the finished scene, and writes their answers into the fields that the schema has for them. */
function applyRules(draft: Draft, { rulebook }: Setting): Decision {
  const decide = (): Decision => {
    const decision = rulebook.decide(draft.scene);
    const fault = rulebook.brokenAssumption(draft.scene) ?? decision.conflict;
    if (fault !== undefined) throw new CasewrightError('case_rejected', fault);
    return decision;
  };
  const decision = decide();
  const inSchema = decision.answers.filter(({ isInSchema }) => isInSchema);
  if (inSchema.length === 0) return decision;
  draft.fix(inSchema.reduce<Sketch>((sketch, { path, value }) => withValue(sketch, path, value), {}));
  if (jsonEqual(decide().answers, decision.answers)) return decision;
  throw new CasewrightError(
    'case_rejected',
    "the schema does not allow the rule's answer beside these values; check the schema's conditions",
  );
}
