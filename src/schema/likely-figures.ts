import { toDate, toDateTime } from '../base/time.js';
import { type Occasion, plausibleMoment, regionOf } from './plausible-text.js';
import type { Shape } from './shape.js';
import { spellingsOf } from './time-spelling.js';

// Digits drawn for a pattern make a date such as 1541-21-10, or a price such as 042.67. Their shape shows what was meant.

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const AMOUNT = /^-?\d+(?:\.\d+)?$/;
const DESCRIBED_LAYOUT = /\b(?:(?:DD|MM)([./-])(?:DD|MM)\1YYYY|YYYY([./])MM\2DD|YYYYMMDD)\b(?![T ]HH)/i;
const LAYOUTS = [
  'DD/MM/YYYY',
  'DD.MM.YYYY',
  'DD-MM-YYYY',
  'YYYY/MM/DD',
  'YYYY-MM',
  'MM/YYYY',
  'MM/YY',
  'hh:mm',
  'hh:mm:ss',
];

/** Likely dates, times or amounts, if one of the `drawn` texts has the shape of any. */
export function* likelyFigures(drawn: string[], shape: Shape, occasion: Occasion): Generator<string> {
  const [text = ''] = drawn;
  const pattern = shape.all('pattern').join();
  if (drawn.some((one) => ISO_DATE.test(one))) {
    const seconds = plausibleMoment(occasion);
    // A pattern may take only whole hours.
    for (const time of [seconds, Math.floor(seconds / 3600) * 3600])
      yield* [...spellingsOf(time, pattern), toDate(time)];
  }
  const layout = LAYOUTS.find((one) => one.replace(/\w/g, '0') === text.replace(/\d/g, '0'));
  if (layout) {
    const own = regionOf(occasion.locale) === 'US' ? layout.replace('DD/MM', 'MM/DD') : layout;
    yield inLayout(own, plausibleMoment(occasion));
  }
  if (AMOUNT.test(text) && /\\\.|\[\.,?\]/.test(pattern)) yield (occasion.random.integer(500, 25_000) / 100).toFixed(2);
}

/** A likely date, if the description says how to write it: "as DD/MM/YYYY". */
export function inDescribedLayout(description: string | undefined, occasion: Occasion): string[] {
  const [layout] = DESCRIBED_LAYOUT.exec(description ?? '') ?? [];
  return layout === undefined ? [] : [inLayout(layout.toUpperCase(), plausibleMoment(occasion))];
}

function inLayout(layout: string, seconds: number): string {
  const [YYYY = '', MM, DD, hh, mm, ss] = toDateTime(seconds).split(/\D/);
  const parts: Record<string, string | undefined> = { YYYY, YY: YYYY.slice(2), MM, DD, hh, mm, ss };
  return layout.replace(/YYYY|YY|MM|DD|hh|mm|ss/g, (part) => parts[part] ?? '');
}
