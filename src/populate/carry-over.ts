import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, jsonEqual, leavesOf, type Path, sha256, startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import type { Case, Provenance } from '../formats/case.js';
import { messageOf, sceneOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import { sealed } from '../formats/seal.js';
import type { Scene } from '../schema/scene.js';
import { problemsOf } from '../verify/verify-case.js';
import type { Brief, PopulateContext } from './brief.js';
import { deedsOfCase } from './deeds-of-case.js';
import { expectationOf } from './expectation.js';
import { statedFacts } from './message-facts.js';
import { populateCase } from './populate-case.js';
import { route } from './route.js';
import { declaredRequest } from './template-story.js';
import { withUngradedTexts } from './ungraded-texts.js';
import type { CaseWriter } from './writer.js';

/** One case of today's plan, and what it takes to make it. */
export interface Order {
  brief: Brief;
  context: PopulateContext;
  writer?: CaseWriter;
}

/** A new case, with what a later job needs to know of how it was made. */
export async function stamped(made: Case, order: Order): Promise<Case> {
  const { brief, context } = order;
  const isTemplate = made.provenance.model === 'none';
  const plain = brief.task === undefined || isTemplate ? made : await fromTemplates(order);
  const isDated = brief.deciding.some((path) => hasDate(getAt(sceneOf(made, context.schema), path)));
  const provenance: Provenance = {
    ...made.provenance,
    ...(isDated && { now: context.now }),
    ...(brief.isExtra && { extra: true }),
    basis: basisOf(order, plain),
  };
  return sealed({ ...made, provenance });
}

/**
 * An earlier case with its own words and values, and with today's labels and answers. It is undefined where those words
 * may no longer fit. It calls no model.
 */
export async function carriedOver(old: Case, order: Order): Promise<Case | undefined> {
  const { brief, context } = order;
  const scene = refilled(old, order);
  if (!scene || (old.provenance.now ?? context.now) !== context.now) return undefined;
  const isByModel = brief.task === undefined && !isRuled(brief);
  const asBefore = isRuled(brief) ? ruledAnew(old, scene, order) : old;
  const plain = brief.task === undefined ? asBefore : await fromTemplates(order);
  const basis = basisOf(order, plain);
  const isSameSpec = old.provenance.spec === brief.spec?.hash;
  // The first release recorded no basis. Its requests rest on their facts, or else on their spec.
  const isUnrecorded = old.provenance.hash === undefined && (isRuled(brief) || (isByModel && isSameSpec));
  if (old.provenance.basis !== basis && !isUnrecorded) return undefined;

  const { input, context: session } = route(scene.payload, context.schema.payload.root);
  const { twins: _, ...labels } = old.labels;
  const renewed: Case = {
    ...old,
    labels: brief.task === undefined ? brief.labels : { ...labels, ...brief.labels, ...plain?.labels },
    input,
    context: session,
    facts: isObject(scene.facts) ? scene.facts : undefined,
    ...(plain && answersOf(old, plain, brief)),
  };
  if (problemsOf(renewed, context.rulebook).length > 0) return undefined;
  // A line that a rule still vouches for does not change for the sake of a hash.
  const spec = renewed.truth === 'rule' && jsonEqual(renewed, old) ? old.provenance.spec : brief.spec?.hash;
  return sealed({ ...renewed, provenance: { ...old.provenance, spec, extra: brief.isExtra, basis } });
}

/** A request whose id follows from its deciding facts, and whose answer a rule gives. */
function isRuled({ task, spec }: Brief): boolean {
  return task === undefined && spec?.hasRule === true;
}

function hasDate(value: Json | undefined): boolean {
  return /"\d{4}-\d\d-\d\d/.test(JSON.stringify(value ?? null));
}

/**
 * A hash of what the words rest on, besides the values. A task is known by the case that templates make of it, since
 * that shows every setting, tool and document that has a say.
 */
function basisOf({ brief, context }: Order, plain: Case | undefined): string {
  const { deciding, twist, digression, hint, spec, fixed, task, language = context.language } = brief;
  const told = deciding.map((path) => context.schema.fieldAt(path).is('told'));
  const angle = [deciding, told, twist, digression, hint, language];
  const restsOn = (): unknown => {
    if (isRuled(brief)) return plain?.story.moves;
    if (task === undefined) return [spec, fixed];
    if (!plain) return [spec, fixed, task];
    const { fields: _, ungraded: __, outcome: ___, ...expected } = plain.expected;
    return [messageOf(plain, context.schema), plain.story, expected, plain.labels.strategy, plain.labels.field];
  };
  const wording = task === undefined && plain ? wordingOf(brief, context, sceneOf(plain, context.schema)) : [];
  return sha256([angle, restsOn(), ...wording]).slice(0, 8);
}

/** What the suite adds to a request: its own words, and the told facts that another spec's rule needs. */
function wordingOf(brief: Brief, context: PopulateContext, scene: Scene): unknown[] {
  const stated = brief.digression === undefined ? statedFacts(brief, context.rulebook, scene) : [];
  const told = stated.filter(({ field }) => field.is('told')).map(({ path }) => path);
  const others = told.filter((path) => !brief.deciding.some((own) => startsWithPath(path, own)));
  return [declaredRequest(brief, context), ...(context.samples ?? []), ...others].filter((one) => one !== undefined);
}

/** What the rules and the spec expect today. A task keeps what its writer expected, unless the spec has changed. */
function answersOf(old: Case, plain: Case, brief: Brief): Partial<Case> {
  if (brief.task === undefined) return { expected: plain.expected, truth: plain.truth };
  // Fields that are graded with no rule behind them are what the old text says, and a model may have picked those.
  const isStated = brief.spec === undefined && gradedFields(plain.expected).length > 0 && plain.truth === 'none';
  const { fields, ungraded, outcome } = isStated ? old.expected : plain.expected;
  const isByTemplates = old.provenance.model === 'none';
  const isSameSpec = old.provenance.spec === brief.spec?.hash;
  return {
    expected: { ...old.expected, fields, ungraded, ...((isByTemplates || !isSameSpec) && { outcome }) },
    truth: old.truth === 'model' && !isByTemplates ? 'model' : plain.truth,
  };
}

async function fromTemplates({ brief, context, writer }: Order): Promise<Case | undefined> {
  try {
    return (await populateCase(brief, { ...context, model: undefined, skipsVerifying: true }, writer)).case;
  } catch (error) {
    if (CasewrightError.isInstance(error)) return undefined;
    throw error;
  }
}

/** The case's scene under today's schema. Fields may come and go, but no value may change, and none that decides may come. */
function refilled(old: Case, { brief, context }: Order): Scene | undefined {
  const { schema, seed, now, language } = context;
  const before = sceneOf(old, schema);
  const isValid = schema.roots.every(([part, own]) => own.validate(before[part] ?? {}) === undefined);
  if (isValid) return before;
  let after: Scene;
  try {
    const locale = schema.localeOf(before) ?? brief.language ?? language;
    after = schema.fill({ random: new Random(seed, brief.family), now, locale, wish: before });
  } catch (error) {
    if (CasewrightError.isInstance(error)) return undefined;
    throw error;
  }
  const decides = (path: Path): boolean => brief.deciding.some((other) => startsWithPath(path, other));
  const isKept = leavesOf(after).every(([path, value]) => {
    const was = getAt(before, path);
    return was === undefined ? !decides(path) : jsonEqual(was, value) || jsonEqual(was, {});
  });
  return isKept ? after : undefined;
}

/** A ruled request on this scene, with what today's rules expect of it. No words need be written to know that. */
function ruledAnew(old: Case, scene: Scene, { brief, context }: Order): Case {
  const { schema, rulebook } = context;
  const decision = rulebook.decide(scene);
  const routed = route(scene.payload, schema.payload.root);
  const content = { story: {}, gradesRules: true };
  const locale = schema.localeOf(scene) ?? brief.language ?? context.language;
  const deeds = deedsOfCase(brief, content, scene, decision, rulebook);
  const planned = { ...content, story: deeds.course };
  const { expected, truth } = expectationOf(brief, { scene, locale }, routed, decision, { answered: [] }, planned);
  return {
    ...old,
    story: deeds.course,
    input: routed.input,
    context: routed.context,
    facts: isObject(scene.facts) ? scene.facts : undefined,
    expected: withUngradedTexts({ ...expected, ...deeds.expected }, rulebook),
    truth,
  };
}
