import { getAt, isObject, type Json, type JsonObject, type Path, startsWithPath } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { ABSENT, withValue } from '../../base/sketch.js';
import { DAY_SECONDS, toSeconds } from '../../base/time.js';
import { capitalize, humanize, plural } from '../../base/words.js';
import type { Claim } from '../../rules/language/claim.js';
import { NO_VALUE } from '../../rules/language/evaluate.js';
import { isNow, type OpenQuestion, partOf, WHEN } from '../../rules/language/example.js';
import { type Expr, nodesOf, placeKey } from '../../rules/language/expression.js';
import type { Output } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import type { Assignment } from '../../rules/solver/assignment.js';
import { constantOf, fixing, valueIn } from '../../rules/solver/fixing.js';
import type { Solver } from '../../rules/solver/solver.js';
import type { Variable } from '../../rules/solver/variables.js';
import { nameOf } from '../../schema/scene.js';

// Code words a question, so that it says exactly what its answer will be saved as.

export interface Dispute {
  /** The expressions whose values the answers rest on. */
  asked: Expr[];
  /** The results that the answers name. */
  results: Output[];
  answers: JsonObject[];
}

/** "Requester type: gift recipient; days since delivery: 30. Return allowed: yes or no?" */
export async function questionAt(solver: Solver, assignment: Assignment, dispute: Dispute): Promise<OpenQuestion> {
  const { rulebook } = solver.space;
  const facts = await factsThatMatter(solver, assignment, dispute.asked);
  const given = givenOf(rulebook, assignment, facts);
  const isDated = nodesOf(dispute.asked).some(isNow) && !partOf(rulebook.schema, 'now');
  const absent = facts.filter(
    (fact) => assignment.get(fact) === ABSENT && fact.path.every((key) => typeof key === 'string'),
  );
  const stated = [
    ...factsInWords(given, isDated ? rulebook.now : undefined),
    ...absent.map(({ path }) => `${labelOf(path.slice(1))}: not given`),
  ];
  const situation = stated.length > 0 ? capitalize(stated.join('; ')) : 'In every case';
  return {
    question: `${situation}. ${askingFor(dispute)}`,
    given: isDated ? { ...given, now: rulebook.now } : given,
    answers: dispute.answers,
  };
}

/** Leaves out each field that could have any value, with no change to what is asked. */
async function factsThatMatter(solver: Solver, assignment: Assignment, asked: Expr[]): Promise<Variable[]> {
  const changes = asked.flatMap((expr): Claim[] => {
    const value = assignment.evaluator.valueOf(expr);
    return value === NO_VALUE ? [] : [{ differ: [expr, constantOf(value)] }, { fails: expr }];
  });
  let facts = assignment.live.filter(
    ({ kind, mayBeAbsent, mayBeNull }) => kind !== 'object' || mayBeAbsent || mayBeNull,
  );
  const inAnyItem = (path: Path): Path => JSON.parse(placeKey(path)) as Path;
  for (const { path, kind } of [...facts]) {
    // An item of a list can't be left out alone.
    if (typeof path.at(-1) === 'number' && kind !== 'object') continue;
    const rest = facts.filter((other) => !startsWithPath(inAnyItem(other.path), inAnyItem(path)));
    if (rest.length === facts.length) continue;
    const held = rest.flatMap((other) => fixing(solver.space.rulebook, other, valueIn(assignment, other)));
    if ((await solver.find({ all: [...held, { any: changes }] })).status === 'unsatisfiable') facts = rest;
  }
  return facts;
}

/** The facts as an example has them. */
export function givenOf({ schema, now }: Rulebook, assignment: Assignment, facts: Variable[]): JsonObject {
  // A field of which only the presence or the length is read needs a value too.
  const scene = schema.fill({ random: new Random('question'), now, locale: 'en', fixed: assignment.sketch });
  const outline = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(outline);
    return isObject(value) ? {} : value;
  };
  return facts.reduce<Json>((given, { path }) => {
    const value = getAt(scene, path);
    return value === undefined ? given : withValue(given, path.slice(1), outline(value));
  }, {}) as JsonObject;
}

function labelOf(path: Path): string {
  return path.map((key) => humanize(String(key))).join(' ');
}

/** With `now`, a date also says how far off it is. */
export function factsInWords(given: JsonObject, now?: string, outer: Path = []): string[] {
  return Object.entries(given).flatMap(([key, value]) =>
    isObject(value) && Object.keys(value).length > 0
      ? factsInWords(value, now, [...outer, key])
      : [`${labelOf([...outer, key])}: ${valueInWords(value, now)}`],
  );
}

export function valueInWords(value: Json, now?: string): string {
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string')
    return Number.isNaN(toSeconds(value)) ? humanize(value) || '""' : timeInWords(value, now);
  if (!Array.isArray(value))
    return Object.keys(value).length > 0 ? `(${factsInWords(value, now).join(', ')})` : 'given';
  if (value.every((item) => isObject(item) && Object.keys(item).length === 0)) return plural(value.length, 'item');
  return value.map((item) => valueInWords(item, now)).join(', ');
}

function timeInWords(time: string, now?: string): string {
  if (now === undefined) return time;
  const isDay = !time.includes(':');
  const seconds = toSeconds(time) - toSeconds(isDay ? now.slice(0, 10) : now);
  if (seconds === 0) return `${time} (${isDay ? 'today' : 'now'})`;
  const distance = durationInWords(Math.abs(seconds));
  return `${time} (${seconds < 0 ? `${distance} ago` : `in ${distance}`})`;
}

function durationInWords(seconds: number): string {
  const parts = {
    day: Math.floor(seconds / DAY_SECONDS),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
  return Object.entries(parts)
    .flatMap(([unit, count]) => (count > 0 ? plural(count, unit) : []))
    .join(' ');
}

function askingFor({ results, answers }: Dispute): string {
  if (results.length === 0) return 'Is this a request that the policy is about?';
  const subjects = new Map(results.map(({ path }) => [nameOf(path), subjectOf(path)]));
  const choices = answers.map(answerInWords);
  return `${capitalize([...subjects.values()].join(' and '))}: ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}?`;
}

function subjectOf([part, ...keys]: Path): string {
  if (part !== 'calls') return labelOf(keys);
  const [tool, ...argument] = keys;
  return argument.length > 0 ? `${labelOf(argument)} in the call to ${tool}` : `the agent calls ${tool}`;
}

/** One of a question's `answers`, as a person would give it. */
export function answerInWords(answer: JsonObject): string {
  if (typeof answer[WHEN] === 'boolean')
    return answer[WHEN] ? 'the policy is about this' : 'the policy is not about this';
  return Object.values(answer)
    .map((value) => valueInWords(value))
    .join(' and ');
}
