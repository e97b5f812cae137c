import { addIfNew, cycle } from '../../../base/lists.js';
import { type Sketch, sketchAt, withValue } from '../../../base/sketch.js';
import { wordsOf } from '../../../base/words.js';
import type { Corpus } from '../../../documents/corpus.js';
import { UNKNOWN_LANGUAGE } from '../../../languages/document-words.js';
import { languageName, languageOf, toLocale } from '../../../languages/language.js';
import { hasPack } from '../../../languages/packs.js';
import type { Suite } from '../../../suite/suite.js';
import type { KeyedBrief } from '../../case-ids.js';
import type { PlanRequest } from '../../generator.js';
import type { DocumentPattern } from '../labels.js';
import { inFull } from './fact-traits.js';
import { templateQuestion } from './template-question.js';
import { type Topic, TopicFinder } from './topics.js';

export async function questionBriefs(
  suite: Suite,
  corpus: Corpus,
  neutral: Sketch[],
  patterns: DocumentPattern[],
  { count = 0, isByTemplates, signal }: PlanRequest,
): Promise<KeyedBrief<Topic>[]> {
  const canAsk = (topic: Topic): boolean => !isByTemplates || templateQuestion(topic).isNatural;
  const topics: Topic[] = [];
  const asked = new Set<string>();
  for await (const topic of count > 0 ? new TopicFinder(corpus, canAsk, signal).topics(patterns) : []) {
    // Two facts can prompt one question. The second would be dropped as a repeat, and leave the count short.
    const { question, followUp } = templateQuestion(topic);
    if (addIfNew(asked, wordsOf(`${question} ${followUp ?? ''}`).join(' ')) && topics.push(topic) === count) break;
  }
  return topics.map((topic, index) => {
    const { pattern, facts, rare } = topic;
    const key = JSON.stringify([pattern, rare, facts.map((fact) => [fact.document, fact.subject, inFull(fact)])]);
    // A template keeps the document's own words, so only a model can ask in another language.
    const own = facts[0].language;
    const isAsStated = suite.statesLanguage && (!isByTemplates || languageOf(suite.language) === own);
    const language = isAsStated || own === UNKNOWN_LANGUAGE ? suite.language : own;
    return {
      key,
      family: key,
      labels: { pattern },
      language,
      fixed: inLanguage(cycle(neutral, index), language, suite),
      deciding: [],
      valuesBy: 'code',
      opening: 'none',
      task: topic,
    };
  });
}

/** What templates can't do for the languages of these documents. */
export function languageWarnings({ languages }: Corpus, suite: Suite): string[] {
  const nameOf = (language: string): string =>
    language === UNKNOWN_LANGUAGE ? 'the language of some documents' : languageName(language);
  return [...languages].flatMap((language) => {
    if (!hasPack(language)) {
      return `There are no templates in ${nameOf(language)}, so only the questions that those documents ask themselves are used. Name a model for more.`;
    }
    const isOther = suite.statesLanguage && languageOf(suite.language) !== language;
    return isOther
      ? `Questions on the documents in ${nameOf(language)} are in that language. Name a model to have them in ${languageName(suite.language)}.`
      : [];
  });
}

/** Sets the locale field to the language, where it lists that one, since that field decides a case's language. */
function inLanguage(fixed: Sketch, language: string, { rulebook: { schema } }: Suite): Sketch {
  const path = schema.localePath;
  const isOwn = (value: unknown): boolean => languageOf(toLocale(String(value)) ?? 'und') === languageOf(language);
  const value = path && sketchAt(fixed, path) === undefined ? schema.fieldAt(path).values?.find(isOwn) : undefined;
  return path && value !== undefined ? withValue(fixed, path, value) : fixed;
}
