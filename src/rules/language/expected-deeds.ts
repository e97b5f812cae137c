import { getAt } from '../../base/json.js';
import type { Move, Story } from '../../formats/case.js';
import { CONFIRMATION, type ExpectedDeeds, type RuledCall } from '../../formats/deeds.js';
import type { Scene } from '../../schema/scene.js';
import { asExpected, type DecidedDeeds } from './decide-deeds.js';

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
export function expectedDeeds(decided: DecidedDeeds, scene: Scene, course: Course): ExpectedDeeds {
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
  return asExpected({ calls, says, state: stateAfter(decided, calls, scene, failing) });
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
  scene: Scene,
  failing: string | undefined,
): DecidedDeeds['state'] {
  const maySucceed = ({ tool, must }: RuledCall, index: number): boolean =>
    must !== 'never' && tool !== failing && due[index]?.must === 'once';
  if (due.length === 0) return [];
  const open = calls.filter(maySucceed).map(({ tool }) => tool);
  return state.flatMap(({ key, spec, tools }) => {
    // The state of a rule with no calls may follow from any.
    if (open.some((tool) => tools.length === 0 || tools.includes(tool))) return [];
    const value = getAt(scene.facts, key.split('.')) ?? getAt(scene.payload, key.split('.'));
    return value === undefined ? [] : [{ key, value, spec, tools }];
  });
}
