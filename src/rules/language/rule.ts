import { distance } from 'fastest-levenshtein';
import type { Path } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { nameOf } from '../../schema/scene.js';
import type { Claim } from './claim.js';
import { compileDeeds, type DeedSources, type Deeds, isMade, resultsOf } from './deeds.js';
import { branchesOf, type Expr, type ExpressionSource, ruleError, TRUE, test } from './expression.js';
import { type Gate, gatesOf } from './gates.js';
import type { RuleParser } from './parse.js';
import { show } from './show.js';
import { timeForField } from './time-for-field.js';
import { requireListed, requireType, typeOfField } from './typing.js';

/** A rule as the suite file has it. */
export interface RuleSource extends DeedSources {
  when?: ExpressionSource;
  let: [name: string, source: ExpressionSource][];
  expect: [key: string, source: ExpressionSource][];
  isDraft: boolean;
}

export interface Output {
  /** A scene path, whether or not the schema has the field. That of a deed starts with `calls`, `says` or `state`. */
  path: Path;
  expr: Expr;
  isInSchema: boolean;
}

export interface Rule {
  spec: string;
  /** `TRUE` when the rule has none. */
  when: Expr;
  /** What `when` plainly asks, which spares evaluating most rules of a large suite. */
  gates: Gate[];
  /** Every result gets boundaries, mutants, twins and a diagnosis. */
  outputs: Output[];
  /** Its `calls`, `says` and `state`, if it has any. What they compute is among `outputs` too. */
  deeds?: Deeds;
  isDraft: boolean;
  /** It knows the rule's own `let`s too. */
  parser: RuleParser;
}

/** `shared` knows the suite's schema, time, zone and `let`s. */
export function compileRule(spec: string, source: RuleSource, shared: RuleParser): Rule {
  const parser = shared.fork();
  for (const [name, definition] of source.let) parser.define(name, definition);
  const when = source.when ? requireType(parser.parse(source.when), 'bool') : TRUE;
  const answers = source.expect.map(([key, text]) => outputOf(key, parser.parse(text), parser));
  const deeds = (source.calls ?? source.says ?? source.state) && compileDeeds(source, parser);
  const outputs = [...answers, ...(deeds ? resultsOf(deeds) : []).map((result) => ({ ...result, isInSchema: false }))];
  return { spec, when, gates: gatesOf(when), outputs, deeds, isDraft: source.isDraft, parser };
}

/** Whether it is a field of `expect`, and no deed. */
export function isAnswer({ path }: Output): boolean {
  return path[0] === 'payload';
}

function outputOf(key: string, expr: Expr, { schema, timezone }: RuleParser): Output {
  const { root } = schema.payload;
  const keys = root.keys.includes(key) ? [key] : key.split('.');
  const field = root.at(keys);
  const isInSchema = field.parent?.keys.includes(field.name) ?? false;
  const path = ['payload', ...keys];
  requireType(expr, 'bool', 'number', 'string', 'time', 'null', 'list');
  if (!isInSchema) {
    // A rule may expect a field that the schema lacks, but not a misspelling of one that it has.
    const meant = schema.groundTruth.map(nameOf).find((known) => known.length > 5 && distance(known, key) <= 2);
    if (meant) throw ruleError(expr.at, `the schema has no field "${key}"; try "${meant}"`);
    return { path, expr: timeForField(expr, undefined, timezone), isInSchema };
  }
  const type = typeOfField(field);
  if (type !== 'any') requireType(expr, type, 'null', ...(type === 'string' ? (['time'] as const) : []));
  requireListed({ type, ref: { path, field } }, expr);
  const refused = branchesOf(expr).find(
    ({ leaf }) => leaf.op === 'literal' && leaf.type !== 'time' && !field.allows(leaf.value ?? null),
  );
  if (refused) {
    throw ruleError(refused.leaf.at, `the schema does not allow ${show(refused.leaf)} for ${key}; change one of them`);
  }
  return { path, expr: timeForField(expr, field, timezone), isInSchema };
}

export function expressionsOf(rule: Rule): Expr[] {
  return [rule.when, ...rule.outputs.map(({ expr }) => expr)];
}

/** The rule gives no answer where it should. */
export function breaks(rule: Rule): Claim {
  const outputsFail = rule.outputs.map(({ expr }) => ({ fails: expr }));
  return { any: [{ fails: rule.when }, { all: [{ holds: rule.when }, { any: outputsFail }] }] };
}

/** What two rules must agree on, by name: each field, and whether each tool is called. */
export function demandsOf({ outputs, deeds }: Rule): Map<string, Expr> {
  const fields = outputs.filter((output) => isAnswer(output) || output.path[0] === 'state');
  const byTool = groupBy(deeds?.calls ?? [], ({ tool }) => tool);
  return new Map([
    ...fields.map((output): [string, Expr] => [
      `${isAnswer(output) ? '' : 'state '}${nameOf(output.path)}`,
      output.expr,
    ]),
    ...[...byTool].map(([tool, calls]): [string, Expr] => [
      `calls ${tool}`,
      calls.map(isMade).reduce((a, b) => test('||', a, b)),
    ]),
  ]);
}

/** Both rules apply, and demand different things of one field or tool. Undefined when they share none. */
export function disagree(a: Rule, b: Rule): Claim | undefined {
  const theirs = demandsOf(b);
  const differences = [...demandsOf(a)].flatMap(([name, ours]): Claim[] => {
    const other = theirs.get(name);
    return other ? [{ differ: [ours, other] }] : [];
  });
  return differences.length > 0 ? { all: [{ holds: a.when }, { holds: b.when }, { any: differences }] } : undefined;
}
