import { type Expr, nodesOf } from '../rules/language/expression.js';
import { expressionsOf, type Rule } from '../rules/language/rule.js';
import type { Field } from '../schema/field.js';

/** The fields that some rule reads as numbers. One that may also be a text has no type of its own, so its use tells. */
export function reckonedFields(rules: Rule[]): Field[] {
  const takesNumbers = ({ op, type, args }: Expr): boolean =>
    !args.some((one) => one.type === 'string') &&
    (type === 'number' || /^[<>]/.test(op) || args.some((one) => one.type === 'number'));
  return nodesOf(rules.flatMap(expressionsOf))
    .filter(takesNumbers)
    .flatMap(({ args }) => args.flatMap(({ ref }) => ref?.field ?? []));
}
