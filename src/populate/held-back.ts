import { startsWithPath } from '../base/json.js';
import { Random } from '../base/random.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { pathsReadBy } from '../rules/language/expression.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import type { Scene } from '../schema/scene.js';
import type { Brief } from './brief.js';
import { type FieldStatement, statementsAt } from './statements.js';

const SHARE = 0.5;
const MAX_LENGTH = 100;

/**
 * The told facts that a model's opening leaves out, so that the agent has to ask. They are arguments of a call that
 * waits for a yes. The customer gives them before that yes at the latest, so what is expected stays right.
 */
export function heldBack(brief: Brief, rulebook: Rulebook, scene: Scene): FieldStatement[] {
  const rule = rulebook.ruleOf(brief.spec?.id);
  const isPlain = brief.kind === 'behavior' && (brief.given ?? brief.digression ?? brief.moves) === undefined;
  if (!rule?.deeds || !isPlain || !new Random(brief.id, 'held back').chance(SHARE)) return [];

  const due = rulebook.decide(scene).deeds?.calls.filter(({ must }) => must === 'once') ?? [];
  if (due.length === 0 || !due.every(({ after }) => after?.includes(CONFIRMATION))) return [];
  const paths = rule.deeds.calls
    .filter(({ tool }) => due.some((call) => call.tool === tool))
    .flatMap((entry) => entry.with.flatMap(([, { ref }]) => (ref ? [ref.path] : [])));
  // What tells one request from another has to be in the request.
  const scopes = pathsReadBy(rulebook.rules.map(({ when }) => when));
  return statementsAt(rulebook.schema, scene, paths).filter(
    ({ path, field, value }) =>
      path[0] === 'facts' &&
      field.is('told') &&
      (typeof value === 'number' || (typeof value === 'string' && value !== '' && value.length <= MAX_LENGTH)) &&
      !scopes.some((scope) => startsWithPath(path, scope)),
  );
}
