import { CasewrightError } from '../core/errors.js';
import type { Random } from '../core/random.js';
import { shorten } from '../core/words.js';
import { Conflict, listKeywords } from './conflict.js';
import { LIMITS } from './limits.js';
import { type Pattern, patternOf, patternTimeouts } from './pattern.js';
import { lengthRange, textMatching } from './pattern-text.js';
import { isIdName, type Occasion, plainWord, plausibleText } from './plausible-text.js';
import type { Shape } from './shape.js';

const ATTEMPTS = 60;

/** A string that fits the shape: `wish` with the least change, or else a plausible one. */
export function sampleText(shape: Shape, occasion: Occasion, wish?: string): string {
  const patterns = shape.all('pattern').map(patternOf);
  const shortest = Math.max(shape.least('minLength'), ...patterns.map(({ ast }) => lengthRange(ast)[0]));
  if (shortest > LIMITS.stringLength) {
    const reason = `the shortest valid text is longer than the limit of ${LIMITS.stringLength} characters`;
    throw new Conflict(shape, occasion.path, reason, 'limit_exceeded');
  }
  if (shortest <= shape.most('maxLength')) {
    const timeoutsBefore = patternTimeouts();
    for (const text of candidates(shape, occasion, wish)) {
      if (shape.accepts(text)) return text;
      if (patternTimeouts() - timeoutsBefore < LIMITS.patternTimeouts) continue;
      const fault = `the pattern backtracks past the limit of ${LIMITS.patternMilliseconds} ms; remove its nested repetition`;
      throw new CasewrightError('limit_exceeded', `${shape.place}: ${fault}`);
    }
  }
  const keywords = listKeywords(shape, 'minLength', 'maxLength', 'pattern', 'format', 'not', 'oneOf');
  throw new Conflict(
    shape,
    occasion.path,
    `no text was found that meets all of ${keywords} (a valid value in "examples" would be used)`,
  );
}

/** Texts to try, the best first. */
function* candidates(shape: Shape, occasion: Occasion, wish?: string): Generator<string> {
  const { random } = occasion;
  const patterns = shape.all('pattern').map(patternOf);
  const [format] = shape.all('format');
  const [description] = shape.all('description');
  const plausible = (): string => fitted(plausibleText(occasion, format, description), shape, random);

  if (wish) {
    const completions = format ? [`${wish}Z`, `${wish}T00:00:00Z`] : [];
    yield* [wish.trim(), wish.toUpperCase(), wish.toLowerCase(), ...completions].filter(Boolean);
    if (patterns.length === 0 && !format) yield fitted(wish, shape, random);
  }
  const examples = [...shape.examples, ...examplesIn(description)].filter(
    (example): example is string => typeof example === 'string' && example !== '',
  );
  yield* fromExamples(examples, format, occasion);

  const usual = plausible();
  // A sentence is just what makes a costly pattern backtrack.
  if (!patterns.some(({ isCostly }) => isCostly) || usual.length <= 20) yield usual;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (patterns.length > 0) yield* fromPatterns(shape, usual, attempt, random);
    else yield attempt % 2 === 0 ? plausible() : shortForm(format, fitted(plainWord(random), shape, random));
  }
  yield* [...examples, ''];
}

/** The text, padded or cut to the shape's lengths. */
function fitted(text: string, shape: Shape, random: Random): string {
  const [minLength, maxLength] = [shape.least('minLength'), shape.most('maxLength')];
  const gap = shape.all('pattern').length > 0 ? '' : ' ';
  let longer = text;
  while (longer.length < minLength) longer += gap + plainWord(random);
  const cut = shorten(longer, maxLength);
  return cut.length < minLength ? longer.slice(0, maxLength) : cut;
}

/** An example of an id only shows its form, and one of a date would not follow from "now". */
function* fromExamples(examples: string[], format: string | undefined, { path, random }: Occasion): Generator<string> {
  if (isIdName(path)) {
    const numbered = format ? [] : examples.filter((example) => /\d{3}/.test(example));
    if (numbered.length > 0) yield random.pick(numbered).replace(/\d/g, () => String(random.integer(1, 9)));
  } else if (examples.length > 0 && !/date|time|uuid/.test(format ?? '') && random.chance(0.7)) {
    yield random.pick(examples);
  }
}

/** Early attempts look like real data. Later ones use any character and grow longer, for lookaheads to be met. */
function* fromPatterns(shape: Shape, usual: string, attempt: number, random: Random): Generator<string> {
  const patterns = shape.all('pattern').map(patternOf);
  const [minLength, maxLength] = [shape.least('minLength'), shape.most('maxLength')];
  const request = { random, maxLength, word: attempt < 6 ? () => plainWord(random) : undefined };
  const aim = Math.min(maxLength, Math.max(minLength, attempt % 4 === 3 ? 12 : 1));
  const text = textMatching(patterns[attempt % patterns.length] as Pattern, { ...request, minLength: aim });
  yield text;

  // A pattern without anchors needs only to occur, so the rest can satisfy a format, a length or another pattern.
  const ofAll = patterns.map((pattern) => textMatching(pattern, { ...request, minLength: 0 })).join('');
  const [withoutScheme, user] = [usual.replace(/^\w+:\/\//, ''), usual.replace(/@.*/, '')];
  yield* [fitted(text, shape, random), text + usual, usual + text, text + withoutScheme, user + text];
  yield* [fitted(ofAll, shape, random), text.padStart(minLength, 'a')];
}

/** For a format under a tight `maxLength`. */
function shortForm(format: string | undefined, word: string): string {
  const name = word.slice(0, 2);
  return format === 'email' ? `${name}@a.test` : format?.startsWith('ur') ? `http://${name}.test` : word;
}

/** The quoted values after "e.g." or "such as" in a description. */
function examplesIn(description = ''): string[] {
  const tail = /\b(?:e\.g\.|such as|for example|example:)(.*)/i.exec(description)?.[1] ?? '';
  return [...tail.matchAll(/(?<!\w)(['"`])(.{1,60}?)\1(?!\w)/g)].map((match) => match[2] ?? '');
}
