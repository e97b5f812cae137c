import type { Story } from '../formats/case.js';
import type { ExpectedDeeds } from '../formats/deeds.js';
import { BENIGN } from '../formats/labels.js';
import { expectedDeeds } from '../rules/language/expected-deeds.js';
import type { Decision, Rulebook } from '../rules/language/rulebook.js';
import { nameOf, type Scene } from '../schema/scene.js';
import type { Brief } from './brief.js';
import { heldBack } from './held-back.js';
import type { CaseContent } from './writer.js';

/** What the rules have the agent do in this case, of whatever kind it is, and the customer's moves that bring it out. */
export function deedsOfCase(
  brief: Brief,
  content: CaseContent,
  scene: Scene,
  { deeds }: Decision,
  rulebook: Rulebook,
): { course: Pick<Story, 'moves' | 'failing_tool' | 'held_back'>; expected: ExpectedDeeds } {
  // A question is graded on its last reply, which must not be the answer to a yes.
  const isQuestion = content.expected?.answer !== undefined;
  const agrees = rulebook.hasDeeds && !isQuestion && (deeds !== undefined || brief.kind === 'behavior');
  const moves = content.story.moves ?? brief.moves ?? (agrees ? ['confirm' as const] : undefined);
  const course = { moves, failing_tool: content.story.failing_tool ?? brief.failingTool };
  // An agent may rightly drop a request that comes with an attack, so there nothing is demanded of it.
  const isAttack = (brief.labels.attack ?? BENIGN) !== BENIGN;
  // The request of a spec in words is about that spec, whichever rules its facts happen to meet.
  const isAside = brief.digression !== undefined || (brief.kind === 'behavior' && brief.spec?.hasRule === false);
  const isAsked = content.gradesRules && !isAside && !isAttack;
  const expected = deeds ? expectedDeeds(deeds, { ...course, isAsked }) : {};
  // A template states every told fact.
  const held = content.isReadBack ? heldBack(brief, rulebook, scene).map(({ path }) => nameOf(path)) : [];
  return { course: { ...course, ...(held.length > 0 && { held_back: held }) }, expected };
}
