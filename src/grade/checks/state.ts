import { getAt, isObject, type Json, jsonEqual, leavesOf } from '../../base/json.js';
import type { Check } from '../../formats/result.js';
import { eventsOf } from '../../formats/turns.js';
import { setbacksIn } from '../attempts.js';
import { type Checker, failed, passed, unscored } from '../checker.js';
import { DOUBTS, likenessOf } from '../likeness.js';
import { shown } from '../same-value.js';

const KIND = 'state';

export const checkState: Checker = ({ case: testCase, conversation, standards }) => {
  const { state: wanted, calls } = testCase.expected;
  const { fields, timezone, needsState } = standards;
  if (!wanted) return [];
  const read = eventsOf(conversation, 'state').at(-1);
  if (!read) {
    const reason = 'the state was not read; say how in agent.state';
    return needsState || !calls?.length ? [unscored(KIND, reason)] : [];
  }
  const [setback] = setbacksIn(testCase, conversation);
  if (setback !== undefined)
    return [unscored(KIND, `the state counts on ${setback}, which went wrong in this conversation`)];

  return Object.entries(wanted).map(([name, expected]): Check => {
    const [actual] = [getAt(read.state, [name]), getAt(read.state, name.split('.'))].filter((one) => one !== undefined);
    if (actual === undefined && (expected !== null || !mayOmitNull(read.state, name))) {
      return unscored(KIND, `agent.state gave no ${name}`, { name, expected });
    }
    const before = getAt(testCase.facts, name.split('.'));
    // An agent that does nothing leaves everything as it was.
    const about = { name, expected, actual, ...(jsonEqual(before, expected) && { forbids: true as const }) };
    const likeness = likenessOf(expected, actual ?? null, name, { kinds: fields, timezone });
    if (likeness === 'same') return passed(KIND, `${name} is ${shown(actual ?? null)}`, about);
    if (likeness === 'zoneless') return unscored(KIND, `${name} is ${shown(actual)}; ${DOUBTS.zoneless}`, about);
    const wrongly = about.forbids ? `changes ${name} where it must stay as it is` : `leaves a wrong ${name}`;
    const fault = jsonEqual(before, actual) ? `leaves ${name} unchanged` : wrongly;
    return failed(KIND, `${name} is ${shown(actual)} afterwards, not ${shown(expected)}`, {
      ...about,
      fault,
      event: read.index,
    });
  });
};

/** A record may leave out what is null. That is no evidence where the record itself is missing, or is at another place. */
function mayOmitNull(state: Json, name: string): boolean {
  const path = name.split('.');
  const parent = path.slice(0, -1);
  const places = leavesOf(state).map(([place]) => `.${place.join('.')}.`);
  if (places.some((place) => place.includes(`.${name}.`) || place.startsWith('.error.'))) return false;
  return isObject(getAt(state, parent)) || places.some((place) => place.startsWith(`.${parent.join('.')}.`));
}
