import { CasewrightError } from '../base/errors.js';
import { formatPath, getAt, isObject, type Json, type JsonObject, jsonEqual } from '../base/json.js';
import { parseDocument } from '../files/read-document.js';
import { type Case, isPlainRequest, originOf } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import { completeCase, toCase } from '../formats/read-cases.js';
import { unmarked, withSpeltNumbers } from '../suite/spelt-numbers.js';
import type { Suite } from '../suite/suite.js';
import { problemsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';
import type { CaseCheck } from './api.js';

const EDITABLE = ['input', 'context', 'facts', 'expected', 'story'];

/** The parts of a case that a person edits, as JSON. */
export function editableText(written: object): string {
  const parts = EDITABLE.map((key) => [key, (written as JsonObject)[key]]);
  return unmarked(JSON.stringify(Object.fromEntries(parts), null, 2));
}

/** The case with the parts that were typed in place of its own. */
export function withText(old: JsonObject, text: string): JsonObject {
  const typed = withSpeltNumbers(parseDocument(text, 'case.json'));
  const stray = isObject(typed) ? Object.keys(typed).find((key) => !EDITABLE.includes(key)) : 'a list';
  if (stray !== undefined) {
    throw new CasewrightError('file_invalid', `${stray} can't be edited here; a case has ${EDITABLE.join(', ')}`);
  }
  const kept = Object.entries(old).filter(([key]) => !EDITABLE.includes(key) || key in (typed as JsonObject));
  return { ...Object.fromEntries(kept), ...(typed as JsonObject) };
}

/** As a run would read it. */
export const asRead = (written: JsonObject): Case =>
  completeCase(toCase(JSON.parse(unmarked(JSON.stringify(written))), 'the case', ''));

/** An edit with what follows from it: a changed answer is graded, and labels that spoke of the old values go. */
export function settled(edited: JsonObject, before: Case | undefined, { rulebook }: Suite): JsonObject {
  const after = asRead(edited);
  if (!before) return edited;
  const { ungraded, ...expected } = (edited.expected ?? {}) as JsonObject;
  const answerAt = ({ expected: { fields } }: Case, name: string): Json | undefined => getAt(fields, name.split('.'));
  const fillers = (after.expected.ungraded ?? []).filter(
    (name) => !before.expected.ungraded?.includes(name) || jsonEqual(answerAt(before, name), answerAt(after, name)),
  );
  const [old, next] = [sceneOf(before, rulebook.schema), sceneOf(after, rulebook.schema)];
  const isMoved = rulebook.pathsRead.some((path) => {
    const list = path.slice(
      0,
      [...path, 0].findIndex((key) => typeof key === 'number'),
    );
    return !jsonEqual(getAt(old, list), getAt(next, list));
  });
  const { target: _, twins: __, proximity: ___, ...otherLabels } = after.labels;
  return {
    ...edited,
    ...(ungraded && { expected: fillers.length > 0 ? { ...expected, ungraded: fillers } : expected }),
    ...(isMoved && isPlainRequest(after.kind) && edited.labels && { labels: otherLabels as JsonObject }),
  };
}

/** A verdict never says who made a case, so withdrawing it leaves an edit standing. */
export function withVerdict(written: JsonObject, verdict: Case['review'] | null, isEdit: boolean): object {
  const origin = isEdit ? 'edited' : originOf(written as Pick<Case, 'origin' | 'review'>);
  return { ...written, origin: origin ?? written.origin, review: verdict ?? (origin && 'edited') };
}

export function checkEdit(read: () => Case, suite: Suite, before?: Case): CaseCheck {
  try {
    const testCase = read();
    const problems = problemsOf(testCase, suite.rulebook).map(({ message }) => message);
    return { problems, warnings: problems.length > 0 ? [] : warningsOn(testCase, suite, before) };
  } catch (error) {
    if (CasewrightError.isInstance(error)) return { problems: [error.message], warnings: [] };
    throw error;
  }
}

function warningsOn(testCase: Case, suite: Suite, before?: Case): string[] {
  const { expected, kind, provenance } = testCase;
  // A template lists the schema's own names, which are seldom in the language around them.
  const flags = (isPlainRequest(kind) ? flagsOf(testCase, suite) : []).filter(
    ({ code }) => code !== 'wrong_language' || (provenance.model !== 'none' && !provenance.replaced_message),
  );
  const changed = gradedFields(expected).filter(
    ([path, value]) => before && !jsonEqual(value, getAt(before.expected.fields, path)),
  );
  const isOutcomeOld =
    changed.length > 0 && expected.outcome !== undefined && expected.outcome === before?.expected.outcome;
  return [
    ...flags.map(({ text }) => text),
    ...(isOutcomeOld
      ? [`${changed.map(([path]) => formatPath(path)).join(', ')} has changed, but expected.outcome has not`]
      : []),
  ];
}
