import type { ASTNode } from '@marcbachmann/cel-js';
import type { Scalar } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { suggest } from '../../base/words.js';
import type { Field } from '../../schema/field.js';
import type { SceneSchema } from '../../schema/scene.js';
import { checkedCall } from '../functions/functions.js';
import { movedOnClocks, ofOneKind, onOneClock } from '../functions/time-zone.js';
import { access, equality, keysOf, listOfValues, type Meaning, type Position, presence, ternary } from './access.js';
import {
  compute,
  type Expr,
  type ExpressionSource,
  isOneOf,
  literal,
  MACROS,
  type Op,
  ruleError,
  test,
} from './expression.js';
import { HAS, MAX_RULE_NODES, syntaxOf } from './syntax.js';
import { arithmeticTyping, asRead, itemOf, matched, requireType, typingOf } from './typing.js';

type Names = ReadonlyMap<string, Meaning>;

/** Parses CEL and checks it against the schema. Each `let` is visible to all that is parsed after it. */
export class RuleParser {
  private lets = new Map<string, Meaning>();
  /** The text of each `let`, by its name. */
  definitions: ReadonlyMap<string, string> = new Map();
  private locals = 0;
  private source: ExpressionSource = { place: '', text: '' };

  constructor(
    readonly schema: SceneSchema,
    readonly now: string,
    readonly timezone = 'UTC',
  ) {}

  /** A parser that knows this one's `let`s, and keeps its own to itself. */
  fork(): RuleParser {
    const parser = new RuleParser(this.schema, this.now, this.timezone);
    parser.lets = new Map(this.lets);
    parser.definitions = this.definitions;
    parser.locals = this.locals;
    return parser;
  }

  define(name: string, source: ExpressionSource): void {
    this.source = source;
    const meaning = this.meaningOf(syntaxOf(source), this.lets);
    if (this.fieldNames().includes(name)) {
      throw ruleError({ source, offset: 0 }, `"${name}" is a field already; give this let another name`);
    }
    this.lets.set(name, meaning instanceof Map ? meaning : { ...meaning, alias: name });
    this.definitions = new Map([...this.definitions, [name, source.text]]);
  }

  /** Gives a name to something that is no field, such as a tool's `args`. */
  bind(name: string, expr: Expr): void {
    this.lets.set(name, expr);
  }

  parse(source: ExpressionSource): Expr {
    this.source = source;
    return this.withinLimit(this.convert(syntaxOf(source), this.lets), source);
  }

  /** As `parse`, where a map in braces may be the whole value. */
  parseValue(source: ExpressionSource): Meaning {
    this.source = source;
    return this.withinLimit(this.meaningOf(syntaxOf(source), this.lets), source);
  }

  private withinLimit<T extends Meaning>(meaning: T, source: ExpressionSource): T {
    let size = 0;
    const count = (part: Meaning): boolean =>
      ++size <= MAX_RULE_NODES && (part instanceof Map ? [...part.values()] : part.args).every(count);
    if (count(meaning)) return meaning;
    throw ruleError(
      { source, offset: 0 },
      `with its lets written out, this has more than the limit of ${MAX_RULE_NODES} terms; split the spec`,
    );
  }

  private convert(node: ASTNode, names: Names): Expr {
    const meaning = this.meaningOf(node, names);
    if (!(meaning instanceof Map)) return meaning;
    throw ruleError(
      this.at(node),
      'a map can only be looked up in, as in {"gold": 60}[tier]; to expect an object, use dotted keys',
    );
  }

  /** As `convert`, where a table may stand for its keys. */
  private collection(node: ASTNode, names: Names): Expr {
    const meaning = this.meaningOf(node, names);
    return meaning instanceof Map ? keysOf(meaning, this.at(node)) : meaning;
  }

  private meaningOf(node: ASTNode, names: Names): Meaning {
    const meaning = this.build(node, names);
    return meaning instanceof Map || meaning.at ? meaning : { ...meaning, at: this.at(node) };
  }

  private at(node: ASTNode): Position {
    return { source: this.source, offset: node.start };
  }

  private build(node: ASTNode, names: Names): Meaning {
    const convert = (inner: ASTNode): Expr => this.convert(inner, names);
    const at = this.at(node);
    switch (node.op) {
      case 'value':
        return literal(scalarOf(node.args, at));
      case 'id':
        return names.get(node.args) ?? this.variable(node.args, names, at);
      case '.':
        return this.member(node.args[0], node.args[1], names, { ...at, offset: node.end - node.args[1].length });
      case '[]':
        return access(this.meaningOf(node.args[0], names), convert(node.args[1]), at);
      case 'list':
        return listOfValues(ofOneKind(node.args.map(convert), this.timezone));
      case 'map':
        return this.table(node.args, names);
      case '!_':
        return test('!', requireType(convert(node.args), 'bool'));
      case '-_': {
        const inner = requireType(convert(node.args), 'number', 'duration');
        const type = inner.type === 'any' ? 'number' : inner.type;
        return typeof inner.value === 'number' ? literal(0 - inner.value, type) : compute(literal(0, type), '-', inner);
      }
      case '&&':
      case '||':
        return test(node.op, ...node.args.map((side) => requireType(convert(side), 'bool')));
      case '?:':
        return ternary(requireType(convert(node.args[0]), 'bool'), convert(node.args[1]), convert(node.args[2]));
      case '==':
      case '!=':
        return equality(node.op, ...this.compared(convert(node.args[0]), convert(node.args[1])));
      case '<':
      case '<=':
      case '>':
      case '>=': {
        const sides = this.compared(convert(node.args[0]), convert(node.args[1]));
        return test(node.op, ...sides.map((side) => requireType(side, 'number', 'time', 'duration', 'string', 'bool')));
      }
      case 'in': {
        const sides: [Expr, Expr] = [convert(node.args[0]), this.collection(node.args[1], names)];
        return this.membership(...ofOneKind(sides, this.timezone), at);
      }
      case 'call':
        return this.call(node.args[0], node.args[1], names, at);
      case 'rcall': {
        const [name, receiver, args] = node.args;
        return isOneOf(MACROS, name)
          ? this.macro(name, this.collection(receiver, names), args, names, at)
          : this.call(name, [receiver, ...args], names, at);
      }
      case '.?':
      case '[?]':
        throw ruleError(at, 'write has(a.b) && a.b for an optional field');
      default:
        return this.arithmetic(node.op, convert(node.args[0]), convert(node.args[1]));
    }
  }

  private arithmetic(op: Op, ...sides: [Expr, Expr]): Expr {
    const isDifference = sides.every(({ type }) => type === 'time');
    const [left, right] = isDifference ? onOneClock(...sides, this.timezone) : ofOneKind(sides, this.timezone);
    const computed = (a: Expr, b: Expr): Expr => ({ op, args: [a, b], ...arithmeticTyping(op, a, b) });
    const whole = computed(left, right);
    if (whole.type !== 'time') return whole;
    const moved =
      movedOnClocks(left, (time) => computed(time, right)) ?? movedOnClocks(right, (time) => computed(left, time));
    return moved ?? whole;
  }

  private compared(left: Expr, right: Expr): [Expr, Expr] {
    return onOneClock(...matched(left, right), this.timezone);
  }

  private fieldNames(): string[] {
    return this.schema.roots.flatMap(([, { root }]) => root.keys);
  }

  private variable(name: string, names: Names, at: Position): Meaning {
    const root = (part: string, field: Field): Expr => ({
      op: 'root',
      name: part,
      args: [],
      ...typingOf([part], field),
    });
    const [owner, other] = this.schema.roots.filter(([, schema]) => schema.root.keys.includes(name));
    if (owner && other) throw ruleError(at, `"${name}" is both a field and a fact; rename one of them`);
    if (owner) return access(root(owner[0], owner[1].root), literal(name), at);
    const whole = this.schema.roots.find(([part]) => part === name);
    if (whole) return root(name, whole[1].root);
    if (name === 'now') return { ...literal(toSeconds(this.now), 'time'), alias: name };
    const isListedValue = this.schema.fields.some(({ field }) => field.values?.includes(name));
    const fix = isListedValue
      ? `; for the value, write '"${name}"' with both kinds of quotes`
      : suggest(name, [...this.fieldNames(), ...names.keys()]);
    throw ruleError(at, `unknown field "${name}"${fix}`);
  }

  private member(ownerNode: ASTNode, name: string, names: Names, at: Position): Meaning {
    const owner = this.meaningOf(ownerNode, names);
    const root = owner instanceof Map || owner.op !== 'root' ? undefined : owner;
    const [home] = this.schema.roots.find(([, schema]) => schema.root.keys.includes(name)) ?? [];
    if (root && home && !root.ref?.field.keys.includes(name) && !root.ref?.field.member(name).isDescribed) {
      throw ruleError(at, `"${name}" is in ${home}, not in ${root.name}; write ${home}.${name}`);
    }
    return access(owner, literal(name), at);
  }

  private table(entries: [ASTNode, ASTNode][], names: Names): Meaning {
    const table = new Map<Scalar, Meaning>();
    for (const [keyNode, value] of entries) {
      const key = this.convert(keyNode, names);
      if (key.op !== 'literal') throw ruleError(key.at, 'the keys of a table must be constants');
      if (table.has(key.value ?? null)) throw ruleError(key.at, 'the table has this key twice; remove one');
      table.set(key.value ?? null, this.meaningOf(value, names));
    }
    return table;
  }

  private call(name: string, nodes: ASTNode[], names: Names, at: Position): Expr {
    const [first] = nodes;
    if (name === HAS && first?.op === '.') {
      const owner = this.meaningOf(first.args[0], names);
      if (owner instanceof Map) return literal(owner.has(first.args[1]));
    }
    const args = nodes.map((node) => (name === 'size' ? this.collection(node, names) : this.convert(node, names)));
    return name === HAS ? presence(args, at) : checkedCall({ name, args, at, timezone: this.timezone });
  }

  private membership(needle: Expr, list: Expr, at: Position): Expr {
    if (list.type === 'object') return presence([access(list, needle, at) as Expr], at);
    if (requireType(list, 'list').op === 'list') {
      const args = list.args.map((item) => {
        if (list.item?.type === 'any' && item.type !== needle.type && needle.type !== 'time') return item;
        const { op, args: sides } = equality('==', needle, item);
        return op === '==' && sides[0] === needle ? (sides[1] as Expr) : item;
      });
      return test('in', needle, { ...list, args });
    }
    const name = `item__${++this.locals}`;
    const each = asRead({ op: 'local', name, args: [], ...itemOf(list), at });
    return { ...test('exists', list, { ...equality('==', each, needle), at }), name };
  }

  private macro(op: (typeof MACROS)[number], list: Expr, args: ASTNode[], names: Names, at: Position): Expr {
    const [variable, body, mapped] = args;
    if (variable?.op !== 'id' || !body || args.length > (op === 'map' ? 3 : 2)) {
      throw ruleError(at, `write it as list.${op}(item, ...)`);
    }
    if (mapped) {
      return this.macro(
        op,
        { ...this.macro('filter', list, [variable, body], names, at), at },
        [variable, mapped],
        names,
        at,
      );
    }
    const name = `${variable.args}__${++this.locals}`;
    const item = itemOf(requireType(list, 'list'));
    const local = asRead({ op: 'local', name, args: [], ...item, at });
    const inner = this.convert(body, new Map([...names, [variable.args, local]]));
    if (op === 'map') {
      const { type, ref, isDay } = inner;
      return { op, name, args: [list, inner], type: 'list', item: { type, ref, isDay, item: inner.item } };
    }
    const checked = [list, requireType(inner, 'bool')];
    return op === 'filter'
      ? { op, name, args: checked, type: 'list', item }
      : { op, name, args: checked, type: 'bool' };
  }
}

function scalarOf(value: unknown, at: Position): Scalar {
  if (value instanceof Uint8Array) throw ruleError(at, 'a rule has no bytes; write text without the b');
  return typeof value === 'bigint' || (typeof value === 'object' && value) ? Number(value) : (value as Scalar);
}
