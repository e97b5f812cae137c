import type { Scalar } from '../../base/json.js';
import { isScalar } from '../../base/sketch.js';
import { type Expr, isOneOf, nodesOf, placeKey } from '../language/expression.js';
import type { Rule } from '../language/rule.js';

/** Of a longer enum, the values that the rule names and this many others are tried. */
export const MAX_UNNAMED_VALUES = 12;
/** The same, for a field that only takes a payload out of the rule's scope, where the rule grades nothing. */
const MAX_VALUES_OUT_OF_SCOPE = 2;

/** A condition that tests a listed field against constants: `tier == "gold"`, `cause in [...]`. */
export function valueTest({ op, args }: Expr): { subject: Expr; named: Scalar[]; others: Scalar[] } | undefined {
  if (!isOneOf(['==', '!=', 'in'], op)) return undefined;
  const [subject, constants] = (args[0]?.op === 'literal' ? args.toReversed() : args) as [Expr, Expr];
  const literals = constants.op === 'list' ? constants.args : [constants];
  const values = subject.ref?.field.values;
  if (!values || subject.type === 'bool' || literals.some((node) => node.op !== 'literal')) return undefined;
  const named = literals.map(({ value }) => value ?? null);
  return {
    subject,
    named,
    others: values.filter((value): value is Scalar => isScalar(value) && !named.includes(value)),
  };
}

/** Only `when` reads the field, and only to let the values that it names in. */
export function isOnlyInScope({ when, outputs }: Rule, { ref }: Expr): boolean {
  const reads = (node: Expr): boolean =>
    node.ref !== undefined && placeKey(node.ref.path) === placeKey(ref?.path ?? []);
  const conjunctsOf = (node: Expr): Expr[] => (node.op === '&&' ? node.args.flatMap(conjunctsOf) : [node]);
  const alternativesOf = (node: Expr): Expr[] => (node.op === '||' ? node.args.flatMap(alternativesOf) : [node]);
  const letsIn = (node: Expr): boolean => node.op !== '!=' && valueTest(node) !== undefined && node.args.some(reads);
  const isGate = conjunctsOf(when).some((part) => alternativesOf(part).every(letsIn));
  return isGate && !nodesOf(outputs.map(({ expr }) => expr)).some(reads);
}

/** Which of the values that the rule doesn't name get a target. */
export function unnamedToTry(rule: Rule, subject: Expr, unnamed: Scalar[]): Scalar[] {
  if (unnamed.length <= MAX_UNNAMED_VALUES) return unnamed;
  return unnamed.slice(0, isOnlyInScope(rule, subject) ? MAX_VALUES_OUT_OF_SCOPE : MAX_UNNAMED_VALUES);
}
