import { gradedFields } from '../core/graded.js';
import { formatPath, getAt, getOwn, type Json, type Path } from '../core/json.js';
import type { Check } from '../core/result.js';
import { byCode, type Exam, type Grader } from './grader.js';
import { sameValue, shown } from './same-value.js';

export const gradeFields: Grader = async (exam) => {
  const checks: Check[] = [];
  for (const [path, expected] of gradedFields(exam.case.expected)) checks.push(await gradeField(exam, path, expected));
  return checks;
};

async function gradeField({ turns, answers, judge }: Exam, path: Path, expected: Json): Promise<Check> {
  const name = formatPath(path);
  const compared = (actual: Json, more?: Partial<Check>): Check => {
    const isSame = sameValue(expected, actual);
    return byCode('field', isSame, `${name} is ${shown(actual)}${isSame ? '' : `, not ${shown(expected)}`}`, {
      name,
      expected,
      actual,
      ...more,
    });
  };
  const given = turns
    .map(({ fields }) => getOwn(fields, name) ?? getAt(fields, path))
    .filter((value) => value !== undefined);
  // A later null means "nothing new", unless null is the answer.
  const last = expected === null ? given.at(-1) : (given.findLast((value) => value !== null) ?? given.at(-1));
  if (last !== undefined) return compared(last);

  const field = getOwn(answers, name) ?? {};
  if (field.isMapped || turns.some(({ fields }) => Object.keys(fields ?? {}).length > 0)) {
    return expected === null
      ? compared(null)
      : byCode('field', false, `the agent gave no ${name}; it should be ${shown(expected)}`, { name, expected });
  }
  const reader = await judge();
  if (!reader) {
    return byCode(
      'field',
      undefined,
      `the reply has no field ${name}; say where it is in agent.fields, or name a model to read it from the text`,
      { name, expected },
    );
  }
  const reading = await reader.read(turns, name, field, expected);
  const judged = { by: reader.name, name, expected };
  if ('fault' in reading) return byCode('field', undefined, reading.fault, judged);
  // A weak reader's miss must not fail a correct agent.
  if (reading.value === undefined) {
    return byCode('field', undefined, `the judge found no ${name} in the reply: ${reading.reason}`, judged);
  }
  const check = compared(reading.value, judged);
  return { ...check, reason: `${check.reason}, as the judge reads it: ${reading.reason}` };
}
