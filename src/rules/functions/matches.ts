import type { Random } from '../../base/random.js';
import { patternOf } from '../../schema/pattern.js';
import { textMatching } from '../../schema/pattern-text.js';
import { plainWord } from '../../schema/plausible-text.js';
import { arg, branchesOf, type Expr, literal, ruleError, withArguments } from '../language/expression.js';
import { asText, fail } from '../language/value.js';
import { countOf, countToken, inJavaScript, re2Of, tokensOf } from './re2.js';
import { type RuleFunction, signature } from './rule-function.js';
import { inOtherCases, placements } from './text.js';

const MAX_MUTANTS = 30;
const DRAWS = 6;

/** A pattern that RE2 lacks, such as one with a lookahead, runs as JavaScript's. */
function testerOf(source: string): { test(text: string): boolean } | undefined {
  const re2 = re2Of(source);
  if ('test' in re2) return re2;
  try {
    return patternOf(source);
  } catch {
    return undefined;
  }
}

function patternsOf(node: Expr): Expr[] {
  return branchesOf(arg(node, 1)).flatMap(({ leaf }) => (typeof leaf.value === 'string' ? [leaf] : []));
}

export const matches: RuleFunction = {
  name: 'matches',
  canRefuseText: true,
  check(written) {
    const node = signature('method', ['string', 'string'], 'bool')(written);
    for (const { value, at } of patternsOf(node)) {
      const re2 = re2Of(String(value));
      if ('refusal' in re2 && !testerOf(String(value))) throw ruleError(at, `${re2.refusal}; correct the pattern`);
    }
    return node;
  },
  value: ([text, source]) => (testerOf(asText(source)) ?? fail()).test(asText(text)),
  warning(node) {
    const [re2] = patternsOf(node).flatMap(({ value }) => [re2Of(String(value))].filter((one) => 'refusal' in one));
    return re2 && `CEL's patterns are RE2's, which refuses this one (${re2.refusal}); it runs as JavaScript's instead`;
  },
  mutants(node) {
    const { value } = arg(node, 1);
    const sources = typeof value === 'string' ? nearPatterns(value) : [];
    return sources.map((source) => ({ becomes: withArguments(node, arg(node, 0), literal(source)) }));
  },
  texts(sample, source, random) {
    const tokens = tokensOf(source);
    const drawn = Array.from({ length: DRAWS }, () => draw(source, random)).flat();
    const counted = tokens.flatMap((token, index) =>
      (countOf(token) ?? []).flatMap((count) =>
        count > 100 ? [] : draw(tokens.with(index, countToken(count, count)).join(''), random),
      ),
    );
    const [first = sample] = drawn;
    return [...drawn, ...counted, ...inOtherCases(first), `X${first}`, `${first}X`, ...placements(sample, first)];
  },
};

function draw(source: string, random: Random): string[] {
  try {
    const request = { random, minLength: 0, maxLength: 120, word: () => plainWord(random) };
    return [textMatching(patternOf(inJavaScript(source)), request)];
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}

/** The pattern with one mistake in it, the likeliest first. */
function nearPatterns(source: string): string[] {
  const tokens = tokensOf(source);
  const changed = (change: (token: string, next: string) => string[]): string[] =>
    tokens.flatMap((token, index) =>
      change(token, tokens[index + 1] ?? '').map((other) => tokens.with(index, other).join('')),
    );
  const near = [
    ...changed(otherCounts),
    ...changed((token) => (/^(\^|\$|\\A|\\z|\\b)$/.test(token) ? [''] : [])),
    source.startsWith('(?i)') ? source.slice(4) : `(?i)${source}`,
    ...withoutAnAlternative(tokens),
    ...changed(widerClasses),
    ...changed((token, next) => (/^\\?[-_/ .@:]$/.test(token) && !countOf(next) ? [`${token}?`] : [])),
  ];
  return [...new Set(near)].filter((other) => other !== source && testerOf(other)).slice(0, MAX_MUTANTS);
}

function otherCounts(token: string): string[] {
  const [least, most] = countOf(token) ?? [];
  if (least === undefined || most === undefined) return [];
  const ranges = [
    [least - 1, most],
    [least, most + 1],
    [least + 1, most],
    [least, most - 1],
  ] as const;
  return ranges
    .filter(([low, high]) => low >= 0 && low <= high && (low !== least || high !== most))
    .map(([low, high]) => countToken(low, high));
}

/** Digits where only letters may stand and the reverse, a zero where `[1-9]` has none, anything for a full stop. */
function widerClasses(token: string): string[] {
  if (token === '\\.') return ['[-._]'];
  if (!/^(\[[^^]|\\d$|\\p)/.test(token)) return [];
  return ['0', 'A'].map((character) => `(?:${token}|${character})`);
}

function withoutAnAlternative(tokens: string[]): string[] {
  const found: string[] = [];
  // For each group that is open: where it opens, and where its bars are.
  const open: number[][] = [[-1]];
  [...tokens, ')'].forEach((token, index) => {
    if (token.startsWith('(') && !token.endsWith(')')) open.push([index]);
    if (token === '|') open.at(-1)?.push(index);
    const marks = token === ')' ? [...(open.pop() ?? []), index] : [];
    for (let way = 0; marks.length > 2 && way < marks.length - 1; way++) {
      const [from = 0, to = 0] = marks.slice(way);
      found.push(tokens.toSpliced(way === 0 ? from + 1 : from, to - from).join(''));
    }
  });
  return found;
}
