import { CasewrightError } from '../../base/errors.js';
import { planRule } from '../../rules/coverage/plan-rule.js';
import { auditRules } from '../../rules/diagnosis/audit.js';
import { breachOf } from '../../rules/diagnosis/broken-example.js';
import { compareNumbers } from '../../rules/diagnosis/text-numbers.js';
import { unforbiddenWarning } from '../../rules/diagnosis/unforbidden.js';
import { areApart } from '../../rules/language/gates.js';
import type { Rule } from '../../rules/language/rule.js';
import { Rulebook } from '../../rules/language/rulebook.js';
import type { WrittenRule } from '../../suite/suite-file.js';
import type { Draft, Drafting } from './draft.js';

type DraftContext = Pick<Drafting, 'suite' | 'spec' | 'neighbours' | 'seed' | 'signal'>;

export interface CheckedDraft {
  /** Absent when a suite with this rule would not load, or could write no case. */
  draft?: Draft;
  findings: string[];
}

/** The suite's rulebook with a draft in it, beside the rules that can apply at the same time. */
export function rulebookWith({ suite, neighbours }: DraftContext, rule: Rule): Rulebook {
  const { schema, now, assumptions, tables, parser } = suite.rulebook;
  const beside = neighbours.filter((other) => !areApart(other.gates, rule.gates));
  return new Rulebook(schema, now, [...beside, rule], assumptions, tables, parser);
}

/** Drafts of one spec are often the same, word for word. */
const checked = new WeakMap<DraftContext, Map<string, Promise<CheckedDraft>>>();

/** All that loading the suite and planning its cases would say of a draft. */
export function checkDraft(drafting: DraftContext, written: WrittenRule): Promise<CheckedDraft> {
  const known = checked.get(drafting) ?? new Map<string, Promise<CheckedDraft>>();
  const key = JSON.stringify(written);
  const result = known.get(key) ?? check(drafting, written);
  checked.set(drafting, known.set(key, result));
  return result;
}

async function check(drafting: DraftContext, written: WrittenRule): Promise<CheckedDraft> {
  const { suite, spec, seed, signal } = drafting;
  try {
    const rule = suite.ruleFrom(spec.id, written);
    const rulebook = rulebookWith(drafting, rule);
    const audited = (await auditRules(rulebook)).filter(({ specs }) => specs.includes(spec.id));
    for (const example of spec.examples) {
      const breach = await breachOf(rulebook, rule, example);
      if (breach) return { findings: [`Given ${JSON.stringify(example.given)}, ${breach.fault}.`] };
    }
    const { findings } = await planRule(rulebook, rule, { seed, text: spec.text, signal });
    const { inText } = compareNumbers(rule, spec.text, rulebook.assumptions);
    const unused = inText.length > 0 ? [`The rule does not use these numbers of the text: ${inText.join(', ')}.`] : [];
    return {
      draft: { written, rule },
      findings: [
        ...[...audited, ...findings].map(({ message }) => message),
        ...unused,
        ...unforbiddenWarning(rule, [rule, ...drafting.neighbours]),
      ],
    };
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    // A draft stands nowhere in the file yet.
    const inFile = suite.document().placeOf(['draft']).slice(0, -'draft'.length);
    return { findings: [error.message.replaceAll(inFile, '')] };
  }
}
