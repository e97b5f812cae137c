import { withPlainDigits } from '../base/digits.js';

/** What a text means where the decimal mark is a point, and where it is a comma, in digits that `Number` reads. */
export interface NumberReadings {
  point?: string;
  comma?: string;
}

const CURRENCY = /^([+-]?)(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3} )\s*|\s*(?:\p{Sc}| [A-Z]{3})$/gu;
/** Groups are of three digits, or of two before the last, as in India. */
const WITH_POINT = /^(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i;

/** Both are absent for a text that is no number. A currency is left off. */
export function numberReadings(text: string): NumberReadings {
  // Nearly every cell is settled here.
  if (/^-?\d+$/.test(text)) return { point: text, comma: text };
  if (/^-?\d+\.\d\d?$/.test(text)) return { point: text };
  if (!/\p{Nd}/u.test(text) || /\d[-:]\d/.test(text)) return {};
  const signed = withPlainDigits(text.normalize('NFKC'))
    .replace(/[\u2212\u2013]/, '-')
    .replace(/^\((.+)\)$|^(.*\d)-$/, '-$1$2')
    .replace(CURRENCY, '$1')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
  const sign = signed.startsWith('-') ? '-' : '';
  const digits = signed.replace(/^[+-]/, '');
  return {
    point: WITH_POINT.test(digits) ? sign + digits.replaceAll(',', '') : undefined,
    comma: WITH_COMMA.test(digits) ? sign + digits.replaceAll('.', '').replace(',', '.') : undefined,
  };
}

export function isNumberText(text: string): boolean {
  const { point, comma } = numberReadings(text);
  return (point ?? comma) !== undefined;
}

/** The decimal marks that some text shows beyond doubt. */
export function decimalMarksIn(texts: Iterable<string>): Set<keyof NumberReadings> {
  const marks = new Set<keyof NumberReadings>();
  for (const text of texts) {
    const { point, comma } = /[.,٫]/.test(text) ? numberReadings(text) : ({} as NumberReadings);
    if (point !== undefined && comma === undefined) marks.add('point');
    if (comma !== undefined && point === undefined) marks.add('comma');
  }
  return marks;
}

/** A whole number that a double would round. */
export function isTooLong(digits: string): boolean {
  return /^[+-]?\d{16,}$/.test(digits) && !Number.isSafeInteger(Number(digits));
}

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));

/** Three capitals after a number that were left off like a currency, and are none, such as `HRS`. */
export function unitOf(text: string): string | undefined {
  const unit = / ([A-Z]{3})$/.exec(text)?.[1];
  return unit === undefined || CURRENCY_CODES.has(unit) ? undefined : unit;
}
