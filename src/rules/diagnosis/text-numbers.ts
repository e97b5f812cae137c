import { isNear } from '../../base/decimal.js';
import { DAY_SECONDS } from '../../base/time.js';
import { arg, COMPARISONS, type Expr, isOneOf, nodesOf } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import { show } from '../language/show.js';

/** A number as a text has it, with each value that it can stand for. */
interface NumberInText {
  text: string;
  values: number[];
}

export interface NumberMismatch {
  /** The text's numbers that the rule lacks. */
  inText: string[];
  /** The rule's numbers that the text lacks, where the text has one to put in their place. */
  inRule: string[];
  /** All of them. The text may have them in words, as in "a fortnight". */
  unstated: string[];
}

const SECONDS_PER_UNIT = [1, 60, 3600, DAY_SECONDS, 7 * DAY_SECONDS];
/** Between cents, grams or percent and their units, and between the units of time. */
const FACTORS = [100, 1000, 1e6, 60, 24, 7, 12, 30, 365];

/** Dates, list markers and codes such as A320 or ISO-9001 hold digits, but no quantity. */
const NO_QUANTITY =
  /\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?|\d{1,2}([./])\d{1,2}\2\d{2,4}|^\s*\d+[.)]\s|\(\d\)|\b[A-Za-z]+[-_]?\d[\w-]*|[#§]\s?[\d.]+|https?:\S+/gm;
const CURRENCY_CODE = /\b(?:[A-Z]{3}|Rs|kr)(?=\d)/g;
const NUMBER = /\d{1,2}:\d\d|\d{1,3}(?:['’\s]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*[万千]?/g;
const PERCENT =
  /[%％٪割折]|\bp\w{1,3} ?[csz]i?ent|процент|відсот|yüzde|persen|\bpct\b|\bv\. ?H\.|パーセント|百分|المئة|المائة/i;
const MULTIPLES: Record<string, number> = { 万: 1e4, 千: 1e3 };

/** Compares the numbers in a spec's text with those in its rule. It allows for units, percentages and any locale's digits. */
export function compareNumbers(rule: Rule, text: string, assumptions: Expr[] = []): NumberMismatch {
  const nodes = nodesOf(expressionsOf(rule));
  const digits = new Set(
    nodes.flatMap(({ op, name, args }) => (op === 'call' && name === 'round' ? args.slice(1) : [])),
  );
  const constants = nodes.filter((node) => node.at && node.type !== 'time' && typeof node.value === 'number');
  const written = numbersIn(text);
  const isSame = ({ values }: NumberInText, constant: Expr): boolean =>
    values.some((value) => readingsOf(constant).some((reading) => isNear(value, reading)));
  const isConverted = ({ values }: NumberInText, { value: constant, type }: Expr): boolean =>
    type === 'number' &&
    values.some((value) =>
      conversionsOf(value, PERCENT.test(text)).some((other) => isNear(other, Math.abs(Number(constant)))),
    );

  // Only a constant that the text doesn't state as it is may be a number of the text in another unit.
  const unstated = constants.filter((one) => !digits.has(one) && !written.some((number) => isSame(number, one)));
  const elsewhere = numbersAround(nodes, assumptions);
  const unmatched = written.filter((number) => !constants.some((one) => isSame(number, one)));
  const inText = unmatched.filter(
    (number) =>
      !unstated.some((one) => isConverted(number, one)) && !number.values.some((value) => elsewhere.includes(value)),
  );
  const inRule = unstated.filter(
    (one) => ![0, 1, -1].includes(Number(one.value)) && !unmatched.some((number) => isConverted(number, one)),
  );

  // "24 hours ... 48 hours" edited to "48 hours ... 48 hours" leaves no new number in the text, but one too many.
  const limits = nodes.flatMap(({ op, args }) => (isOneOf(COMPARISONS, op) ? args : []));
  const isRepeated = (number: NumberInText): boolean =>
    written.filter((other) => other.text === number.text).length >
    constants.filter((one) => isSame(number, one)).length;
  const hasLostLimit = inRule.some((one) => limits.includes(one)) && written.some(isRepeated);
  const lacking = [...new Set(inRule.map(shown))];
  return {
    inText: [...new Set(inText.map((number) => number.text))],
    inRule: inText.length > 0 || hasLostLimit ? lacking : [],
    unstated: lacking,
  };
}

/** For a rule that nobody has reviewed, since a model may make up a limit or a fee. */
export function madeUpNumbers({ unstated }: NumberMismatch): string[] {
  return unstated.length > 0
    ? [`The text has no figure for ${unstated.join(', ')}. Is the rule right to use that?`]
    : [];
}

function shown(constant: Expr): string {
  return constant.type === 'duration' ? show(constant) : String(constant.value);
}

function numbersIn(text: string): NumberInText[] {
  const plain = text
    .normalize('NFKC')
    .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replace(CURRENCY_CODE, ' ')
    .replace(NO_QUANTITY, ' ');
  return (plain.match(NUMBER) ?? []).map((number) => ({ text: number, values: valuesOf(number) }));
}

/** Unicode keeps each script's digits in a run from 0 to 9. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** `1.500` is one and a half in one country, and fifteen hundred in the next. */
function valuesOf(number: string): number[] {
  const [hours = 0, minutes] = number.split(':').map(Number);
  if (minutes !== undefined) return [hours, hours + minutes / 60, hours * 60 + minutes, hours * 100 + minutes];
  const digits = number.replace(/['’\s万千]/g, '');
  const readings = [digits.replaceAll(',', ''), digits.replaceAll('.', '').replace(',', '.')];
  const isGrouped = (mark: string): boolean => !new RegExp(`\\${mark}(?!\\d{2,3}\\${mark}|\\d{3}(?!\\d))`).test(digits);
  const values = readings.filter((_, index) => isGrouped(index === 0 ? ',' : '.')).map(Number);
  return values.map((value) => value * (MULTIPLES[number.at(-1) ?? ''] ?? 1));
}

function readingsOf({ value, type }: Expr): number[] {
  const size = Math.abs(Number(value));
  return type === 'duration' ? SECONDS_PER_UNIT.map((unit) => size / unit) : [size];
}

/** 15 may be 0.15, or as a discount or a surcharge, 0.85 or 1.15. 5 pm is 17. */
function conversionsOf(value: number, isPercent: boolean): number[] {
  const percentages = [1 - value / 100, 1 + value / 100, 100 - value, 100 + value];
  return [
    ...(isPercent ? percentages : []),
    ...FACTORS.flatMap((factor) => [value * factor, value / factor]),
    ...(value < 12 ? [value + 12] : []),
  ];
}

/** The numbers that a text may state although its rule has them only in dates, texts, bounds or assumptions. */
function numbersAround(nodes: Expr[], assumptions: Expr[]): number[] {
  const fields = nodes.flatMap(({ ref }) => ref?.field ?? []);
  const bounds = fields.flatMap((field) =>
    (['minimum', 'maximum', 'minItems', 'maxItems'] as const).map((name) => field.keyword(name)),
  );
  const literals = [...nodes, ...nodesOf(assumptions)].filter(({ op, alias }) => op === 'literal' && alias !== 'now');
  const assumed = new Set(nodesOf(assumptions));
  const texts = [
    ...literals.filter((one) => one.type === 'string' || one.type === 'time' || assumed.has(one)).map(show),
    ...fields.flatMap(({ name, values = [] }) => [name, ...values.map(String)]),
  ];
  const positions = nodes.flatMap((node) => (node.op === 'index' ? [Number(arg(node, 1).value) + 1] : []));
  return [0, ...positions, ...bounds.map(Number), ...(texts.join(' ').match(/\d+(\.\d+)?/g) ?? []).map(Number)];
}
