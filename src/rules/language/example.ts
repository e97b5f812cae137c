import { getAt, type JsonObject, type Path } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { toSeconds } from '../../base/time.js';
import { nameOf, type Scene, type SceneSchema } from '../../schema/scene.js';
import { isMade } from './deeds.js';
import { type Expr, rewrite, test } from './expression.js';
import type { Output, Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';

/** An answer that a person gave. */
export interface Example {
  /** Fields of the payload and the facts, and `now`. */
  given: JsonObject;
  /** By the name of a result or a `let`. `when` says whether the rule applies. */
  expect: JsonObject;
}

/** What a spec leaves open. With `given` and `answers`, choosing an answer makes an example. */
export interface OpenQuestion {
  question: string;
  given?: JsonObject;
  /** Each is an example's `expect`. */
  answers?: JsonObject[];
  /** A CEL condition. While the question stands, no case is graded where it holds. */
  where?: string;
  /** A reviewer calls the answer for `given` wrong. While the question stands, no case with those facts is graded. */
  disputed?: boolean;
}

/** Whether drafts of the rule raised the question, so that it goes when they do. Any other is a person's, and stays. */
export function isAboutDrafts(
  { answers, where }: Pick<OpenQuestion, 'answers' | 'where'>,
  hasOtherDrafts: boolean,
): boolean {
  return answers !== undefined && (hasOtherDrafts || where !== undefined);
}

export const WHEN = 'when';

export function partOf(schema: SceneSchema, name: string): keyof Scene | undefined {
  return schema.roots.find(([, { root }]) => root.keys.includes(name))?.[0];
}

export function sceneGivenBy({ given }: Pick<Example, 'given'>, schema: SceneSchema): Scene {
  const within = (part: keyof Scene): JsonObject =>
    Object.fromEntries(Object.entries(given).filter(([name]) => partOf(schema, name) === part));
  return { payload: within('payload'), facts: within('facts') };
}

export function isGiven(scene: Scene, path: Path): boolean {
  return getAt(scene, path) !== undefined;
}

/** A rule's results, and for a tool that has several entries, whether any of them calls it. */
export function resultsIn(rule: Rule): Output[] {
  const byTool = [...groupBy(rule.deeds?.calls ?? [], ({ tool }) => tool)].filter(([, calls]) => calls.length > 1);
  const called = byTool.map(([tool, calls]) => ({
    path: ['calls', tool],
    expr: calls.map(isMade).reduce((a, b) => test('||', a, b)),
    isInSchema: false,
  }));
  return [...called, ...rule.outputs];
}

/** What an example may expect of a rule. */
export function namesIn(rule: Rule): string[] {
  return [...new Set([...resultsIn(rule).map(({ path }) => nameOf(path)), ...rule.parser.definitions.keys(), WHEN])];
}

export function meaningIn(rule: Rule, name: string): Expr | undefined {
  const result = resultsIn(rule).find(({ path }) => nameOf(path) === name);
  if (result) return result.expr;
  if (rule.parser.definitions.has(name)) return rule.parser.fork().parse({ text: name, place: `let.${name}` });
  return name === WHEN ? rule.when : undefined;
}

/** The suite's time, where a rule reads it. A `let` may have given the node another alias. */
export function isNow({ op, type, at }: Expr): boolean {
  return op === 'literal' && type === 'time' && at?.source.text.startsWith('now', at.offset) === true;
}

/** The expression on the example's own day, so that an answer about dates is still right tomorrow. */
export function asOf({ given }: Pick<Example, 'given'>, expr: Expr, { schema }: Rulebook): Expr {
  if (typeof given.now !== 'string' || partOf(schema, 'now')) return expr;
  const value = toSeconds(given.now);
  return rewrite(expr, (node) => (isNow(node) ? { ...node, value } : undefined));
}

/** How an open question begins that names a part of the text which the rule leaves out. */
export const UNEXPRESSED = 'No field can express: ';
