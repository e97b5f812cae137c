import type { Faker } from '@faker-js/faker';
import { getOwn, type Path } from '../core/json.js';
import { languageOf } from '../core/language.js';
import { memoized } from '../core/memo.js';
import type { Random } from '../core/random.js';
import { DAY_SECONDS, toDate, toDateTime, toSeconds } from '../core/time.js';
import { nameInWords, wordsOf } from '../core/words.js';
import { fakerFor } from './locale-data.js';

/** What is known of a value before it is made. */
export interface Occasion {
  path: Path;
  random: Random;
  now: string;
  locale: string;
}

/** The words of the nearest key, such as "order id". */
export function nameWords(path: Path): string {
  return nameInWords(path.findLast((key) => typeof key === 'string') ?? '');
}

export function isIdName(path: Path): boolean {
  return /\b(ids?|uuid|guid|sku|token|ref|reference)$|\b(order|ticket|account|invoice|booking|tracking|serial|case|policy) (number|no)$/.test(
    nameWords(path),
  );
}

type Maker = (faker: () => Faker, occasion: Occasion) => string;

const characters = (random: Random, alphabet: string, length: number): string =>
  Array.from({ length }, () => random.pick(alphabet)).join('');
const hex = (random: Random, length: number): string => characters(random, '0123456789abcdef', length);

const WORDS = 'amber harbor maple summit cedar meadow atlas willow river garden north signal orbit canvas'.split(' ');

export function plainWord(random: Random): string {
  return random.pick(WORDS);
}

export const LOOKBACK_DAYS = 45;

/** Seconds since 1970: a birth lies decades back, a deadline ahead, and anything else in the last weeks. */
export function plausibleMoment({ path, random, now }: Occasion): number {
  const name = nameWords(path);
  const ranges: [RegExp, number, number][] = [
    [/^(now|today|current (time|date))$/, 0, 0],
    [/birth|\bdob\b/, -70 * 365, -19 * 365],
    [/\b(end|until|to|due|deadline|expir\w*|return|check ?out|arriv\w*)\b/, 15, 60],
    [/\b(depart\w*|check ?in|scheduled|appointment|next|travel|pickup)\b/, 1, 14],
    [/updated|modified|delivered|last/, -7, -1],
  ];
  const [, from, to] = ranges.find(([names]) => names.test(name)) ?? [undefined, -LOOKBACK_DAYS, -8];
  return toSeconds(now) + random.integer(from * 288, to * 288) * (DAY_SECONDS / 288);
}

// Addresses stay in the ranges kept for examples, so that an agent that acts on a payload reaches nobody.
const email: Maker = (faker) => faker().internet.exampleEmail().toLowerCase();
const host: Maker = (_, { random }) => `${plainWord(random)}.example.com`;
const url: Maker = (_, { random }) => `https://example.com/${plainWord(random)}/${random.integer(100, 9999)}`;
const ipv4: Maker = (_, { random }) => `192.0.2.${random.integer(1, 254)}`;
const dateTime: Maker = (_, occasion) => toDateTime(plausibleMoment(occasion));
const date: Maker = (_, occasion) => toDate(plausibleMoment(occasion));
const time: Maker = (_, occasion) => toDateTime(plausibleMoment(occasion)).slice(11);
const uuid: Maker = (_, { random }) =>
  [hex(random, 8), hex(random, 4), `4${hex(random, 3)}`, `a${hex(random, 3)}`, hex(random, 12)].join('-');
const pointer: Maker = (_, { random }) => `/${plainWord(random)}/${random.integer(0, 9)}`;
const secret: Maker = (_, { random }) => `${plainWord(random)}-${hex(random, 8)}`;

const BY_FORMAT: Record<string, Maker> = {
  email,
  'idn-email': email,
  hostname: host,
  'host-name': host,
  'idn-hostname': host,
  ipv4,
  uuid,
  password: secret,
  uri: url,
  url,
  iri: url,
  'uri-reference': url,
  'iri-reference': url,
  'uri-template': url,
  uuid4: uuid,
  'date-time': dateTime,
  'iso-date-time': dateTime,
  date,
  time,
  'iso-time': time,
  'json-pointer': pointer,
  'json-pointer-uri-fragment': (faker, occasion) => `#${pointer(faker, occasion)}`,
  'relative-json-pointer': (faker, occasion) => `0${pointer(faker, occasion)}`,
  ipv6: (_, { random }) => `2001:db8::${hex(random, 4)}`,
  duration: (_, { random }) => random.pick([`P${random.integer(1, 30)}D`, `PT${random.integer(1, 12)}H`]),
  regex: (_, { random }) => `^${plainWord(random)}.*$`,
  byte: (_, { random }) => Buffer.from(plainWord(random)).toString('base64'),
};

const regionOf = (locale: string): string => new Intl.Locale(locale).maximize().region ?? 'US';
const CURRENCIES: Record<string, string> = {
  US: 'USD',
  GB: 'GBP',
  SE: 'SEK',
  CN: 'CNY',
  JP: 'JPY',
  BR: 'BRL',
  IN: 'INR',
};
const ENGLISH_NOTES = [
  'Please handle with care.',
  'Thanks for the quick help.',
  'Second time asking about this.',
  'No rush.',
];
const NOTES: Record<string, string[]> = {
  es: ['Gracias por la ayuda.', 'No hay prisa.'],
  de: ['Danke für die schnelle Hilfe.', 'Es eilt nicht.'],
  fr: ['Merci pour votre aide.', "Rien d'urgent."],
  it: ["Grazie per l'aiuto.", "Non c'è fretta."],
  pt: ['Agradeço a ajuda.', 'Não há pressa.'],
  sv: ['Tack för hjälpen.', 'Det är ingen brådska.'],
  zh: ['谢谢你的帮助。', '不着急。'],
  ja: ['ご対応ありがとうございます。', '急ぎません。'],
};

/** The first match wins. Names are tried with the enclosing key before them, as in "customer name". */
const BY_NAME: [RegExp, Maker][] = [
  [/\b(uuid|guid)$/, uuid],
  [/\be ?mails?( address)?$/, email],
  [/\b(url|uri|link|href|website|homepage|endpoint)s?$/, url],
  [/\b(host|hostname|domain)$/, host],
  [/\bip( address)?$/, ipv4],
  [/\b(phone|mobile|tel|telephone|fax)( number)?$/, (faker) => faker().phone.number({ style: 'international' })],
  [/\b(password|secret|api key)$/, secret],
  [
    /\b(locale|language|lang)( code)?$/,
    (_, { locale, path }) =>
      /locale/i.test(nameWords(path)) && !locale.includes('-') ? `${locale}-${regionOf(locale)}` : locale,
  ],
  [/\bcurrency( code)?$/, (_, { locale }) => CURRENCIES[regionOf(locale)] ?? 'EUR'],
  [/\bcountry code$/, (_, { locale }) => regionOf(locale)],
  [/\bcountry$/, (_, { locale }) => new Intl.DisplayNames(locale, { type: 'region' }).of(regionOf(locale)) ?? ''],
  [/\b(time ?zone|tz)$/, (faker) => faker().location.timeZone()],
  [/\b(at|timestamp|date ?time|created|updated|now)$/, dateTime],
  [/\b(date|dob|birthday|deadline|date of \w+)$/, date],
  [/\btime$/, (faker, occasion) => time(faker, occasion).slice(0, 5)],
  [/\b(first|given) ?name$/, (faker) => faker().person.firstName()],
  [/\b(last|family|sur) ?name$/, (faker) => faker().person.lastName()],
  [/\b(user ?name|login|handle)$/, (faker) => faker().internet.username().toLowerCase()],
  [
    /\b(file ?name|file|attachment)s?$/,
    (_, { random }) => `${random.pick(['receipt', 'invoice', 'scan'])}-${random.integer(1, 99)}.pdf`,
  ],
  [/\b(path|directory|dir|folder)$/, pointer],
  [
    /\b(company|organi[sz]ation|vendor|merchant|brand|shop|store|team|employer)( name)?$/,
    (faker) => faker().company.name(),
  ],
  [/\b(product|item)s?( name| title)?$/, (faker) => faker().commerce.productName()],
  [/\b(city|town|destination|origin|location)$/, (faker) => faker().location.city()],
  [/\b(street|address|address line \d?|line ?1)$/, (faker) => faker().location.streetAddress()],
  [/\b(zip|post|postal) ?(code)?$/, (faker) => faker().location.zipCode()],
  [/\bcolou?r$/, (faker) => faker().color.human()],
  [/\bversion$/, (_, { random }) => `${random.integer(1, 4)}.${random.integer(0, 9)}.${random.integer(0, 9)}`],
  [
    /^name$|\b(full|display|customer|user|person|passenger|guest|contact|member|patient|holder)s? name$|\b(author|owner|recipient|sender|customer|assignee)$/,
    (faker) => faker().person.fullName(),
  ],
  [/\b(code|coupon|voucher|key)$/, (_, { random }) => characters(random, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789', 6)],
  [/\bjob title$|\b(occupation|profession)$/, (faker) => faker().person.jobTitle()],
  [/\b(bio|biography)$/, (faker) => faker().person.bio()],
  [/\b(category|department)$/, (faker) => faker().commerce.department()],
  [
    /\b(note|comment|description|text|message|summary|reason|subject|body|detail|instruction|content)s?$/,
    (_, { random, locale }) => random.pick(NOTES[languageOf(locale)] ?? ENGLISH_NOTES),
  ],
];

const makerFor = memoized((words) => BY_NAME.find(([names]) => names.test(words))?.[1]);

const FLAG_NAMES = 'beta dark_mode new_checkout fast_refunds live_chat priority_support reminders auto_renew'.split(
  ' ',
);

export function plausibleKey(random: Random): string {
  return random.pick(FLAG_NAMES);
}

/** Text as real data would hold it, going by the format, then the field's name, then its description. */
export function plausibleText(occasion: Occasion, format?: string, description = ''): string {
  const { path, random, locale } = occasion;
  const faker = (): Faker => fakerFor(locale, random);
  const byFormat = format === undefined ? undefined : getOwn(BY_FORMAT, format);
  if (byFormat) return byFormat(faker, occasion);
  const name = nameWords(path);
  if (isIdName(path) && !/uuid|guid/.test(name)) {
    const prefix = (/^ids?$/.test(name) ? nameWords(path.slice(0, -1)) : name).replace(/[^a-z]/g, '').slice(0, 3);
    return `${(prefix || 'id').toUpperCase()}-${random.integer(100_000, 999_999)}`;
  }
  if (/YYYY-MM-DD(?![T ]HH)/i.test(description)) return date(faker, occasion);
  const fullName = nameInWords(
    path
      .filter((key) => typeof key === 'string')
      .slice(-2)
      .join(' '),
  );
  // "The city of the customer" is about a city.
  const subject = wordsOf(description.split(/[.,(]| (?:of|for|to|in|that|where) /)[0] ?? '').join(' ');
  for (const words of [fullName, subject]) {
    const maker = makerFor(words);
    if (maker) return maker(faker, occasion);
  }
  return `${plainWord(random)} ${plainWord(random)}`;
}
