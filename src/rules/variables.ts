import { type Json, type Path, type Scalar, uniqueValues } from '../core/json.js';
import { isScalar } from '../core/sketch.js';
import type { Field } from '../schema/field.js';
import type { SceneSchema } from '../schema/scene.js';
import { type Expr, isOneOf, MACROS, nodesOf } from './expression.js';
import { stepOfNumber, stepOfTime } from './step.js';
import { typeOfField } from './typing.js';
import { Usage } from './usage.js';

/** One place in the scene that some expression reads. */
export interface Variable {
  /** Unique, and a valid SMT-LIB symbol. */
  id: string;
  path: Path;
  field: Field;
  parent?: Variable;
  /** A `symbol` is text or a mixed enum, known only by equality. Of an `unread` one, only the presence matters. */
  kind: 'bool' | 'number' | 'time' | 'symbol' | 'object' | 'list' | 'unread';
  step: number;
  /** The schema's enum, without null. */
  values?: Scalar[];
  mayBeAbsent: boolean;
  mayBeNull: boolean;
  /** Members by key, or items by index. */
  members: Map<string | number, Variable>;
  /** For a list: the most items that the solver may use. */
  maxLength: number;
}

/** Lists whose items are read are solved up to this length; those that are only counted, up to the second. */
const MAX_SOLVED_ITEMS = 24;
const MAX_COUNTED_ITEMS = 1000;

/** The variables that the expressions and `paths` read, parents first. The first is the whole scene. */
export function variablesOf(schema: SceneSchema, expressions: Expr[], paths: Path[] = []): Variable[] {
  const usage = new Usage(expressions, paths);
  const variables: Variable[] = [];
  const create = (path: Path, parent?: Variable): Variable => {
    const field = schema.fieldAt(path);
    const below = usage.keysBelow(path);
    const kind = kindOf(path, field, usage);
    const listed = field.values?.filter((value): value is Scalar => isScalar(value) && value !== null);
    const variable: Variable = {
      id: `v${variables.length}`,
      path,
      field,
      parent,
      kind,
      members: new Map(),
      step: kind === 'time' ? stepOfTime(field) : stepOfNumber(field),
      values: kind === 'symbol' || kind === 'number' ? listed : undefined,
      mayBeAbsent: path.length > 1 && !field.isRequired,
      mayBeNull: path.length > 1 && field.types.includes('null'),
      maxLength: kind === 'list' ? lengthToSolve(field, nodesOf(expressions), below.length > 0) : 0,
    };
    variables.push(variable);
    const keys = kind === 'list' && below.length > 0 ? new Array(variable.maxLength).keys() : below;
    for (const key of keys) variable.members.set(key, create([...path, key], variable));
    return variable;
  };
  create([]);
  return variables;
}

function kindOf(path: Path, field: Field, usage: Usage): Variable['kind'] {
  const [below] = usage.keysBelow(path);
  if (below !== undefined || path.length === 0) return typeof below === 'number' ? 'list' : 'object';
  if (!usage.is(path, 'value')) return 'unread';
  if (usage.is(path, 'time')) return 'time';
  const type = typeOfField(field);
  if (isOneOf(['bool', 'number', 'object', 'list'] as const, type)) return type;
  const byUse = type === 'any' && !field.values && (['number', 'bool'] as const).find((use) => usage.is(path, use));
  return byUse || 'symbol';
}

/** Long enough to reach every count that the expressions name, all at once, and to pass one of them. */
function lengthToSolve(field: Field, nodes: Expr[], readsItems: boolean): number {
  const counts = nodes
    .filter(
      (node) =>
        node.op === 'index' ||
        node.args.some((side) => side.name === 'size' || (isOneOf(MACROS, side.op) && side.type === 'list')),
    )
    .flatMap((node) => nodesOf(node.args.filter((side) => side.name !== 'size' && side.type === 'number')))
    .map(({ value }) => (typeof value === 'number' ? Math.ceil(Math.abs(value)) : 0));
  const enough = Math.max(4, 2 + counts.reduce((sum, count) => sum + count, 0));
  const wanted = readsItems ? Math.min(MAX_SOLVED_ITEMS, enough) : MAX_COUNTED_ITEMS;
  return Math.min(field.keyword('maxItems') ?? Infinity, Math.max(wanted, field.keyword('minItems') ?? 0));
}

/** The constants of one type that the expressions hold. */
export function constantsIn(expressions: Expr[], ...types: Expr['type'][]): Json[] {
  return uniqueValues(
    nodesOf(expressions).flatMap(({ op, type, value }) =>
      op === 'literal' && types.includes(type) ? [value ?? null] : [],
    ),
  );
}
