import type { AST } from '@eslint-community/regexpp';
import type { Random } from '../base/random.js';
import type { Pattern } from './pattern.js';

type Part = AST.Element | AST.Alternative | AST.Pattern;
type CharacterChoice = AST.CharacterClass | AST.CharacterSet | AST.ExpressionCharacterClass;

/** The least and the most characters that a match can have. */
export function lengthRange(part: Part): [min: number, max: number] {
  switch (part.type) {
    case 'Assertion':
    case 'Backreference':
      return [0, part.type === 'Assertion' ? 0 : Infinity];
    case 'Alternative':
      return part.elements.map(lengthRange).reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);
    case 'Quantifier': {
      const [min, max] = lengthRange(part.element);
      return [min * part.min, max === 0 || part.max === 0 ? 0 : max * part.max];
    }
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup': {
      const ranges = part.alternatives.map(lengthRange);
      return [Math.min(...ranges.map(([min]) => min)), Math.max(...ranges.map(([, max]) => max))];
    }
    default:
      return [1, 1];
  }
}

export interface TextRequest {
  random: Random;
  minLength: number;
  maxLength: number;
  /** A real word, for the parts of the pattern that take nearly anything. Without it, any character may be used. */
  word?: () => string;
}

/** A text that probably matches. Lookarounds and word boundaries are left to chance, so the caller checks it. */
export function textMatching(pattern: Pattern, request: TextRequest): string {
  return new Writer(pattern, request).write(pattern.ast, request.minLength, request.maxLength);
}

class Writer {
  private readonly captures = new Map<AST.CapturingGroup, string>();
  private readonly random: Random;

  constructor(
    private readonly pattern: Pattern,
    private readonly request: TextRequest,
  ) {
    this.random = request.random;
  }

  /** Aims at a length between `min` and `max`. */
  write(part: Part, min: number, max: number): string {
    switch (part.type) {
      case 'Assertion':
        return '';
      case 'Character':
        return String.fromCodePoint(part.value);
      case 'Backreference':
        return [part.resolved]
          .flat()
          .map((group) => this.captures.get(group) ?? '')
          .join('');
      case 'Alternative':
        return this.sequence(part.elements, min, max);
      case 'Quantifier':
        return this.repeat(part, min, max);
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup': {
        const fitting = part.alternatives.filter((way) => lengthRange(way)[0] <= max && lengthRange(way)[1] >= min);
        const text = this.write(this.random.pick(fitting.length > 0 ? fitting : part.alternatives), min, max);
        if (part.type === 'CapturingGroup') this.captures.set(part, text);
        return text;
      }
      default: {
        const { usual, all } = alphabetOf(part, this.pattern.flags);
        return this.random.pick(this.request.word ? usual : all) ?? '';
      }
    }
  }

  private sequence(parts: Part[], min: number, max: number): string {
    const ranges = parts.map(lengthRange);
    const after: [number, number][] = [[0, 0]];
    for (const [low, high] of ranges.toReversed()) {
      after.push([low + (after.at(-1)?.[0] ?? 0), high + (after.at(-1)?.[1] ?? 0)]);
    }
    let text = '';
    parts.forEach((part, index) => {
      const [restMin, restMax] = after[parts.length - 1 - index] as [number, number];
      text += this.write(part, min - text.length - restMax, max - text.length - restMin);
    });
    return text;
  }

  private repeat({ element, min: least, max: most }: AST.Quantifier, min: number, max: number): string {
    const [each, eachMax] = lengthRange(element);
    const low = Math.min(most, Math.max(least, eachMax > 0 && min > 0 ? Math.max(1, Math.ceil(min / eachMax)) : 0));
    const high = Math.max(low, Math.min(most, each > 0 ? Math.floor(max / each) : most));
    const isOneCharacter = element.type === 'CharacterClass' || element.type === 'CharacterSet';
    if (isOneCharacter && high - low > 5 && this.request.word) {
      const word = this.request.word();
      const { all } = alphabetOf(element, this.pattern.flags);
      if (word.length >= low && word.length <= high && [...word].every((letter) => all.includes(letter))) return word;
    }
    const [from, span] =
      isOneCharacter && high > 3 && this.request.word ? [Math.max(low, 3), 3] : [low, isOneCharacter ? 8 : 2];
    const count = this.random.integer(from, Math.min(high, from + span));
    return this.sequence(new Array<Part>(count).fill(element), min, max);
  }
}

interface Alphabet {
  all: string[];
  /** What real data mostly uses. */
  usual: string[];
}

const alphabets = new WeakMap<CharacterChoice, Alphabet>();
const codePoints = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, offset) => String.fromCodePoint(from + offset));
const PRINTABLE = codePoints(0x20, 0x7e);

/** The engine itself says what a class holds, so negation, escapes and Unicode properties need no code here. */
function alphabetOf(choice: CharacterChoice, flags: string): Alphabet {
  let alphabet = alphabets.get(choice);
  if (alphabet) return alphabet;
  const regExp = new RegExp(`^${choice.raw}$`, flags);
  const matching = (characters: string[]): string[] => characters.filter((character) => regExp.test(character));
  let all = matching(PRINTABLE);
  for (let block = 0; all.length === 0 && block < 0x20000; block += 0x400) {
    all = matching(codePoints(block, block + 0x3ff));
  }
  const usual = [/[a-z0-9]/, /[A-Z0-9]/, /\S/].map((kind) => all.filter((character) => kind.test(character)));
  const best = usual
    .slice(0, 2)
    .sort((a, b) => b.length - a.length)
    .concat(usual)
    .find((characters) => characters.length > 0);
  alphabet = { all, usual: best ?? all };
  alphabets.set(choice, alphabet);
  return alphabet;
}
