import { CasewrightError } from '../base/errors.js';
import { jsonEqual } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { readDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import { openAsWritten } from '../policy/drafting/draft-spec.js';
import { isMarked, type Mark, markIn, returnedRows } from '../policy/review/read-marks.js';
import type { SpecChanges } from '../policy/with-spec.js';
import type { Example } from '../rules/language/example.js';
import { keptBy } from '../suite/examples.js';
import type { Spec, Suite } from '../suite/suite.js';
import { specNamed } from './answer-job.js';
import { type BrokenExample, brokenExamples, suiteDespiteExamples } from './broken-examples.js';
import { SpecEditor } from './edit-specs.js';

export interface ReadSheetReport {
  /** Counts of rows. */
  confirmed: number;
  corrected: number;
  /** Called wrong, with no other answer given. */
  disputed: number;
  unmarked: number;
  /** How many remarks the suite now keeps under `open`. */
  remarks: number;
  /** The rows that were not saved, each with its place and the fix. */
  refused: string[];
  /** The specs in which another draft agreed with the reviewer, and became the rule. */
  replaced: string[];
  /** Until the rules agree with these, the suite does not load. */
  broken: BrokenExample[];
}

/** Saves what a reviewer confirmed or corrected as `examples`, and their comments under `open`. Reading a sheet twice adds nothing. */
export async function readSheetJob(suiteFile: string, sheet: string, env: Env = {}): Promise<ReadSheetReport> {
  const suite = await suiteDespiteExamples(readDocument(suiteFile), env);
  const editor = new SpecEditor(suite);
  const rows = returnedRows(sheet);
  const marked = rows.filter(isMarked);
  const marks: Mark[] = [];
  const refused: string[] = [];
  for (const row of marked) {
    try {
      const mark = markIn(row, suite);
      const earlier = marks.flatMap(({ spec, example }) => (spec === mark.spec && example) || []);
      requireNoClash(mark, [...specNamed(suite, mark.spec).examples, ...earlier]);
      marks.push(mark);
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      refused.push(`${row.place}: ${error.message}`);
    }
  }

  const replaced: string[] = [];
  for (const [id, own] of groupBy(marks, ({ spec }) => spec)) {
    const changes = await changesFor(suite, specNamed(suite, id), own);
    if ('rule' in changes) replaced.push(id);
    editor.change(id, changes);
  }
  editor.save();
  const broken = await brokenExamples(await suiteDespiteExamples(readDocument(suiteFile), env));
  return {
    confirmed: marks.filter(({ isConfirmed }) => isConfirmed).length,
    corrected: marks.filter(({ example, isConfirmed }) => example && !isConfirmed).length,
    disputed: marks.filter(({ remark }) => remark?.disputed).length,
    unmarked: rows.length - marked.length,
    remarks: marks.filter(({ remark }) => remark).length,
    refused,
    replaced,
    broken,
  };
}

/** Two people disagree, and no rule could satisfy both. */
function requireNoClash({ example }: Mark, others: Example[]): void {
  for (const [name, value] of Object.entries(example?.expect ?? {})) {
    const other = others.find(
      ({ given, expect }) => jsonEqual(given, example?.given) && name in expect && !jsonEqual(expect[name], value),
    );
    if (!other) continue;
    const fault = `an earlier example has ${name} = ${JSON.stringify(other.expect[name])} for these facts`;
    throw new CasewrightError('file_invalid', `${fault}; delete the one that is wrong`);
  }
}

async function changesFor(suite: Suite, spec: Spec, marks: Mark[]): Promise<SpecChanges> {
  const examples = [...spec.examples];
  const open = [...spec.open];
  for (const { example, remark } of marks) {
    if (example && !examples.some((other) => jsonEqual(other, example))) examples.push(example);
    if (remark && !open.some(({ question }) => question === remark.question)) open.push(remark);
  }
  const changes = {
    ...(examples.length > spec.examples.length && { examples }),
    ...(open.length > spec.open.length && { open: openAsWritten(open) }),
  };
  if (!spec.rule?.draft) return changes;
  const drafts = [spec.rule, ...spec.otherDrafts].map((written) => ({
    written,
    rule: suite.ruleFrom(spec.id, written),
  }));
  const [best, ...others] = (await keptBy(examples, drafts, suite.rulebook)).map(({ written }) => written);
  return best && best !== spec.rule ? { ...changes, rule: { ...best, draft: true }, other_drafts: others } : changes;
}
