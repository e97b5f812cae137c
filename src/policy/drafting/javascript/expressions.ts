import type { AnyNode, CallExpression, MemberExpression, NewExpression } from 'acorn';
import type { Scalar } from '../../../base/json.js';
import { listOfValues } from '../../../rules/language/access.js';
import { call, compute, type Expr, literal, method, nodesOf, test } from '../../../rules/language/expression.js';
import { asRead, itemOf } from '../../../rules/language/typing.js';
import { type Bindings, fieldWithin, membersOf, NOW, nameAmong, tableOf, untranslatable } from './bindings.js';
import { addedTo, both, either, isThere, negated, picked, truthOf, UNSET } from './logic.js';
import { operated } from './operators.js';

/** Gives what a callback returns for its arguments. */
export type Apply = (callback: AnyNode | undefined, args: Expr[], bindings: Bindings) => Expr;

const MACRO_OF = { every: 'all', some: 'exists', filter: 'filter', map: 'map' } as const;
const NUMBER_FUNCTIONS = ['min', 'max', 'abs', 'floor', 'ceil', 'round'];
const CALENDAR_FUNCTIONS = ['days_between', 'months_between', 'years_between'];

/** Translates JavaScript's expressions into the rule language's. */
export class ExpressionTranslator {
  constructor(
    private readonly bindings: Bindings,
    private readonly apply: Apply,
  ) {}

  valueOf(node: AnyNode): Expr {
    switch (node.type) {
      case 'Literal':
        if (node.regex || node.bigint) throw untranslatable(String(node.raw));
        return literal(node.value as Scalar);
      case 'Identifier':
        return this.variable(node.name);
      case 'ArrayExpression':
        return listOfValues(node.elements.map((item) => (item ? this.valueOf(item) : UNSET)));
      case 'ObjectExpression':
        return tableOf(
          node.properties.map((one) => {
            if (one.type !== 'Property' || one.computed) throw untranslatable(one);
            return [keyOf(one.key), this.valueOf(one.value)];
          }),
        );
      case 'ChainExpression':
        return this.valueOf(node.expression);
      case 'MemberExpression':
        return this.member(node);
      case 'UnaryExpression':
        if (node.operator === '!') return negated(this.conditionOf(node.argument));
        if (node.operator !== '-') throw untranslatable(`"${node.operator}"`);
        return operated(literal(-1), '*', this.valueOf(node.argument));
      case 'BinaryExpression':
        return operated(this.valueOf(node.left), node.operator, this.valueOf(node.right));
      case 'LogicalExpression':
        return this.logical(node.left, node.operator, node.right);
      case 'ConditionalExpression':
        return picked(this.conditionOf(node.test), this.valueOf(node.consequent), this.valueOf(node.alternate));
      case 'CallExpression':
      case 'NewExpression':
        return this.called(node);
      default:
        throw untranslatable(node);
    }
  }

  conditionOf(node: AnyNode): Expr {
    if (node.type !== 'LogicalExpression' || node.operator === '??') return truthOf(this.valueOf(node));
    return (node.operator === '&&' ? both : either)(this.conditionOf(node.left), this.conditionOf(node.right));
  }

  private variable(written: string): Expr {
    if (written === 'undefined') return UNSET;
    const name = nameAmong(this.bindings.keys(), written);
    if (name === undefined) throw untranslatable(`"${written}"`);
    return this.bindings.get(name) as Expr;
  }

  private logical(left: AnyNode, operator: string, right: AnyNode): Expr {
    const [value, otherwise] = [this.valueOf(left), this.valueOf(right)];
    if (operator === '&&') return both(truthOf(value), truthOf(otherwise));
    if (operator === '??') return picked(isThere(value), value, otherwise);
    const isDefault = value.type !== 'bool' && value.type === otherwise.type;
    return isDefault ? picked(truthOf(value), value, otherwise) : either(truthOf(value), truthOf(otherwise));
  }

  private member(node: MemberExpression): Expr {
    const owner = this.valueOf(node.object);
    const key = node.computed ? this.valueOf(node.property) : literal(keyOf(node.property));
    const table = membersOf(owner);
    if (table && key.op !== 'literal') {
      const isKey = (name: string): Expr => operated(key, '==', literal(key.type === 'number' ? Number(name) : name));
      return [...table].reduceRight((rest, [name, value]) => picked(isKey(name), value, rest), UNSET);
    }
    // In a loop that counts, the counter stands for the item.
    if (owner.type === 'list' && key.op === 'local') return key;
    if (owner.type === 'list' && key.type === 'number')
      return asRead({ op: 'index', args: [owner, key], ...itemOf(owner) });
    const name = String(key.value);
    const found = table?.get(nameAmong(table.keys(), name) ?? name) ?? fieldWithin(owner, name);
    if (!found && name !== 'length') throw untranslatable(`"${name}"`);
    return found ?? call('size', 'number', owner);
  }

  private called(node: CallExpression | NewExpression): Expr {
    const { callee } = node;
    const name = keyOf(callee.type === 'MemberExpression' ? callee.property : callee);
    const isGlobal = callee.type !== 'MemberExpression' || /^(Math|Date)$/.test(nameIn(callee.object));
    if (!isGlobal) return this.method(this.valueOf(callee.object), name, node.arguments);
    const args = node.arguments.map((one) => this.valueOf(one.type === 'SpreadElement' ? one.argument : one));
    const [first = NOW, second = NOW] = args;
    if (['Date', 'now', 'parse', 'Number', 'parseFloat'].includes(name)) return first;
    if (NUMBER_FUNCTIONS.includes(name)) return call(name, first.type === 'duration' ? 'duration' : 'number', ...args);
    if (nameAmong(['hours_between'], name)) return operated(operated(second, '-', first), '/', literal(3_600_000));
    const calendar = nameAmong(CALENDAR_FUNCTIONS, name);
    if (!calendar) throw untranslatable(`${name}()`);
    return call(calendar, 'number', first, second);
  }

  private method(owner: Expr, name: string, [first, second]: AnyNode[]): Expr {
    const given = (): Expr => (first ? this.valueOf(first) : literal(0));
    if (Object.hasOwn(MACRO_OF, name)) {
      const item = itemIn(owner, firstParameterOf(first));
      return over(owner, MACRO_OF[name as keyof typeof MACRO_OF], item, this.apply(first, [item], this.bindings));
    }
    switch (name) {
      case 'reduce': {
        const [item, total] = [itemIn(owner, 'item'), call('total', 'number')];
        const step = this.apply(first, [total, item], this.bindings);
        const start = second ? this.valueOf(second) : literal(0);
        const added = addedTo(total, step);
        if (added) return operated(start, '+', sumOver(owner, item, added));
        const [term, ...more] = step.args.filter((one) => one !== total);
        const isLargest = step.op === 'call' && step.name === 'max' && step.args.length === 2 && more.length === 0;
        if (!isLargest || !term || nodesOf([term]).includes(total) || !second)
          throw untranslatable('a reduce that is no sum or maximum');
        const largest = call('max', 'number', start, call('max', 'number', over(owner, 'map', item, term)));
        return picked(test('==', call('size', 'number', owner), literal(0)), start, largest);
      }
      case 'includes':
        if (owner.type === 'list') return both(isThere(compute(owner, '-', given())), test('in', given(), owner));
        return both(isThere(owner), method('contains', 'bool', owner, given()));
      case 'startsWith':
      case 'endsWith':
        return both(isThere(owner), method(name, 'bool', owner, given()));
      case 'toFixed':
        return call('round', 'number', owner, given());
      case 'toLowerCase':
        return method('lowerAscii', 'string', owner);
      case 'getTime':
        return owner;
      case 'getDay':
        return method('getDayOfWeek', 'number', owner);
      case 'getHours':
      case 'getMinutes':
      case 'getDate':
      case 'getMonth':
      case 'getFullYear':
        return method(name, 'number', owner);
      default:
        throw untranslatable(`${name}()`);
    }
  }
}

export function itemIn(list: Expr, name: string): Expr {
  return { op: 'local', name, args: [], ...itemOf(list) };
}

export function over(list: Expr, op: (typeof MACRO_OF)[keyof typeof MACRO_OF], item: Expr, body: Expr): Expr {
  const { name } = item;
  if (op === 'map') return { op, name, args: [list, body], type: 'list', item: { type: body.type } };
  const args = [list, truthOf(body)];
  return op === 'filter' ? { op, name, args, type: 'list', item: itemOf(list) } : { op, name, args, type: 'bool' };
}

export function sumOver(list: Expr, item: Expr, term: Expr): Expr {
  return call('sum', 'number', term === item ? list : over(list, 'map', item, term));
}

export function nameIn(node: AnyNode | null | undefined): string {
  return node?.type === 'Identifier' ? node.name : '';
}

export function firstParameterOf(callback: AnyNode | undefined): string {
  return (callback && 'params' in callback && nameIn(callback.params[0])) || 'item';
}

export function keyOf(node: AnyNode): string {
  if (node.type === 'Literal') return String(node.value);
  if (node.type !== 'Identifier') throw untranslatable(node);
  return node.name;
}
