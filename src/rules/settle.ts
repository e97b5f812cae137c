import { CasewrightError } from '../core/errors.js';
import type { Path, Scalar } from '../core/json.js';
import { Random } from '../core/random.js';
import { type Sketch, withValue } from '../core/sketch.js';
import type { Claim } from './claim.js';
import { type Expr, literal, test } from './expression.js';
import { scopeFor } from './goals.js';
import { plausibleWorld } from './plausible-world.js';
import { Problem } from './problem.js';
import type { Rulebook } from './rulebook.js';
import { typingOf } from './typing.js';

/** Values that a case without a rule should have. */
export interface Wish {
  seed: string;
  values: [Path, Scalar][];
  /** It should be one to which no rule applies. That comes before `values`. */
  isBesideRules?: boolean;
}

/** For each wish, values that honour `assume` and the user's rows, and the wish too where those allow it. */
export async function settleWishes(rulebook: Rulebook, wishes: Wish[]): Promise<Sketch[]> {
  const own = scopeFor(rulebook);
  const gates = wishes.some(({ isBesideRules }) => isBesideRules) ? rulebook.rules.map(({ when }) => when) : [];
  const scope = { ...own, expressions: [...own.expressions, ...gates] };
  const beside: Claim = { all: gates.map((when) => ({ holds: test('!', when) })) };
  const sketchOf = (values: Wish['values']): Sketch =>
    values.reduce<Sketch>((sketch, [path, value]) => withValue(sketch, path, value), {});
  if (scope.ground.length + gates.length + rulebook.tables.length === 0) {
    return wishes.map(({ values }) => sketchOf(values));
  }

  const read = (path: Path): Expr => ({
    ...(path.length === 1 ? { op: 'root', args: [] } : { op: 'member', args: [read(path.slice(0, -1))] }),
    name: String(path.at(-1)),
    ...typingOf(path, rulebook.schema.fieldAt(path)),
  });
  const sketches: Sketch[] = [];
  const pathsOf = ({ values }: Wish): string => JSON.stringify(values.map(([path]) => path));
  for (const key of new Set(wishes.map(pathsOf))) {
    await Problem.with(rulebook, { ...scope, paths: JSON.parse(key) as Path[] }, (problem) => {
      for (const [index, wish] of wishes.entries()) {
        if (pathsOf(wish) !== key) continue;
        const wanted: Claim = {
          all: wish.values.map(([path, value]) => ({ holds: test('==', read(path), literal(value)) })),
        };
        const claims: Claim[] = [
          ...(wish.isBesideRules ? [{ all: [beside, wanted] }, beside] : []),
          wanted,
          { all: [] },
        ];
        let claim = claims.shift() as Claim;
        let found = problem.find(claim);
        while (found.status !== 'found' && claims.length > 0) {
          claim = claims.shift() as Claim;
          found = problem.find(claim);
        }
        if (found.status !== 'found') {
          throw new CasewrightError(
            'rule_invalid',
            `"assume" and "data" leave no payload (${found.reason}); loosen them, or add rows`,
          );
        }
        sketches[index] = problem.sketchOf(plausibleWorld(problem, found.world, claim, new Random(wish.seed)));
      }
    });
  }
  return sketches;
}
