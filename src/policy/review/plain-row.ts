import { getOwn, isObject, type Json, type JsonObject, type Path, setOwn } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { isVoid } from '../../rules/language/deeds.js';
import { Evaluator, NO_VALUE } from '../../rules/language/evaluate.js';
import { type Example, isNow, partOf, WHEN } from '../../rules/language/example.js';
import { arg, type Expr, nodesOf, pathsReadBy } from '../../rules/language/expression.js';
import { expressionsOf, type Output, type Rule } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import { nameOf, type Scene } from '../../schema/scene.js';
import { Reasons } from './reasons.js';
import { isBlank, pathInWords, plainValue } from './value-words.js';

/** One result on one case. */
export interface RowAnswer {
  /** As an example's `expect` has it. */
  name: string;
  label: string;
  /** Absent where it does not count, as for an argument of a call that is not made. */
  value?: Json;
}

/** One case, for a reader who knows the policy and no CEL. */
export interface PlainRow extends Pick<Example, 'given'> {
  /** The fields that the rule looks for and the case lacks. */
  absent: string[];
  answers: RowAnswer[];
  reasons: string[];
}

/** The row of a scene: only the facts that the rule reads, its answers, and the conditions that decide them. */
export function plainRow(rulebook: Rulebook, rule: Rule, scene: Scene): PlainRow {
  const evaluator = new Evaluator(scene);
  const reasons = new Reasons(rule, evaluator);
  if (evaluator.valueOf(rule.when) !== true) {
    return {
      ...factsRead(rulebook, scene, [rule.when]),
      answers: [{ name: WHEN, label: 'this part of the policy applies', value: false }],
      reasons: reasons.conditions([rule.when]),
    };
  }
  const results = rule.outputs.map((output) => {
    const { path, expr } = output;
    const value = evaluator.valueOf(expr);
    const isIdle = expr.op === '?:' && isVoid(arg(expr, 2)) && evaluator.valueOf(arg(expr, 0)) === false;
    const answer: RowAnswer = { name: nameOf(path), label: labelOf(output, rule) };
    if (value !== NO_VALUE && !isIdle) answer.value = rulebook.asJson(value, output);
    return { answer, expr };
  });
  const counted = results.filter(({ answer }) => answer.value !== undefined);
  const formulas = groupBy(counted, ({ expr }) => reasons.formula(expr));
  return {
    ...factsRead(rulebook, scene, expressionsOf(rule)),
    answers: results.map(({ answer }) => answer),
    reasons: [
      ...reasons.conditions(results.map(({ expr }) => expr)),
      ...[...formulas].flatMap(([formula, [first]]) => (formula ? [`${first?.answer.label} = ${formula}`] : [])),
    ],
  };
}

function labelOf({ path: [part, ...keys], expr }: Output, { deeds }: Rule): string {
  const [name, argument] = keys.map(String) as [string, string?];
  if (part === 'state') return `${pathInWords(name.split('.'))} afterwards`;
  if (part === 'says') {
    const says = deeds?.says ?? [];
    return `tells the customer${says.length > 1 ? ` (${says.findIndex((one) => one.name === name) + 1})` : ''}`;
  }
  if (part !== 'calls') return pathInWords(keys);
  if (argument !== undefined) return `${pathInWords(argument.split('.'))} for ${name}`;
  const isOptional = deeds?.calls.find((entry) => entry.name === name)?.isOptional;
  if (expr.type === 'number') return `calls of ${name}${isOptional ? ' that it may make' : ''}`;
  return `${isOptional ? 'may call' : 'calls'} ${name}`;
}

function factsRead({ schema, now }: Rulebook, scene: Scene, exprs: Expr[]): Pick<PlainRow, 'given' | 'absent'> {
  const facts = factsAt(scene, pathsReadBy(exprs));
  if (nodesOf(exprs).some(isNow) && !partOf(schema, 'now')) facts.given.now = now;
  return facts;
}

/** The scene's values at some scene paths, in which the index 0 stands for every item of a list. */
export function factsAt(scene: Scene, paths: Path[]): Pick<PlainRow, 'given' | 'absent'> {
  const absent: string[] = [];
  const pick = (value: Json, wanted: Path[], at: Path): Json => {
    const inner = wanted.filter((path) => path.length > 0);
    if (Array.isArray(value)) {
      const ofItems = inner.map((path) => path.slice(1));
      return value.map((item, index) => pick(item, ofItems, [...at, index]));
    }
    if (!isObject(value)) return value;
    const picked: JsonObject = {};
    for (const [key, own] of groupBy(inner, ([first]) => String(first))) {
      const member = getOwn(value, key);
      const rest = own.map((path) => path.slice(1));
      if (member === undefined) absent.push(pathInWords([...at, key].slice(1)));
      else setOwn(picked, key, pick(member, rest, [...at, key]));
    }
    return picked;
  };
  const { payload, facts } = pick(scene as JsonObject, paths, []) as Partial<Scene>;
  return { given: { ...(isObject(payload) && payload), ...(isObject(facts) && facts) }, absent };
}

/** A line for each fact, and for each record in a list. */
export function factLines({ given, absent }: Pick<PlainRow, 'given' | 'absent'>): string[] {
  const linesOf = (value: Json, path: Path): string[] => {
    if (isObject(value) && !isBlank(value)) {
      return Object.entries(value).flatMap(([key, inner]) => linesOf(inner, [...path, key]));
    }
    const isOfRecords = Array.isArray(value) && value.some((item) => isObject(item) && !isBlank(item));
    if (isOfRecords) return value.map((item, index) => `${pathInWords([...path, index])}: ${plainValue(item)}`);
    return path.length > 0 ? [`${pathInWords(path)}: ${plainValue(value)}`] : [];
  };
  return [...linesOf(given, []), ...absent.map((name) => `${name}: not given`)];
}

export function answerLines({ answers }: Pick<PlainRow, 'answers'>): string[] {
  return answers.flatMap(({ label, value }) => (value === undefined ? [] : [`${label}: ${plainValue(value)}`]));
}
