import { wordsOf } from '../../../base/words.js';
import { isQuestion } from '../../../documents/block.js';
import type { Fact } from '../../../documents/corpus.js';
import { hasPack, packFor } from '../../../languages/packs.js';
import { phrase } from '../../../languages/phrases.js';
import { type Asking, askAbout, inSentence, repeated, said, scopeOf, valueName } from './ask-about.js';
import { hasQuantity, isPointed, isRow, labelIn, nameOf, needsNoHeading, questionAbove } from './fact-traits.js';
import { falsified, withGap } from './figures.js';
import type { Topic } from './topics.js';

export interface QuestionText {
  question: string;
  /** Asked in the next turn. The answer is to this one. */
  followUp?: string;
  answer: string;
  /** The facts that the answer rests on. */
  facts: Fact[];
}

export interface TemplateQuestion extends QuestionText {
  /** A customer could ask it so. Any other is written only in place of a model's question that was flagged. */
  isNatural: boolean;
  /** False where the document's language has no templates, and English ones frame its words. */
  isOneLanguage: boolean;
}

const MAX_QUESTION_LENGTH = 360;

/** Puts the subject in front of a question that lacks it, so that the question stands alone. */
export function naming(question: string, subject: string | undefined, language: string): string {
  const isNamed = subject === undefined || question.toLowerCase().includes(subject.replace(/ \(.*/, '').toLowerCase());
  return isNamed ? question : withScope(question, subject, language);
}

function withScope(question: string, scope: string | undefined, language: string): string {
  if (scope === undefined) return question;
  return hasPack(language) ? phrase(packFor(language).accuracy.about, scope, question) : `${scope}: ${question}`;
}

/** A template keeps the document's own words, so it is in the document's language. */
export function templateQuestion(topic: Topic): TemplateQuestion {
  const { language, heading } = topic.facts[0];
  const { isNatural, ...text } = worded(topic);
  const isOneLanguage = hasPack(language) || (topic.isSection === true && isQuestion(heading));
  return {
    ...text,
    isOneLanguage,
    isNatural: isNatural && isOneLanguage && text.question.length <= MAX_QUESTION_LENGTH,
  };
}

function worded({ pattern, facts, bridge, isSection, rare = 0 }: Topic): QuestionText & { isNatural: boolean } {
  const [first, second = first] = facts;
  const { language } = first;
  const words = packFor(language).accuracy;
  const about = (question: string, fact = first): string => withScope(question, scopeOf(fact, question), language);
  const saidOf = (fact: Fact): string =>
    fact.text.includes(nameOf(fact)) ? said(fact) : `${nameOf(fact)}: ${said(fact)}`;
  const answer = facts
    .map((fact, at) => said(at > 0 && fact.intro === facts[at - 1]?.intro ? { ...fact, intro: undefined } : fact))
    .join(' ');
  const simple = ({ text, isNatural }: Asking) => ({ question: about(text), answer, facts, isNatural });
  const [asked, askedNext] = [askAbout(first, pattern === 'numeric'), askAbout(second)];
  const areNatural =
    asked.isNatural && askedNext.isNatural && facts.every((fact) => isPointed(fact) || questionAbove(fact));

  switch (pattern) {
    case 'single_hop':
      return isSection ? { ...sectionQuestion(first), answer, facts } : simple(asked);
    case 'numeric':
      return simple(asked);
    case 'false_premise': {
      const question = about(phrase(words.premise, repeated(first, falsified(first))));
      // Only a pack with a grammar can tell a statement from advice.
      const { grammar, documents } = packFor(language);
      const isNatural =
        labelIn(first) !== undefined || (hasQuantity(first) && (!grammar || documents.states.test(first.text)));
      return { question, answer: hasPack(language) ? phrase(words.corrects, answer) : answer, facts, isNatural };
    }
    case 'comparison': {
      const label = labelIn(first);
      const point =
        label ??
        withGap(first)
          .replaceAll(nameOf(first), '…')
          .replace(/[.。]$/, '');
      const question = phrase(
        words.compare,
        nameOf(first),
        nameOf(second),
        valueName(first) ?? inSentence(point, language),
      );
      const isOneTable =
        first.document === second.document && first.heading === second.heading && first.intro === second.intro;
      const isPlain = [first, second].every(({ subject, title, intro }) => subject === title && intro === undefined);
      const isNatural = label !== undefined && label === labelIn(second) && (isOneTable || isPlain);
      return {
        question: isOneTable ? about(question) : question,
        answer: facts.map(saidOf).join(' '),
        facts,
        isNatural,
      };
    }
    case 'multi_hop': {
      if (bridge === undefined) {
        const one = about(asked.text);
        const question = `${one} ${withScope(askedNext.text, scopeOf(second, `${one} ${askedNext.text}`), language)}`;
        return { question, answer, facts, isNatural: areNatural };
      }
      const question = phrase(
        words.bridge,
        said(first).replaceAll(bridge, '…'),
        askedNext.text.replaceAll(bridge, '…'),
      );
      const scope = scopeOf(first, question, true);
      return {
        question: withScope(question, scope, language),
        answer: saidOf(second),
        facts,
        isNatural: askedNext.isNatural && !second.intro,
      };
    }
    case 'follow_up': {
      const question = about(asked.text);
      // The second question leans on the first for its subject, and names only a section of its own.
      const section = needsNoHeading(second)
        ? undefined
        : scopeOf({ ...second, subject: undefined, title: '' }, `${question} ${askedNext.text}`);
      const followUp =
        section === undefined ? phrase(words.askNext, askedNext.text) : withScope(askedNext.text, section, language);
      return {
        question,
        followUp,
        answer: said(second),
        facts,
        isNatural: areNatural && !questionAbove(second) && (section === undefined || !labelIn(second)),
      };
    }
    case 'unanswerable': {
      const question = phrase(words.askTopic, words.rareTopics[rare] ?? '');
      return {
        question: withScope(question, scopeOf(first, question, true), language),
        answer: words.noAnswer,
        facts: [],
        isNatural: true,
      };
    }
  }
}

function sectionQuestion(fact: Fact): Pick<TemplateQuestion, 'question' | 'isNatural'> {
  const { heading, subject, title, language } = fact;
  if (isQuestion(heading)) return { question: naming(heading, subject, language), isNatural: true };
  const question = phrase(packFor(language).accuracy.askTopic, inSentence(heading, language));
  // What stands right under a title is only the start of what the document says of it.
  const isTitle = title !== '' && heading.startsWith(title);
  const isNatural = !isTitle && !isRow(fact) && wordsOf(heading).length <= 6 && !/[:,.]|\p{Nd}/u.test(heading);
  return { question: withScope(question, scopeOf(fact, question, true), language), isNatural };
}
