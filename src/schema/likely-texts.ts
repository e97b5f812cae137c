import { toDate, toDateTime } from '../base/time.js';
import { withoutAccents } from '../base/words.js';
import { type Occasion, plausibleMoment, plausibleText, regionOf } from './plausible-text.js';
import { spellingsOf } from './time-spelling.js';

// Characters drawn for a pattern make a date such as 1541-21-10, or a price such as 042.67. Their shape shows what was meant.

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const DESCRIBED_LAYOUT = /\b(?:(?:DD|MM)([./-])(?:DD|MM)\1YYYY|YYYY([./])MM\2DD|YYYYMMDD)\b(?![T ]HH)/i;
const LAYOUTS: [shape: RegExp, layout: string][] = [
  [/^\d\d?([./-])\d\d?\1\d{4}$/, 'DD$1MM$1YYYY'],
  [/^\d\d?\/\d\d?\/\d\d$/, 'DD/MM/YY'],
  [/^\d{4}([./])\d\d\1\d\d$/, 'YYYY$1MM$1DD'],
  [/^\d{4}-\d\d$/, 'YYYY-MM'],
  [/^\d\d\/\d{4}$/, 'MM/YYYY'],
  [/^\d\d\/\d\d$/, 'MM/YY'],
  [/^\d\d?:\d\d$/, 'hh:mm'],
  [/^\d\d?:\d\d:\d\d$/, 'hh:mm:ss'],
  [/^\d\d?:\d\d( ?[AP]M)$/i, 'ii:mm$1'],
];
/** An address that is drawn at random might reach somebody. */
const FORMATS: [shape: RegExp, format: string][] = [
  [/^https?:\/\//, 'url'],
  [/^[^@]+@[^@]+$/, 'email'],
  [/^\d{1,3}(?:\.\d{1,3}){3}$/, 'ipv4'],
];
const AMOUNT = /^(-?\p{Sc}? ?)\d+(?:([.,])\d+)?( ?\p{Sc})?$/u;

/** The text that a field's name suggests, as a pattern may want it: "usd", "en_US", "MUNOZ", "19770721". */
export function respellings(usual: string): string[] {
  const plain = withoutAccents(usual);
  return [plain, plain.toLowerCase(), plain.toUpperCase(), usual.replace('-', '_'), usual.replaceAll('-', '')];
}

/** Likely dates, times, addresses or amounts, if the text that was `drawn` for the pattern has the shape of any. */
export function* likelyTexts(drawn: string, usual: string, pattern: string, occasion: Occasion): Generator<string> {
  if (ISO_DATE.test(drawn) || ISO_DATE.test(usual)) {
    const seconds = plausibleMoment(occasion);
    // A pattern may take only whole hours.
    const times = [seconds, Math.floor(seconds / 3600) * 3600];
    yield* [...times.flatMap((time) => [...spellingsOf(time, pattern)]), toDate(seconds)];
  }
  for (const [shape, layout] of LAYOUTS.filter(([shape]) => shape.test(drawn))) {
    const own = drawn.replace(shape, layout);
    yield inLayout(regionOf(occasion.locale) === 'US' ? own.replace('DD/MM', 'MM/DD') : own, occasion);
  }
  for (const [, format] of FORMATS.filter(([shape]) => shape.test(drawn))) yield plausibleText(occasion, format);

  const [amount, before, mark = pattern.includes('\\.') ? '.' : undefined, after = ''] = AMOUNT.exec(drawn) ?? [];
  if (amount && mark) yield before + (occasion.random.integer(500, 25_000) / 100).toFixed(2).replace('.', mark) + after;
}

/** A likely date, if the description says how to write it: "as DD/MM/YYYY". */
export function inDescribedLayout(description: string | undefined, occasion: Occasion): string[] {
  const [layout] = DESCRIBED_LAYOUT.exec(description ?? '') ?? [];
  return layout === undefined ? [] : [inLayout(layout.toUpperCase(), occasion)];
}

/** `ii` is the hour on a twelve-hour clock. */
function inLayout(layout: string, occasion: Occasion): string {
  const [YYYY = '', MM, DD, hh, mm, ss] = toDateTime(plausibleMoment(occasion)).split(/\D/);
  const ii = String(Number(hh) % 12 || 12).padStart(2, '0');
  const parts: Record<string, string | undefined> = { YYYY, YY: YYYY.slice(2), MM, DD, hh, ii, mm, ss };
  return layout.replace(/YYYY|YY|MM|DD|hh|ii|mm|ss/g, (part) => parts[part] ?? '');
}
