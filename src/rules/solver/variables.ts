import { type Path, type Scalar, startsWithPath } from '../../base/json.js';
import { isScalar, sketchAt } from '../../base/sketch.js';
import { toSeconds } from '../../base/time.js';
import type { Field } from '../../schema/field.js';
import { stepOfTime } from '../../schema/time-spelling.js';
import { functionOf } from '../functions/functions.js';
import { type Expr, isOneOf, nodesOf } from '../language/expression.js';
import type { Rulebook, Table } from '../language/rulebook.js';
import { isContinuous, Steps } from '../language/step.js';
import { typeOfField } from '../language/typing.js';
import { lengthToSolve } from './list-length.js';
import { Reads } from './reads.js';

/** One place in the scene that some expression reads. */
export interface Variable {
  /** Its place among the variables. */
  index: number;
  /** Unique, and a valid SMT-LIB symbol. */
  id: string;
  path: Path;
  field: Field;
  parent?: Variable;
  /** A `symbol` is text or a mixed enum, known by equality and by tables. Of an `unread` one, only the presence matters. */
  kind: 'bool' | 'number' | 'time' | 'symbol' | 'object' | 'list' | 'unread';
  step: number;
  /** The schema allows values between its steps. */
  isContinuous: boolean;
  /** Its value comes from one of the user's rows. */
  isBound: boolean;
  /** The schema's enum, without null. Times are in seconds. */
  values?: Scalar[];
  mayBeAbsent: boolean;
  mayBeNull: boolean;
  /** Members by key, or items by index. */
  members: Map<string | number, Variable>;
  /** For a list: the most items that the solver usually gives it. */
  maxLength: number;
  /** For a list: the schema allows more than that. */
  mayBeLonger: boolean;
}

/** The variables that the expressions and `paths` read, parents first. The first is the whole scene. */
export function variablesOf(
  { schema, tables }: Pick<Rulebook, 'schema' | 'tables'>,
  expressions: Expr[],
  paths: Path[] = [],
): Variable[] {
  const [reads, steps] = [new Reads(expressions, paths), new Steps(expressions)];
  // The calendar is far easier to solve in whole seconds.
  const usesCalendar = nodesOf(expressions).some((node) => functionOf(node)?.nudges);
  const variables: Variable[] = [];
  const create = (path: Path, parent?: Variable): Variable => {
    const field = schema.fieldAt(path);
    const below = reads.keysBelow(path);
    const kind = kindOf(path, field, reads);
    const step = kind === 'time' ? stepOfTime(field) : steps.ofField(path, field);
    const isBound = tables.some((table) => table.paths.some((bound) => startsWithPath(path, bound)));
    const lengthOf = (): number =>
      isBound ? longestAt(path, tables) : lengthToSolve(path, field, expressions, below.length > 0);
    const maxLength = kind === 'list' ? lengthOf() : 0;
    const variable: Variable = {
      index: variables.length,
      id: `v${variables.length}`,
      path,
      field,
      parent,
      kind,
      step,
      isContinuous:
        kind === 'time' ? step === 1 && (isBound || !usesCalendar) : kind === 'number' && isContinuous(field),
      isBound,
      values: listedValuesOf(field, kind),
      mayBeAbsent: path.length > 1 && !field.isRequired,
      mayBeNull: path.length > 1 && field.types.includes('null'),
      members: new Map(),
      maxLength,
      mayBeLonger:
        kind === 'list' && !isBound && field.certain.every(({ maxItems = Infinity }) => maxItems > maxLength),
    };
    variables.push(variable);
    const keys = kind === 'list' && below.length > 0 ? new Array(maxLength).keys() : below;
    for (const key of keys) variable.members.set(key, create([...path, key], variable));
    return variable;
  };
  create([]);
  return variables;
}

/** A number or a time that may take any value within its bounds. */
export function isOrdered({ kind, values }: Variable): boolean {
  return (kind === 'number' || kind === 'time') && !values;
}

function listedValuesOf({ values }: Field, kind: Variable['kind']): Scalar[] | undefined {
  const listed = values?.filter((value): value is Scalar => isScalar(value) && value !== null);
  if (kind === 'time') return listed?.map((value) => toSeconds(String(value))).filter(Number.isFinite);
  return kind === 'symbol' || kind === 'number' ? listed : undefined;
}

function kindOf(path: Path, field: Field, reads: Reads): Variable['kind'] {
  const [below] = reads.keysBelow(path);
  if (below !== undefined || path.length === 0) return typeof below === 'number' ? 'list' : 'object';
  if (!reads.is(path, 'value')) return 'unread';
  if (reads.is(path, 'time')) return 'time';
  const type = typeOfField(field);
  if (isOneOf(['bool', 'number', 'object', 'list'] as const, type)) return type;
  const byUse = type === 'any' && !field.values && (['number', 'bool'] as const).find((use) => reads.is(path, use));
  return byUse || 'symbol';
}

/** The most items that any of the user's records has in the list. */
function longestAt(path: Path, tables: Table[]): number {
  let longest = 0;
  for (const { paths, rows } of tables) {
    const column = paths.findIndex((bound) => startsWithPath(path, bound));
    const inner = path.slice(paths[column]?.length);
    for (const row of column < 0 ? [] : rows) {
      const list = sketchAt(row[column], inner);
      if (Array.isArray(list)) longest = Math.max(longest, list.length);
    }
  }
  return longest;
}
