import type { Path } from '../../base/json.js';
import type { Field } from '../../schema/field.js';
import {
  arg,
  COMPARISONS,
  constantsIn,
  type Expr,
  isOneOf,
  MACROS,
  nodesOf,
  placeKey,
} from '../language/expression.js';
import { itemOf } from '../language/typing.js';

/** Lists whose items are read usually have up to this many; those that are only counted, up to the second. */
const MAX_SOLVED_ITEMS = 24;
const MAX_COUNTED_ITEMS = 1000;
const LEAST_SOLVED_ITEMS = 4;
/** A sum that needs more than this gets them by repeating an item. */
const MAX_ITEMS_FOR_A_SUM = 12;

/** Long enough to reach every count and every total that the expressions name, and to pass them. */
export function lengthToSolve(path: Path, field: Field, expressions: Expr[], readsItems: boolean): number {
  const readsList = (node: Expr): boolean =>
    nodesOf([node]).some(({ ref }) => ref && placeKey(ref.path) === placeKey(path));
  const nodes = nodesOf(expressions);
  const counts = nodes
    .filter((node) => (node.op === 'index' || node.args.some(({ name }) => name === 'size')) && readsList(node))
    .flatMap((node) => nodesOf(node.args.filter((side) => side.name !== 'size' && side.type === 'number')))
    .map(({ value }) => (typeof value === 'number' ? Math.ceil(Math.abs(value)) : 0));
  // Each search of the list may need an item of its own to find.
  const searches = nodes.filter((node) => isOneOf(MACROS, node.op) && node.op !== 'map' && readsList(arg(node, 0)));
  const totals = nodes
    .filter(({ op }) => isOneOf(COMPARISONS, op))
    .filter(readsList)
    .map(itemsForTotal);
  const counted = 2 + counts.reduce((sum, count) => sum + count, 0);
  const enough = Math.max(LEAST_SOLVED_ITEMS, counted, searches.length, ...totals);
  const wanted = readsItems ? Math.min(MAX_SOLVED_ITEMS, enough) : MAX_COUNTED_ITEMS;
  return Math.min(field.keyword('maxItems') ?? Infinity, Math.max(wanted, field.keyword('minItems') ?? 0));
}

/** For a comparison of a sum with a limit: how many of the largest items pass the limit. */
function itemsForTotal(comparison: Expr): number {
  const total = nodesOf([comparison]).find(({ op, name }) => op === 'call' && name === 'sum');
  if (!total) return 0;
  const list = arg(total, 0);
  const largest = largestOf(list.op === 'map' ? arg(list, 1) : { op: 'local', args: [], ...itemOf(list) });
  const limit = Math.max(0, ...(constantsIn([comparison], 'number') as number[]));
  return largest > 0 ? Math.min(MAX_ITEMS_FOR_A_SUM, Math.floor(limit / largest) + 2) : 0;
}

function largestOf({ op, args, ref, value }: Expr): number {
  if (ref) return ref.field.keyword('maximum') ?? ref.field.keyword('exclusiveMaximum') ?? Infinity;
  if (op === '*') return args.map(largestOf).reduce((a, b) => a * b);
  if (op === '+') return args.map(largestOf).reduce((a, b) => a + b);
  if (op === '?:') return Math.max(...args.slice(1).map(largestOf));
  return typeof value === 'number' ? value : Infinity;
}
