import { isObject, type Json, leavesOf, type Path } from '../base/json.js';
import { wordsOf } from '../base/words.js';
import { isIdName } from '../schema/plausible-text.js';
import { ibanIn, standInIban } from './iban.js';

export type Masked = 'e-mail address' | 'phone number' | 'card number' | 'IBAN';

// Scripts that are written without spaces are left out, or an address would take the sentence with it.
const LETTER = '\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\d';
const EMAIL = new RegExp(
  `[${LETTER}_][${LETTER}._%+'-]{0,63}(?:@|%40|＠)[${LETTER}-]{1,63}(?:\\.[${LETTER}-]{1,63}){1,8}`,
  'gu',
);

/** These have many digits, and are nobody's number. */
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const DATE = /(?:\d{4}[-/][01]\d[-/][0-3]\d|[0-3]?\d[./-][0-3]?\d[./-](?:19|20)\d\d)(?![.-]?\d)/;
const TIME = /\d\d?:\d\d(?::\d\d(?:\.\d+)?)?/;
const GAP = /(?:[\p{Zs}\p{Pd}/()（）]{1,3}|\.)/u;
const DIGITS = `[+＋]?[(（]?\\p{Nd}+(?:${GAP.source}(?!${DATE.source}|${TIME.source})\\p{Nd}+)*`;
const NUMBER = new RegExp(`${UUID.source}|${DATE.source}|${TIME.source}|(${DIGITS})`, 'gu');

const PHONE_DIGITS = 7;
const CARD_DIGITS = { min: 13, max: 19 };
/** A word of a field's name, or the label before a number, in the languages that messages are most often written in. */
const CONTACT_WORD =
  /^(phone|tel|tlf|tel[eé](f|ph)on\p{L}*|m[oó](bi|vi|ve)l(e|nummer)?|cell|cell?ular?e?|telem[oó]vel|handy\p{L}*|rufnummer|portable|fax|msisdn|whatsapp|sms|card|karte|carte|carta|tarjeta|cart[aã]o|pan)$/u;
/** As much of the text on each side of a number is looked at. */
const NEAR = 12;

/**
 * Puts stand-ins of the same form in place of e-mail addresses, phone numbers and card numbers. One value always gets
 * the same stand-in, so that a rule which compares two fields gives the same answer.
 */
export class Masker {
  readonly found = new Map<Masked, Map<string, number>>();
  /** The digits of the ids and amounts among a conversation's values. */
  private readonly kept: Set<string>;

  constructor(values: Json) {
    const leaves = leavesOf(values);
    const endOf = (value: Json): string => digitsOf(String(value)).slice(-PHONE_DIGITS);
    // Over SMS, the customer's id is their phone number.
    const contacts = new Set(leaves.filter(([path]) => isContact(path)).map(([, value]) => endOf(value)));
    const isKept = ([path, value]: [Path, Json]): boolean =>
      !contacts.has(endOf(value)) && (typeof value === 'number' || (isIdName(path) && !String(value).startsWith('+')));
    this.kept = new Set(leaves.filter(isKept).map(([, value]) => digitsOf(String(value))));
  }

  mask<Value>(value: Value): Value {
    return this.visit(value as Json) as Value;
  }

  private visit(value: Json): Json {
    if (typeof value === 'string') return this.maskText(value);
    if (Number.isSafeInteger(value)) return Number(this.maskText(String(value)));
    if (Array.isArray(value)) return value.map((item) => this.visit(item));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [this.maskText(key), this.visit(member)]));
  }

  private maskText(text: string): string {
    let [masked, rest] = ['', text];
    for (let found = ibanIn(rest); found; found = ibanIn(rest)) {
      const standIn = standInIban(found.text, this.indexOf('IBAN', found.text.replace(/\s/g, '').toUpperCase()));
      masked += this.maskContacts(rest.slice(0, found.index)) + standIn;
      rest = rest.slice(found.index + found.text.length);
    }
    return masked + this.maskContacts(rest);
  }

  private maskContacts(text: string): string {
    const rest = text.replace(
      EMAIL,
      (address) => `person${this.indexOf('e-mail address', address.toLowerCase())}@example.com`,
    );
    return rest.replace(NUMBER, (whole: string, run: string | undefined, offset: number) => {
      const end = offset + whole.length;
      const [before, after] = [rest.slice(Math.max(0, offset - NEAR), offset), rest.slice(end, end + NEAR)];
      const digits = run === undefined ? undefined : this.standInFor(run, before, after);
      const left = [...(digits ?? '')];
      return digits === undefined ? whole : whole.replace(/\p{Nd}/gu, () => left.shift() ?? '0');
    });
  }

  /** As many digits as the number has. Undefined for an id, an amount, or a number that is too short. */
  private standInFor(run: string, before: string, after: string): string | undefined {
    const digits = digitsOf(run);
    const { length } = digits;
    const isCard =
      length >= CARD_DIGITS.min && length <= CARD_DIGITS.max && checkDigitOf(digits.slice(0, -1)) === digits.at(-1);
    const isLabelled = CONTACT_WORD.test(wordsOf(before).at(-1) ?? '');
    const isInId = /([A-Za-z_]|[A-Z]-)$/.test(before) && !/^[+＋(]/.test(run) && !isLabelled;
    const stays = length < PHONE_DIGITS || isInId || isAmount(run, before, after) || this.kept.has(digits);
    if (stays && !isCard) return undefined;
    if (!/^[+＋]/.test(run) && (isCard || length > 14)) {
      const start = `4${String(this.indexOf('card number', digits)).padStart(length - 2, '0')}`;
      return start + checkDigitOf(start);
    }
    // With or without its country code, it is the same number. Those that end in 555-01XX are set aside for fiction.
    const end = `555${String(100 + this.indexOf('phone number', digits.slice(-PHONE_DIGITS))).padStart(4, '0')}`;
    return (
      digits
        .slice(0, /^[+＋]/.test(run) ? 2 : 1)
        .padEnd(length, '5')
        .slice(0, length - end.length) + end
    ).slice(-length);
  }

  private indexOf(kind: Masked, value: string): number {
    const known = this.found.get(kind) ?? new Map<string, number>();
    this.found.set(kind, known.set(value, known.get(value) ?? known.size + 1));
    return known.get(value) as number;
  }
}

function isContact(path: Path): boolean {
  return wordsOf(path.join(' ')).some((word) => CONTACT_WORD.test(word));
}

/** A currency sign with a figure on its far side belongs to that figure. */
function isAmount(run: string, before: string, after: string): boolean {
  const hasSign = /(?<!\d ?)\p{Sc}\p{Zs}?$/u.test(before) || /^\p{Zs}?\p{Sc}(?! ?\d)/u.test(after);
  return (hasSign && !/^[0(（]/.test(run)) || /^\d{1,9}\.\d{1,2}$/.test(run);
}

/** In ASCII. Unicode has each script's digits in a row of ten. */
function digitsOf(text: string): string {
  const numberOf = (digit: string): number => {
    const code = digit.codePointAt(0) as number;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return (code - zero) % 10;
  };
  return (text.match(/\p{Nd}/gu) ?? []).map(numberOf).join('');
}

/** Luhn's. */
function checkDigitOf(digits: string): string {
  const doubled = (digit: number): number => (digit > 4 ? digit * 2 - 9 : digit * 2);
  const sum = [...digits]
    .reverse()
    .reduce((total, one, index) => total + (index % 2 ? Number(one) : doubled(Number(one))), 0);
  return String((10 - (sum % 10)) % 10);
}
