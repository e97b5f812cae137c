import { isSmallModel } from '../../llm/model-size.js';
import { isAboutDrafts, type OpenQuestion, UNEXPRESSED } from '../../rules/language/example.js';
import type { Spec, Suite } from '../../suite/suite.js';
import type { SpecChanges } from '../with-spec.js';
import { readableFields } from './describe-fields.js';
import { type Drafted, type Drafting, NO_DRAFT } from './draft.js';
import { draftInCel } from './draft-in-cel.js';
import { draftInSteps } from './small/draft-in-steps.js';

/** Whether the schema has anything that a rule could read, beyond the message and its language. */
export function hasFactsFor({ rulebook: { schema } }: Suite, { text }: Spec): boolean {
  return readableFields(schema, text, Infinity).some(({ path }) => path !== schema.localePath);
}

/** Drafts one spec's rule, in the way that suits the model. It throws if the model tried and no draft can be used. */
export async function draftSpec(drafting: Drafting): Promise<Drafted> {
  if (!hasFactsFor(drafting.suite, drafting.spec)) return NO_DRAFT;
  return isSmallModel(drafting.model.id) ? draftInSteps(drafting) : draftInCel(drafting);
}

/** What a spec leaves open once it is drafted again. Questions about its earlier drafts go with them. */
export function openAfter({ open: before, otherDrafts }: Spec, { open, inexpressible }: Drafted): OpenQuestion[] {
  const kept = before.filter((one) => !isAboutDrafts(one, otherDrafts.length > 0));
  const unexpressed = inexpressible.map((part) => ({ question: `${UNEXPRESSED}${part}` }));
  return [...new Map([...kept, ...open, ...unexpressed].map((one) => [one.question, one])).values()];
}

export function changesFor(spec: Spec, drafted: Drafted): SpecChanges {
  return {
    rule: drafted.draft?.written ?? spec.rule,
    other_drafts: drafted.others.map(({ written }) => written),
    open: openAsWritten(openAfter(spec, drafted)),
  };
}

export function openAsWritten(open: readonly OpenQuestion[]): (string | OpenQuestion)[] {
  return open.map((one) => (Object.keys(one).length > 1 ? one : one.question));
}
