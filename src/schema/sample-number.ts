import { roundDecimal, timesStep } from '../base/decimal.js';
import { Conflict, listKeywords } from './conflict.js';
import { hasMeantDigits, spellingsOfNumber } from './meant.js';
import { isIdName, nameWords, type Occasion, plausibleMoment } from './plausible-text.js';
import type { Shape } from './shape.js';

const USUAL_RANGES: [names: RegExp, low: number, high: number, step: number][] = [
  [/\bage\b/, 21, 72, 1],
  [/\b(lat|latitude)$/, -60, 70, 0.0001],
  [/\b(lng|lon|longitude)$/, -170, 170, 0.0001],
  [/\b(heart rate|pulse|bpm)\b/, 55, 110, 1],
  [/\b(hourly|daily|nightly|room) rate\b|\brate per\b/, 20, 180, 1],
  [/\b(interest|tax|vat) rate$/, 0.02, 0.2, 0.005],
  [/\bcredit score$/, 520, 820, 1],
  [/\b(cents|pence)$/, 2000, 48_000, 5],
  [/\b(ratio|rate|fraction|probability|confidence)\b/, 0.05, 0.95, 0.01],
  [/percent|\bpct\b/, 5, 60, 5],
  [
    /\b(quantity|qty|count|passengers|guests|adults|children|infants|travell?ers|people|persons|(bed|bath)?rooms|pets|bags|seats|nights|items|attempts|retries|page|rating|number of)\b/,
    1,
    4,
    1,
  ],
  [/\b(income|salary|revenue)\b/, 2500, 9000, 50],
  [/\b(debt|rent)\b/, 200, 1800, 10],
  [/\b(price|total|cost|fee|balance|amount|subtotal|budget|usd|eur|gbp)\b/, 20, 480, 0.05],
  [/\b(weekday|day of (the )?week)$/, 1, 6, 1],
  [/^((birth|start|end|exp\w*) )?day$|\bday of (the )?month$/, 1, 28, 1],
  [/^((birth|start|end|exp\w*) )?month$/, 1, 12, 1],
  [/^((start|end) )?hour$/, 7, 20, 1],
  [/^((start|end) )?minute$/, 0, 55, 5],
  [/\bdays?\b/, 2, 45, 1],
  [/\b(hours?|months?)\b/, 1, 24, 1],
  [/\b(minutes|seconds|timeout|duration)\b/, 10, 420, 5],
  [/\byears\b|\bfloor( number)?$/, 1, 12, 1],
  [/\b(temp|temperature) (c|celsius)$/, 2, 30, 0.5],
  [/\b(mileage|odometer)\b/, 8000, 140_000, 100],
  [/^(page size|per page|limit|max results)$/, 10, 50, 10],
  [/\b(km|miles|distance)\b/, 200, 6000, 10],
  [/\bport$/, 1024, 9999, 1],
  [/\bids?$/, 10_000, 999_999, 1],
];

export interface NumberRange {
  low: number;
  high: number;
  /** The coarsest step that real values have. */
  step: number;
}

/** The bounds of the shape, with exclusive ones counted as inclusive. */
function boundsOf(shape: Shape): [min: number, max: number] {
  return [
    Math.max(shape.least('minimum', -Infinity), shape.least('exclusiveMinimum', -Infinity)),
    Math.min(shape.most('maximum'), shape.most('exclusiveMaximum')),
  ];
}

function examplesOf(shape: Shape): number[] {
  return shape.examples.filter((example): example is number => typeof example === 'number' && shape.accepts(example));
}

/** For a number that is a year, or a time since 1970. */
function datedRange(name: string, occasion: Occasion): number[] | undefined {
  const [isTime, inMilliseconds] = /\b(?:timestamp|at|epoch|ts)( ms| millis)?$/.exec(name) ?? [];
  if (isTime) {
    const moment = plausibleMoment(occasion);
    return [moment, moment + 60].map((seconds) => seconds * (inMilliseconds ? 1000 : 1)).concat(1);
  }
  if (!/(?<!per )\byear( of \w+)?$/.test(name)) return undefined;
  const year = Number(occasion.now.slice(0, 4));
  const [from, to] = /birth/.test(name) ? [-70, -19] : /\bexp/.test(name) ? [1, 5] : [-8, 0];
  return [year + from, year + to, 1];
}

/** Where real values of this field lie, going by its name, its examples and its bounds. */
export function usualRange(shape: Shape, occasion: Occasion): NumberRange {
  const [min, max] = boundsOf(shape);
  const { path } = occasion;
  // In `price.min`, it is the holder that says what the number is.
  const name = nameWords(/^(min|max|from|to)$/.test(nameWords(path)) ? path.slice(0, -1) : path);
  const dated = datedRange(name, occasion);
  const [low, high, step] = (dated ?? USUAL_RANGES.find(([names]) => names.test(name))?.slice(1) ?? []) as number[];
  if (low !== undefined && high !== undefined && step !== undefined && Math.min(high, max) > Math.max(low, min)) {
    return { low: Math.max(low, min), high: Math.min(high, max), step };
  }
  const example = examplesOf(shape).find((value) => value > 0);
  if (example !== undefined) {
    return {
      low: Math.max(min, example / 2),
      high: Math.min(max, example * 2),
      step: 10 ** (Math.floor(Math.log10(example)) - 1),
    };
  }
  const span = max - min;
  if (span <= 20) return { low: min, high: max, step: span > 5 ? 0.5 : 0.01 };
  // A huge bound is a type's limit, and says nothing of real values.
  if (span < 1e6) {
    return {
      low: min + span * 0.05,
      high: min + span * (span > 1000 ? 0.4 : 0.9),
      step: 10 ** Math.max(0, Math.floor(Math.log10(span)) - 2),
    };
  }
  const start = Math.min(Math.max(min, 1), max - 100);
  return { low: start, high: start + Math.max(100, Math.abs(start)), step: 1 };
}

/** A number that fits the shape: the one nearest to `wish`, or else a plausible one. */
export function sampleNumber(shape: Shape, occasion: Occasion, wish?: number): number {
  const { random } = occasion;
  const examples = examplesOf(shape);
  if (wish === undefined && examples.length > 0 && !isIdName(occasion.path) && random.chance(0.5)) {
    return random.pick(examples);
  }
  const [min, max] = boundsOf(shape);
  const usual = usualRange(shape, occasion);
  const aim = Math.min(max, Math.max(min, wish ?? usual.low + random.next() * (usual.high - usual.low)));
  const isWhole = !shape.types.includes('number') || shape.all('format').some((format) => format.startsWith('int'));
  const own = shape.step ?? (isWhole ? 1 : undefined);
  const steps = own ? [own] : [0.01, 0.0001, 1e-9];
  if (wish === undefined && usual.step > (own ?? 0)) steps.unshift(usual.step);
  const spellings = spellingsOfNumber(shape);
  const fits = (value: number): boolean => shape.accepts(value) && hasMeantDigits(spellings, value);
  if (spellings.length > 0) {
    if (wish !== undefined && fits(wish)) return wish;
    // Fewer decimals, and then a smaller number. Where the schema hides how many may be, a whole number is safest.
    const isTold = own !== undefined || spellings.some(({ pattern }) => pattern);
    const grains = isTold ? [own ?? 0.01, 0.1, 1] : [1, 0.1, 0.01];
    const shorter = [1, 10, 100, 1e3, 1e4].flatMap((divisor) =>
      grains.map((step) => timesStep(Math.round(aim / divisor / step), step)),
    );
    const found = shorter.find(fits);
    if (found !== undefined) return found;
  }
  for (const step of steps) {
    const nearest = Math.round(roundDecimal(aim / step));
    for (let offset = 0; offset < 24; offset++) {
      const value = timesStep(nearest + (offset % 2 === 0 ? offset / 2 : -(offset + 1) / 2), step);
      if (Number.isFinite(value) && shape.accepts(value)) return value;
    }
  }
  const last = [min, max, (min + max) / 2].find((value) => Number.isFinite(value) && shape.accepts(value));
  if (last !== undefined) return last;
  const keywords = listKeywords(
    shape,
    'type',
    'minimum',
    'exclusiveMinimum',
    'maximum',
    'exclusiveMaximum',
    'multipleOf',
    'not',
    'oneOf',
  );
  throw new Conflict(shape, occasion.path, `no number meets all of ${keywords}`);
}
