import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import { suggest } from '../core/words.js';
import type { Model } from '../llm/model.js';
import { ModelSession } from '../llm/model-session.js';
import { auditRules } from '../rules/audit.js';
import { type DecisionRow, decisionTable, openPoints } from '../rules/decision-table.js';
import { type Drafted, type DraftRule, draftRule } from '../rules/draft/draft-rule.js';
import { TRUE } from '../rules/expression.js';
import { compileRule, type Rule } from '../rules/rule.js';
import { Rulebook } from '../rules/rulebook.js';
import { show } from '../rules/show.js';
import type { Spec, Suite } from '../suite/suite.js';
import { DEFAULT_SEED, type JobOptions } from './options.js';

/** A spec's rule, laid out for a person to confirm. */
export type Review = { spec: string; text: string } & (
  | { error: string }
  | {
      /** Present when the rule was drafted just now. */
      draft?: DraftRule;
      when?: string;
      rows: DecisionRow[];
      open: string[];
      inexpressible: string[];
    }
);

/** Drafts a rule for each spec that has none, and lays out those that the suite has. `only` also redrafts a draft. */
export async function* reviewRules(suite: Suite, options: JobOptions & { only?: string }): AsyncGenerator<Review> {
  const { rulebook } = suite;
  const { only, signal, seed = DEFAULT_SEED } = options;
  const specs = suite.specs.filter(({ id }) => only === undefined || id === only);
  if (specs.length === 0) {
    const fault =
      only === undefined
        ? 'the suite has no specs; add one under "specs"'
        : `no spec has the id "${only}"${suggest(
            only,
            suite.specs.map(({ id }) => id),
          )}`;
    throw new CasewrightError('option_invalid', fault);
  }
  const standing = ({ id }: Spec): Rule | undefined =>
    only !== undefined && rulebook.ruleOf(id)?.isDraft ? undefined : rulebook.ruleOf(id);
  const emit: Emit = options.onEvent ?? (() => {});
  // With no model to fall back from, the default's failure is the error.
  const session = specs.every(standing)
    ? undefined
    : await ModelSession.open({ ...options, model: options.model ?? 'local', emit });
  try {
    if (!session && !specs.every(standing)) {
      throw new CasewrightError(
        'option_invalid',
        'drafting a rule takes a model; name one with --model, or write the rule yourself',
      );
    }
    for (const spec of specs) {
      const rule = standing(spec);
      yield rule
        ? await laidOut(rulebook, spec, rule)
        : await drafted(rulebook, spec, { model: session?.model as Model, seed, signal });
    }
  } finally {
    await session?.close();
  }
}

async function drafted(
  rulebook: Rulebook,
  spec: Spec,
  request: { model: Model; seed: number; signal?: AbortSignal },
): Promise<Review> {
  const { schema, now, assumptions } = rulebook;
  try {
    const draft = await draftRule({ ...request, schema, text: spec.text });
    const source = (text: string): { text: string; place: string } => ({ text, place: `the draft for "${spec.id}"` });
    const { when, expect } = draft.rule;
    const sources = { when: when === undefined ? undefined : source(when), let: [], isDraft: true };
    const rule = compileRule(
      spec.id,
      { ...sources, expect: Object.entries(expect).map(([key, text]) => [key, source(text)]) },
      schema,
      now,
    );
    const trial = new Rulebook(
      schema,
      now,
      [...rulebook.rules.filter((other) => other.spec !== spec.id), rule],
      assumptions,
    );
    const clashes = (await auditRules(trial))
      .filter(({ specs }) => specs.includes(spec.id))
      .map(({ message }) => message);
    return await laidOut(trial, spec, rule, { ...draft, open: [...clashes, ...draft.open] });
  } catch (error) {
    if (!CasewrightError.isInstance(error) || error.code === 'model_unavailable') throw error;
    return { spec: spec.id, text: spec.text, error: error.message };
  }
}

async function laidOut(rulebook: Rulebook, { id, text }: Spec, rule: Rule, draft?: Drafted): Promise<Review> {
  return {
    spec: id,
    text,
    draft: draft?.rule,
    when: rule.when === TRUE ? undefined : show(rule.when),
    rows: await decisionTable(rulebook, rule),
    open: [...openPoints(rule, text), ...(draft?.open ?? [])],
    inexpressible: draft?.inexpressible ?? [],
  };
}
