import { type Json, type Path, type Scalar, uniqueValues } from '../core/json.js';
import { isScalar } from '../core/sketch.js';
import type { Field } from '../schema/field.js';
import type { SceneSchema } from '../schema/scene.js';
import { arg, type Expr, isOneOf, MACROS, nodesOf, ORDERINGS } from './expression.js';
import { stepOfNumber, stepOfTime } from './step.js';
import { typeOfField } from './typing.js';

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
export const MAX_SOLVED_ITEMS = 24;
const MAX_COUNTED_ITEMS = 1000;

/** The variables that the expressions and `paths` read, parents first. The first is the whole scene. */
export function variablesOf(schema: SceneSchema, expressions: Expr[], paths: Path[] = []): Variable[] {
  const nodes = nodesOf(expressions);
  const key = (path: Path): string => JSON.stringify(path.map((step) => (typeof step === 'number' ? 0 : step)));
  const pathsOf = (some: Expr[]): Path[] => some.flatMap(({ ref }) => (ref ? [ref.path] : []));
  const argumentsOf = (isWanted: (node: Expr) => boolean): Expr[] => nodes.filter(isWanted).flatMap(({ args }) => args);
  const reads = [...pathsOf(nodes), ...paths];
  const withValue = new Set(
    [...pathsOf([...expressions, ...argumentsOf(({ op }) => op !== 'has')]), ...paths].map(key),
  );
  const times = new Set(pathsOf(argumentsOf(({ op, name }) => op === 'call' && name === 'timestamp')).map(key));
  const numbers = new Set(
    pathsOf(argumentsOf((node) => node.type === 'number' && node.op !== 'call' && node.op !== '?:'))
      .concat(
        pathsOf(argumentsOf(({ op, args }) => isOneOf(ORDERINGS, op) && args.some(({ type }) => type === 'number'))),
      )
      .map(key),
  );
  const flags = new Set(
    pathsOf([
      ...argumentsOf(({ op }) => isOneOf(['!', '&&', '||'], op)),
      ...nodes.filter(({ op }) => op === '?:').map((node) => arg(node, 0)),
    ]).map(key),
  );

  const variables: Variable[] = [];
  const create = (path: Path, parent?: Variable): Variable => {
    const field = schema.fieldAt(path);
    const below = reads
      .filter((read) => read.length > path.length && key(read.slice(0, path.length)) === key(path))
      .map((read) => read[path.length] as string | number);
    const type = path.length === 0 ? 'object' : typeOfField(field);
    let kind: Variable['kind'] =
      type === 'bool' || type === 'number' || type === 'object' || type === 'list' ? type : 'symbol';
    if (below.length > 0) kind = typeof below[0] === 'number' ? 'list' : 'object';
    else if (!withValue.has(key(path))) kind = 'unread';
    else if (times.has(key(path))) kind = 'time';
    else if (type === 'any' && !field.values)
      kind = numbers.has(key(path)) ? 'number' : flags.has(key(path)) ? 'bool' : 'symbol';

    const variable: Variable = {
      ...{ id: `v${variables.length}`, path, field, parent, kind, members: new Map() },
      step: kind === 'time' ? stepOfTime(field) : stepOfNumber(field),
      values:
        kind === 'symbol' || kind === 'number'
          ? field.values?.filter((value): value is Scalar => isScalar(value) && value !== null)
          : undefined,
      mayBeAbsent: path.length > 1 && !field.isRequired,
      mayBeNull: path.length > 1 && field.types.includes('null'),
      maxLength: kind === 'list' ? lengthToSolve(field, nodes, below.length > 0) : 0,
    };
    variables.push(variable);
    const keys =
      kind === 'list' && below.length > 0
        ? Array.from({ length: variable.maxLength }, (_, index) => index)
        : new Set(below);
    for (const member of keys) variable.members.set(member, create([...path, member], variable));
    return variable;
  };
  create([]);
  return variables;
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
