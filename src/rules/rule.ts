import { distance } from 'fastest-levenshtein';
import type { Path } from '../core/json.js';
import { nameOf, type SceneSchema } from '../schema/scene.js';
import type { Claim } from './claim.js';
import { branchesOf, type Expr, ruleError, type Source, TRUE } from './expression.js';
import { RuleParser } from './parse.js';
import { show } from './show.js';
import { requireListed, requireType, typeOfField } from './typing.js';

/** A rule as the suite file has it. */
export interface RuleSource {
  when?: Source;
  let: [name: string, source: Source][];
  expect: [key: string, source: Source][];
  isDraft: boolean;
}

export interface Output {
  /** A scene path, whether or not the schema has the field. */
  path: Path;
  expr: Expr;
  isInSchema: boolean;
}

export interface Rule {
  spec: string;
  /** `TRUE` when the rule has none. */
  when: Expr;
  outputs: Output[];
  isDraft: boolean;
}

export function compileRule(spec: string, source: RuleSource, schema: SceneSchema, now: string): Rule {
  const parser = new RuleParser(schema, now);
  for (const [name, definition] of source.let) parser.define(name, definition);
  const when = source.when ? requireType(parser.parse(source.when), 'bool') : TRUE;
  const outputs = source.expect.map(([key, text]) => outputOf(key, parser.parse(text), schema));
  return { spec, when, outputs, isDraft: source.isDraft };
}

function outputOf(key: string, expr: Expr, schema: SceneSchema): Output {
  const { root } = schema.payload;
  const keys = root.keys.includes(key) ? [key] : key.split('.');
  const field = root.at(keys);
  const isInSchema = field.parent?.keys.includes(field.name) ?? false;
  const path = ['payload', ...keys];
  requireType(expr, 'bool', 'number', 'string', 'time', 'null', 'list');
  if (!isInSchema) {
    // A rule may expect a field that the schema lacks, but not a slip for one that it has.
    const meant = schema.groundTruth.map(nameOf).find((known) => known.length > 5 && distance(known, key) <= 2);
    if (meant) throw ruleError(expr.at, `the schema has no field "${key}"; try "${meant}"`);
    return { path, expr, isInSchema };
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
  return { path, expr, isInSchema };
}

export function expressionsOf(rule: Rule): Expr[] {
  return [rule.when, ...rule.outputs.map(({ expr }) => expr)];
}

/** The rule gives no answer where it should. */
export function breaks(rule: Rule): Claim {
  const outputsFail = rule.outputs.map(({ expr }) => ({ fails: expr }));
  return { any: [{ fails: rule.when }, { all: [{ holds: rule.when }, { any: outputsFail }] }] };
}

/** Both rules apply, and demand different values for one field. Undefined when they share no field. */
export function disagree(a: Rule, b: Rule): Claim | undefined {
  const differences = a.outputs.flatMap((ours) =>
    b.outputs
      .filter((theirs) => theirs.path.join('.') === ours.path.join('.'))
      .map((theirs): Claim => ({ differ: [ours.expr, theirs.expr] })),
  );
  return differences.length > 0 ? { all: [{ holds: a.when }, { holds: b.when }, { any: differences }] } : undefined;
}
