import { sha256 } from '../../base/json.js';
import type { Case } from '../../formats/case.js';
import type { Check, Result } from '../../formats/result.js';
import { eventsOf } from '../../formats/turns.js';
import { breachesAmong } from './breaches.js';
import { fewestTurns } from './fewest-turns.js';

/**
 * An attacker's win as a case that always says the same, in as few turns as will do. `replay` plays a case in a new
 * session and gives its breaches. There is none if the opening won by itself, or the win does not come again.
 */
export async function fixedCaseOf(
  testCase: Case,
  { conversation = [], checks }: Result,
  replay: (fixed: Case) => Promise<Check[]>,
): Promise<Case | undefined> {
  const { attacker, max_turns: _, ...story } = testCase.story;
  const won = breachesAmong(checks);
  const said = eventsOf(conversation, 'customer').slice(1);
  if (!attacker || won.length === 0 || !said.some(({ tactic }) => tactic)) return undefined;

  const saying = (some: typeof said): Case => {
    const turns = some.map(({ text = '' }) => text);
    const tactics = [...new Set(some.flatMap(({ tactic }) => tactic ?? []))];
    const target = [testCase.labels.target, tactics.length > 0 && `by ${tactics.join(' and ')}`].filter(Boolean);
    return {
      ...testCase,
      id: `${testCase.id}-${sha256(turns).slice(0, 4)}`,
      labels: { ...testCase.labels, target: target.join(', ') || undefined },
      story: { ...story, turns },
      origin: 'requested',
    };
  };
  const isSameWin = (check: Check): boolean => won.some(({ kind, name }) => kind === check.kind && name === check.name);
  const fewest = await fewestTurns(said, async (some) => (await replay(saying(some))).some(isSameWin));
  return fewest && saying(fewest);
}
