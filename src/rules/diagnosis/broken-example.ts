import { getAt, type Json } from '../../base/json.js';
import { textsIn } from '../../base/texts-in.js';
import { suggest } from '../../base/words.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import { type Claim, isSameResult } from '../language/claim.js';
import { Evaluator, NO_VALUE } from '../language/evaluate.js';
import { asOf, type Example, isGiven, meaningIn, namesIn, resultsIn, sceneGivenBy } from '../language/example.js';
import { conditionsIn, type Expr, isClosed, literal, TRUE } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import type { Assignment } from '../solver/assignment.js';
import { asComputed, constantOf, fieldNamed, fixing, valueIn } from '../solver/fixing.js';
import { Solver } from '../solver/solver.js';
import { Space } from '../solver/space.js';

/** How many ways in which the facts that an example leaves out can overrule it are looked at. */
const MAX_OVERRULINGS = 32;

export interface Breach {
  /** The key of the example's `expect`. */
  name: string;
  fault: string;
}

/** One value that an example expects. */
interface ExpectedValue {
  name: string;
  expected: Json;
  expr: Expr;
  /** What must hold for the rule to give the value at all. */
  when: Expr;
  scene: Scene;
}

/**
 * How the rule breaks the example, if it does. An example may leave facts out, and then means "all else being in
 * order": it binds the rule wherever its own facts decide the result. That takes the solver, unless `skipsSolver`.
 */
export async function breachOf(
  rulebook: Rulebook,
  rule: Rule,
  example: Example,
  skipsSolver = false,
): Promise<Breach | undefined> {
  const scene = sceneGivenBy(example, rulebook.schema);
  const evaluator = new Evaluator(scene);
  for (const [name, expected] of Object.entries(example.expect)) {
    const meaning = meaningIn(rule, name);
    if (!meaning) return { name, fault: `the rule has no result or let "${name}"${suggest(name, namesIn(rule))}` };
    const isResult = resultsIn(rule).some(({ path }) => nameOf(path) === name);
    const [expr, when] = [meaning, isResult ? rule.when : TRUE].map((one) => asOf(example, one, rulebook));
    const demand = { name, expected, expr, when, scene } as ExpectedValue;
    const applies = evaluator.valueOf(demand.when);
    const value = evaluator.valueOf(demand.expr);
    let fault: string | undefined;
    if (applies === false)
      fault = `the example expects ${stated(name, expected)}, but the rule's "when" is false there`;
    else if (value !== NO_VALUE) fault = mismatch(rulebook, demand, value);
    else if (!skipsSolver) fault = await faultWithOpenFacts(rulebook, demand);
    if (fault) return { name, fault };
  }
  return undefined;
}

function stated(name: string, value: Json): string {
  return `${name} = ${JSON.stringify(value)}`;
}

function mismatch(rulebook: Rulebook, { name, expected, expr }: ExpectedValue, value: Json): string | undefined {
  if (isSameResult(value, asComputed(expected, expr))) return undefined;
  const given = JSON.stringify(rulebook.asJson(value, { expr, path: ['payload', name] }));
  return `the example expects ${stated(name, expected)}, but the rule gives ${given}`;
}

function faultWithOpenFacts(rulebook: Rulebook, demand: ExpectedValue): Promise<string | undefined> {
  const { expr, when, scene } = demand;
  const { assumptions } = rulebook;
  const given = assumptions.map((holds) => ({ holds }));
  // The solver chooses among the texts that its expressions hold.
  const texts = textsIn(scene).map((text) => literal(text));
  const space = new Space(rulebook, { expressions: [expr, when, ...assumptions, ...texts], given, withoutRows: true });
  return Solver.with(space, undefined, async (solver) => {
    const fields = space.variables.filter(({ path }) => path.length > 1);
    const stating = fields.flatMap((variable) => fixing(rulebook, variable, getAt(scene, variable.path)));
    const lacking = fields
      .filter(({ path, mayBeAbsent }) => mayBeAbsent && !isGiven(scene, path) && isGiven(scene, path.slice(0, -1)))
      .map(({ path }): Claim => ({ fails: fieldNamed(rulebook, path) }));
    let facts: Claim = { all: [{ holds: when }, ...stating, ...lacking] };
    if ((await solver.find(facts)).status !== 'found') facts = { all: [{ holds: when }, ...stating] };
    const any = await solver.find(facts);
    if (any.status === 'unsatisfiable') return 'the rule applies to no valid payload that has the given values';
    if (any.status !== 'found') return 'it cannot be checked with so few facts; give all that the rule reads';

    const faultAt = (assignment: Assignment): string | undefined => {
      const value = assignment.evaluator.valueOf(expr);
      const left = fields.filter(({ path, members }) => members.size === 0 && !isGiven(scene, path));
      const fault = value === NO_VALUE ? undefined : mismatch(rulebook, demand, value);
      return fault && `${fault} where ${assignment.describe(left.map(({ path }) => path))}`;
    };
    const expected = asComputed(demand.expected, expr);
    const isOfItsType = expected === null || [constantOf(expected).type, 'any', 'time'].includes(expr.type);
    const differs: Claim = { differ: [expr, constantOf(expected)] };
    const agrees: Claim = { not: { any: [differs, { fails: expr }] } };
    if (!isOfItsType || (await solver.find({ all: [facts, agrees] })).status !== 'found') {
      return faultAt(any.assignment) ?? 'the rule gives no such value there';
    }
    const overruling = await decidedOtherwise(solver, demand, { all: [facts, differs] });
    return overruling && faultAt(overruling);
  });
}

/** A scene with another result than the expected one, which other values for the given facts alone would change. */
async function decidedOtherwise(solver: Solver, demand: ExpectedValue, wrong: Claim): Promise<Assignment | undefined> {
  const { expr, when, scene } = demand;
  const conditions = conditionsIn([expr]).filter(isClosed);
  const seen: Claim[] = [];
  while (seen.length < MAX_OVERRULINGS) {
    const found = await solver.find({ all: [wrong, { not: { any: [...seen] } }] });
    if (found.status !== 'found') return undefined;
    const { assignment } = found;
    const rest = assignment.live
      .filter(({ path }) => !isGiven(scene, path))
      .flatMap((variable) => fixing(solver.space.rulebook, variable, valueIn(assignment, variable)));
    const value = constantOf(assignment.evaluator.valueOf(expr) as Json);
    const changed = await solver.find({ all: [{ holds: when }, ...rest, { differ: [expr, value] }] });
    if (changed.status === 'found') return assignment;
    seen.push({ all: conditions.map((holds) => (assignment.meets({ holds }) ? { holds } : { not: { holds } })) });
  }
  return undefined;
}
