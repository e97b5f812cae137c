import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js';
import type { Scalar } from '../core/json.js';
import { toSeconds } from '../core/time.js';
import { suggest } from '../core/words.js';
import type { Field } from '../schema/field.js';
import { nameOf, type SceneSchema } from '../schema/scene.js';
import {
  call,
  choose,
  type Expr,
  failure,
  isOneOf,
  literal,
  MACROS,
  ruleError,
  type Source,
  type Typing,
  test,
} from './expression.js';
import { asWritten, checkedCall } from './functions.js';
import { show } from './show.js';
import { arithmeticType, isDated, itemOf, matched, requireListed, requireType, typingOf } from './typing.js';

/** With every `let` written out in full. */
const MAX_RULE_NODES = 5000;

const parser = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  limits: { maxAstNodes: MAX_RULE_NODES },
});

type At = NonNullable<Expr['at']>;
/** A map in braces is a table to look values up in. */
type Binding = Expr | Map<Scalar, Binding>;
type Names = ReadonlyMap<string, Binding>;

/** Parses CEL and checks it against the schema. Each `let` is visible to all that is parsed after it. */
export class RuleParser {
  private readonly lets = new Map<string, Binding>();
  private locals = 0;
  private source: Source = { place: '', text: '' };

  constructor(
    private readonly schema: SceneSchema,
    private readonly now: string,
  ) {}

  define(name: string, source: Source): void {
    const binding = this.bind(this.syntaxOf(source), this.lets);
    if (this.fieldNames().includes(name)) {
      throw ruleError({ source, offset: 0 }, `"${name}" is a field already; give this let another name`);
    }
    this.lets.set(name, binding instanceof Map ? binding : { ...binding, alias: name });
  }

  parse(source: Source): Expr {
    const expr = this.convert(this.syntaxOf(source), this.lets);
    let size = 0;
    const count = ({ args }: Expr): boolean => ++size <= MAX_RULE_NODES && args.every(count);
    if (count(expr)) return expr;
    throw ruleError(
      { source, offset: 0 },
      `with its lets written out, this has more than the limit of ${MAX_RULE_NODES} terms; split the spec`,
    );
  }

  private syntaxOf(source: Source): ASTNode {
    this.source = source;
    try {
      // The library refuses has(payload["order-id"]), which the rule language allows.
      return parser.parse(
        source.text.replace(
          /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<![\w.])has(?=\s*\()/g,
          (_, quoted?: string) => quoted ?? 'HAS',
        ),
      ).ast;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const offset = Math.min(error.range?.start ?? 0, source.text.length);
      const isWordy = /\b(and|or|not)\b/i.test(source.text.replace(/"[^"]*"/g, ''));
      const fix =
        source.text[offset] === '='
          ? 'compare with =='
          : isWordy
            ? 'write &&, || and ! for and, or and not'
            : 'check the operators, quotes and brackets';
      throw ruleError({ source, offset }, `syntax error (${error.summary}); ${fix}`);
    }
  }

  private convert(node: ASTNode, names: Names): Expr {
    const binding = this.bind(node, names);
    if (binding instanceof Map) {
      throw ruleError(
        this.at(node),
        'a map can only be looked up in, as in {"gold": 60}[tier]; to expect an object, use dotted keys',
      );
    }
    return binding;
  }

  private bind(node: ASTNode, names: Names): Binding {
    const binding = this.build(node, names);
    return binding instanceof Map || binding.at ? binding : { ...binding, at: this.at(node) };
  }

  private at(node: ASTNode): At {
    return { source: this.source, offset: node.start };
  }

  private build(node: ASTNode, names: Names): Binding {
    const convert = (inner: ASTNode): Expr => this.convert(inner, names);
    const at = this.at(node);
    switch (node.op) {
      case 'value':
        return literal(
          typeof node.args === 'bigint' || (typeof node.args === 'object' && node.args) ? Number(node.args) : node.args,
        );
      case 'id':
        return names.get(node.args) ?? this.variable(node.args, names, at);
      case '.':
        return this.access(this.bind(node.args[0], names), literal(node.args[1]), {
          ...at,
          offset: node.end - node.args[1].length,
        });
      case '[]':
        return this.access(this.bind(node.args[0], names), convert(node.args[1]), at);
      case 'list': {
        const args = node.args.map(convert);
        return {
          op: 'list',
          args,
          type: 'list',
          item: { type: args.find(({ type }) => type !== 'null')?.type ?? 'any' },
        };
      }
      case 'map':
        return new Map(node.args.map(([key, value]) => [convert(key).value ?? null, this.bind(value, names)]));
      case '!_':
        return test('!', requireType(convert(node.args), 'bool'));
      case '-_': {
        const inner = requireType(convert(node.args), 'number', 'duration');
        return typeof inner.value === 'number'
          ? literal(-inner.value, inner.type)
          : { op: '-', args: [literal(0, inner.type), inner], type: inner.type };
      }
      case '&&':
      case '||':
        return test(node.op, ...node.args.map((side) => requireType(convert(side), 'bool')));
      case '?:': {
        const [then, otherwise] = matched(convert(node.args[1]), convert(node.args[2]));
        return ternary(requireType(convert(node.args[0]), 'bool'), then, otherwise);
      }
      case '==':
      case '!=':
        return equality(node.op, convert(node.args[0]), convert(node.args[1]));
      case '<':
      case '<=':
      case '>':
      case '>=':
        return test(
          node.op,
          ...matched(convert(node.args[0]), convert(node.args[1])).map((side) =>
            requireType(side, 'number', 'time', 'duration', 'string'),
          ),
        );
      case 'in':
        return this.membership(convert(node.args[0]), this.bind(node.args[1], names), at);
      case 'call':
        return node.args[0] === 'HAS'
          ? presence(node.args[1].map(convert), at)
          : checkedCall(node.args[0], node.args[1].map(convert), at);
      case 'rcall': {
        const [name, receiver, args] = node.args;
        return isOneOf(MACROS, name)
          ? this.macro(name, convert(receiver), args, names, at)
          : checkedCall(name, [receiver, ...args].map(convert), at);
      }
      case '.?':
      case '[?]':
        throw ruleError(at, 'write has(a.b) && a.b for an optional field');
      default: {
        const [left, right] = [convert(node.args[0]), convert(node.args[1])];
        return { op: node.op, args: [left, right], type: arithmeticType(node.op, left, right) };
      }
    }
  }

  private fieldNames(): string[] {
    return this.schema.roots.flatMap(([, { root }]) => root.keys);
  }

  private variable(name: string, names: Names, at: At): Binding {
    const root = (part: string, field: Field): Expr => ({
      op: 'root',
      name: part,
      args: [],
      ...typingOf([part], field),
    });
    const [owner, other] = this.schema.roots.filter(([, schema]) => schema.root.keys.includes(name));
    if (owner && other) throw ruleError(at, `"${name}" is both a field and a fact; rename one of them`);
    if (owner) return this.access(root(owner[0], owner[1].root), literal(name), at);
    if (name === 'payload') return root(name, this.schema.payload.root);
    if (name === 'now') return { ...literal(toSeconds(this.now), 'time'), alias: name };
    const isListedValue = this.schema.fields.some(({ field }) => field.values?.includes(name));
    const fix = isListedValue
      ? `; for the value, write '"${name}"' with both kinds of quotes`
      : suggest(name, [...this.fieldNames(), ...names.keys()]);
    throw ruleError(at, `unknown field "${name}"${fix}`);
  }

  private access(owner: Binding, key: Expr, at: At): Binding {
    if (owner instanceof Map) return this.lookUp(owner, key, at);
    if (owner.op === '?:') {
      const [condition, ...sides] = owner.args as [Expr, Expr, Expr];
      return this.either(condition, this.access(sides[0], key, at), this.access(sides[1], key, at), at);
    }
    if (key.type === 'number') {
      return read({ op: 'index', args: [requireType(owner, 'list'), key], ...itemOf(owner), at });
    }
    const field = requireType(owner, 'object').ref?.field;
    if (!owner.ref || !field) throw ruleError(at, `${show(owner)} has no fields`);
    if (typeof key.value !== 'string') {
      const keys = (key.ref?.field.values ?? field.keys).filter((name) => typeof name === 'string');
      return this.lookUp(new Map(keys.map((name) => [name, this.access(owner, literal(name), at)])), key, at);
    }
    const member = field.member(key.value);
    const isFreeForm = field.keys.length === 0 && owner.op !== 'root';
    if (!field.keys.includes(key.value) && !member.isDescribed && !isFreeForm) {
      throw ruleError(at, `unknown field "${key.value}" in ${show(owner)}${suggest(key.value, field.keys)}`);
    }
    const path = [...owner.ref.path, key.value];
    if (member.is('ground-truth')) {
      throw ruleError(at, `${nameOf(path)} is ground truth, which a rule decides and cannot read; use a let`);
    }
    return read({ op: 'member', name: key.value, args: [owner], ...typingOf(path, member), at });
  }

  /** `table[key]` as a chain of ternaries, so that each row is a branch to cover. */
  private lookUp(table: Map<Scalar, Binding>, key: Expr, at: At): Binding {
    const row = key.op === 'literal' ? table.get(key.value ?? null) : undefined;
    if (row) return row;
    if (key.op === 'literal' || table.size === 0) {
      throw ruleError(
        at,
        `there is no entry for ${show(key)}${suggest(String(key.value), [...table.keys()].map(String))}`,
      );
    }
    const missing = (like: Binding): Binding =>
      like instanceof Map
        ? new Map([...like].map(([name, inner]) => [name, missing(inner)]))
        : { ...failure(like.type), at };
    const last = missing([...table.values()][0] as Binding);
    return [...table].reduceRight(
      (rest, [name, value]) => this.either({ ...equality('==', key, { ...literal(name), at }), at }, value, rest, at),
      last,
    );
  }

  private either(condition: Expr, then: Binding, otherwise: Binding, at: At): Binding {
    if (!(then instanceof Map) && !(otherwise instanceof Map)) {
      return { ...ternary(condition, ...matched(then, otherwise)), at };
    }
    if (then instanceof Map && otherwise instanceof Map && [...then.keys()].every((name) => otherwise.has(name))) {
      return new Map(
        [...then].map(([name, value]) => [name, this.either(condition, value, otherwise.get(name) as Binding, at)]),
      );
    }
    throw ruleError(at, 'the rows of this table differ in their keys; give each the same ones');
  }

  private membership(needle: Expr, haystack: Binding, at: At): Expr {
    if (!(haystack instanceof Map) && haystack.type === 'object') {
      return presence([this.access(haystack, needle, at) as Expr], at);
    }
    const list: Expr =
      haystack instanceof Map
        ? { op: 'list', args: [...haystack.keys()].map((key) => ({ ...literal(key), at })), type: 'list' }
        : haystack;
    if (requireType(list, 'list').op === 'list') {
      return test('in', needle, {
        ...list,
        args: list.args.map((item) => equality('==', needle, item).args[1] as Expr),
      });
    }
    const name = `item__${++this.locals}`;
    const each = read({ op: 'local', name, args: [], ...itemOf(list), at });
    return { ...test('exists', list, { ...equality('==', each, needle), at }), name };
  }

  private macro(
    op: (typeof MACROS)[number],
    list: Expr,
    [variable, body, extra]: ASTNode[],
    names: Names,
    at: At,
  ): Expr {
    if (variable?.op !== 'id' || !body || extra) throw ruleError(at, `write it as list.${op}(item, ...)`);
    const name = `${variable.args}__${++this.locals}`;
    const item: Typing = itemOf(requireType(list, 'list'));
    const inner = this.convert(
      body,
      new Map([...names, [variable.args, read({ op: 'local', name, args: [], ...item, at })]]),
    );
    if (op === 'map') {
      return { op, name, args: [list, inner], type: 'list', item: { type: inner.type, ref: inner.ref } };
    }
    const args = [list, requireType(inner, 'bool')];
    return op === 'filter' ? { op, name, args, type: 'list', item } : { op, name, args, type: 'bool' };
  }
}

/** A field with a date format is a time, with or without `timestamp(...)` around it. */
function read(expr: Expr): Expr {
  return expr.ref && expr.type === 'string' && isDated(expr.ref.field)
    ? { ...call('timestamp', 'time', expr), at: expr.at }
    : expr;
}

function ternary(condition: Expr, then: Expr, otherwise: Expr): Expr {
  return { ...choose(condition, then, otherwise), ...(then.type === 'list' && { item: itemOf(then) }) };
}

function equality(op: '==' | '!=', left: Expr, right: Expr): Expr {
  const [a, b] = matched(left, right);
  if (a.type === 'list' && b.op === 'list' && b.args.length === 0) {
    return test(op, call('size', 'number', a), literal(0));
  }
  if (a.type === b.type && (a.type === 'object' || a.type === 'list')) {
    throw ruleError(a.at, 'objects and lists cannot be compared whole; compare their members');
  }
  requireListed(a, b);
  requireListed(b, a);
  return test(op, a, b);
}

function presence(args: Expr[], at: At): Expr {
  const field = args.length === 1 && args[0] ? asWritten(args[0]) : undefined;
  if (field?.op !== 'member') throw ruleError(at, 'has takes one field, as in has(payload.coupon)');
  return test('has', field);
}
