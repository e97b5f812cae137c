import { stemsOf } from '../base/words.js';
import { languageOf } from '../languages/language.js';
import { packFor } from '../languages/packs.js';
import { citesItsSource, figuresIn, givesNoAnswer } from '../languages/text-signs.js';
import { contentStems } from '../languages/word-lists.js';
import { type Flag, flag, isFlag } from './flag.js';

export interface AnswerBasis {
  /** The quotes as they read, with their headings. */
  quotes: string;
  /** What the answer may repeat, such as a premise that it corrects. */
  question: string;
  /** Words can be compared only within one language. */
  languages: [answer: string, quotes: string];
}

/** Why a gold answer does not follow from its quotes. */
export function unsupportedIn(answer: string, { quotes, question, languages }: AnswerBasis): Flag[] {
  const known = figuresIn(`${quotes} ${question}`);
  const figure = figuresIn(answer).find((one) => !known.includes(one));
  const [language, source] = languages.map(languageOf);
  const words = new Set(stemsOf(`${quotes} ${question}`));
  const names =
    language === source && !packFor(languages[0]).capitalizesNouns
      ? (answer.match(/(?<![.!?:]\s|^)(?<=\s)\p{Lu}\p{L}+/gu) ?? [])
      : [];
  const name = names.find((one) => !stemsOf(one).every((stem) => words.has(stem)));
  const quoted = new Set(stemsOf(quotes));
  const own = contentStems(answer, languages[0]).filter((stem) => quoted.has(stem) || !words.has(stem));
  const isLoose = language === source && own.filter((stem) => quoted.has(stem)).length < own.length / 3;
  return [
    givesNoAnswer(answer) &&
      !givesNoAnswer(quotes) &&
      flag('unsupported_answer', 'the answer says that the quotes give none'),
    figure !== undefined && flag('unsupported_answer', 'the answer has a number that its quotes lack'),
    name !== undefined && flag('unsupported_answer', `the answer names ${name}, and its quotes do not`),
    isLoose && flag('unsupported_answer', 'the answer has too little in common with its quotes'),
    /\[[^\]]{3,40}\]/.test(answer) &&
      !quotes.includes('[') &&
      flag('placeholder', 'the answer holds a placeholder in brackets'),
    citesItsSource(answer) && flag('cites_source', 'the answer speaks of its source text'),
  ].filter(isFlag);
}
