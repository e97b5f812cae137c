import type { Json } from '../base/json.js';
import type { Random } from '../base/random.js';
import { ABSENT, isScalar, isSketchObject, knownPart, matchesSketch, memberOf, type Sketch } from '../base/sketch.js';
import { allowsType, typeOf } from './node.js';
import type { Choice, Shape } from './shape.js';

export interface Guidance {
  random: Random;
  /** Must hold. */
  fixed: Sketch;
  /** Should hold. */
  wish: Sketch;
  /** Rule out the other branches of a `oneOf` by construction, not only by checking afterwards. */
  exclusive: boolean;
  /** Prefer the branches that end a recursion. */
  minimal: boolean;
}

const MAX_DEAD_ENDS = 2000;

/** The shape with every choice made, in each way that looks possible: closest to the wish first, else at random. */
export function* decidedShapes(shape: Shape, guidance: Guidance, deadEnds = { count: 0 }): Generator<Shape> {
  const [choice] = shape.choices;
  if (!choice) {
    yield shape;
    return;
  }
  for (const next of rankedWays(shape, choice, guidance)) {
    if (looksPossible(next, guidance.fixed, 2)) yield* decidedShapes(next, guidance, deadEnds);
    else if (++deadEnds.count > MAX_DEAD_ENDS) return;
  }
}

function rankedWays(shape: Shape, choice: Choice, { random, wish, exclusive, minimal }: Guidance): Shape[] {
  const ways = random
    .shuffle((exclusive && choice.exclusiveWays) || choice.ways)
    .map((way) => shape.choosing(choice, way));
  const rank = (way: Shape): number => {
    if (wish !== undefined) return -closeness(way, wish);
    if (minimal) return way.values || !way.types.includes('object') ? 0 : 1 + way.required.length;
    // Real data is null now and then, not half of the time.
    return way.values?.every((value) => value === null) && random.chance(0.5) ? 1 : 0;
  };
  return ways
    .map((way) => ({ way, rank: rank(way) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ way }) => way);
}

/** How much of the wish a branch would keep. A listed value counts most, since it is what names a branch. */
function closeness(shape: Shape, wish: Sketch): number {
  const value = knownPart(wish);
  if (shape.accepts(value)) return Infinity;
  if (!allowsType(shape.types, typeOf(value))) return -1e6;
  if (!isSketchObject(wish)) return 0;
  const { required } = shape;
  const scores = shape.keys.map((key) => {
    const [member, wished] = [shape.member(key), memberOf(value, key) as Json | undefined];
    if (wished === undefined) return required.includes(key) ? -1 : 0;
    return (member.accepts(wished) ? 1 : -1) * (member.values ? 100 : 2);
  });
  return scores.reduce((sum, score) => sum + score, 0);
}

/** A quick look, `depth` levels down, for a plain contradiction. */
function looksPossible(shape: Shape, fixed: Sketch, depth: number): boolean {
  if (shape.isEmpty) return false;
  if (isScalar(fixed)) return shape.accepts(fixed);
  if (shape.values) return shape.values.some((value) => matchesSketch(value, fixed));
  if (fixed !== undefined && !shape.types.includes(Array.isArray(fixed) ? 'array' : 'object')) return false;
  if (depth === 0 || (shape.types.join() !== 'object' && !isSketchObject(fixed))) return true;
  const { required } = shape;
  return [...required, ...Object.keys(fixed ?? {})].every((key) => {
    const member = memberOf(fixed, key);
    return member === ABSENT ? !required.includes(key) : looksPossible(shape.member(key), member, depth - 1);
  });
}
