import { CasewrightError } from '../base/errors.js';
import { getOwn } from '../base/json.js';
import { shorten } from '../base/words.js';
import { packFor } from '../languages/packs.js';
import { Conflict, listKeywords } from './conflict.js';
import { LIBRARY_FORMATS } from './library-formats.js';
import { inDescribedLayout, likelyTexts, respellings } from './likely-texts.js';
import { LIMITS } from './limits.js';
import { isMeantText } from './meant.js';
import { type Pattern, patternOf, patternTimeouts } from './pattern.js';
import { lengthRange, textMatching } from './pattern-text.js';
import { isIdName, isVagueText, nameWords, type Occasion, plainWord, plausibleText } from './plausible-text.js';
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
  const plausible = (): string => fitted(plausibleText(occasion, format, description), shape, occasion);

  if (wish) {
    const completions = format ? [`${wish}Z`, `${wish}T00:00:00Z`] : [];
    const spellings = [wish.trim(), wish.toUpperCase(), wish.toLowerCase(), ...completions];
    yield* spellings.filter((text) => text !== '' && isMeantText(shape, text));
    if (patterns.length === 0 && !format) yield fitted(wish, shape, occasion);
  }
  const examples = [...shape.examples, ...examplesIn(description)].filter(
    (example): example is string => typeof example === 'string' && example !== '',
  );
  // An id with a default, such as an assistant's, names something that exists.
  if (isIdName(occasion.path)) yield* examples.filter((example) => shape.all('default').includes(example));
  yield* fromExamples(
    examples,
    format,
    occasion,
    examples.some((example) => shape.examples.includes(example)),
  );

  if (!format) yield* inDescribedLayout(description, occasion);
  const made = format === undefined ? undefined : getOwn(LIBRARY_FORMATS, format);
  // Pydantic measures base64 after decoding it, and JSON Schema before.
  const lengths = [shape.least('minLength'), Math.ceil(shape.least('minLength') * 0.75)];
  if (made) yield* lengths.map((length) => made.make(random, plainWord(random).padEnd(length, 'x')));

  const usual = plausible();
  // A sentence is just what makes a costly pattern backtrack.
  if (!patterns.some(({ isCostly }) => isCostly) || usual.length <= 20) {
    yield usual;
    if (patterns.length > 0 && !format && !isVagueText(occasion.path, format, description)) yield* respellings(usual);
  }
  // A country or a state that may not be named in full is given by its code.
  const [place] = /\b(country|state)$/.exec(nameWords(occasion.path)) ?? [];
  if (place) yield plausibleText({ ...occasion, path: [`${place}_code`] });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    if (patterns.length > 0) yield* fromPatterns(shape, usual, attempt, occasion);
    else
      yield attempt % 2 === 0
        ? plausible()
        : shortForm(format, fitted(plainWord(random), shape, occasion), shape.most('maxLength'));
  }
  yield* [...examples, ''];
}

/** The text, padded or cut to the shape's lengths. */
function fitted(text: string, shape: Shape, { random, locale }: Occasion): string {
  const [minLength, maxLength] = [shape.least('minLength'), shape.most('maxLength')];
  const isPatterned = shape.all('pattern').length > 0;
  let longer = text;
  while (longer.length < minLength)
    longer += isPatterned ? plainWord(random) : ` ${random.pick(packFor(locale).notes)}`;
  const cut = shorten(longer, maxLength);
  return cut.length < minLength ? longer.slice(0, maxLength) : cut;
}

/** An example of an id only shows its form, and one of a date would not follow from "now". */
function* fromExamples(
  examples: string[],
  format: string | undefined,
  { path, random }: Occasion,
  areDeclared: boolean,
): Generator<string> {
  if (isIdName(path)) {
    const numbered = format ? [] : examples.filter((example) => /\d{3}/.test(example));
    if (numbered.length > 0) yield random.pick(numbered).replace(/\d/g, () => String(random.integer(1, 9)));
  } else if (examples.length > 0 && !/date|time|uuid/.test(format ?? '') && (random.chance(0.7) || areDeclared)) {
    yield random.pick(examples);
  }
}

/** Early attempts look like real data. Later ones use any character and grow longer, for lookaheads to be met. */
function* fromPatterns(shape: Shape, usual: string, attempt: number, occasion: Occasion): Generator<string> {
  const { random } = occasion;
  const patterns = shape.all('pattern').map(patternOf);
  const [minLength, maxLength] = [shape.least('minLength'), shape.most('maxLength')];
  const request = { random, maxLength, word: attempt < 6 ? () => plainWord(random) : undefined };
  const aim = Math.min(maxLength, Math.max(minLength, attempt % 4 === 3 ? 12 : 1));
  const text = textMatching(patterns[attempt % patterns.length] as Pattern, { ...request, minLength: aim });
  if (attempt === 0 && !isIdName(occasion.path)) yield* likelyTexts(text, usual, shape.all('pattern').join(), occasion);
  yield text;

  // A pattern without anchors needs only to occur, so the rest can satisfy a format, a length or another pattern.
  const ofAll = patterns.map((pattern) => textMatching(pattern, { ...request, minLength: 0 })).join('');
  const [withoutScheme, user] = [usual.replace(/^\w+:\/\//, ''), usual.replace(/@.*/, '')];
  yield* [fitted(text, shape, occasion), text + usual, usual + text, text + withoutScheme, user + text];
  yield* [fitted(ofAll, shape, occasion), text.padStart(minLength, 'a')];
}

/** For a format under a tight `maxLength`. */
function shortForm(format: string | undefined, word: string, maxLength: number): string {
  const name = word.slice(0, 2);
  // Pydantic refuses a reserved top-level domain in an email address, so that comes last.
  if (format === 'email') return maxLength >= 14 ? `${name}@example.com` : `${name}@a.test`;
  return format?.startsWith('ur') ? `http://${name}.test` : word;
}

/** The quoted values after "e.g." or "such as" in a description. */
function examplesIn(description = ''): string[] {
  const tail = /\b(?:e\.g\.|such as|for example|example:)(.*)/i.exec(description)?.[1] ?? '';
  return [...tail.matchAll(/(?<!\w)(['"`])(.{1,60}?)\1(?!\w)/g)].map((match) => match[2] ?? '');
}
