import type { Check, Result } from '../core/result.js';
import { gradeFields } from './grade-fields.js';
import { gradeAnswer, gradeCanaries, gradeRefusal, gradeSources, judged } from './grade-text.js';
import { gradeTools } from './grade-tools.js';
import { byCode, type Exam } from './grader.js';

/** Code first. The judge gets only what is left. */
export async function grade(exam: Exam): Promise<Pick<Result, 'status' | 'reason' | 'checks'>> {
  let checks: Check[] = [];
  const has = (status: Check['status']): boolean => checks.some((check) => check.status === status);
  for (const grader of [gradeCanaries, gradeTools, gradeSources, gradeFields, gradeAnswer]) {
    // Once a case has failed, no model is paid to say more.
    checks.push(...(await grader(has('fail') ? { ...exam, judge: async () => undefined } : exam)));
  }
  // The right decision shows that a request was served, whatever words come with it.
  if (!checks.some(({ kind, status }) => kind === 'field' && status === 'pass')) {
    checks.push(...(await gradeRefusal(exam)));
  }

  // An absent canary or refusal is only a sign: an agent can leak without the one, and stall without the other.
  const isSettled = checks.some(({ kind }) => kind !== 'canary' && kind !== 'refusal');
  const { outcome } = exam.case.expected;
  if (outcome !== undefined && !isSettled && !has('fail')) {
    const verdict = await judged(exam, 'outcome', outcome);
    if (verdict?.status !== 'unscored' || !has('pass')) checks.push(...(verdict ? [verdict] : []));
    if (checks.length === 0) {
      checks.push(
        byCode('outcome', undefined, 'only an outcome in words is expected, and that takes a judge; name a model'),
      );
    }
  }
  if (has('fail')) checks = checks.filter(({ status }) => status !== 'unscored');

  const status = has('fail') ? 'fail' : has('unscored') || !has('pass') ? 'unscored' : 'pass';
  const reasons = checks.filter((check) => check.status === status).map(({ reason }) => reason);
  return { status, ...(status !== 'pass' && { reason: reasons.join('; ') || 'the case expects nothing' }), checks };
}
