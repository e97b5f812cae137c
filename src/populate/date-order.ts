import type { Question } from '../base/form.js';
import { type Json, jsonEqual, leavesOf, type Path } from '../base/json.js';
import type { Random } from '../base/random.js';
import { type Sketch, sketchAt } from '../base/sketch.js';
import { DAY_SECONDS, toDate, toDateTime, toSeconds } from '../base/time.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { pathsReadBy } from '../rules/language/expression.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { nameOf, type Scene, type SceneField, type SceneSchema } from '../schema/scene.js';
import type { DateOrder, PopulateContext } from './brief.js';
import { isMoment } from './compare-reading.js';
import { agentLine, lines } from './prompts.js';

/** The scene path of a date, with 0 for every item of a list. The empty path is the current time. */
type DatePath = Path;
const NOW: DatePath = [];

/** Pairs grow with the square of this. */
const MAX_DATES = 7;
const EITHER = 'it varies';

/** The dates that no `assume` line reads and no record supplies. A lone date has nothing to be out of order with. */
export function unorderedDates({ schema, assumptions, tables }: Rulebook): SceneField[] {
  const settled = [...pathsReadBy(assumptions), ...tables.flatMap(({ paths }) => paths)];
  const dates = datesOf(schema);
  return dates.length < 2 ? [] : dates.filter(({ path }) => !settled.some((other) => jsonEqual(other, path)));
}

function datesOf(schema: SceneSchema): SceneField[] {
  return schema.fields.filter(
    ({ path, field }) =>
      ['date', 'date-time'].includes(field.keyword('format') ?? '') &&
      field.name !== 'now' &&
      path.filter((key) => typeof key === 'number').length <= 1 &&
      !field.is('ground-truth') &&
      !schema.isPlumbing(path),
  );
}

const labelOf = (path: DatePath): string => (path === NOW ? 'today' : nameOf(path).replace('[0]', '[]'));

/** For a job with no model. */
export function dateWarnings(rulebook: Rulebook): string[] {
  const names = unorderedDates(rulebook).map(({ path }) => labelOf(path));
  if (names.length === 0) return [];
  const shown = names.length > MAX_DATES ? [...names.slice(0, MAX_DATES), '...'] : names;
  const fix =
    'Add lines such as "start <= end" and "start <= now" under "assume", or name a model to have them proposed';
  return [`No "assume" line orders ${shown.join(', ')}, so a case may have dates that cannot be. ${fix}.`];
}

/** Asks which of each two dates comes first. The model picks from listed answers, and writes no CEL. */
export async function proposeDateOrder(model: Model, context: PopulateContext): Promise<DateOrder> {
  const open = unorderedDates(context.rulebook).slice(0, MAX_DATES);
  if (open.length === 0) return [];
  const dates = [...new Set([...open, ...datesOf(context.schema)])].slice(0, MAX_DATES);
  const paths = [...dates.map(({ path }) => path), NOW];
  const pairs = open
    .flatMap(({ path }, index) => paths.slice(index + 1).map((other) => [path, other] as const))
    .filter((pair) => listsOf(pair).length <= 1)
    // Today's place is the surest, so those answers come first and win where others disagree.
    .sort((a, b) => Number(b[1] === NOW) - Number(a[1] === NOW));
  const before = (a: DatePath, b: DatePath): string => `${labelOf(a)} before ${labelOf(b)}`;
  const form = pairs.map(
    ([a, b], index): Question => ({
      key: `pair_${index + 1}`,
      answer: { kind: 'choice', values: [before(a, b), before(b, a), EITHER] },
    }),
  );
  const replies = await askInParts(model, {
    instructions: lines(
      'An AI agent gets these dates with each request. For each pair, pick the order that holds in every real request.',
      agentLine(context),
    ),
    prompt: lines(
      ...dates.map(({ path, field }) => `- ${labelOf(path)}: ${field.description?.slice(0, 160) ?? 'a date'}`),
    ),
    form,
    seed: context.seed,
    signal: context.signal,
  });
  const order: DateOrder = [];
  for (const [index, [a, b]] of pairs.entries()) {
    const reply = replies[`pair_${index + 1}`];
    const [earlier, later] = reply === before(a, b) ? [a, b] : [b, a];
    if (reply !== EITHER && !laterThan(later, order).includes(earlier)) order.push([earlier, later]);
  }
  return order;
}

/** All the dates that the order puts after one. */
function laterThan(date: DatePath, order: DateOrder): DatePath[] {
  const found = new Set([date]);
  for (const one of found) for (const [earlier, later] of order) if (earlier === one) found.add(later);
  return [...found].slice(1);
}

const listOf = (path: Path): Path =>
  path.slice(
    0,
    Math.max(
      0,
      path.findIndex((key) => typeof key === 'number'),
    ),
  );

function listsOf(paths: readonly Path[]): string[] {
  return [...new Set(paths.map((path) => nameOf(listOf(path))))].filter(Boolean);
}

/** The order as lines for `assume`. One that follows from the others is left out, unless it goes by an optional date. */
export function assumeLines(order: DateOrder, schema: SceneSchema): string[] {
  const optionalParts = (path: Path): Path[] =>
    path.map((_, depth) => path.slice(0, depth + 1)).filter((part) => !schema.fieldAt(part).isRequired);
  const isNullable = (path: Path): boolean => path !== NOW && schema.fieldAt(path).types.includes('null');
  const isAlwaysThere = (path: Path): boolean =>
    optionalParts(path).length === 0 && !isNullable(path) && listOf(path).length === 0;
  const follows = ([earlier, later]: DateOrder[number]): boolean =>
    laterThan(earlier, order).some((middle) => isAlwaysThere(middle) && laterThan(middle, order).includes(later));
  const inCel = (path: Path): string => (path === NOW ? 'now' : nameOf(path).replace(/^.*\[0\]/, 'item'));
  const unless = (parts: Path[]): string[] => parts.map((part) => `!has(${inCel(part)})`);

  return order
    .filter((pair) => !follows(pair))
    .map((pair) => {
      const [list] = listsOf(pair);
      const parts = pair.flatMap(optionalParts);
      const test = [
        ...unless(parts.filter((part) => listOf(part).length > 0)),
        ...pair.filter(isNullable).map((path) => `${inCel(path)} == null`),
        pair.map(inCel).join(' <= '),
      ];
      const outer = unless(parts.filter((part) => listOf(part).length === 0));
      const whole = list === undefined ? test : [`${list}.all(item, ${[...new Set(test)].join(' || ')})`];
      return [...new Set([...outer, ...whole])].join(' || ');
    });
}

interface Moment {
  date: DatePath;
  path: Path;
  seconds: number;
  isFixed: boolean;
  isDay: boolean;
}

/** New values for the scene's dates that break the order. One that is `fixed`, as by the solver, is never moved. */
export function orderedDates(
  order: DateOrder,
  { scene, fixed }: { scene: Scene; fixed: Sketch },
  now: string,
  random: Random,
): [Path, Json][] {
  const dates = [...new Set(order.flat(1))].sort((a, b) => laterThan(b, order).length - laterThan(a, order).length);
  const leaves = leavesOf(scene);
  const moments = dates.flatMap((date): Moment[] => {
    if (date === NOW) return [{ date, path: date, seconds: toSeconds(now), isFixed: true, isDay: false }];
    return leaves.flatMap(([path, value]) => {
      const isOwn = path.length === date.length && path.every((key, at) => key === date[at] || date[at] === 0);
      if (!isOwn || !isMoment(value)) return [];
      const isFixed = sketchAt(fixed, path) !== undefined;
      return [{ date, path, seconds: toSeconds(value), isFixed, isDay: value.length === 10 }];
    });
  });
  const itemOf = ({ path }: Moment): string | number | undefined => path.find((key) => typeof key === 'number');
  const precedes = (a: Moment, b: Moment): boolean =>
    laterThan(a.date, order).includes(b.date) && (itemOf(a) ?? itemOf(b)) === (itemOf(b) ?? itemOf(a));

  const moved: [Path, Json][] = [];
  for (const moment of moments.filter(({ isFixed }) => !isFixed)) {
    const earliest = Math.max(...moments.filter((one) => precedes(one, moment)).map(({ seconds }) => seconds));
    const latest = Math.min(
      ...moments.filter((one) => one.isFixed && precedes(moment, one)).map(({ seconds }) => seconds),
    );
    if (moment.seconds >= earliest && moment.seconds <= latest) continue;
    const span = random.integer(2, 30) * DAY_SECONDS;
    const gap = Math.min(span, Math.floor((latest - earliest) / 120) * 60);
    const seconds = moment.seconds < earliest ? earliest + gap : latest - gap;
    if (gap < 0) continue;
    const text = moment.isDay ? toDate(seconds) : toDateTime(seconds);
    moment.seconds = toSeconds(text);
    moved.push([moment.path, text]);
  }
  return moved;
}
