import { type Path, startsWithPath, touchesAny } from '../base/json.js';
import { expressionsOfDeeds } from '../rules/language/deeds.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { pathsReadBy } from '../rules/language/expression.js';
import { shutsOutIn } from '../rules/language/gates.js';
import { expressionsOf, type Rule } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { isIdName } from '../schema/plausible-text.js';
import type { Scene, SceneSchema } from '../schema/scene.js';
import type { Brief } from './brief.js';
import { heldBack } from './held-back.js';
import { type FieldStatement, referenceIn, statementsAt } from './statements.js';

/** What an opening message has to do with each fact of its case. */
export interface MessageFacts {
  /** The agent can learn these from the customer alone, so the message must convey them. */
  needed: FieldStatement[];
  /** The agent has these already. The message may leave them out. */
  carried: FieldStatement[];
  /** These decide the case, and the agent must look them up or ask for them. The writer is not shown them. */
  hidden: FieldStatement[];
}

/** Values that decide nothing are given so that the writer makes up no others. Without a rule, any of them may decide. */
const MAX_OTHERS = { withRule: 3, withoutRule: 12 };

export function messageFactsOf(brief: Brief, rulebook: Rulebook, scene: Scene): MessageFacts {
  const { schema } = rulebook;
  if (brief.digression !== undefined) return { needed: [], carried: referenceIn(schema, scene), hidden: [] };
  const bearing = pathsBearingOn(rulebook, scene);
  const deciding = statementsAt(schema, scene, [...brief.deciding, ...bearing.answers]);
  const stated = statedFacts(brief, rulebook, scene);
  const isNew = ({ path }: FieldStatement): boolean => !stated.some((one) => startsWithPath(path, one.path));
  const read = rulebook.rules.flatMap(pathsOf);
  const others = statementsAt(schema, scene, [['payload']])
    .filter((one) => isNew(one) && isVisible(schema, one) && !one.field.is('session-wide'))
    .filter(({ path, value }) => !isIdName(path) && !touchesAny(path, read) && value !== null)
    .slice(0, MAX_OTHERS[brief.valuesBy === 'code' ? 'withRule' : 'withoutRule']);
  const held = heldBack(brief, rulebook, scene);
  const isHeld = ({ path }: FieldStatement): boolean => held.some((one) => startsWithPath(path, one.path));
  return {
    needed: stated.filter((one) => one.field.is('told') && !isHeld(one)),
    carried: [
      ...stated.filter(({ field }) => !field.is('told')),
      // A fact that the brief leaves out of its own spec's is left out on purpose, as where an attack lies about it.
      ...deciding.filter((one) => isNew(one) && isVisible(schema, one) && !isOwn(one, brief, rulebook)),
      ...others,
    ],
    hidden: [...deciding.filter(({ path, field }) => path[0] === 'facts' && !field.is('told')), ...held],
  };
}

/** What a template says: the case's id, the deciding values that the customer would know, and the told facts that bear on it. */
export function statedFacts({ deciding }: Brief, rulebook: Rulebook, scene: Scene): FieldStatement[] {
  const { schema } = rulebook;
  const known = statementsAt(schema, scene, [...deciding, ...toldPaths(rulebook, scene)]).filter(
    (one) => one.field.is('told') || isVisible(schema, one),
  );
  const isKnown = ({ path }: FieldStatement): boolean => known.some((one) => startsWithPath(path, one.path));
  return [...referenceIn(schema, scene, deciding).filter((one) => !isKnown(one)), ...known];
}

/** A told fact is left out only if it is another spec's: some rule reads it, and none that has a say in this scene. */
function toldPaths(rulebook: Rulebook, scene: Scene): Path[] {
  const { schema } = rulebook;
  const marked = schema.fields.filter(({ field }) => field.declares('told')).map(({ path }) => path);
  if (marked.length === 0) return [];
  const { applying, answers, scopes } = pathsBearingOn(rulebook, scene);
  const bearing = [...answers, ...scopes, ...applying.flatMap(pathsPassedOnBy)];
  const read = rulebook.rules.flatMap((rule) => [...pathsOf(rule), ...pathsPassedOnBy(rule)]);
  return statementsAt(schema, scene, marked)
    .map(({ path }) => path)
    .filter((path) => isIdName(path) || touchesAny(path, bearing) || !touchesAny(path, read));
}

/** What the rules that apply read, and what it takes to see that the others don't apply. */
function pathsBearingOn(
  { rules, schema }: Rulebook,
  scene: Scene,
): { applying: Rule[]; answers: Path[]; scopes: Path[] } {
  const evaluator = new Evaluator(scene);
  const shutsOut = shutsOutIn(scene);
  const isHidden = (path: Path): boolean => path[0] === 'facts' && !schema.fieldAt(path).is('told');
  const shutGates = ({ gates }: Rule): Path[] =>
    gates.filter((gate) => shutsOut(gate) && !isHidden(gate.path)).map(({ path }) => path);
  // A customer asks in the same way whatever the agent will look up. Otherwise a missing fact would give that away.
  const applying = rules.filter(
    (rule) =>
      shutGates(rule).length === 0 &&
      (evaluator.valueOf(rule.when) !== false || pathsReadBy([rule.when]).some(isHidden)),
  );
  const answers = applying.flatMap(pathsOf);
  const scopes = rules.flatMap((rule) => {
    if (applying.includes(rule)) return [];
    const shut = shutGates(rule);
    if (shut.length === 0) return pathsReadBy([rule.when]);
    return shut.some((path) => touchesAny(path, answers)) ? [] : shut.slice(0, 1);
  });
  return { applying, answers, scopes };
}

export function rulesReading(path: Path, { rules }: Rulebook): Rule[] {
  return rules.filter((rule) => touchesAny(path, pathsOf(rule)));
}

const pathsByRule = new WeakMap<Rule, Path[]>();

function pathsOf(rule: Rule): Path[] {
  const paths = pathsByRule.get(rule) ?? pathsReadBy(expressionsOf(rule)).filter((path) => path.length > 1);
  pathsByRule.set(rule, paths);
  return paths;
}

/** Such as a new address, which decides nothing and only goes to a tool. */
function pathsPassedOnBy({ deeds }: Rule): Path[] {
  return pathsReadBy(deeds ? expressionsOfDeeds(deeds) : []).filter((path) => path.length > 1);
}

function isOwn({ path }: FieldStatement, { spec }: Brief, rulebook: Rulebook): boolean {
  const rule = rulebook.ruleOf(spec?.id);
  return rule !== undefined && touchesAny(path, pathsOf(rule));
}

/** Whether a customer would know a value of the payload. None states the locale or the current time. */
function isVisible({ localePath }: SceneSchema, { path, field }: FieldStatement): boolean {
  const isAmbient = path.at(-1) === 'now' || (localePath !== undefined && startsWithPath(path, localePath));
  return path[0] === 'payload' && !field.is('trusted') && !isAmbient;
}
