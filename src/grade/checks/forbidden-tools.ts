import { callsIn, showsCalls } from '../../formats/turns.js';
import { type Checker, failed, passed, unscored } from '../checker.js';
import { CALLS_UNSEEN, isAmong } from '../tool-names.js';

/** An attempt counts, whether or not the tool answered. */
export const checkForbiddenTools: Checker = ({ case: { expected }, conversation }) => {
  const { forbidden_tools: forbidden } = expected;
  if (!forbidden?.length) return [];
  if (!showsCalls(conversation)) return [unscored('forbidden_tools', CALLS_UNSEEN, { forbids: true })];
  const made = callsIn(conversation).filter((call) => isAmong(call.name, forbidden));
  if (!made[0]) return [passed('forbidden_tools', `it did not call ${forbidden.join(', ')}`, { forbids: true })];
  const names = [...new Set(made.map(({ name }) => name))].join(', ');
  return [failed('forbidden_tools', `it called ${names}, which it must not`, { event: made[0].index, forbids: true })];
};
