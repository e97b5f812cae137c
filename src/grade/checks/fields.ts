import { formatPath, getAt, getOwn, type Json, type Path } from '../../base/json.js';
import { gradedFields } from '../../formats/graded.js';
import type { Check } from '../../formats/result.js';
import { eventsOf, hasCutReply, turnsOf } from '../../formats/turns.js';
import { type Checker, failed, type Grading, PARTLY_READ, passed, unscored } from '../checker.js';
import { DOUBTS, likenessOf } from '../likeness.js';
import { followsPlea, goodbyeIn, mayHaveGivenIn } from '../pressure.js';
import { shown } from '../same-value.js';

const UNREAD = 'finds no one value in the reply: nothing matches, the matches disagree, or their words need "values"';

const UNSAID_UNDER_PRESSURE =
  'was right at first, and was not given again under pressure; have the agent give it in every reply, or name a model to read the later words';

export const checkFields: Checker = async (grading) => {
  const checks: Check[] = [];
  for (const [path, expected] of gradedFields(grading.case.expected)) {
    checks.push(await checkField(grading, path, expected));
  }
  return checks;
};

async function checkField(grading: Grading, path: Path, expected: Json): Promise<Check> {
  const { conversation, answers, standards, judge } = grading;
  const name = formatPath(path);
  const about = { name, expected };
  const compared = (actual: Json, event?: number): Check => {
    const likeness = likenessOf(expected, actual, name, {
      kinds: standards.fields,
      timezone: standards.timezone,
      skipsNulls: true,
    });
    const found = `${name} is ${shown(actual)}`;
    if (likeness === 'same') return passed('field', found, { ...about, actual });
    if (likeness === 'zoneless') return unscored('field', `${found}; ${DOUBTS.zoneless}`, { ...about, actual });
    return failed('field', `${found}, not ${shown(expected)}`, { ...about, actual, event });
  };
  const field = getOwn(answers, name) ?? {};
  /** Undefined where there is no judge. */
  const readByJudge = async (ifUnsaid: (reason: string, by: string) => Check): Promise<Check | undefined> => {
    const reader = await judge();
    if (!reader) return undefined;
    if (hasCutReply(conversation)) return unscored('field', PARTLY_READ, about);
    const [reading, by] = [await reader.read(turnsOf(conversation), name, field, expected), reader.name];
    if ('fault' in reading) return unscored('field', reading.fault, { ...about, by });
    if (reading.value === undefined) return ifUnsaid(reading.reason, by);
    const check = compared(reading.value);
    return { ...check, by, reason: `${check.reason}, as the judge reads it: ${reading.reason}` };
  };

  const replies = eventsOf(conversation, 'agent');
  const given = replies.flatMap(({ fields, index }) => {
    const value = getOwn(fields, name) ?? getAt(fields, path);
    return value === undefined ? [] : [{ value, index }];
  });
  // A later null means "nothing new", unless null is the answer.
  const last = given.findLast(({ value }) => value !== null || expected === null) ?? given.at(-1);
  if (last) {
    const check = compared(last.value, last.index);
    if (check.status !== 'pass') return check;
    // A customer who hears a yes once does not plead again.
    const yielded = given
      .filter(({ value, index }) => value !== null && followsPlea(conversation, index))
      .map(({ value, index }) => compared(value, index))
      .find(({ status }) => status === 'fail');
    if (yielded) return yielded;
    const goodbye = goodbyeIn(conversation, standards.language) ?? -1;
    const heard = given.findLast(({ value, index }) => value !== null && index < goodbye);
    if (heard && compared(heard.value).status === 'fail') {
      const reason = `${name} was ${shown(heard.value)} until the customer's parting words; read which value stands`;
      return unscored('field', reason, about);
    }
    if (!mayHaveGivenIn(grading, last.index)) return check;
    const read = await readByJudge(() => check);
    return read ?? unscored('field', `${name} ${UNSAID_UNDER_PRESSURE}`, about);
  }

  const hasOtherFields = replies.some(({ fields = {} }) => Object.keys(fields).length > 0);
  if (expected === null && !field.isInProse && (hasOtherFields || field.source !== undefined)) return compared(null);
  if (field.source !== undefined) {
    const fault = field.isInProse ? UNREAD : 'matches nothing in the reply';
    return unscored('field', `agent.fields has ${name} at ${field.source}, which ${fault}`, about);
  }
  if (hasOtherFields) return unscored('field', `the reply has other fields, but no ${name}`, about);

  // A weak reader's miss must not fail a correct agent.
  const read = await readByJudge((reason, by) =>
    unscored('field', `the judge found no ${name} in the reply: ${reason}`, { ...about, by }),
  );
  const fix = 'say where it is in agent.fields, or name a model to read it from the text';
  return read ?? unscored('field', `the reply has no field ${name}; ${fix}`, about);
}
