import { CasewrightError } from '../../base/errors.js';
import type { Path, Scalar } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { Random } from '../../base/random.js';
import { type Sketch, withValue } from '../../base/sketch.js';
import type { Claim } from '../language/claim.js';
import { type Expr, literal, test } from '../language/expression.js';
import type { Rulebook } from '../language/rulebook.js';
import { typingOf } from '../language/typing.js';
import { plausibleAssignment } from '../solver/plausible.js';
import { Solver } from '../solver/solver.js';
import { Space } from '../solver/space.js';
import { scopeFor } from './goals.js';

/** Values that a case without a rule should have. */
export interface Wish {
  seed: string;
  values: [Path, Scalar][];
  /** It should be one to which no rule applies. That comes before `values`. */
  isBesideRules?: boolean;
}

/** For each wish, values that honour `assume` and the user's rows, and the wish too where those allow it. */
export async function settleWishes(rulebook: Rulebook, wishes: Wish[], signal?: AbortSignal): Promise<Sketch[]> {
  const own = scopeFor(rulebook);
  const gates = wishes.some(({ isBesideRules }) => isBesideRules) ? rulebook.rules.map(({ when }) => when) : [];
  const expressions = [...own.expressions, ...gates];
  if (expressions.length + rulebook.tables.length === 0) {
    return wishes.map(({ values }) =>
      values.reduce<Sketch>((sketch, [path, value]) => withValue(sketch, path, value), {}),
    );
  }

  const beside: Claim = { all: gates.map((when) => ({ holds: test('!', when) })) };
  const sketches = new Map<Wish, Sketch>();
  for (const alike of groupBy(wishes, ({ values }) => JSON.stringify(values.map(([path]) => path))).values()) {
    const paths = alike[0]?.values.map(([path]) => path);
    // The wished values join the expressions, so that the solver knows them.
    const tests = alike.map(({ values }) =>
      values.map(([path, value]) => test('==', read(path, rulebook), literal(value))),
    );
    const space = new Space(rulebook, { ...own, expressions: [...expressions, ...tests.flat()], paths });
    await Solver.with(space, signal, async (solver) => {
      for (const [index, wish] of alike.entries()) {
        const wanted: Claim = { all: (tests[index] ?? []).map((holds) => ({ holds })) };
        const claims = [...(wish.isBesideRules ? [{ all: [beside, wanted] }, beside] : []), wanted, { all: [] }];
        sketches.set(wish, await firstThatCanBe(solver, claims, new Random(wish.seed)));
      }
    });
  }
  return wishes.map((wish) => sketches.get(wish));
}

function read(path: Path, rulebook: Rulebook): Expr {
  const owner = path.length === 1 ? [] : [read(path.slice(0, -1), rulebook)];
  const typing = typingOf(path, rulebook.schema.fieldAt(path));
  return { op: owner.length === 0 ? 'root' : 'member', args: owner, name: String(path.at(-1)), ...typing };
}

async function firstThatCanBe(solver: Solver, claims: Claim[], random: Random): Promise<Sketch> {
  let reason = '';
  for (const claim of claims) {
    const found = await solver.find(claim);
    if (found.status === 'found') {
      return solver.space.sketchOf(await plausibleAssignment(solver, found.assignment, claim, random));
    }
    reason = found.reason;
  }
  throw new CasewrightError(
    'rule_invalid',
    `"assume" and "data" leave no payload (${reason}); loosen them, or add rows`,
  );
}
