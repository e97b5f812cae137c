import { createContext, Script } from 'node:vm';
import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { memoized } from '../base/memo.js';
import { LIMITS } from './limits.js';

export interface Pattern {
  ast: AST.Pattern;
  flags: string;
  /** It can backtrack exponentially, as `(a+)+` does. */
  isCostly: boolean;
  test(text: string): boolean;
  toString(): string;
}

/** Throws a SyntaxError for a pattern that JavaScript can't read. */
export const patternOf: (source: string) => Pattern = memoized(compile);

function compile(source: string): Pattern {
  const regExp = toRegExp(source);
  const ast = new RegExpParser().parsePattern(regExp.source, 0, undefined, { unicode: regExp.unicode });
  const isCostly = repeatsAChoice(ast);
  const test = (text: string): boolean =>
    isCostly && text.length > 12 ? testWithDeadline(regExp, text) : regExp.test(text);
  return { ast, flags: regExp.flags, isCostly, test, toString: () => String(regExp) };
}

/** Patterns written for other languages often escape more than Unicode mode allows, or use Python's own syntax. */
function toRegExp(source: string): RegExp {
  const [, inlineFlags = '', body = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(source) ?? [];
  const portable = body
    .replaceAll('(?P<', '(?<')
    .replace(/^\\A/, '^')
    .replace(/(?<!\\)\\[zZ]$/, '$$');
  try {
    return new RegExp(portable, `${inlineFlags}u`);
  } catch {
    return new RegExp(portable, inlineFlags);
  }
}

function repeatsAChoice(ast: AST.Pattern): boolean {
  let repeats = 0;
  let openEnded = 0;
  let found = false;
  visitRegExpAST(ast, {
    onQuantifierEnter: ({ min, max }) => {
      found ||= repeats > 0 && min !== max;
      if (max > 4) repeats++;
      if (max === Number.POSITIVE_INFINITY) openEnded++;
    },
    onQuantifierLeave: ({ max }) => {
      if (max > 4) repeats--;
    },
    onAlternativeEnter: ({ parent }) => {
      found ||= repeats > 0 && parent.alternatives.length > 1;
    },
  });
  return found || openEnded > 5;
}

let timeouts = 0;

/** How many tests have run into the deadline so far. */
export function patternTimeouts(): number {
  return timeouts;
}

let sandbox: { context: object; script: Script } | undefined;

/** A script's timeout is the only way to interrupt a running regular expression. */
function testWithDeadline(regExp: RegExp, text: string): boolean {
  sandbox ??= { context: createContext({}), script: new Script('regExp.test(text)') };
  try {
    const context = Object.assign(sandbox.context, { regExp, text });
    return sandbox.script.runInContext(context, { timeout: LIMITS.patternMilliseconds }) as boolean;
  } catch {
    timeouts++;
    return false;
  }
}
