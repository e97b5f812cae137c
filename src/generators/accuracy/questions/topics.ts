import { setImmediate } from 'node:timers/promises';
import { addIfNew } from '../../../base/lists.js';
import { isQuestion } from '../../../documents/block.js';
import type { Corpus, Fact } from '../../../documents/corpus.js';
import { packFor } from '../../../languages/packs.js';
import { SIGNS_OF_RARE_TOPICS } from '../../../languages/rare-topics.js';
import { figuresIn } from '../../../languages/text-signs.js';
import { contentStems, stemSet, wordsFor } from '../../../languages/word-lists.js';
import type { DocumentPattern } from '../labels.js';
import {
  hasFigure,
  hasQuantity,
  isClear,
  isLabelled,
  isPlainlyLabelled,
  isPointed,
  isProperName,
  isRow,
  labelIn,
  likeness,
  nameOf,
  needsNoHeading,
  questionAbove,
  saysMoreThan,
  standsAlone,
} from './fact-traits.js';
import { canBeFalsified } from './figures.js';

/** What one question is to be about, as code found it. */
export interface Topic {
  pattern: DocumentPattern;
  /** The facts that answer it. For a single hop, those that a model may point at. */
  facts: [Fact, ...Fact[]];
  /** For a multi-hop question: the name in the first fact that the second is about. */
  bridge?: string;
  /** It asks for all that a heading covers. */
  isSection?: boolean;
  /** For an unanswerable one: which of the rare topics the corpus was found to lack. */
  rare?: number;
}

type Finder = (fact: Fact) => Omit<Topic, 'pattern'> | undefined;

/** A pattern that has met this many facts in a row that don't suit it has run out. */
const MAX_MISSES = 600;
const FACTS_AT_A_TIME = 50;
const MAX_SECTION_SENTENCES = 5;

/** Finds topics, a pattern at a time in turn, spread over the documents. No fact is asked about twice, if others will do. */
export class TopicFinder {
  private readonly asked = new Set<string>();
  private readonly visits = new Map<string, number>();

  constructor(
    private readonly corpus: Corpus,
    /** Whether there is a way to word the topic. */
    private readonly canAsk: (topic: Topic) => boolean,
    private readonly signal?: AbortSignal,
  ) {}

  async *topics(patterns: readonly DocumentPattern[]): AsyncGenerator<Topic> {
    const made = { answerable: 0, unanswerable: 0 };
    // Unanswerable questions never run out, so they are held to a share of the others and can't pad a count.
    const share = Math.min(4, patterns.length - 1);
    const isDue = (pattern: DocumentPattern): boolean =>
      pattern !== 'unanswerable' || (made.unanswerable + 1) * share <= made.answerable;
    const live = new Set(patterns.map((pattern) => this.atLeastOneOf(pattern, isDue)));
    while (live.size > 0) {
      for (const source of live) {
        const { done, value: topic } = await source.next();
        if (done) live.delete(source);
        else {
          made[topic.pattern === 'unanswerable' ? 'unanswerable' : 'answerable']++;
          yield topic;
        }
      }
    }
  }

  /** In a small corpus, an earlier pattern may have taken the only facts that suit this one. It then shares them, once. */
  private async *atLeastOneOf(
    pattern: DocumentPattern,
    isDue: (pattern: DocumentPattern) => boolean,
  ): AsyncGenerator<Topic, void> {
    let isFound = false;
    for await (const topic of this.topicsOf(pattern)) {
      isFound = true;
      yield topic;
      if (!isDue(pattern)) return;
    }
    if (isFound || this.asked.size === 0 || this.corpus.size > MAX_MISSES) return;
    const { value: shared } = await new TopicFinder(this.corpus, this.canAsk, this.signal).topicsOf(pattern).next();
    if (shared) yield shared;
  }

  private async *topicsOf(pattern: DocumentPattern): AsyncGenerator<Topic, void> {
    let looked = 0;
    // The finders come best first, on clear facts and then on any. Each tries the least-asked documents before the others.
    for (const find of [isClear, () => true].flatMap((admits) => this.findersAmong(admits, pattern))) {
      // A fact that did not suit never will, since facts only get used up.
      const tried = new Set<number>();
      let misses = 0;
      for (const mostVisits of [0, 2, Infinity]) {
        for (const fact of this.corpus.tour()) {
          if (misses > MAX_MISSES) break;
          if (++looked % FACTS_AT_A_TIME === 0) await setImmediate(undefined, { signal: this.signal });
          if ((this.visits.get(fact.document) ?? 0) > mostVisits || tried.has(fact.id) || !this.isFresh(fact)) continue;
          const found = find(fact);
          if (!found || !this.isSound({ pattern, ...found })) {
            tried.add(fact.id);
            misses++;
            continue;
          }
          misses = 0;
          for (const used of found.facts) {
            if (pattern !== 'unanswerable') for (const key of keysOf(used)) this.asked.add(key);
            this.visits.set(used.document, (this.visits.get(used.document) ?? 0) + 1);
          }
          yield { pattern, ...found };
        }
      }
    }
  }

  /** It can be worded, and the documents give it one answer. */
  private isSound(topic: Topic): boolean {
    const isWhole = topic.isSection || topic.pattern === 'unanswerable';
    return this.canAsk(topic) && (isWhole || !topic.facts.some((fact) => this.hasRival(fact)));
  }

  private hasRival(fact: Fact): boolean {
    const label = labelIn(fact);
    const sharesLabel = (other: Fact): boolean =>
      other.text !== fact.text && other.intro === fact.intro && labelIn(other) === label;
    return (
      this.corpus.isContradicted(fact, needsNoHeading(fact)) ||
      (label !== undefined && this.corpus.passageOf(fact).some(sharesLabel))
    );
  }

  private isFresh(fact: Fact): boolean {
    return !keysOf(fact).some((key) => this.asked.has(key));
  }

  private findersAmong(admits: (fact: Fact) => boolean, pattern: DocumentPattern): Finder[] {
    return this.finders(pattern, admits).map((find) => (fact) => (admits(fact) ? find(fact) : undefined));
  }

  private finders(pattern: DocumentPattern, admits: (second: Fact) => boolean): Finder[] {
    const { corpus } = this;
    const pair = (fact: Fact, others: Fact[], suits: (other: Fact) => boolean, bridge?: string): ReturnType<Finder> => {
      const second = others.find(
        (other) =>
          other.id !== fact.id &&
          other.language === fact.language &&
          suits(other) &&
          admits(other) &&
          standsAlone(other) &&
          this.isFresh(other) &&
          this.isSound({ pattern, facts: [fact, other], bridge }),
      );
      return second && { facts: [fact, second], bridge };
    };
    const alike = (fact: Fact): Fact[] =>
      corpus.searchByRarest(contentStems(`${questionAbove(fact) ?? ''} ${fact.shape}`, fact.language)).flat();
    const differs = (fact: Fact, other: Fact): boolean =>
      hasFigure(other) && figuresIn(fact.text).join() !== figuresIn(other.text).join();
    const suits = (fact: Fact): boolean => pattern !== 'false_premise' || canBeFalsified(fact);
    const figure: Finder = (fact) =>
      hasFigure(fact) && suits(fact) && standsAlone(fact) ? { facts: [fact] } : undefined;

    switch (pattern) {
      case 'single_hop':
        return [(fact) => this.singleHop(fact), (fact) => (standsAlone(fact) ? { facts: [fact] } : undefined)];
      case 'numeric':
      case 'false_premise':
        return [
          // A figure in a plain sentence may be one of an example, or of a note for staff.
          (fact) => (hasQuantity(fact) && isLabelled(fact) ? figure(fact) : undefined),
          (fact) => (hasQuantity(fact) ? figure(fact) : undefined),
          figure,
        ];
      case 'comparison':
        return [
          // A label names the point of comparison. From a sentence, a small model often can't.
          ...[isPlainlyLabelled, (fact: Fact) => (isLabelled(fact) ? fact.label : fact.shape.length > 30)].map(
            (suits): Finder =>
              (fact) =>
                figure(fact) && fact.subject && suits(fact)
                  ? pair(fact, corpus.shapedLike(fact), (other) => areRivals(fact, other) && differs(fact, other))
                  : undefined,
          ),
          (fact) =>
            figure(fact) &&
            pair(
              fact,
              alike(fact),
              (other) => likeness(fact, other) >= 0.35 && nameOf(other) !== nameOf(fact) && differs(fact, other),
            ),
        ];
      case 'multi_hop':
        // The first fact needs a figure, or the clue would fit many things. A name that starts like the subject is skipped,
        // since it may be the subject itself.
        return [
          (fact) => {
            const [bridge, second] =
              figure(fact) && fact.shape.split(' ').length >= 8 ? corpus.subjectsNamedIn(fact) : [];
            if (
              bridge === undefined ||
              second !== undefined ||
              !fact.subject ||
              // Another name with the same figures would answer as well.
              corpus
                .passageOf(fact)
                .some(
                  (other) =>
                    other.id !== fact.id && !other.text.includes(bridge) && !differs(fact, other) && hasFigure(other),
                ) ||
              fact.subject.split(' ')[0] === bridge.split(' ')[0]
            ) {
              return undefined;
            }
            return pair(
              fact,
              corpus.about(bridge),
              (other) => other.document !== fact.document && isPlainlyLabelled(other) && saysMoreThan(other, fact),
              bridge,
            );
          },
          // Given a sentence, a model may ask "how" where the answer says "how much".
          ...[isPlainlyLabelled, isPointed].map(
            (suits): Finder =>
              (fact) =>
                fact.subject && suits(fact)
                  ? pair(
                      fact,
                      corpus.about(fact.subject),
                      (other) =>
                        other.document !== fact.document &&
                        (isLabelled(other) ? isPlainlyLabelled(other) : suits(other)) &&
                        saysMoreThan(other, fact),
                    )
                  : undefined,
          ),
          (fact) =>
            standsAlone(fact)
              ? pair(fact, alike(fact), (other) => other.document !== fact.document && this.shareARareTerm(fact, other))
              : undefined,
        ];
      case 'follow_up':
        return [isPlainlyLabelled, isPointed, standsAlone].map(
          (suits) => (fact) =>
            suits(fact)
              ? pair(
                  fact,
                  corpus.inDocumentOf(fact),
                  (other) =>
                    other.subject === fact.subject &&
                    suits(other) &&
                    saysMoreThan(other, fact) &&
                    (isPointed(other) || other.heading !== fact.heading),
                )
              : undefined,
        );
      case 'unanswerable':
        return [(fact) => this.unanswerable(fact)];
    }
  }

  private singleHop(fact: Fact): Omit<Topic, 'pattern'> | undefined {
    if (labelIn(fact) && standsAlone(fact) && !isQuestion(fact.heading)) return { facts: [fact] };
    // A heading is answered by what follows it, all of it. Under a question, the first sentences will do.
    const isWhole = isQuestion(fact.heading) || !hasFigure(fact);
    if (!isWhole || !fact.isOpening || fact.heading === '') return undefined;
    const passage = this.corpus.passageOf(fact);
    const isShort = passage.length <= MAX_SECTION_SENTENCES && standsAlone(passage[0] as Fact);
    if (!(isShort || isQuestion(fact.heading)) || !addIfNew(this.asked, `heading ${fact.subject} ${fact.heading}`))
      return undefined;
    return { facts: passage as Topic['facts'], isSection: true };
  }

  /** It is asked of a whole document's subject, since one row of a table has no such things as awards. */
  private unanswerable(found: Fact): Omit<Topic, 'pattern'> | undefined {
    const fact = isRow(found) && found.title !== '' ? { ...found, subject: undefined } : found;
    const { rareTopics } = packFor(fact.language).accuracy;
    const start = this.asked.size;
    const rare = rareTopics
      .map((_, offset) => (start + offset) % rareTopics.length)
      .find(
        (index) =>
          this.corpus.countWith(contentStems(rareTopics[index] ?? '', fact.language), 1) === 0 &&
          !this.corpus.hasWordFrom(SIGNS_OF_RARE_TOPICS[index] ?? []) &&
          addIfNew(this.asked, `rare ${fact.subject ?? fact.title} ${index}`),
      );
    return rare === undefined ? undefined : { facts: [fact], rare };
  }

  /** Two neighbouring words that few passages have. */
  private shareARareTerm(a: Fact, b: Fact): boolean {
    // Two sentences that both say "within 30 days" have nothing in common.
    const { measures, timeUnits } = wordsFor(a.language);
    const measureStems = stemSet(`${measures} ${Object.keys(timeUnits).join(' ')}`);
    const pairsOf = (fact: Fact): string[] =>
      contentStems(`${questionAbove(fact) ?? ''} ${fact.shape}`, fact.language)
        .map((stem, index, all) => [all[index - 1] ?? '', stem])
        .filter((pair) => pair.every((stem) => stem !== '' && !measureStems.has(stem)))
        .map((pair) => pair.join(' '));
    if (likeness(a, b) >= 0.6) return false;
    const shared = new Set(pairsOf(b));
    return pairsOf(a).some((term) => shared.has(term) && this.corpus.countWith(term.split(' ')) <= 6);
  }
}

/** Two facts count as one if they share a key: the same subject, with the same wording or the same figures. */
function keysOf(fact: Fact): string[] {
  const figures =
    fact.subject && hasFigure(fact)
      ? [`${fact.subject} ${figuresIn(fact.text)} ${contentStems(fact.shape, fact.language).at(0)}`]
      : [];
  return [`${fact.subject} ${fact.intro} ${fact.label ?? fact.shape}`, ...figures];
}

/** Whether two subjects can be compared. A named product is not compared with a table's row, such as "Gym". */
function areRivals({ subject = '' }: Fact, { subject: other }: Fact): boolean {
  if (other === undefined || other.startsWith(subject) || subject.startsWith(other)) return false;
  return isProperName(subject) === isProperName(other);
}
