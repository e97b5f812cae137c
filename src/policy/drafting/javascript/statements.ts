import type { AnyNode, ForStatement, Pattern, SwitchStatement } from 'acorn';
import { call, type Expr, FALSE, isFailure, literal, nodesOf, TRUE } from '../../../rules/language/expression.js';
import { type Bindings, fieldWithin, membersOf, nameAmong, untranslatable } from './bindings.js';
import { ExpressionTranslator, firstParameterOf, itemIn, keyOf, nameIn, over, sumOver } from './expressions.js';
import { addedTo, both, either, negated, picked, UNSET } from './logic.js';
import { operated } from './operators.js';

/** What some statements do, for every case at once. */
interface Effect {
  /** Each condition under which they return, with the value, in order. */
  returns: [when: Expr, value: Expr][];
  /** The variables, where they did not return. */
  bindings: Bindings;
}

/** Each `if` can double an expression. */
const MAX_NODES = 400;

const translator = (bindings: Bindings): ExpressionTranslator => new ExpressionTranslator(bindings, resultOfCall);

/** What a function's body returns, as one expression. */
export function resultOf(body: AnyNode[], bindings: Bindings): Expr {
  const { returns } = effectOfAll(body, bindings);
  return returns.reduceRight((rest, [when, value]) => picked(when, value, rest), UNSET);
}

export function bindingsAfter(statements: AnyNode[], before: Bindings): Bindings {
  return effectOfAll(statements, before).bindings;
}

export function resultOfCall(callback: AnyNode | undefined, args: Expr[], outer: Bindings): Expr {
  if (!callback || !('params' in callback)) throw untranslatable('a function that is passed by name');
  const bindings = callback.params.reduce((known, one, index) => bound(one, args[index] ?? UNSET, known), outer);
  const { body } = callback;
  return body.type === 'BlockStatement' ? resultOf(body.body, bindings) : translator(bindings).valueOf(body);
}

function bound(target: Pattern, value: Expr, bindings: Bindings): Bindings {
  if (sizeOf(value) > MAX_NODES) throw untranslatable('so long a function');
  if (target.type === 'Identifier') return new Map(bindings).set(target.name, value);
  if (target.type !== 'ObjectPattern') throw untranslatable(target);
  const table = membersOf(value);
  return target.properties.reduce((known, one) => {
    if (one.type !== 'Property') throw untranslatable(one);
    const name = keyOf(one.key);
    return bound(
      one.value,
      table?.get(nameAmong(table.keys(), name) ?? name) ?? fieldWithin(value, name) ?? UNSET,
      known,
    );
  }, bindings);
}

function sizeOf({ args }: Expr): number {
  return args.reduce((sum, one) => sum + sizeOf(one), 1);
}

function effectOfAll(statements: AnyNode[], before: Bindings): Effect {
  const effect: Effect = { returns: [], bindings: before };
  for (const statement of statements) {
    const { returns, bindings } = effectOf(statement, effect.bindings);
    effect.returns.push(...returns);
    effect.bindings = bindings;
    if (returns.some(([when]) => when.value === true)) break;
  }
  return effect;
}

function effectOf(node: AnyNode, bindings: Bindings): Effect {
  const read = translator(bindings);
  const setting = (target: Pattern, value: Expr): Effect => ({ returns: [], bindings: bound(target, value, bindings) });
  switch (node.type) {
    case 'EmptyStatement':
      return { returns: [], bindings };
    case 'BlockStatement':
      return inBlock(node.body, bindings);
    case 'VariableDeclaration':
      return effectOfAll(node.declarations, bindings);
    case 'VariableDeclarator':
      return setting(node.id, node.init ? read.valueOf(node.init) : UNSET);
    case 'ExpressionStatement':
      return effectOf(node.expression, bindings);
    case 'AssignmentExpression': {
      const [operator, value] = [node.operator.slice(0, -1), read.valueOf(node.right)];
      return setting(node.left, operator === '' ? value : operated(read.valueOf(node.left), operator, value));
    }
    case 'UpdateExpression':
      return setting(
        node.argument as Pattern,
        operated(read.valueOf(node.argument), node.operator.slice(1), literal(1)),
      );
    case 'ThrowStatement':
      return { returns: [[TRUE, UNSET]], bindings };
    case 'ReturnStatement':
      return { returns: [[TRUE, node.argument ? read.valueOf(node.argument) : UNSET]], bindings };
    case 'IfStatement': {
      const otherwise = effectOfAll(node.alternate ? [node.alternate] : [], bindings);
      return branched(read.conditionOf(node.test), effectOf(node.consequent, bindings), otherwise);
    }
    case 'SwitchStatement':
      return switched(node, bindings);
    case 'ForOfStatement':
      return looped(read.valueOf(node.right), declaredIn(node.left), node.body, bindings);
    case 'ForStatement':
      return looped(read.valueOf(countedBy(node)), declaredIn(node.init), node.body, bindings);
    case 'CallExpression': {
      const { callee, arguments: given } = node;
      const [callback] = given;
      if (callee.type !== 'MemberExpression' || nameIn(callee.property) !== 'forEach') throw untranslatable(node);
      if (!callback || !('params' in callback)) throw untranslatable(node);
      return looped(read.valueOf(callee.object), firstParameterOf(callback), callback.body, bindings);
    }
    default:
      throw untranslatable(node);
  }
}

/** A variable that a block declares hides an outer one only until the block ends. */
function inBlock(statements: AnyNode[], outer: Bindings): Effect {
  const { returns, bindings } = effectOfAll(statements, outer);
  const own = statements.flatMap((one) =>
    one.type === 'VariableDeclaration' && one.kind !== 'var' ? one.declarations : [],
  );
  const hidden = [...outer].filter(([name]) => own.some(({ id }) => nameIn(id) === name));
  return { returns, bindings: new Map([...bindings, ...hidden]) };
}

function branched(condition: Expr, then: Effect, otherwise: Effect): Effect {
  const alwaysReturns = ({ returns }: Effect): boolean => returns.at(-1)?.[0].value === true;
  const within = (when: Expr, { returns }: Effect): Effect['returns'] => {
    if (returns.length === 0) return [];
    const isReturned = returns.map(([own]) => own).reduce(either, FALSE);
    const last = returns.length - 1;
    const value = returns.reduceRight((rest, [own, one], at) => (at === last ? one : picked(own, one, rest)), UNSET);
    return [[both(when, isReturned), value]];
  };
  const returns = [...within(condition, then), ...within(alwaysReturns(then) ? TRUE : negated(condition), otherwise)];
  if (alwaysReturns(then)) return { returns, bindings: otherwise.bindings };
  if (alwaysReturns(otherwise)) return { returns, bindings: then.bindings };
  const names = new Set([...then.bindings.keys(), ...otherwise.bindings.keys()]);
  const merged = (name: string): Expr =>
    picked(condition, then.bindings.get(name) ?? UNSET, otherwise.bindings.get(name) ?? UNSET);
  return { returns, bindings: new Map([...names].map((name) => [name, merged(name)])) };
}

function switched({ discriminant, cases }: SwitchStatement, bindings: Bindings): Effect {
  const read = translator(bindings);
  const from = (index: number): Effect => {
    const statements = index < 0 ? [] : cases.slice(index).flatMap(({ consequent }) => consequent);
    const end = statements.findIndex(({ type }) => type === 'BreakStatement');
    return effectOfAll(end < 0 ? statements : statements.slice(0, end), bindings);
  };
  return cases.reduceRight(
    (rest, { test }, index) =>
      test ? branched(operated(read.valueOf(discriminant), '==', read.valueOf(test)), from(index), rest) : rest,
    from(cases.findIndex(({ test }) => !test)),
  );
}

function declaredIn(node: AnyNode | null | undefined): string {
  return nameIn(node?.type === 'VariableDeclaration' ? node.declarations[0]?.id : node) || 'item';
}

/** The list in `for (let i = 0; i < list.length; i++)`. */
function countedBy(loop: ForStatement): AnyNode {
  const { init, test } = loop;
  const start = init?.type === 'VariableDeclaration' ? init.declarations[0]?.init : undefined;
  const isWhole =
    start?.type === 'Literal' && start.value === 0 && test?.type === 'BinaryExpression' && test.operator === '<';
  if (!isWhole || test.right.type !== 'MemberExpression') throw untranslatable(loop);
  return test.right.object;
}

/** A loop may add to a total, set a flag or return a constant. What depends on the order of the items is refused. */
function looped(list: Expr, name: string, body: AnyNode, before: Bindings): Effect {
  const item = itemIn(list, name);
  const once = (bindings: Bindings): Effect => effectOf(body, new Map(bindings).set(name, item));
  const first = once(before).bindings;
  const changed = [...before].filter(([key, value]) => key !== name && first.get(key) !== value);
  const soFar = new Map(changed.map(([key, { type }]) => [key, call(`${key} so far`, type)]));
  const { returns, bindings } = once(new Map([...before, ...soFar]));
  const reads = (expr: Expr, parts: Expr[]): boolean => nodesOf([expr]).some((node) => parts.includes(node));
  const ofItem = (expr: Expr | undefined): Expr => {
    if (!expr || reads(expr, [...soFar.values()])) throw untranslatable('a loop that reads its own total');
    return expr;
  };
  const after = changed.map(([key, start]): [string, Expr] => {
    if (start.type !== 'bool') {
      const added = ofItem(addedTo(soFar.get(key) as Expr, bindings.get(key) as Expr));
      return [key, operated(start, '+', sumOver(list, item, added))];
    }
    const isOnlySet =
      start.op === 'literal' &&
      once(new Map(before).set(key, negated(start))).bindings.get(key)?.value === !start.value;
    return [key, over(list, start.value ? 'all' : 'exists', item, ofItem(isOnlySet ? first.get(key) : undefined))];
  });
  const values = new Set(
    returns.map(([, value]) => (value.op === 'literal' || isFailure(value) ? value.value : value)),
  );
  if (values.size > 1 || returns.some(([, value]) => reads(value, [item])))
    throw untranslatable('a loop with several results');
  return {
    returns: returns.map(([when, value]) => [over(list, 'exists', item, ofItem(when)), ofItem(value)]),
    bindings: new Map([...before, ...after]),
  };
}
