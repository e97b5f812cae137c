import { languageOf } from '../../../core/language.js';
import { figuresIn } from '../../../core/text-signs.js';
import { contentStems, findPhrase, stemsOf } from '../../../core/words.js';
import type { Corpus, Fact } from '../../../documents/corpus.js';
import { hasFigure, labelIn, nameOf } from './fact-traits.js';
import { falsified } from './template-question.js';
import type { Topic } from './topics.js';

/** Whether the questions ask for something else than their facts give, or in another way than their label says. */
export function missesTopic(
  { pattern, facts, bridge }: Topic,
  [asked = '', askedNext = '']: string[],
  answer: string,
  locale: string,
): string[] {
  const [first, second = first] = facts;
  const holds = (text: string, part: string): boolean => findPhrase(stemsOf(text), part.replace(/ \(.*/, '')) >= 0;
  // "The Gold and Silver accounts" names both.
  const telling = (name: string): string =>
    new Set(facts.map((fact) => nameOf(fact).split(' ').at(-1))).size === 1 ? name.replace(/ \S+$/, '') : name;
  const isAbout = (text: string, fact: Fact): boolean => {
    const stems = contentStems(labelIn(fact) ?? `${fact.heading} ${fact.text}`).filter(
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
    const telltales = contentStems(labelIn(fact) ?? '').filter((stem) => !ownStems.includes(stem));
    return telltales.length > 0 && telltales.every((stem) => stemsOf(text).includes(stem));
  };
  const isTwoQuestions = pattern === 'follow_up' || (pattern === 'multi_hop' && bridge === undefined);
  return [
    !(isAbout(asked, first) && isAbout(lastAsked, last)) && 'the question is about something else than its quotes',
    pattern !== 'false_premise' && givesAway(`${asked} ${askedNext}`, last) && 'the question gives its answer away',
    isTwoQuestions && straysInto(asked, second, first) && 'the first question already asks the second',
    isTwoQuestions && straysInto(askedNext, first, second) && 'the second question asks the first again',
    pattern === 'numeric' &&
      !figuresIn(first.text).some((figure) => figuresIn(answer).includes(figure)) &&
      'the answer lacks the figure',
    pattern === 'comparison' &&
      first.subject !== undefined &&
      !facts.every((fact) => holds(asked, telling(nameOf(fact)))) &&
      'the question does not name both sides',
    bridge !== undefined &&
      holds(`${asked} ${askedNext}`, bridge) &&
      'the question names what the first hop should find',
    bridge !== undefined &&
      !figuresIn(first.text).some((figure) => figuresIn(asked).includes(figure)) &&
      'the question lacks the clue to the first hop',
    pattern === 'false_premise' &&
      !falseFigures.some((figure) => figuresIn(asked).includes(figure)) &&
      'the question lacks the false premise',
  ].filter((flag) => typeof flag === 'string');
}

/** A question counts as unanswerable only if a search finds no passage on what it asks about. */
export function answeredBy(corpus: Corpus, question: string, keywords: string, { subject = '' }: Fact): string[] {
  const beyondSubject = (text: string): string[] =>
    [...new Set(contentStems(text))].filter((stem) => !stemsOf(subject).includes(stem));
  const [asked, keys] = [beyondSubject(question), beyondSubject(keywords)];
  const near = corpus.search([...asked, ...keys, ...stemsOf(subject)], 10).find((passage) => {
    // A passage about another product answers nothing about this one.
    if (subject !== '' && !(passage[0]?.subject ?? subject).startsWith(subject.split(' ')[0] ?? '')) return false;
    const held = new Set(passage.flatMap(({ heading, text }) => stemsOf(`${heading} ${text}`)));
    return asked.filter((stem) => held.has(stem)).length >= asked.length * 0.6;
  });
  if (near) return [`${near[0]?.document} may answer the question`];
  return corpus.countWith([...keys, ...stemsOf(subject)], 1) > 0
    ? ['the documents speak of what the question asks about']
    : [];
}
