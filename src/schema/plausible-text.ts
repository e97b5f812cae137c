import type { Faker } from '@faker-js/faker';
import { getOwn, type Path } from '../base/json.js';
import { memoized } from '../base/memo.js';
import type { Random } from '../base/random.js';
import { DAY_SECONDS, toDate, toDateTime, toSeconds } from '../base/time.js';
import { capitalize, nameInWords, wordsOf } from '../base/words.js';
import { inEnglish } from '../languages/foreign-names.js';
import { packFor } from '../languages/packs.js';
import { LIBRARY_FORMATS } from './library-formats.js';
import { fakerFor } from './locale-data.js';
import { describesDay } from './time-spelling.js';

/** What is known of a value before it is made. */
export interface Occasion {
  path: Path;
  random: Random;
  now: string;
  locale: string;
}

/** The words of the nearest key, such as "order id", in English where it is a usual name of another language. */
export function nameWords(path: Path): string {
  return inEnglish(path.findLast((key) => typeof key === 'string') ?? '');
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

/** Whether a text was made up around one of those words, as for a pattern. */
export function hasPlainWord(text: string): boolean {
  return WORDS.some((word) => text.toLowerCase().includes(word));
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
const schemeOf = (path: Path): string =>
  /\b(wss?|ftp|redis|amqp|kafka|mysql|mongodb|nats)\b/.exec(nameWords(path).replace('websocket', 'wss'))?.[0] ??
  'https';
const url: Maker = (_, { random, path }) =>
  `${schemeOf(path)}://example.com/${plainWord(random)}/${random.integer(100, 9999)}`;
const ipv4: Maker = (_, { random }) => `192.0.2.${random.integer(1, 254)}`;
const dateTime: Maker = (_, occasion) => toDateTime(plausibleMoment(occasion));
const date: Maker = (_, occasion) => toDate(plausibleMoment(occasion));
const time: Maker = (_, occasion) => toDateTime(plausibleMoment(occasion)).slice(11);
const uuid: Maker = (_, { random }) =>
  [hex(random, 8), hex(random, 4), `4${hex(random, 3)}`, `a${hex(random, 3)}`, hex(random, 12)].join('-');
const pointer: Maker = (_, { random }) => `/${plainWord(random)}/${random.integer(0, 9)}`;
const secret: Maker = (_, { random }) => `${plainWord(random)}-${hex(random, 8)}`;

const asFormat =
  (name: string): Maker =>
  (_, { random }) =>
    LIBRARY_FORMATS[name]?.make(random, plainWord(random)) ?? '';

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
  // Protocol Buffers and some APIs send a long integer as a text.
  int64: (_, { random }) => String(random.integer(1, 999_999)),
  uint64: (_, { random }) => String(random.integer(1, 999_999)),
  regex: (_, { random }) => `^${plainWord(random)}.*$`,
  byte: (_, { random }) => Buffer.from(plainWord(random)).toString('base64'),
};

export const regionOf = (locale: string): string => new Intl.Locale(locale).maximize().region ?? 'US';
const CURRENCIES: Record<string, string> = {
  US: 'USD',
  GB: 'GBP',
  SE: 'SEK',
  CN: 'CNY',
  JP: 'JPY',
  BR: 'BRL',
  IN: 'INR',
};

const SLUGS = 'billing-service web-app mobile-api data-pipeline docs-site auth-gateway search-index checkout'.split(
  ' ',
);
const BRANCHES = 'fix/login-timeout feature/export-csv chore/update-deps fix/date-parsing release/2.4'.split(' ');
const AIRPORTS = 'JFK LHR CDG FRA MAD AMS SFO ORD NRT ARN GRU DXB'.split(' ');
const LETTERS = 'BCDFGHJKLMNPRSTVWXZ';

const oneOf =
  (texts: string[]): Maker =>
  (_, { random }) =>
    random.pick(texts);
const handle: Maker = (faker) =>
  faker()
    .internet.username()
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-');
const person: Maker = (faker) => `${faker().person.firstName()} ${faker().person.lastName()}`;
/** A real one, where the locale lists any. Faker's own mix in invented ones, such as "West Rubyland". */
const city: Maker = (load, { random }) => {
  const faker = load();
  const { city_pattern: patterns, city_name: names } = faker.rawDefinitions.location ?? {};
  return names && patterns?.includes('{{location.city_name}}') ? random.pick([...names]) : faker.location.city();
};
const note: Maker = (_, { random, locale }) => random.pick(packFor(locale).notes);
const title: Maker = (_, { random, locale }) => random.pick(packFor(locale).titles);
const product: Maker = (faker) => faker().commerce.productName();
const category: Maker = (faker) => faker().commerce.department();
/** These know what kind of text a field holds, and nothing of its subject. */
const VAGUE = [note, title, product, category];

/** The first match wins. Names are tried with the enclosing key before them, as in "customer name". */
const BY_NAME: [RegExp, Maker][] = [
  [/\b(uuid|guid)$/, uuid],
  [/\be ?mails?( address)?$/, email],
  [/\b(url|uri|link|href|website|homepage|endpoint)s?$/, url],
  [/\b(host|hostname|domain)$/, host],
  [/\bip( address)?$/, ipv4],
  [/\b(phone|mobile|tel|telephone|fax)( number)?$/, (faker) => faker().phone.number({ style: 'international' })],
  [/\b(password|secret|api key)$/, secret],
  [/\b(card number|credit card)$/, asFormat('credit_card')],
  [/\biban$/, asFormat('iban')],
  [/\bmac( address)?$/, (_, { random }) => `00:00:5e:00:53:${hex(random, 2)}`],
  [
    /\b(locale|language|lang)( code)?$/,
    (_, { locale, path }) =>
      /locale/i.test(nameWords(path)) && !locale.includes('-') ? `${locale}-${regionOf(locale)}` : locale,
  ],
  [/\b(to|target|quote|foreign) currency( code)?$/, oneOf(['CHF', 'CAD', 'AUD', 'MXN'])],
  [/\b(currency( code)?|ccy)$/, (_, { locale }) => CURRENCIES[regionOf(locale)] ?? 'EUR'],
  [/\b(country code|nationality|citizenship)$/, (_, { locale }) => regionOf(locale)],
  [/\bcountry$/, (_, { locale }) => new Intl.DisplayNames(locale, { type: 'region' }).of(regionOf(locale)) ?? ''],
  [/\b(time ?zone|tz)$/, (faker) => faker().location.timeZone()],
  [/\b(at|timestamp|date ?time|created|updated|now)$/, dateTime],
  [/\b(date|dob|birthday|deadline|date of \w+)$/, date],
  [/\b(year|year of \w+)$/, (faker, occasion) => date(faker, occasion).slice(0, 4)],
  [/\btime$/, (faker, occasion) => time(faker, occasion).slice(0, 5)],
  [/\b(first|given) ?name$/, (faker) => faker().person.firstName()],
  [/\b(last|family|sur) ?name$/, (faker) => faker().person.lastName()],
  [/\b(user ?name|login|handle)$/, handle],
  [/\b(repo|repository|namespace|bucket|cluster|slug|workspace|database|channel)( name| slug)?$/, oneOf(SLUGS)],
  [/^(git |source |target |base |head |new |from )?branch( name)?$/, oneOf(BRANCHES)],
  [/\b(sha|commit|hash)$/, (_, { random }) => hex(random, 40)],
  [/\b(airport|iata)( code)?$/, oneOf(AIRPORTS)],
  [/\bflight( number| no)?$/, (_, { random }) => characters(random, LETTERS, 2) + random.integer(100, 9999)],
  [
    /\b(licen[sc]e|number) plate$/,
    (_, { random }) => `${random.integer(1000, 9999)} ${characters(random, LETTERS, 3)}`,
  ],
  [/\b(vehicle|car)( model)?$/, (faker) => faker().vehicle.vehicle()],
  [/\b(ticker|stock symbol)$/, (_, { random }) => characters(random, LETTERS, 4)],
  [/\b(province|address state)$/, (faker) => faker().location.state()],
  [/\bstate code$/, (faker) => faker().location.state({ abbreviated: true })],
  [/\blast ?(4|four)( digits)?$/, (_, { random }) => String(random.integer(1000, 9999))],
  [/\b(from|to|source|target|destination) account$/, (faker) => faker().finance.accountNumber()],
  [/\bvin$/, (faker) => faker().vehicle.vin()],
  [/\bisbn( ?13)?$/, (faker) => faker().commerce.isbn()],
  [
    /\b(file ?name|file|attachment)s?$/,
    (_, { random }) => `${random.pick(['receipt', 'invoice', 'scan'])}-${random.integer(1, 99)}.pdf`,
  ],
  [/\b(path|directory|dir|folder)$/, pointer],
  [
    /\b(company|organi[sz]ation|vendor|merchant|brand|shop|store|team|employer)( name)?$/,
    (faker) => faker().company.name(),
  ],
  [/\b(product|item)s?( name| title)?$/, product],
  [/\b(city|town|destination|origin|location)$/, city],
  [/\b(street|address|address line \d?|line ?1)$/, (faker) => faker().location.streetAddress()],
  [/\b(zip|post|postal) ?(code)?$/, (faker) => faker().location.zipCode()],
  [/\bcolou?r$/, (faker) => faker().color.human()],
  [/\bversion$/, (_, { random }) => `${random.integer(1, 4)}.${random.integer(0, 9)}.${random.integer(0, 9)}`],
  [
    /\b(full|display|customer|user|person|passenger|guest|contact|member|patient|\w*holder|employee|manager|driver|doctor|student|tenant|applicant|colleague|client|parent|guardian|child)s? name$|\b(author|owner|recipient|sender|customer|assignee|\w*holder|employee|manager|approver|applicant|patient|doctor)$/,
    person,
  ],
  [/\b(code|coupon|voucher|key)$/, (_, { random }) => characters(random, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789', 6)],
  [/\bjob title$|\b(occupation|profession)$/, (faker) => faker().person.jobTitle()],
  [/\b(bio|biography)$/, (faker) => faker().person.bio()],
  [/\b(product|item) category$/, category],
  [/\b(title|subject|headline|topic|query|search terms?)$/, title],
  [/\b(note|comment|description|text|message|summary|reason|body|detail|instruction|content)s?$/, note],
];

const makerFor = memoized((words) => BY_NAME.find(([names]) => names.test(words))?.[1]);

const FLAG_NAMES = 'beta dark_mode new_checkout fast_refunds live_chat priority_support reminders auto_renew'.split(
  ' ',
);

export function plausibleKey(random: Random): string {
  return random.pick(FLAG_NAMES);
}

/** An account that owns things has a handle, where a person has a name. */
const OWNS_CODE = /\b(repo|repository|github|gitlab|user ?name|login)\b/i;

/** A name that only says which end of a journey or a call is meant, and the standard that says what stands there. */
const END_NAME = /^(origin|destination|departure|arrival|from|to|sender|recipient)$/;
const STANDARDS: [inDescription: RegExp, name: string][] = [
  [/\bIATA\b/i, 'airport'],
  [/\bE\.?164\b/, 'phone'],
];

/** What makes a field's text, going by its format, then its name, then its description. */
function makerOf(path: Path, format: string | undefined, description: string): Maker | undefined {
  const byFormat = format === undefined ? undefined : getOwn(BY_FORMAT, format);
  if (byFormat) return byFormat;
  const name = nameWords(path);
  if (isIdName(path) && !/uuid|guid/.test(name)) {
    const prefix = (/^ids?$/.test(name) ? nameWords(path.slice(0, -1)) : name).replace(/[^a-z]/g, '').slice(0, 3);
    return (_, { random }) => `${(prefix || 'id').toUpperCase()}-${random.integer(100_000, 999_999)}`;
  }
  if (describesDay(description)) return date;
  const standard = STANDARDS.find(([pattern]) => pattern.test(description))?.[1];
  if (standard && END_NAME.test(name)) return makerFor(standard);
  if (/\b(owner|org|organi[sz]ation|assignees?|reviewers?)$/.test(name) && OWNS_CODE.test(description)) return handle;
  const keys = path.filter((key) => typeof key === 'string').slice(-2);
  const fullName = keys.map(inEnglish).join(' ');
  // "The city of the customer" is about a city.
  const subject = wordsOf(description.split(/[.,(]| (?:of|for|to|in|that|where) /)[0] ?? '').join(' ');
  return (
    (fullName === 'name' ? person : makerFor(fullName)) ??
    makerFor(name) ??
    makerFor(subject) ??
    makerFor(inEnglish(subject))
  );
}

/** Whether code can only guess at a field's text, so that it is better left out, or to a model. */
export function isVagueText(path: Path, format?: string, description = ''): boolean {
  const maker = makerOf(path, format, description);
  return maker === undefined || VAGUE.includes(maker);
}

/** Whether nothing at all says what a field's text is like. */
export function isUnknownText(path: Path, description = ''): boolean {
  return makerOf(path, undefined, description) === undefined;
}

/** Text as real data would hold it. Where nothing says what that is, the field's own name serves: "Project 12". */
export function plausibleText(occasion: Occasion, format?: string, description = ''): string {
  const { path, random, locale } = occasion;
  const maker = makerOf(path, format, description);
  if (maker) return maker(() => fakerFor(locale, random), occasion);
  const name = nameInWords(String(path.findLast((key) => typeof key === 'string' && key !== 'name') ?? ''));
  return `${capitalize(name.replace(/ name$/, '')) || 'Text'} ${random.integer(1, 99)}`;
}
