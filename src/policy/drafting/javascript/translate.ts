import { type AnyNode, parse } from 'acorn';
import { CasewrightError, messageOf } from '../../../base/errors.js';
import { arg, type Expr, isFailure, type Type } from '../../../rules/language/expression.js';
import { type Bindings, membersOf, nameAmong, tableOf, untranslatable } from './bindings.js';
import { nameIn } from './expressions.js';
import { celOf, picked, truthOf, UNSET } from './logic.js';
import { bindingsAfter, resultOf, resultOfCall } from './statements.js';

/**
 * The CEL for what some JavaScript works out: a function, its body, or one expression. The code is only read, never run.
 * It throws for code that a rule could not say.
 */
export function translate(code: string, bindings: Bindings, result: { name: string; type: Type }): string {
  const statements = statementsIn(code);
  const index = statements.findLastIndex((one) => functionIn(one));
  const isBody = statements.some(({ type }) => type === 'ReturnStatement');
  const main = isBody ? undefined : functionIn(statements[index]);
  const argumentFor = (parameter: AnyNode): Expr =>
    bindings.get(nameAmong(bindings.keys(), nameIn(parameter)) ?? '') ?? tableOf(bindings);
  const returned = main
    ? resultOfCall(main, main.params.map(argumentFor), bindingsAfter(statements.slice(0, index), bindings))
    : resultOf(endingInReturn(statements, result.name), bindings);
  const value = asResult(returned, result.name);
  if (isFailure(value)) throw untranslatable('a function that returns nothing');
  return celOf(result.type === 'bool' && value.type === 'bool' ? truthOf(value) : value);
}

function statementsIn(code: string): AnyNode[] {
  try {
    return parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true }).body;
  } catch (cause) {
    throw new CasewrightError('rule_invalid', `it is not JavaScript (${messageOf(cause)})`, { cause });
  }
}

function functionIn(statement: AnyNode | undefined): Extract<AnyNode, { params: unknown }> | undefined {
  let node = statement;
  if (node?.type === 'VariableDeclaration') node = node.declarations[0]?.init ?? undefined;
  if (node?.type === 'ExpressionStatement') node = node.expression;
  return node && 'params' in node ? node : undefined;
}

/** Code with no `return` at its end gives its last expression, or the variable that is named for the result. */
function endingInReturn(statements: AnyNode[], name: string): AnyNode[] {
  const last = statements.at(-1);
  const place = { start: 0, end: 0 };
  if (last?.type === 'ExpressionStatement' && last.expression.type !== 'AssignmentExpression') {
    return [...statements.slice(0, -1), { ...place, type: 'ReturnStatement', argument: last.expression }];
  }
  const id = { ...place, type: 'Identifier', name } as const;
  return [
    { ...place, type: 'VariableDeclarator', id },
    ...statements,
    { ...place, type: 'ReturnStatement', argument: id },
  ];
}

/** Takes the result out of `{ result: ... }`. Null is how a model says "not this policy's business". */
function asResult(expr: Expr, name: string): Expr {
  if (expr.op === '?:') return picked(arg(expr, 0), asResult(arg(expr, 1), name), asResult(arg(expr, 2), name));
  const members = membersOf(expr);
  if (members) return members.get(nameAmong(members.keys(), name) ?? name) ?? UNSET;
  return expr.type === 'null' ? UNSET : expr;
}
