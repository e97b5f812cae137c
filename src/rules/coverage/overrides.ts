import { touchesAny } from '../../base/json.js';
import { arg, conditionsIn, type Expr, isClosed, pathsReadBy, test, withArguments } from '../language/expression.js';

/** The pairs grow with the square of a rule's conditions. */
export const MAX_CONDITIONS = 12;

/** An exception that an agent applies only while some other condition is true, or only while it is false. */
export interface Narrowing {
  exception: Expr;
  narrowed: Expr;
  /** The whole choice, with the narrowed exception in it. */
  becomes: Expr;
}

/** "Guide dogs stay free, medication included" is tested only by a guide dog that needs medication. */
export function narrowingsOf(node: Expr, conditionsOfRule: number): Narrowing[] {
  if (conditionsOfRule > MAX_CONDITIONS || !node.at || !isClosed(node)) return [];
  return overridesIn(node).flatMap(({ position, holds, over }) => {
    const exception = arg(node, position);
    return conditionsIn([over])
      .filter((other) => isClosed(other) && !sharesField(exception, other))
      .flatMap((other) => [other, test('!', other)])
      .map((other) => {
        const narrowed = test(holds ? '&&' : '||', exception, other);
        const args = node.args.map((one, index) => (index === position ? narrowed : one));
        return { exception, narrowed, becomes: withArguments(node, ...args) };
      });
  });
}

/** Where the argument at `position` has the value `holds`, what is `over`ridden has no say. */
function overridesIn(node: Expr): { position: number; holds: boolean; over: Expr }[] {
  const { op } = node;
  if (op === '?:') return [true, false].map((holds) => ({ position: 0, holds, over: arg(node, holds ? 2 : 1) }));
  if (op !== '&&' && op !== '||') return [];
  // Among the links of one chain, each condition's own cases already show this.
  return [0, 1]
    .map((position) => ({ position, holds: op === '||', over: arg(node, 1 - position) }))
    .filter(({ over }) => over.op === (op === '||' ? '&&' : '||'));
}

export function sharesField(a: Expr, b: Expr): boolean {
  const others = pathsReadBy([b]);
  return pathsReadBy([a]).some((path) => touchesAny(path, others));
}
