import { createRequire } from 'node:module';
import { memoized } from '../../base/memo.js';

type Re2 = typeof import('re2js');
let library: Re2 | undefined;

/** A test by RE2, which CEL prescribes, or RE2's reason for refusing the pattern. */
export const re2Of = memoized((source: string): { test(text: string): boolean } | { refusal: string } => {
  library ??= createRequire(import.meta.url)('re2js') as Re2;
  try {
    const compiled = library.RE2JS.compile(source);
    return { test: (text) => compiled.matcher(text).find() };
  } catch (error) {
    if (error instanceof library.RE2JSException) return { refusal: error.message };
    throw error;
  }
});

const TOKEN = new RegExp(
  [
    String.raw`\\Q.*?(?:\\E|$)`,
    String.raw`\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\.`,
    String.raw`\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]`,
    String.raw`\(\?[imsU-]+\)|\((?:\?(?:[imsU-]*:|P?<\w+>|<?[=!]))?`,
    String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`,
    '.',
  ].join('|'),
  'gsu',
);

/** The pattern's escapes, classes, group openings, counts and single characters, in order. */
export function tokensOf(source: string): string[] {
  return source.match(TOKEN) ?? [];
}

/** The least and the most repetitions that a token asks for, if it is a count. */
export function countOf(token: string): [least: number, most: number] | undefined {
  const [, least, comma, most] = /^\{(\d+)(,?)(\d*)\}/.exec(token) ?? [];
  if (least !== undefined) return [Number(least), comma ? Number(most || Infinity) : Number(least)];
  return ({ '*': [0, Infinity], '+': [1, Infinity], '?': [0, 1] } as Record<string, [number, number]>)[token[0] ?? ''];
}

export function countToken(least: number, most: number): string {
  return least === most ? `{${least}}` : `{${least},${most === Infinity ? '' : most}}`;
}

const POSIX_CLASSES: Record<string, string> = {
  alnum: '0-9A-Za-z',
  alpha: 'A-Za-z',
  ascii: ' -~',
  blank: ' ',
  digit: '0-9',
  graph: '!-~',
  lower: 'a-z',
  print: ' -~',
  punct: '!-/:-@',
  space: ' ',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9A-Fa-f',
};

/** Nearly the same pattern in JavaScript's syntax. It serves to make up texts, which RE2 then judges. */
export function inJavaScript(source: string): string {
  const translated = (token: string): string => {
    if (token.startsWith('\\Q')) return token.replace(/^\\Q|\\E$/g, '').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    if (/^\(\?[imsU-]+[:)]$/.test(token)) return token.endsWith(':') ? '(?:' : '';
    return token
      .replace(/\[:(\w+):\]/g, (_, name: string) => POSIX_CLASSES[name] ?? '')
      .replace(/\\([pP])([A-Z])/g, '\\$1{$2}')
      .replace(/\\([pP])\{([A-Z]\w{2,})\}/g, '\\$1{Script=$2}')
      .replace(/\\x\{/g, '\\u{')
      .replace(/^\\A$/, '^')
      .replace(/^\\z$/, '$$')
      .replace(/^\\([-@#%&_:;,'" ])$/, '$1');
  };
  return tokensOf(source).map(translated).join('');
}
