import type { Path } from '../core/json.js';
import { arg, type Expr, isOneOf, nodesOf, ORDERINGS } from './expression.js';

/** How a rule uses a field. It tells the type of a field whose schema doesn't. */
export type Use = 'value' | 'time' | 'number' | 'bool';

/** Which scene paths some expressions read, and as what. Any index in a path stands for every item. */
export class Usage {
  private readonly reads: Path[] = [];
  private readonly uses = new Map<string, Set<Use>>();

  /** `paths` are read too, for their value. */
  constructor(expressions: Expr[], paths: Path[]) {
    const nodes = nodesOf(expressions);
    this.reads.push(...nodes.flatMap(({ ref }) => (ref ? [ref.path] : [])), ...paths);
    for (const path of paths) this.note(path, 'value');
    for (const { ref } of expressions) this.note(ref?.path, 'value');
    for (const node of nodes.filter(({ op }) => op !== 'has')) {
      for (const operand of node.args) this.note(operand.ref?.path, 'value', ...typeAskedOf(operand, node));
    }
  }

  is(path: Path, use: Use): boolean {
    return this.uses.get(keyOf(path))?.has(use) ?? false;
  }

  /** The keys that are read right below the path. */
  keysBelow(path: Path): (string | number)[] {
    const below = this.reads.filter((read) => keyOf(read.slice(0, path.length)) === keyOf(path));
    return [...new Set(below.flatMap((read) => read[path.length] ?? []))];
  }

  private note(path: Path | undefined, ...uses: Use[]): void {
    if (path) this.uses.set(keyOf(path), new Set([...(this.uses.get(keyOf(path)) ?? []), ...uses]));
  }
}

function keyOf(path: Path): string {
  return JSON.stringify(path.map((key) => (typeof key === 'number' ? 0 : key)));
}

function typeAskedOf(operand: Expr, node: Expr): Use[] {
  const { op, name, type, args } = node;
  if (op === 'call') return name === 'timestamp' ? ['time'] : [];
  if (op === '?:') return operand === arg(node, 0) ? ['bool'] : [];
  if (isOneOf(['!', '&&', '||'], op)) return ['bool'];
  return type === 'number' || (isOneOf(ORDERINGS, op) && args.some((side) => side.type === 'number')) ? ['number'] : [];
}
