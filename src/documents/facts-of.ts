import { anyOf } from '../languages/any-of.js';
import { addressesAgent, documentWordsFor } from '../languages/document-words.js';
import { figuresIn } from '../languages/text-signs.js';
import { announcesUntrue, isRetraction } from '../languages/untrue-statements.js';
import { languagesOf } from './passage-languages.js';
import type { Passage, SentenceInContext } from './passages.js';

export interface FactPassage extends Passage {
  language: string;
  /** The sentences that a customer may ask about. */
  facts: SentenceInContext[];
}

/** A document says whom it is written to within its first passages. */
const OPENING_PASSAGES = 20;

const NO_ANSWER = anyOf(
  // A blank that was never filled, and a pointer to the real answer.
  /\b(TB[ACD]|to be (confirmed|announced|determined))\b|\[(insert|enter|amount|date|name|x+|…|\.+)[^\]]*\]|\{\{/,
  /(^|: )(see|siehe|voir|véase|vedi) .{0,30}\b(above|below|oben|unten|dessus|dessous|arriba|abajo|sopra|sotto)\W*$/,
  /: (ditto|idem|dito)\W*$/,
  // A choice that was not ticked.
  /☐/,
  // The page's own date.
  /^(last (updated|modified|reviewed)|updated at|created at|zuletzt aktualisiert|dernière mise à jour|última actualización)/,
  // One of two prices side by side is struck out, by a style that can't be seen.
  /(?<!\d ?)\p{Sc}\d([\d.,]*\d)? ?\p{Sc}\d|\d ?\p{Sc} ?\d([\d.,]*\d)? ?\p{Sc}(?!\d)/u,
  // A figure with a footnote holds only as that says. Two raised digits may also be cents.
  /(\d|\d ?[\p{Sc}%])([⁰¹²³⁴-⁹]|\*+(?![\p{L}\d])| ?[†‡※])/u,
);

/** Each of a document's passages with its language and its facts, and only the names that a question may use. */
export function withFacts(passages: Passage[], hint: string): FactPassage[] {
  const languages = languagesOf(passages, hint);
  const isToAgent = passages
    .slice(0, OPENING_PASSAGES)
    .some(({ title, sentences }) => [title, ...sentences.map(({ text }) => text)].some(addressesAgent));
  return passages.map((passage, index) => {
    const { subject, title, isOpening, isInstruction } = passage;
    const sentences = upheldIn(passage, passages[index + 1]).filter(
      (one) => !NO_ANSWER.test(one.text) && !isMarkedCell(one, subject),
    );
    const language = languages[index] ?? hint;
    return {
      ...passage,
      language,
      // The title of a document in several languages is in the first of them.
      title: language === languages[0] && !isToAgent ? title : '',
      subject: isToAgent && subject === title ? undefined : subject,
      isOpening: isOpening && !isToAgent,
      facts: isInstruction ? [] : sentences.filter((sentence) => !isToAgent || isImpersonal(sentence, language)),
    };
  });
}

/** A footnote on a cell, on its column or on its row. */
function isMarkedCell({ text, label }: SentenceInContext, row = ''): boolean {
  return (
    label !== undefined && [text, label, row].some((part) => /[^\s*]([*†‡※]+|(?<=\p{L}{3})[⁰¹²³⁴-⁹]+)$/u.test(part))
  );
}

/** Without the sentences that the document calls untrue, or takes back. Nothing says how far back a retraction reaches. */
function upheldIn({ heading, sentences }: Passage, next: Passage | undefined): SentenceInContext[] {
  const after = next?.heading === heading ? next.sentences.slice(0, 1) : [];
  const retracted = [...sentences, ...after].findLastIndex(({ text }) => isRetraction(text));
  const isDisowned = ({ intro = '', text, isUntrue = false }: SentenceInContext): boolean =>
    isUntrue || [heading, intro, /^[^:]{1,20}:/.exec(text)?.[0] ?? ''].some(announcesUntrue);
  return sentences.filter((sentence, index) => index > retracted && !isDisowned(sentence));
}

/** In a document that is written to the agent, "you" is the agent, and an order is given to it. */
function isImpersonal({ text, label, intro = '' }: SentenceInContext, language: string): boolean {
  const words = documentWordsFor(language);
  if ([words?.persons, words?.backstage].some((pattern) => pattern?.test(`${intro} ${text}`))) return false;
  return label !== undefined || (figuresIn(text).length > 0 && (words?.states.test(text) ?? false));
}
