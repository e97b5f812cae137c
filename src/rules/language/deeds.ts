import type { Path } from '../../base/json.js';
import { suggest } from '../../base/words.js';
import type { Field } from '../../schema/field.js';
import { ternary } from './access.js';
import {
  branchesOf,
  call,
  choose,
  type Expr,
  type ExpressionSource,
  isClosed,
  literal,
  ruleError,
  TRUE,
  test,
} from './expression.js';
import type { RuleParser } from './parse.js';
import { timeForField } from './time-for-field.js';
import { asRead, asWritten, isDated, itemOf, requireListed, requireType, typeOfField } from './typing.js';

/** `calls`, `says` and `state`, as the suite file has them. */
export interface DeedSources {
  calls?: CallSource[];
  says?: { if?: ExpressionSource; value: ExpressionSource; before?: string }[];
  state?: [key: string, source: ExpressionSource][];
}

export interface CallSource {
  tool: string;
  /** The tool's arguments, where the suite has its definition. */
  input?: Field;
  each?: ExpressionSource;
  if?: ExpressionSource;
  with: [key: string, source: ExpressionSource][];
  after: string[];
  isOptional: boolean;
}

export interface Deeds {
  calls: CallEntry[];
  says: { name: string; if: Expr; value: Expr; before?: string }[];
  /** `isTold` says that the key is also the name of something that the customer tells. */
  state: { key: string; value: Expr; isTold: boolean }[];
}

export interface CallEntry extends Pick<CallSource, 'tool' | 'after' | 'isOptional'> {
  /** The tool's name, with a number if the rule has several entries for it. */
  name: string;
  /** Whether the call is made. With `each`, how many times. */
  times: Expr;
  /** With `each`, a value is a list that has an item for each call. */
  with: [key: string, value: Expr][];
}

/** One thing that the deeds compute. Its path starts with `calls`, `says` or `state`. */
export interface DeedResult {
  path: Path;
  expr: Expr;
}

const VALUE_TYPES = ['bool', 'number', 'string', 'time', 'null', 'list', 'object'] as const;

export function compileDeeds({ calls = [], says = [], state = [] }: DeedSources, parser: RuleParser): Deeds {
  const nameOf = ({ tool }: CallSource, index: number): string => {
    const same = calls.filter((other) => other.tool === tool);
    return same.length > 1 ? `${tool} #${same.indexOf(calls[index] as CallSource) + 1}` : tool;
  };
  return {
    calls: calls.map((source, index) => callEntryOf(source, nameOf(source, index), parser)),
    says: says.map(({ if: condition, value, before }, index) => ({
      name: `says[${index}]`,
      if: conditionOf(condition, parser),
      value: sayableOf(parser.parse(value)),
      before,
    })),
    state: state.map(([key, source]) => {
      const field = fieldOfState(key, parser);
      return { key, value: valueFor(field, source, parser), isTold: field?.is('told') === true };
    }),
  };
}

function conditionOf(source: ExpressionSource | undefined, parser: RuleParser): Expr {
  return source ? requireType(parser.parse(source), 'bool') : TRUE;
}

function sayableOf(expr: Expr): Expr {
  const value = requireType(asWritten(expr), 'number', 'string', 'time', 'list');
  if (value.type === 'list') requireType({ ...value, ...itemOf(value) }, 'number', 'string', 'time');
  return value;
}

function fieldOfState(key: string, { schema }: RuleParser): Field | undefined {
  return schema.roots.map(([, { root }]) => root.at(key.split('.'))).findLast(({ isDescribed }) => isDescribed);
}

function callEntryOf(source: CallSource, name: string, shared: RuleParser): CallEntry {
  const { tool, after, isOptional } = source;
  const entry = { tool, after, isOptional, name };
  const argumentsOf = (parser: RuleParser): [string, Expr][] =>
    source.with.map(([key, text]) => [key, valueFor(argumentOf(source, key, text), text, parser)]);
  if (!source.each) return { ...entry, times: conditionOf(source.if, shared), with: argumentsOf(shared) };

  const list = requireType(shared.parse(source.each), 'list');
  const parser = shared.fork();
  // No macro's variable has the number 0.
  const [local, item] = ['item__0', itemOf(list)];
  parser.bind('item', asRead({ op: 'local', name: local, args: [], ...item, at: list.at }));
  const chosen = itemsWhere(conditionOf(source.if, parser), list, local);
  const forEach = (value: Expr): Expr => {
    const { type, ref, isDay } = value;
    return {
      op: 'map',
      name: local,
      args: [chosen, value],
      type: 'list',
      item: { type, ref, isDay, item: value.item },
    };
  };
  const values = argumentsOf(parser).map(([key, value]): [string, Expr] => [key, forEach(value)]);
  return { ...entry, times: call('size', 'number', chosen), with: values };
}

/** A condition that reads no item stays outside the list, where it can guard the list and can have twins. */
function itemsWhere(condition: Expr, list: Expr, local: string): Expr {
  if (condition === TRUE) return list;
  if (isClosed(condition))
    return { ...choose(condition, list, { op: 'list', args: [], type: 'list' }), item: itemOf(list) };
  return { op: 'filter', name: local, args: [list, condition], type: 'list', item: itemOf(list) };
}

function argumentOf({ tool, input }: CallSource, key: string, source: ExpressionSource): Field | undefined {
  if (!input) return undefined;
  return (input.keys.includes(key) ? [key] : key.split('.')).reduce((owner, name) => {
    if (owner.keys.length === 0 || owner.keys.includes(name) || owner.member(name).isDescribed)
      return owner.member(name);
    throw ruleError({ source, offset: 0 }, `${tool} has no argument "${key}"${suggest(name, owner.keys)}`);
  }, input);
}

/** The value, checked against the field that it is meant for. A date that is only passed on to a like field keeps its spelling. */
function valueFor(field: Field | undefined, source: ExpressionSource, parser: RuleParser): Expr {
  const expr = parser.parse(source);
  const [format, own] = [field?.keyword('format'), asWritten(expr).ref?.field.keyword('format')];
  const changesKind = field !== undefined && isDated(field) && own !== format;
  const value = requireType(changesKind ? expr : asWritten(expr), ...VALUE_TYPES);
  const type = field ? typeOfField(field) : 'any';
  if (field && type !== 'any') {
    requireType(value, type, 'null', ...(type === 'string' ? (['time'] as const) : []));
    requireListed({ type, ref: { path: ['', ...field.path], field } }, value);
  }
  return timeForField(value, field, parser.timezone);
}

/** That the entry has a call to make. */
export function isMade({ times }: CallEntry): Expr {
  return times.type === 'number' ? test('>', times, literal(0)) : times;
}

/** What the solver varies. A value that counts only where a condition holds is null elsewhere. */
export function resultsOf({ calls, says, state }: Deeds): DeedResult[] {
  const where = (condition: Expr, value: Expr): Expr =>
    condition === TRUE ? value : ternary(condition, value, literal(null, value.type));
  return [
    ...calls.flatMap(({ name, times, with: values }) => [
      { path: ['calls', name], expr: times },
      ...values
        .filter(([, value]) => !isPassedOn(value))
        .map(([key, value]) => ({
          path: ['calls', name, key],
          expr: times.type === 'number' ? value : where(times, value),
        })),
    ]),
    ...says.map(({ name, if: condition, value }) => ({ path: ['says', name], expr: where(condition, value) })),
    ...state
      .filter(({ value }) => !holdsObjects(value))
      .map(({ key, value }) => ({ path: ['state', key], expr: value })),
  ];
}

/** The null that `resultsOf` puts where a value does not count. */
export function isVoid({ op, value, at }: Expr): boolean {
  return op === 'literal' && value === null && at === undefined;
}

/**
 * An id or a record that goes from the facts to a tool as it is. It has no limit to test, so it is left to the sampler,
 * which gives each case ids of its own.
 */
export function isPassedOn(value: Expr): boolean {
  const isAlwaysThere = ({ op, ref, args: [owner] }: Expr): boolean =>
    op === 'root' ||
    (op === 'member' &&
      ref?.field.isRequired === true &&
      !ref.field.types.includes('null') &&
      isAlwaysThere(owner as Expr));
  return holdsObjects(value) || (value.type === 'string' && !value.ref?.field.values && isAlwaysThere(value));
}

/** The solver cannot tell two objects apart. */
function holdsObjects(value: Expr): boolean {
  return branchesOf(value).some(({ leaf }) => (leaf.type === 'list' ? itemOf(leaf) : leaf).type === 'object');
}

/** Every expression of the deeds, as it was written. */
export function expressionsOfDeeds({ calls, says, state }: Deeds): Expr[] {
  return [
    ...calls.flatMap(({ times, with: values }) => [times, ...values.map(([, value]) => value)]),
    ...says.flatMap(({ if: condition, value }) => [condition, value]),
    ...state.map(({ value }) => value),
  ];
}
