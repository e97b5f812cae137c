import type { DocumentPattern } from '../../../core/labels.js';
import { addIfNew, roundRobin, take } from '../../../core/lists.js';
import { figuresIn } from '../../../core/text-signs.js';
import { contentStems, stemsOf } from '../../../core/words.js';
import type { Corpus, Fact } from '../../../documents/corpus.js';
import { isQuestion } from '../../../documents/passages.js';
import { wordingFor } from '../wording.js';
import {
  hasFigure,
  hasQuantity,
  isLabelled,
  isPlainlyLabelled,
  isPointed,
  isProperName,
  labelIn,
  likeness,
  nameOf,
  questionAbove,
  saysMoreThan,
  standsAlone,
} from './fact-traits.js';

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

/** Two sentences that both say "within 30 days" have nothing in common. */
const MEASURES = new Set(stemsOf('within after before per least most than minute hour day week month year percent'));

/** A pattern that has met this many facts in a row that don't suit it has run out. */
const PATIENCE = 1500;

/** Finds topics, a pattern at a time in turn, spread over the documents. No fact is asked about twice, if others will do. */
export class TopicFinder {
  private readonly asked = new Set<string>();
  private readonly visits = new Map<string, number>();

  constructor(private readonly corpus: Corpus) {}

  *topics(patterns: readonly DocumentPattern[]): Generator<Topic> {
    const made = { answerable: 0, unanswerable: 0 };
    // There is no end to what documents don't say, so such questions stop with the others, and never pad a count.
    const share = Math.min(4, patterns.length - 1);
    const isDue = (pattern: DocumentPattern): boolean =>
      pattern !== 'unanswerable' || made.unanswerable * share <= made.answerable;
    for (const topic of roundRobin(patterns.map((pattern) => this.atLeastOneOf(pattern, isDue)))) {
      made[topic.pattern === 'unanswerable' ? 'unanswerable' : 'answerable']++;
      yield topic;
    }
  }

  /** In a small corpus, an earlier pattern may have taken the only facts that suit this one. It then shares them, once. */
  private *atLeastOneOf(pattern: DocumentPattern, isDue: (pattern: DocumentPattern) => boolean): Generator<Topic> {
    let isFound = false;
    for (const topic of this.topicsOf(pattern)) {
      isFound = true;
      yield topic;
      if (!isDue(pattern)) return;
    }
    if (!isFound && this.asked.size > 0) yield* take(new TopicFinder(this.corpus).topicsOf(pattern), 1);
  }

  private *topicsOf(pattern: DocumentPattern): Generator<Topic> {
    const finders = this.finders(pattern);
    // The best kind of topic first, and for each, documents that no question has reached before the others.
    for (const find of finders) {
      for (const mostVisits of [0, 2, Infinity]) {
        let misses = 0;
        for (const fact of this.corpus.tour()) {
          const isOpen = this.isFresh(fact) && (this.visits.get(fact.document) ?? 0) <= mostVisits;
          const found = isOpen ? find(fact) : undefined;
          if (isOpen && !found && ++misses > PATIENCE) break;
          if (!found) continue;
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

  private isFresh(fact: Fact): boolean {
    return !keysOf(fact).some((key) => this.asked.has(key));
  }

  private finders(pattern: DocumentPattern): Finder[] {
    const { corpus } = this;
    const pair = (
      fact: Fact,
      others: Fact[],
      suits: (other: Fact) => boolean,
    ): { facts: Topic['facts'] } | undefined => {
      const second = others.find(
        (other) => other.id !== fact.id && this.isFresh(other) && standsAlone(other) && suits(other),
      );
      return second && { facts: [fact, second] };
    };
    const alike = (fact: Fact): Fact[] =>
      corpus.search(contentStems(`${questionAbove(fact) ?? ''} ${fact.shape}`)).flat();
    const differs = (fact: Fact, other: Fact): boolean =>
      hasFigure(other) && figuresIn(fact.text).join() !== figuresIn(other.text).join();
    const figure: Finder = (fact) => (hasFigure(fact) && standsAlone(fact) ? { facts: [fact] } : undefined);

    switch (pattern) {
      case 'single_hop':
        return [(fact) => this.singleHop(fact), (fact) => (standsAlone(fact) ? { facts: [fact] } : undefined)];
      case 'numeric':
      case 'false_premise':
        return [
          (fact) => (hasQuantity(fact) && (pattern === 'false_premise' || isLabelled(fact)) ? figure(fact) : undefined),
          (fact) => (hasQuantity(fact) ? figure(fact) : undefined),
          figure,
        ];
      case 'comparison':
        return [
          (fact) =>
            figure(fact) && fact.subject && (isLabelled(fact) ? isPlainlyLabelled(fact) : fact.shape.length > 30)
              ? pair(fact, corpus.shapedLike(fact), (other) => areRivals(fact, other) && differs(fact, other))
              : undefined,
          (fact) =>
            figure(fact) &&
            pair(
              fact,
              alike(fact),
              (other) => likeness(fact, other) >= 0.35 && nameOf(other) !== nameOf(fact) && differs(fact, other),
            ),
        ];
      case 'multi_hop':
        // A bridge needs a figure, or the clue would fit many things; and a name that starts like the subject may be the subject.
        return [
          (fact) => {
            const [bridge, second] =
              figure(fact) && fact.shape.split(' ').length >= 8 ? corpus.subjectsNamedIn(fact) : [];
            if (
              bridge === undefined ||
              second !== undefined ||
              !fact.subject ||
              fact.subject.split(' ')[0] === bridge.split(' ')[0]
            ) {
              return undefined;
            }
            const found = pair(
              fact,
              corpus.about(bridge),
              (other) => other.document !== fact.document && isPlainlyLabelled(other) && saysMoreThan(other, fact),
            );
            return found && { ...found, bridge };
          },
          (fact) =>
            fact.subject && isPointed(fact)
              ? pair(
                  fact,
                  corpus.about(fact.subject),
                  (other) =>
                    other.document !== fact.document &&
                    (isLabelled(other) ? isPlainlyLabelled(other) : isPointed(other)) &&
                    saysMoreThan(other, fact),
                )
              : undefined,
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
    const passage = this.corpus.passageOf(fact);
    if (!standsAlone(fact)) return undefined;
    if (labelIn(fact)) return { facts: [fact] };
    // A question in a heading is answered by what follows it, all of it.
    const isWhole = isQuestion(fact.heading) || !hasFigure(fact);
    if (!isWhole || fact.heading === '' || !addIfNew(this.asked, `heading ${fact.subject} ${fact.heading}`))
      return undefined;
    return { facts: passage.slice(0, 4) as Topic['facts'], isSection: true };
  }

  private unanswerable(fact: Fact): Omit<Topic, 'pattern'> | undefined {
    const { rareTopics } = wordingFor(fact.language);
    const start = this.asked.size;
    const rare = rareTopics
      .map((_, offset) => (start + offset) % rareTopics.length)
      .find(
        (index) =>
          this.corpus.countWith(contentStems(rareTopics[index] ?? ''), 1) === 0 &&
          addIfNew(this.asked, `rare ${fact.subject} ${index}`),
      );
    return rare === undefined ? undefined : { facts: [fact], rare };
  }

  /** Two neighbouring words that few passages have. */
  private shareARareTerm(a: Fact, b: Fact): boolean {
    const pairsOf = (fact: Fact): string[] =>
      contentStems(`${questionAbove(fact) ?? ''} ${fact.shape}`)
        .map((stem, index, all) => [all[index - 1] ?? '', stem])
        .filter((pair) => pair.every((stem) => stem !== '' && !MEASURES.has(stem)))
        .map((pair) => pair.join(' '));
    return (
      likeness(a, b) < 0.6 &&
      pairsOf(a).some((term) => pairsOf(b).includes(term) && this.corpus.countWith(term.split(' ')) <= 6)
    );
  }
}

/** Documents repeat themselves, so a fact is known by its subject with its wording, or with its figures. */
function keysOf(fact: Fact): string[] {
  const figures =
    fact.subject && hasFigure(fact)
      ? [`${fact.subject} ${figuresIn(fact.text)} ${contentStems(fact.shape).at(0)}`]
      : [];
  return [`${fact.subject} ${fact.shape}`, ...figures];
}

/** Two things of one sort. A named product is not compared with a table's row, such as "Gym". */
function areRivals({ subject = '' }: Fact, { subject: other }: Fact): boolean {
  if (other === undefined || other.startsWith(subject) || subject.startsWith(other)) return false;
  return isProperName(subject) === isProperName(other);
}
