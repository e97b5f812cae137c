import { isObject, type Json, type JsonObject } from '../base/json.js';
import { plural } from '../base/words.js';
import type { Emit } from '../formats/events.js';
import { kindsOf } from '../generators/plan-suite.js';
import type { Model } from '../llm/model.js';
import { isSmallModel } from '../llm/model-size.js';
import { changesFor, hasFactsFor } from '../policy/drafting/draft-spec.js';
import type { SpecChanges } from '../policy/with-spec.js';
import type { Spec, Suite } from '../suite/suite.js';
import { Drafter } from './draft-specs.js';
import type { JobOptions } from './job-options.js';
import { suiteFrom } from './load-suite.js';

type DraftFirstOptions = JobOptions & { kinds?: readonly string[] };

/** The specs for which `generate` would draft a rule, given a model. */
export function specsToDraft(suite: Suite, { kinds }: DraftFirstOptions): Spec[] {
  if (!kindsOf(suite, kinds).includes('behavior')) return [];
  return suite.specs.filter((spec) => !spec.rule && !spec.always && hasFactsFor(suite, spec));
}

/** The suite with a draft for each spec that has no rule, or the same suite if none was made. Its file is not changed. */
export async function withDrafts(suite: Suite, model: Model, options: DraftFirstOptions, emit: Emit): Promise<Suite> {
  const warn = (message: string): void => emit({ type: 'warning', message });
  const loss = isSmallModel(model.id) ? ' and no graded field' : '';
  const drafter = new Drafter(suite, model, options);
  const changes = new Map<string, SpecChanges>();
  for (const spec of specsToDraft(suite, options)) {
    options.onDrafting?.(spec.id);
    const drafted = await drafter.draft(spec);
    if ('error' in drafted) warn(`"${spec.id}" has no rule and gets no boundary cases${loss}, since ${drafted.error}`);
    else if (drafted.draft) changes.set(spec.id, changesFor(spec, drafted));
  }
  if (changes.size === 0) return suite;

  const document = suite.document();
  const content = document.value as JsonObject;
  const specs = (content.specs as Json[]).map((written, index) => ({
    ...(isObject(written) ? written : { text: written }),
    ...changes.get(suite.specs[index]?.id ?? ''),
  }));
  const drafted = await suiteFrom({ ...document, value: { ...content, specs } as Json }, suite.env());
  for (const message of drafted.warnings) if (!suite.warnings.includes(message)) warn(message);
  warn(
    `The model drafted ${plural(changes.size, 'rule')} first, which nobody has reviewed. "casewright rules --write" shows and keeps what it drafted.`,
  );
  // A case records the spec as the file has it, or it would be out of date at once.
  return {
    ...drafted,
    specs: drafted.specs.map((spec, index) => ({ ...spec, hash: (suite.specs[index] as Spec).hash })),
  };
}
