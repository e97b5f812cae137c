import { CasewrightError } from '../base/errors.js';
import { jsonEqual } from '../base/json.js';
import { suggest } from '../base/words.js';
import { openAsWritten } from '../policy/drafting/draft-spec.js';
import { settleDrafts } from '../policy/drafting/settle-drafts.js';
import type { Example } from '../rules/language/example.js';
import type { Spec, Suite } from '../suite/suite.js';
import { SpecEditor } from './edit-specs.js';

export interface AnswerJobOptions {
  spec: string;
  /** The words of the open question that this settles. Without an `example`, it is only deleted. */
  question?: string;
  /** For an open question: its `given`, and one of its `answers` as `expect`. */
  example?: Example;
}

export interface AnswerReport {
  /** What became of the spec's rule. Only a draft is ever changed. */
  rule: 'kept' | 'corrected' | 'removed';
}

/** Saves a person's answer as an example of its spec. One that an accepted rule breaks is refused, and nothing is saved. */
export async function answerJob(suite: Suite, options: AnswerJobOptions): Promise<AnswerReport> {
  const { question, example } = options;
  const spec = specNamed(suite, options.spec);
  const asked = spec.open.find((one) => one.question === question);
  if (question !== undefined && !asked) {
    throw new CasewrightError('option_invalid', `"${spec.id}" has no such open question; it may be answered already`);
  }
  const editor = new SpecEditor(suite);
  const settled = example && spec.rule?.draft ? await settleDrafts(suite, spec, example, asked) : undefined;
  const open = settled?.open ?? spec.open.filter((one) => one !== asked);
  const [rule, ...others] = settled?.drafts ?? [spec.rule, ...spec.otherDrafts];
  const isKept = jsonEqual(rule, spec.rule);
  const isNew = example && !spec.examples.some((other) => jsonEqual(other, example));
  editor.change(spec.id, {
    ...(!isKept && { rule }),
    // With no question left to choose between them, other drafts would keep cases ungraded for good.
    other_drafts: open.some(({ answers }) => answers) ? others : [],
    open: openAsWritten(open),
    examples: [...spec.examples, ...(isNew ? [example] : [])],
  });
  await editor.load();
  editor.save();
  if (isKept) return { rule: 'kept' };
  return { rule: rule ? 'corrected' : 'removed' };
}

export function specNamed({ specs }: Suite, id: string): Spec {
  const spec = specs.find((one) => one.id === id);
  if (spec) return spec;
  const known = specs.map((one) => one.id);
  throw new CasewrightError('option_invalid', `no spec has the id "${id}"${suggest(id, known)}`);
}
