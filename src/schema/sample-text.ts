import { shorten } from '../core/words.js';
import { Conflict, listKeywords } from './conflict.js';
import { LIMITS } from './limits.js';
import { patternOf } from './pattern.js';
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
    for (const text of candidates(shape, occasion, wish)) if (shape.accepts(text)) return text;
  }
  const keywords = listKeywords(shape, 'minLength', 'maxLength', 'pattern', 'format', 'not', 'oneOf');
  throw new Conflict(
    shape,
    occasion.path,
    `no text was found that meets all of ${keywords} (a valid value in "examples" would be used)`,
  );
}

function* candidates(shape: Shape, occasion: Occasion, wish?: string): Generator<string> {
  const { random, path } = occasion;
  const [minLength, maxLength] = [shape.least('minLength'), shape.most('maxLength')];
  const patterns = shape.all('pattern').map(patternOf);
  const [format] = shape.all('format');
  const [description] = shape.all('description');
  const plausible = (): string => plausibleText(occasion, format, description);
  const fitted = (text: string): string => {
    let longer = text;
    while (longer.length < minLength) longer += `${patterns.length > 0 ? '' : ' '}${plainWord(random)}`;
    const cut = shorten(longer, maxLength);
    return cut.length < minLength ? longer.slice(0, maxLength) : cut;
  };

  if (wish)
    yield* [wish.trim(), wish.toUpperCase(), wish.toLowerCase(), `${wish}Z`, `${wish}T00:00:00Z`].filter(
      (text) => text !== '' && (format || text.length <= wish.length),
    );
  if (wish && patterns.length === 0 && !format) yield fitted(wish);

  const examples = [...shape.all('examples').flat(), ...shape.all('default'), ...examplesIn(description)].filter(
    (example): example is string => typeof example === 'string' && example !== '',
  );
  // An example of an id shows its form, and one of a date would not follow from "now".
  const isReusable = !isIdName(path) && !/date|time|uuid/.test(format ?? '');
  if (examples.length > 0 && isReusable && random.chance(0.7)) yield random.pick(examples);
  const numbered = isIdName(path) && !format ? examples.filter((example) => /\d{3}/.test(example)) : [];
  if (numbered.length > 0) yield random.pick(numbered).replace(/\d/g, () => String(random.integer(1, 9)));

  const usual = fitted(plausible());
  if (!patterns.some(({ isCostly }) => isCostly) || usual.length <= 20) yield usual;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const pattern = patterns[attempt % patterns.length];
    if (!pattern) {
      yield attempt % 2 === 0 ? fitted(plausible()) : shortForm(format, fitted(plainWord(random)));
      continue;
    }
    const word = attempt < 6 ? () => plainWord(random) : undefined;
    const text = textMatching(pattern, {
      random,
      minLength:
        attempt % 4 === 3 ? Math.min(maxLength, Math.max(minLength, 12)) : Math.max(minLength, Math.min(1, maxLength)),
      maxLength,
      word,
    });
    yield text;
    // A pattern without anchors needs only to occur, so the rest can satisfy a format, a length or another pattern.
    const others = patterns.map((other) => textMatching(other, { random, minLength: 0, maxLength, word })).join('');
    yield* [
      fitted(text),
      text + usual,
      usual + text,
      text + usual.replace(/^\w+:\/\//, ''),
      usual.replace(/@.*/, '') + text,
      fitted(others),
    ];
    if (text.length < minLength) yield text.padStart(minLength, 'a');
  }
  yield* [...examples, ''];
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
