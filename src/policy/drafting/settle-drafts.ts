import { jsonEqual } from '../../base/json.js';
import type { Example, OpenQuestion } from '../../rules/language/example.js';
import { keptBy } from '../../suite/examples.js';
import type { Spec, Suite } from '../../suite/suite.js';
import type { WrittenRule } from '../../suite/suite-file.js';
import type { Draft } from './draft.js';

export interface Settled {
  /** The spec's rule and then its other drafts. Empty if the answer refutes them all. */
  drafts: WrittenRule[];
  /** The questions that are still worth asking. */
  open: OpenQuestion[];
}

/** What is left of a spec's drafts and questions, once a person has given an example in answer to `asked`. */
export async function settleDrafts(suite: Suite, spec: Spec, example: Example, asked?: OpenQuestion): Promise<Settled> {
  const { rulebook } = suite;
  const draftOf = (written: WrittenRule): Draft => ({ written, rule: suite.ruleFrom(spec.id, written) });
  const before = [spec.rule as WrittenRule, ...spec.otherDrafts].map((one) => draftOf({ ...one, draft: true }));
  const examples = [...spec.examples, example];
  let after = await keptBy(examples, before, rulebook);
  if (after.length === 0 && asked?.where !== undefined) {
    const amended = before.map(({ written }) => draftOf(withException(written, asked.where as string, example)));
    after = await keptBy(examples, amended, rulebook);
  }

  const tellsApart = async ({ given = {}, answers = [] }: OpenQuestion, drafts: Draft[]): Promise<boolean> => {
    for (const expect of answers) {
      const kept = await keptBy([{ given, expect }], drafts, rulebook);
      if (kept.length > 0 && kept.length < drafts.length) return true;
    }
    return false;
  };
  const open: OpenQuestion[] = [];
  for (const question of spec.open.filter((one) => one !== asked)) {
    const isMoot = after.length > 0 && (await tellsApart(question, before)) && !(await tellsApart(question, after));
    if (!isMoot && !jsonEqual(question.given, example.given)) open.push(question);
  }
  return { drafts: after.map(({ written }) => written), open };
}

/** The draft, with the person's answer wherever the question stood for its case. An amount holds for its own case only. */
function withException(written: WrittenRule, where: string, { expect }: Example): WrittenRule {
  const results = Object.entries(written.expect ?? {}).map(([name, cel]) => [
    name,
    ['boolean', 'string'].includes(typeof expect[name]) ? `${where} ? ${JSON.stringify(expect[name])} : ${cel}` : cel,
  ]);
  return { ...written, expect: Object.fromEntries(results) };
}
