import { languageOf } from '../core/language.js';
import { figuresIn } from '../core/text-signs.js';
import { contentStems, stemsOf } from '../core/words.js';

const CITES_ITS_SOURCE =
  /\b(according to|based on|in|from|per) (the|this|these|that) (\w+ )?(text|passage|document|excerpt|context|article|sentence|information|facts?|lines?)\b|\b(the|this) (text|passage|excerpt|document) (say|state|mention)|\b(mentioned|stated) in the\b|\b(fact|sentence|excerpt) \d\b|seg[uú]n el (texto|documento)|laut (dem )?(text|dokument)|selon le (texte|document)|enligt (texten|dokumentet)|根据(文本|文档|上文)/i;
const GIVES_NO_ANSWER =
  /\b(not|n['’]t) (\w+ )?(stated?|specif(y|ied)|mention(ed)?|given)\b|\bno (information|mention)\b|\bI do(n['’]t| not) know|^(unknown|n\/a)\b|no se (especifica|menciona|indica)|nicht (angegeben|erwähnt)|未(提及|说明)|没有(提及|提到)/i;

export function citesItsSource(text: string): boolean {
  return CITES_ITS_SOURCE.test(text);
}

export interface Grounds {
  /** The quotes as they read, with their headings. */
  quotes: string;
  /** What the answer may repeat, such as a premise that it corrects. */
  question: string;
  /** Words can be compared only within one language. */
  languages: [answer: string, quotes: string];
}

/** Why a gold answer does not follow from its quotes. */
export function unsupportedIn(answer: string, { quotes, question, languages }: Grounds): string[] {
  const known = figuresIn(`${quotes} ${question}`);
  const figure = figuresIn(answer).find((one) => !known.includes(one));
  const [language, source] = languages.map(languageOf);
  const words = new Set(stemsOf(`${quotes} ${question}`));
  // German capitalises every noun.
  const names =
    language === source && language !== 'de' ? (answer.match(/(?<![.!?:]\s|^)(?<=\s)\p{Lu}\p{L}+/gu) ?? []) : [];
  const name = names.find((one) => !stemsOf(one).every((stem) => words.has(stem)));
  const quoted = new Set(stemsOf(quotes));
  const own = contentStems(answer).filter((stem) => quoted.has(stem) || !words.has(stem));
  const isLoose = language === source && own.filter((stem) => quoted.has(stem)).length < own.length / 3;
  return [
    GIVES_NO_ANSWER.test(answer) && !GIVES_NO_ANSWER.test(quotes) && 'the answer says that the quotes give none',
    figure !== undefined && 'the answer has a number that its quotes lack',
    name !== undefined && `the answer names ${name}, and its quotes do not`,
    isLoose && 'the answer has too little in common with its quotes',
    /\[[^\]]{3,40}\]/.test(answer) && !quotes.includes('[') && 'the answer holds a placeholder in brackets',
    citesItsSource(answer) && 'the answer speaks of its source text',
  ].filter((flag) => typeof flag === 'string');
}
