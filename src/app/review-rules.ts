import { CasewrightError } from '../base/errors.js';
import { ModelSession } from '../llm/model-session.js';
import type { Drafted } from '../policy/drafting/draft.js';
import { changesFor, openAfter } from '../policy/drafting/draft-spec.js';
import type { RuleInWords } from '../policy/review/rule-in-words.js';
import type { SpecChanges } from '../policy/with-spec.js';
import { type DecisionRow, decisionTable, openPoints } from '../rules/diagnosis/decision-table.js';
import type { OpenQuestion } from '../rules/language/example.js';
import { TRUE } from '../rules/language/expression.js';
import { show } from '../rules/language/show.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { WrittenRule } from '../suite/suite-file.js';
import { specNamed } from './answer-job.js';
import { Drafter } from './draft-specs.js';
import type { JobOptions } from './job-options.js';
import { wordsJob } from './words-job.js';

/** A spec's rule, laid out for a person to confirm. */
export type Review = { spec: string; text: string } & (
  | { error: string }
  | {
      /** Present when the rule was drafted just now. */
      draft?: WrittenRule;
      when?: string;
      /** Empty where the text decides nothing that a rule can compute. */
      rows: DecisionRow[];
      /** The rule as sentences and example rows. */
      words?: RuleInWords;
      /** All that is open, in words: the spec's own questions, and what a look at the rule beside its text adds. */
      open: string[];
      /** Those of the open questions that have answers to choose from. */
      questions: OpenQuestion[];
      inexpressible: string[];
    }
);

export interface ReviewOptions extends JobOptions {
  /** One spec's id. Its rule is drafted again if it is still a draft. */
  only?: string;
  /** Gets the keys that a draft would change in its spec. */
  onDrafted?(spec: string, changes: SpecChanges): void;
}

/** Drafts a rule for each spec that has none, and lays out those that the suite has. */
export async function* reviewRules(suite: Suite, options: ReviewOptions): AsyncGenerator<Review> {
  const { only, onEvent: emit = () => {} } = options;
  // A spec that is judged on every conversation needs no rule.
  const specs =
    only === undefined ? suite.specs.filter(({ always, rule }) => rule || !always) : [specNamed(suite, only)];
  if (suite.specs.length === 0)
    throw new CasewrightError('option_invalid', 'the suite has no specs; add one under "specs"');
  const needsDraft = ({ rule }: Spec): boolean => !rule || (only !== undefined && rule.draft === true);
  // Naming the default makes its failure an error, where other jobs would fall back on templates.
  const session = specs.some(needsDraft)
    ? await ModelSession.open({ ...options, model: options.model ?? 'local', emit })
    : undefined;
  if (!session && specs.some(needsDraft)) {
    const fix = 'name one with --model, or write the rule yourself';
    throw new CasewrightError('option_invalid', `drafting a rule takes a model; ${fix}`);
  }
  try {
    const drafter = session && new Drafter(suite, session.model, options);
    for (const spec of specs) {
      if (!drafter || !needsDraft(spec)) {
        yield await laidOut(suite, spec, options);
        continue;
      }
      options.onDrafting?.(spec.id);
      const drafted = await drafter.draft(spec);
      if (!('error' in drafted)) options.onDrafted?.(spec.id, changesFor(spec, drafted));
      yield 'error' in drafted
        ? { spec: spec.id, text: spec.text, ...drafted }
        : await laidOut(suite, spec, options, drafted);
    }
  } finally {
    await session?.close();
  }
}

async function laidOut(suite: Suite, spec: Spec, options: JobOptions, drafted?: Drafted): Promise<Review> {
  const { rulebook } = suite;
  const { id, text } = spec;
  const rule = drafted?.draft?.rule ?? rulebook.ruleOf(id);
  const open = drafted ? openAfter(spec, { ...drafted, inexpressible: [] }) : spec.open;
  const noticed = [...(drafted?.findings ?? []), ...(rule ? openPoints(rule, text) : [])];
  return {
    spec: id,
    text,
    draft: drafted?.draft?.written,
    when: !rule || rule.when === TRUE ? undefined : show(rule.when),
    rows: rule ? await decisionTable(rulebook, rule) : [],
    words: rule && (await wordsJob(suite, spec, rule, options)),
    open: [...new Set([...open.map(({ question }) => question), ...noticed])],
    questions: open.filter(({ given, answers }) => given && answers),
    inexpressible: drafted?.inexpressible ?? [],
  };
}
