import type { Path } from '../../base/json.js';
import { arg, type Expr, isOneOf, MACROS, nodesOf, ORDERINGS, placeKey } from '../language/expression.js';
import { itemOf } from '../language/typing.js';

/** How a rule uses a field. It tells the type of a field whose schema doesn't. */
export type Use = 'value' | 'time' | 'number' | 'bool';

/** Which scene paths some expressions read, and as what. Any index in a path stands for every item. */
export class Reads {
  private readonly keys = new Map<string, Set<string | number>>();
  private readonly uses = new Map<string, Set<Use>>();

  /** `paths` are read too, for their value. */
  constructor(expressions: Expr[], paths: Path[]) {
    const nodes = nodesOf(expressions);
    for (const { ref } of nodes) this.note(ref?.path);
    for (const path of paths) this.note(path, 'value');
    for (const expr of expressions) this.noteOperand(expr);
    for (const node of nodes.filter(({ op }) => op !== 'has')) {
      for (const operand of node.args) this.noteOperand(operand, node);
    }
  }

  is(path: Path, use: Use): boolean {
    return this.uses.get(placeKey(path))?.has(use) ?? false;
  }

  /** The keys that are read right below the path. */
  keysBelow(path: Path): (string | number)[] {
    return [...(this.keys.get(placeKey(path)) ?? [])];
  }

  private noteOperand(operand: Expr, node?: Expr): void {
    this.note(operand.ref?.path, 'value', ...(node ? typeAskedOf(operand, node) : []));
    if (operand.type !== 'list' || node?.name === 'size' || node?.op === 'index') return;
    // What a macro reads of an item is for its body to say.
    const uses: Use[] = node && isOneOf(MACROS, node.op) && operand === arg(node, 0) ? [] : ['value'];
    this.note(itemOf(operand).ref?.path, ...uses);
  }

  private note(path: Path | undefined, ...uses: Use[]): void {
    if (!path) return;
    const key = placeKey(path);
    if (!this.uses.has(key)) {
      for (const [depth, step] of path.entries()) {
        const outer = placeKey(path.slice(0, depth));
        this.keys.set(outer, (this.keys.get(outer) ?? new Set()).add(step));
      }
    }
    this.uses.set(key, new Set([...(this.uses.get(key) ?? []), ...uses]));
  }
}

function typeAskedOf(operand: Expr, node: Expr): Use[] {
  const { op, name, type, args } = node;
  if (op === 'call' && name === 'timestamp') return node.isImplicit ? ['time'] : [];
  if (op === 'call' && name === 'size') return [];
  if (op === '?:') return operand === arg(node, 0) ? ['bool'] : [];
  if (isOneOf(['!', '&&', '||'], op)) return ['bool'];
  return type === 'number' || (isOneOf(ORDERINGS, op) && args.some((side) => side.type === 'number')) ? ['number'] : [];
}
