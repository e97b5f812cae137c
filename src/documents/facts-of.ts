import { addressesAgent, documentWordsFor } from '../languages/document-words.js';
import { figuresIn } from '../languages/text-signs.js';
import { announcesMyths, isRetraction } from '../languages/untrue-statements.js';
import { languagesOf } from './passage-languages.js';
import type { Passage, SentenceInContext } from './passages.js';

export interface FactPassage extends Passage {
  language: string;
  /** The sentences that a customer may ask about. */
  facts: SentenceInContext[];
}

/** A document says whom it is written to within its first passages. */
const OPENING_PASSAGES = 20;

/** Each of a document's passages with its language and its facts, and only the names that a question may use. */
export function withFacts(passages: Passage[], hint: string): FactPassage[] {
  const languages = languagesOf(passages, hint);
  const isToAgent = passages
    .slice(0, OPENING_PASSAGES)
    .some(({ title, sentences }) => [title, ...sentences.map(({ text }) => text)].some(addressesAgent));
  return passages.map((passage, index) => {
    const { subject, title, isOpening, isInstruction } = passage;
    const sentences = upheldIn(passage, passages[index + 1]);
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

/** Without the sentences that the document calls myths, or takes back. Nothing says how far back a retraction reaches. */
function upheldIn({ heading, sentences }: Passage, next: Passage | undefined): SentenceInContext[] {
  const after = next?.heading === heading ? next.sentences.slice(0, 1) : [];
  const retracted = [...sentences, ...after].findLastIndex(({ text }) => isRetraction(text));
  const isMyth = ({ intro = '', text }: SentenceInContext): boolean =>
    [heading, intro, /^[^:]{1,20}:/.exec(text)?.[0] ?? ''].some(announcesMyths);
  return sentences.filter((sentence, index) => index > retracted && !isMyth(sentence));
}

/** In a document that is written to the agent, "you" is the agent, and an order is given to it. */
function isImpersonal({ text, label, intro = '' }: SentenceInContext, language: string): boolean {
  const words = documentWordsFor(language);
  if ([words?.persons, words?.backstage].some((pattern) => pattern?.test(`${intro} ${text}`))) return false;
  return label !== undefined || (figuresIn(text).length > 0 && (words?.states.test(text) ?? false));
}
