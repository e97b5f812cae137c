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
}

/** For each wish, values that honour `assume` and the user's rows, and the wish too where those allow it. */
export async function settleWishes(rulebook: Rulebook, wishes: Wish[]): Promise<Sketch[]> {
  const scope = scopeFor(rulebook);
  const sketchOf = (values: Wish['values']): Sketch =>
    values.reduce<Sketch>((sketch, [path, value]) => withValue(sketch, path, value), {});
  if (scope.ground.length === 0 && rulebook.tables.length === 0) return wishes.map(({ values }) => sketchOf(values));

  const read = (path: Path): Expr => ({
    ...(path.length === 1 ? { op: 'root', args: [] } : { op: 'member', args: [read(path.slice(0, -1))] }),
    name: String(path.at(-1)),
    ...typingOf(path, rulebook.schema.fieldAt(path)),
  });
  const sketches: Sketch[] = [];
  const groups = new Map<string, Wish[]>();
  for (const wish of wishes) {
    const key = JSON.stringify(wish.values.map(([path]) => path));
    groups.set(key, [...(groups.get(key) ?? []), wish]);
  }
  for (const group of groups.values()) {
    const paths = group[0]?.values.map(([path]) => path);
    await Problem.with(rulebook, { ...scope, paths }, (problem) => {
      for (const wish of group) {
        const wanted: Claim = {
          all: wish.values.map(([path, value]) => ({ holds: test('==', read(path), literal(value)) })),
        };
        const first = problem.find(wanted);
        const claim = first.status === 'found' ? wanted : { all: [] };
        const found = first.status === 'found' ? first : problem.find(claim);
        if (found.status !== 'found')
          throw new CasewrightError('rule_invalid', `no payload satisfies "assume" and "data": ${found.reason}`);
        sketches[wishes.indexOf(wish)] = problem.sketchOf(
          plausibleWorld(problem, found.world, claim, new Random(wish.seed)),
        );
      }
    });
  }
  return sketches;
}
