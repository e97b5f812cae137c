// Formats that Pydantic and Zod write and check, and that JSON Schema's validators let pass.
import { isIP, isIPv4, isIPv6 } from 'node:net';
import type { Random } from '../base/random.js';

export interface LibraryFormat {
  /** `word` is plain text, at least as long as the value must be. */
  make(random: Random, word: string): string;
  test(text: string): boolean;
}

const matching = (pattern: RegExp, make: LibraryFormat['make']): LibraryFormat => ({
  make,
  test: (text) => pattern.test(text),
});
const anyOf = (pattern: RegExp, ...values: string[]): LibraryFormat =>
  matching(pattern, (random) => random.pick(values));
const hex = (random: Random, length: number): string =>
  Array.from({ length }, () => random.integer(0, 15).toString(16)).join('');
const base64url = (text: string): string => Buffer.from(text).toString('base64url');

const uuid = (version: number): LibraryFormat =>
  matching(
    new RegExp(`^[\\da-f]{8}-[\\da-f]{4}-${version}[\\da-f]{3}-[89ab][\\da-f]{3}-[\\da-f]{12}$`, 'i'),
    (random) =>
      [hex(random, 8), hex(random, 4), version + hex(random, 3), `a${hex(random, 3)}`, hex(random, 12)].join('-'),
  );

/** Pydantic wants the padding that Zod forbids in base64url, so the text is of a length that needs none. */
const encoded = (pattern: RegExp): LibraryFormat =>
  matching(pattern, (_, word) => base64url(word.padEnd(Math.ceil(word.length / 3) * 3, '.')));

// Addresses stay in the ranges kept for examples, and numbers are those that banks publish for tests.
const address = (isAddress: (text: string) => unknown, make: (last: number) => string): LibraryFormat => ({
  make: (random) => make(random.integer(1, 254)),
  test: (text) => Boolean(isAddress(text.replace(/\/\d+$/, ''))),
});
const network4 = address(isIPv4, (last) => `192.0.2.${last & 0xf0}/28`);
const network6 = address(isIPv6, (last) => `2001:db8:${last}::/48`);
const interface4 = address(isIPv4, (last) => `192.0.2.${last}/24`);
const path = matching(/./, (_, word) => `/tmp/${word}`);

export const LIBRARY_FORMATS: Record<string, LibraryFormat> = {
  ...Object.fromEntries([1, 3, 4, 5, 6, 7, 8].map((version) => [`uuid${version}`, uuid(version)])),
  base64: encoded(/^([a-z\d+/]{4})*([a-z\d+/]{2}==|[a-z\d+/]{3}=)?$/i),
  base64url: encoded(/^[\w-]*={0,2}$/),
  jwt: matching(/^[\w-]+\.[\w-]+\.[\w-]*$/, (random, word) =>
    [base64url('{"alg":"HS256","typ":"JWT"}'), base64url(`{"sub":"${word}"}`), hex(random, 43)].join('.'),
  ),
  ipvanyaddress: { make: (random) => `192.0.2.${random.integer(1, 254)}`, test: (text) => isIP(text) > 0 },
  ipvanynetwork: { ...network4, test: (text) => network4.test(text) || network6.test(text) },
  ipvanyinterface: { ...interface4, test: (text) => network4.test(text) || network6.test(text) },
  ipv4network: network4,
  ipv6network: network6,
  cidrv4: network4,
  cidrv6: network6,
  ipv4interface: interface4,
  ipv6interface: address(isIPv6, (last) => `2001:db8::${last}/64`),
  'name-email': matching(/@\S+\.\S+$/, (_, word) => `${word} <${word}@example.com>`),
  'multi-host-uri': matching(/^[\w+]+:\/\/./, (_, word) => `postgresql://db.example.com/${word}`),
  path,
  'file-path': path,
  'directory-path': anyOf(/./, '/tmp'),
  zoneinfo: anyOf(/^(UTC|[A-Z]\w+(\/[\w+-]+)+)$/, 'Europe/Berlin', 'America/New_York', 'Asia/Tokyo'),
  fraction: anyOf(/^-?\d+([./]\d+)?$/, '1/2', '3/4', '2/3'),
  color: matching(/^#[\da-f]{3,8}$|^[a-z]+(\(.+\))?$/i, (random) => `#${hex(random, 6)}`),
  phone: matching(
    /^(tel:)?\+[\d ()-]{7,}$/,
    (random) => `+1202555${String(random.integer(100, 199)).padStart(4, '0')}`,
  ),
  emoji: anyOf(/^\P{L}+$/u, '👍', '🙂', '🎉'),
  credit_card: anyOf(/^[\d -]+$/, '4242424242424242', '4111111111111111', '5555555555554444'),
  iban: anyOf(/^[A-Z]{2}\d\d/, 'DE89370400440532013000', 'GB82WEST12345698765432'),
};
