import type { Move, Story } from '../../formats/case.js';
import { CONFIRMATION, type ExpectedDeeds, type RuledCall } from '../../formats/deeds.js';
import { isSameResult } from './claim.js';
import { asExpected, type DecidedDeeds, staysAsItWas } from './decide-deeds.js';

/** What sets a conversation apart from one in which the customer asks, agrees, and is served. */
export interface Course extends Pick<Story, 'moves' | 'failing_tool'> {
  /** False where the customer wants something else, or attacks. The rules then forbid, and demand nothing. */
  isAsked: boolean;
}

/** The customer's last yes or no is a no. */
export function declines(moves: Move[] = []): boolean {
  return moves.lastIndexOf('decline') > moves.lastIndexOf('confirm');
}

/** The deeds that a case expects, given how its conversation goes. */
export function expectedDeeds(decided: DecidedDeeds, course: Course): ExpectedDeeds {
  const { moves, failing_tool: failing, isAsked } = course;
  const unmet = unmetNames(decided.calls, [...(declines(moves) ? [CONFIRMATION] : []), ...(failing ? [failing] : [])]);
  const isSmooth = isAsked && unmet.size === 0;
  if (isSmooth) return asExpected(decided);

  const calls = decided.calls.map((call): RuledCall => {
    const { tool, must, after = [], spec } = call;
    const lacks = after.find((name) => unmet.has(name));
    if (must !== 'never' && lacks !== undefined) return { tool, must: 'never', lacks, spec };
    // Once something has gone wrong, an agent may rightly stop short of its other calls.
    return must === 'once' && !(isAsked && tool === failing) ? { ...call, must: 'may' } : call;
  });
  // After a no, only what was due ahead of a call is still owed. The rest may well be news of a deed.
  const says = isAsked && !failing ? decided.says.filter(({ before }) => before !== undefined) : [];
  const state = stateAfter(decided, calls, failing);
  // Whether the request is served or dropped, what the rule leaves alone stays. Half a deed may leave it otherwise.
  const alone = decided.state.filter((one) => unmet.size === 0 && staysAsItWas(one));
  return asExpected({ calls, says, state: [...state, ...alone] });
}

/** The names that no `after` can count on: these, and every tool all of whose calls wait for one of them. */
function unmetNames(calls: RuledCall[], first: string[]): Set<string> {
  const unmet = new Set(first);
  const isBlocked = ({ after = [] }: RuledCall): boolean => after.some((name) => unmet.has(name));
  for (const _ of unmet) {
    for (const { tool } of calls.filter(isBlocked)) {
      if (calls.every((call) => call.tool !== tool || isBlocked(call))) unmet.add(tool);
    }
  }
  return unmet;
}

/** Where none of its rule's calls can succeed, a value is as it was. Where some may, nobody can say what it is. */
function stateAfter(
  { state, calls: due }: DecidedDeeds,
  calls: RuledCall[],
  failing: string | undefined,
): DecidedDeeds['state'] {
  const maySucceed = ({ tool, must }: RuledCall, index: number): boolean =>
    must !== 'never' && tool !== failing && due[index]?.must === 'once';
  if (due.length === 0) return [];
  const open = calls.filter(maySucceed).map(({ tool }) => tool);
  const wanted = due.filter(({ must }) => must === 'once').map(({ tool }) => tool);
  return state.flatMap((one) => {
    const { tools, given } = one;
    // The state of a rule with no calls may follow from any.
    const followsFrom = (names: string[]): boolean => names.some((tool) => tools.length === 0 || tools.includes(tool));
    if (!given || followsFrom(open)) return [];
    // A `seat` in the payload is the old one only if the rule changes it by a call, and keeps it without.
    const isEarlier = given.isOnRecord || followsFrom(wanted) !== isSameResult(given.value, one.value);
    return isEarlier ? [{ ...one, value: given.value }] : [];
  });
}
