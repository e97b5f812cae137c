import { withPlainDigits } from '../../../base/digits.js';
import { overlap, wordsOf } from '../../../base/words.js';
import { endsASentence, isQuestion } from '../../../documents/block.js';
import type { Fact } from '../../../documents/corpus.js';
import { namesIn } from '../../../documents/outline.js';
import { documentWordsFor } from '../../../languages/document-words.js';
import { figuresIn } from '../../../languages/text-signs.js';
import { wordsFor } from '../../../languages/word-lists.js';

export const nameOf = ({ subject, heading }: Fact): string => subject ?? heading;

/** "Night Bus" is a proper name. "Gym", the name of a table's row, is none. */
export const isProperName = (subject: string): boolean => namesIn(subject).length > 0;

/** The last word of a name: "card" for "Gold Card (business)". */
export const kindOf = (name: string): string => name.replace(/ \(.*/, '').split(' ').at(-1)?.toLowerCase() ?? '';

/** What a fact gives the value of. "Monthly fee: $20" and "The monthly fee is $20" have one; "Note: keep it" has none. */
export function labelIn({ text, label: given, language }: Fact): string | undefined {
  const { labelledSentence, asideLabel, asideValue } = wordsFor(language);
  if (given !== undefined) return text.length - given.length > 200 ? undefined : given;
  const [, label = '', value = ''] =
    /^([^:：.!?\p{Nd}]{2,70})(?:: |：)(.+)$/u.exec(text) ?? labelledSentence.exec(text) ?? [];
  const isAside = asideLabel.test(label) || asideValue.test(value);
  return !label || isAside || label.split(' ').length > 10 || value.length > 90 ? undefined : label;
}

/** Whether the words say by themselves what a value is. "Monthly fee" does; "Internal" needs its list's heading. */
export const namesAValue = (words: string, language: string): boolean =>
  documentWordsFor(language)?.valueNoun.test(words) ?? false;

/** The text after its label, or without its subject: the digits of a name or a header are no figure of the fact's. */
export function valuePart({ text, label, subject }: Fact): string {
  const blank = (name: string): string => 'x'.repeat(name.length);
  const value = label === undefined ? text : blank(label) + text.slice(label.length);
  return withPlainDigits(subject ? value.replaceAll(subject, blank) : value);
}

/** Its subject is a row's or a record's name, and not the document's own. */
export const isRow = ({ subject, title }: Fact): boolean => subject !== undefined && subject !== title;

/** The fact with the words that lead up to it. */
export function inFull(fact: Fact): string {
  const { intro, text } = fact;
  if (intro === undefined) return text;
  if (!isQuestion(intro)) return `${intro}: ${text}`;
  return labelIn(fact) === undefined ? `${intro} ${text}` : text;
}

const PHONE_NUMBER = /\+?\(?\d{2,5}\)?(?:[ -]\d{2,4}){2,4}\b(?<!\b[1-9]\d{0,2}(?: \d{3})+|\d{4}-\d\d-\d\d)/g;

export const hasFigure = (fact: Fact): boolean => /\d/.test(valuePart(fact).replace(PHONE_NUMBER, ''));

/** Its figure measures something, and is no code or part of a name. */
export const hasQuantity = (fact: Fact): boolean =>
  /\p{Sc} ?\d|\d ?[%٪\p{Sc}]|(?<![\w-]|code )\d[\d.,]*[ -]?[\p{Ll}\p{Lo}]/u.test(valuePart(fact));

/** The question in a heading, for the sentence that answers it first. */
export const questionAbove = ({ heading, place, isOpening }: Fact): string | undefined =>
  isOpening && place === 0 && isQuestion(heading) ? heading : undefined;

/** A word or two under a question, such as "Yes." */
export const isBareAnswer = (fact: Fact): boolean =>
  questionAbove(fact) !== undefined && wordsOf(fact.text).length <= 2 && !hasFigure(fact);

/** Whether it can be asked about and answered alone, away from the sentence before it. */
export function standsAlone(fact: Fact): boolean {
  const { text, heading, intro, language } = fact;
  const { needsContext, notAFact } = wordsFor(language);
  if (needsContext.test(text) || notAFact.test(`${heading} ${intro ?? ''} ${text}`)) return false;
  // A program's way to say "no limit" is no answer for a customer.
  if (/: -1(?![\d%]|[.,]\d)/.test(text)) return false;
  // The rest of a sentence, or a row that was not known for one, would give a gold answer that means nothing.
  const isFragment =
    /^\p{Ll}/u.test(text) || (!endsASentence(text) && (figuresIn(text).length > 2 || wordsOf(text).length < 3));
  return !isFragment || labelIn(fact) !== undefined;
}

export const isLabelled = (fact: Fact): boolean => standsAlone(fact) && labelIn(fact) !== undefined;
/** Its label is a whole noun phrase, which a question can ask for as it stands. */
export const isPlainlyLabelled = (fact: Fact): boolean =>
  isLabelled(fact) && namesAValue(labelIn(fact) ?? '', fact.language);
/** Its subject and its long label tell it from every other fact, so a question needs no heading such as "Overview". */
export const needsNoHeading = (fact: Fact): boolean =>
  fact.subject !== undefined &&
  !isRow(fact) &&
  !fact.intro &&
  isPlainlyLabelled(fact) &&
  (labelIn(fact) ?? '').split(' ').length >= 3;

const MAX_CLEAR = { value: 50, sentence: 150, intro: 3, figures: 2 };

/**
 * A customer could ask for it in one short question, with none of the words around it. "Monthly fee: $5" is clear.
 * "Percentage: 1%" is not, and nor is advice or an item under a long lead-in.
 */
export function isClear(fact: Fact): boolean {
  const { text, intro = '', language } = fact;
  if (questionAbove(fact)) return true;
  if (!standsAlone(fact) || wordsOf(intro).length > MAX_CLEAR.intro) return false;
  if (figuresIn(valuePart(fact)).length > MAX_CLEAR.figures) return false;
  const label = labelIn(fact);
  if (label === undefined) {
    const isStatement = documentWordsFor(language)?.states.test(text) ?? true;
    return isStatement && intro === '' && endsASentence(text) && text.length <= MAX_CLEAR.sentence;
  }
  const words = wordsOf(label);
  const isDenied = wordsFor(language)
    .negations.split(' ')
    .includes(words[0] ?? '');
  const isWhole = (words.length > 1 || isRow(fact)) && namesAValue(label, language) && !label.includes(',');
  return isWhole && !isDenied && text.length - label.length <= MAX_CLEAR.value;
}

export const isPointed = (fact: Fact): boolean => standsAlone(fact) && (labelIn(fact) !== undefined || hasFigure(fact));
export const likeness = (a: Fact, b: Fact): number => overlap(new Set(a.shape.split(' ')), new Set(b.shape.split(' ')));
const shareAFigure = (a: Fact, b: Fact): boolean =>
  figuresIn(a.text).some((figure) => figuresIn(b.text).includes(figure));
export const saysMoreThan = (other: Fact, fact: Fact): boolean =>
  likeness(fact, other) < 0.3 && !shareAFigure(fact, other);
