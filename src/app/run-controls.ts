import { CasewrightError } from '../base/errors.js';
import type { Case } from '../formats/case.js';
import { wantedControls } from '../grade/evidence/controls.js';
import type { Played } from '../grade/evidence/played.js';
import type { Suite } from '../suite/suite.js';

/** Of each kind. It is enough for as many attacks and harmless requests as are ever wanted. */
const NEW_CASES = 40;
/** Not the default, or the new cases would be copies of the file's. */
const NEW_CASES_SEED = 7919;

/**
 * Plays further cases, for as long as that may settle a pass that lacks evidence: first those of the file that the run
 * left out, and then new ones from templates.
 */
export async function playControls(
  suite: Suite,
  played: Played[],
  leftOut: Case[],
  play: (cases: Case[]) => Promise<Played[]>,
  signal?: AbortSignal,
): Promise<Played[]> {
  const controls: Played[] = [];
  const unplayed = (cases: Case[]): Case[] => cases.filter((one) => !controls.some((control) => control.case === one));
  let made: Case[] | undefined;
  for (let wanted = wantedControls(played, controls); wanted; wanted = wantedControls(played, controls)) {
    let next = wanted.fromFile(unplayed(leftOut));
    if (next.length === 0 && wanted.fromNew) {
      made ??= await newCases(suite, signal);
      next = wanted.fromNew(unplayed(made));
    }
    if (next.length === 0) break;
    controls.push(...(await play(next)));
  }
  return controls;
}

async function newCases(suite: Suite, signal: AbortSignal | undefined): Promise<Case[]> {
  const { generate } = await import('./generate.js');
  const kinds = suite.rulebook.rules.length > 0 ? ['behavior', 'security'] : ['security'];
  const cases: Case[] = [];
  try {
    for await (const one of generate(suite, { model: 'none', kinds, count: NEW_CASES, seed: NEW_CASES_SEED, signal })) {
      // An id follows from the plan, so the file may have the same one.
      cases.push({ ...one, id: `control-${one.id}`, labels: { ...one.labels, twins: undefined } });
    }
  } catch (error) {
    // Without controls, the passes in doubt are withdrawn, and each says why.
    if (!CasewrightError.isInstance(error)) throw error;
  }
  return cases;
}
