import { uniqueValues } from '../../../core/json.js';
import type { DocumentPattern } from '../../../core/labels.js';
import { languageOf, toLocale } from '../../../core/language.js';
import { addIfNew, cycle, take } from '../../../core/lists.js';
import { type Sketch, sketchAt, withValue } from '../../../core/sketch.js';
import { wordsOf } from '../../../core/words.js';
import type { Script, Sitting } from '../../../populate/brief.js';
import type { Suite } from '../../../suite/suite.js';
import type { Unnamed } from '../../case-ids.js';
import { fitsMessage } from '../../opening.js';
import { type Question, templateQuestion } from './template-question.js';
import { type Topic, TopicFinder } from './topics.js';
import { type Library, writeQuestion } from './write-question.js';

export function questionBriefs(
  suite: Suite,
  library: Library,
  neutral: Sketch[],
  patterns: DocumentPattern[],
  count: number,
): Unnamed[] {
  return take(askedOnce(new TopicFinder(library.corpus).topics(patterns)), count).map((topic, index) => {
    const { pattern, facts, rare } = topic;
    const key = JSON.stringify([pattern, rare, facts.map(({ document, subject, text }) => [document, subject, text])]);
    const language = suite.statesLanguage ? suite.language : facts[0].language;
    return {
      key,
      family: key,
      labels: { pattern },
      language,
      fixed: inLanguage(cycle(neutral, index), language, suite),
      deciding: [],
      valuesBy: 'code',
      author: (sitting) => scriptFor(topic, sitting, library),
    };
  });
}

/** Two facts can prompt one question. The second would be dropped as a repeat, and leave the count short. */
function* askedOnce(topics: Iterable<Topic>): Generator<Topic> {
  const asked = new Set<string>();
  for (const topic of topics) {
    const { question, followUp } = templateQuestion(topic, topic.facts[0].language);
    if (addIfNew(asked, wordsOf(`${question} ${followUp ?? ''}`).join(' '))) yield topic;
  }
}

/** A locale field sets the language of a case, so it gets the one wanted if it can. */
function inLanguage(fixed: Sketch, language: string, { rulebook: { schema } }: Suite): Sketch {
  const path = schema.localePath;
  const isOwn = (value: unknown): boolean => languageOf(toLocale(String(value)) ?? 'und') === languageOf(language);
  const value = path && sketchAt(fixed, path) === undefined ? schema.fieldAt(path).values?.find(isOwn) : undefined;
  return path && value !== undefined ? withValue(fixed, path, value) : fixed;
}

async function scriptFor(topic: Topic, sitting: Sitting, library: Library): Promise<Script> {
  const { model, schema } = sitting.setting;
  const script = ({ question, followUp, answer, facts }: Question): Script => ({
    message: question,
    story: { turns: followUp === undefined ? undefined : [followUp] },
    expected: {
      answer,
      sources: uniqueValues(
        facts.flatMap(({ document, lead, quote }) => [lead ?? quote, quote].map((text) => ({ document, quote: text }))),
      ),
    },
  });
  const plain = script(templateQuestion(topic, sitting.locale));
  if (!model) return plain;
  const { flags, ...written } = await writeQuestion(model, topic, sitting, library);
  if (!fitsMessage(schema, written.question)) flags.push('the question does not fit the message field');
  if (flags.length > 0) return { ...plain, flags, replaced: written.question };
  return { ...script(written), isByModel: true, words: [written.question, written.followUp].join(' ') };
}
