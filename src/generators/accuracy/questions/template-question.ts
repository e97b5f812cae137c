import { languageOf } from '../../../core/language.js';
import type { Fact } from '../../../documents/corpus.js';
import { isQuestion } from '../../../documents/passages.js';
import { phrase } from '../../../populate/phrasebook.js';
import { type Wording, wordingFor } from '../wording.js';
import { echoQuestion } from './echo-question.js';
import { hasFigure, isProperName, labelIn, nameOf, questionAbove } from './fact-traits.js';
import type { Topic } from './topics.js';

export interface Question {
  question: string;
  /** Asked in the next turn. The answer is to this one. */
  followUp?: string;
  answer: string;
  /** The facts that the answer rests on. */
  facts: Fact[];
}

const FIGURE = /(?<![\p{sc=Latin}\d.,-])\d+(?:[.,]\d+)*/gu;

/** Each place where the fact states its first figure. Digits in the subject's own name don't count. */
function firstFigure({ text, subject }: Fact): RegExpExecArray[] {
  const found = [...(subject ? text.replaceAll(subject, 'x'.repeat(subject.length)) : text).matchAll(FIGURE)];
  const all = found.length > 0 ? found : [...text.matchAll(/\d+/g)];
  return all.filter(([figure]) => figure === all[0]?.[0]);
}

function withFigure(fact: Fact, replace: (figure: string) => string): string {
  return firstFigure(fact).reduceRight(
    (text, { 0: figure, index }) => text.slice(0, index) + replace(figure) + text.slice(index + figure.length),
    fact.text,
  );
}

/** The fact, made false by another leading digit, so that it still looks like a figure of its kind. */
export function falsified(fact: Fact): string {
  return withFigure(fact, (figure) =>
    /[1-9]/.test(figure)
      ? figure.replace(/[1-9]/, (digit) => String(Number(digit) + (digit < '6' ? 2 : -3)))
      : figure.replace('0', '5'),
  );
}

/** Puts the subject in front of a question that lacks it, so that the question stands alone. */
export function naming(question: string, subject: string | undefined, words: Wording): string {
  const isNamed = subject === undefined || question.toLowerCase().includes(subject.replace(/ \(.*/, '').toLowerCase());
  return isNamed ? question : phrase(words.about, subject, question);
}

export function templateQuestion({ pattern, facts, bridge, isSection, rare = 0 }: Topic, locale: string): Question {
  const words = wordingFor(locale);
  const [first, second = first] = facts;
  const inSentence = (label: string): string =>
    languageOf(locale) === 'de'
      ? label
      : label.replace(/^\p{Lu}(?=[\p{Ll}-]+(?: \P{Lu}|$))/u, (letter) => letter.toLowerCase());
  const said = (fact: Fact): string => (/[.!。]$/.test(fact.text) ? fact.text : `${fact.text}.`);
  const ask = (fact: Fact, template = words.askLabel): string => {
    const label = labelIn(fact);
    if (isSection) return isQuestion(fact.heading) ? fact.heading : phrase(words.askTopic, inSentence(fact.heading));
    if (label) return /^(how|wh(at|en|ere|o|y))\b/i.test(label) ? `${label}?` : phrase(template, inSentence(label));
    if (!hasFigure(fact)) return questionAbove(fact) ?? phrase(words.askCheck, said(fact));
    const isEnglish = [locale, fact.language].every((tag) => languageOf(tag) === 'en');
    const echo = isEnglish ? echoQuestion(fact.text, firstFigure(fact)[0]?.index ?? 0) : undefined;
    return echo ?? phrase(words.askGap, withFigure(fact, () => '___').replace(/[.。]$/, ''));
  };
  // "Gym" and "Limits" say little alone, so the heading or the title goes with them.
  const topicOf = ({ subject, title, heading }: Fact): string | undefined => {
    if (subject !== undefined && isProperName(subject)) return subject;
    const isAsked = isSection || pattern === 'unanswerable' || pattern === 'follow_up';
    const names = [subject ?? title, !(isAsked && !subject) && heading].flatMap((name) =>
      name && !isQuestion(name) ? [name === subject ? name : inSentence(name)] : [],
    );
    const [name, section] = new Set(names);
    return section ? `${name} (${section})` : name;
  };
  const topic = topicOf(first);
  const about = (question: string): string =>
    isQuestion(first.heading) && !first.subject && question === first.heading
      ? question
      : naming(question, topic, words);
  const saidOf = (fact: Fact): string =>
    fact.text.includes(nameOf(fact)) ? said(fact) : `${nameOf(fact)}: ${said(fact)}`;
  const answer = facts.map(said).join(' ');

  switch (pattern) {
    case 'single_hop':
      return { question: about(ask(first)), answer, facts };
    case 'numeric':
      return { question: about(ask(first, words.askFigure)), answer, facts };
    case 'false_premise':
      return {
        question: about(phrase(words.premise, falsified(first))),
        answer: phrase(words.corrects, answer),
        facts,
      };
    case 'comparison': {
      const point =
        labelIn(first) ??
        withFigure(first, () => '___')
          .replaceAll(nameOf(first), '…')
          .replace(/[.。]$/, '');
      return {
        question: phrase(words.compare, nameOf(first), nameOf(second), inSentence(point)),
        answer: facts.map(saidOf).join(' '),
        facts,
      };
    }
    case 'multi_hop': {
      const question = bridge
        ? phrase(words.bridge, said(first).replaceAll(bridge, '…'), ask(second).replaceAll(bridge, '…'))
        : `${ask(first)} ${naming(ask(second), topicOf(second) === topic ? undefined : topicOf(second), words)}`;
      return { question: about(question), answer: bridge ? saidOf(second) : answer, facts };
    }
    case 'follow_up':
      return { question: about(ask(first)), followUp: phrase(words.askNext, ask(second)), answer: said(second), facts };
    case 'unanswerable': {
      const topic = words.rareTopics[rare] ?? wordingFor(first.language).rareTopics[rare] ?? '';
      return { question: about(phrase(words.askTopic, topic)), answer: words.noAnswer, facts: [] };
    }
  }
}
