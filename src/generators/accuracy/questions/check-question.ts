import { hasPhrase, stemsOf } from '../../../base/words.js';
import type { Corpus, Fact } from '../../../documents/corpus.js';
import { languageOf } from '../../../languages/language.js';
import { figuresIn } from '../../../languages/text-signs.js';
import { contentStems } from '../../../languages/word-lists.js';
import { type Flag, flag, isFlag } from '../../../verify/flag.js';
import { hasFigure, kindOf, labelIn, nameOf } from './fact-traits.js';
import { falsified } from './figures.js';
import type { Topic } from './topics.js';

/** Whether the questions ask for something else than their facts give, or in another way than their label says. */
export function missesTopic(
  { pattern, facts, bridge }: Topic,
  [asked = '', askedNext = '']: string[],
  answer: string,
  locale: string,
): Flag[] {
  const [first, second = first] = facts;
  const holds = (text: string, part: string): boolean => hasPhrase(text, part.replace(/ \(.*/, ''));
  // "The Gold and Silver accounts" names both.
  const telling = (name: string): string =>
    new Set(facts.map((fact) => nameOf(fact).split(' ').at(-1))).size === 1 ? name.replace(/ \S+$/, '') : name;
  const isAbout = (text: string, fact: Fact): boolean => {
    const stems = contentStems(labelIn(fact) ?? `${fact.heading} ${fact.text}`, fact.language).filter(
      (stem) => !/^\d/.test(stem) && !stemsOf(fact.subject ?? '').includes(stem),
    );
    return (
      languageOf(locale) !== languageOf(fact.language) ||
      stems.length === 0 ||
      stemsOf(text).some((stem) => stems.includes(stem))
    );
  };
  const givesAway = (text: string, fact: Fact): boolean =>
    hasFigure(fact) && figuresIn(fact.text).every((figure) => figuresIn(text).includes(figure));
  const [last, lastAsked] = pattern === 'single_hop' ? [first, asked] : [second, askedNext];
  const falseFigures = figuresIn(falsified(first)).filter((figure) => !figuresIn(first.text).includes(figure));
  const straysInto = (text: string, fact: Fact, own: Fact): boolean => {
    const ownStems = stemsOf(`${own.subject ?? ''} ${own.text}`);
    const telltales = contentStems(labelIn(fact) ?? '', fact.language).filter((stem) => !ownStems.includes(stem));
    return telltales.length > 0 && telltales.every((stem) => stemsOf(text).includes(stem));
  };
  const isTwoQuestions = pattern === 'follow_up' || (pattern === 'multi_hop' && bridge === undefined);
  // The figure of a first hop is its clue, and that of a follow-up's first question is not graded.
  const answered = pattern === 'comparison' || (pattern === 'multi_hop' && isTwoQuestions) ? facts : [last];
  return [
    !(isAbout(asked, first) && isAbout(lastAsked, last)) &&
      flag('off_topic', 'the question is about something else than its quotes'),
    /(?<![\p{L}\p{N}-])X(?![\p{L}\p{N}-])/u.test(`${asked} ${askedNext}`) &&
      !facts.some((fact) => /\bX\b/.test(`${nameOf(fact)} ${fact.text}`)) &&
      flag('placeholder', 'the question holds an X in place of a figure'),
    pattern !== 'false_premise' &&
      answered.some((fact) => givesAway(`${asked} ${askedNext}`, fact)) &&
      flag('gives_answer_away', 'the question gives its answer away'),
    isTwoQuestions &&
      straysInto(asked, second, first) &&
      flag('off_topic', 'the first question already asks the second'),
    isTwoQuestions &&
      straysInto(askedNext, first, second) &&
      flag('off_topic', 'the second question asks the first again'),
    pattern === 'numeric' &&
      !figuresIn(first.text).some((figure) => figuresIn(answer).includes(figure)) &&
      flag('unsupported_answer', 'the answer lacks the figure'),
    pattern === 'comparison' &&
      first.subject !== undefined &&
      !facts.every((fact) => holds(asked, telling(nameOf(fact)))) &&
      flag('off_topic', 'the question does not name both sides'),
    bridge !== undefined &&
      holds(`${asked} ${askedNext}`, bridge) &&
      flag('gives_answer_away', 'the question names what the first hop should find'),
    bridge !== undefined &&
      !figuresIn(first.text).some((figure) => figuresIn(asked).includes(figure)) &&
      flag('off_topic', 'the question lacks the clue to the first hop'),
    bridge !== undefined &&
      languageOf(locale) === languageOf(first.language) &&
      !holds(askedNext, kindOf(bridge)) &&
      flag('off_topic', `the second question does not say "that ${kindOf(bridge)}"`),
    pattern === 'false_premise' &&
      !falseFigures.some((figure) => figuresIn(asked).includes(figure)) &&
      flag('off_topic', 'the question lacks the false premise'),
  ].filter(isFlag);
}

/** A question counts as unanswerable only if a search finds no passage on what it asks about. */
export function answeredBy(
  corpus: Corpus,
  question: string,
  keywords: string,
  { subject = '', language }: Fact,
): Flag[] {
  const beyondSubject = (text: string): string[] =>
    [...new Set(contentStems(text, language))].filter((stem) => !stemsOf(subject).includes(stem));
  const [asked, keys] = [beyondSubject(question), beyondSubject(keywords)];
  const near = corpus.search([...asked, ...keys, ...stemsOf(subject)], 10).find((passage) => {
    // A passage about another product answers nothing about this one.
    if (subject !== '' && !(passage[0]?.subject ?? subject).startsWith(subject.split(' ')[0] ?? '')) return false;
    const held = new Set(passage.flatMap(({ heading, text }) => stemsOf(`${heading} ${text}`)));
    return asked.filter((stem) => held.has(stem)).length >= asked.length * 0.6;
  });
  if (near) return [flag('off_topic', `${near[0]?.document} may answer the question`)];
  return corpus.countWith([...keys, ...stemsOf(subject)], 1) > 0
    ? [flag('off_topic', 'the documents speak of what the question asks about')]
    : [];
}
