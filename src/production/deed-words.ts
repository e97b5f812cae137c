import { wordsOf } from '../base/words.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { isDenial } from '../languages/answer-words.js';
import { AGREEING_WORDS, CHECKS_FACT, FURTHER_OFFER, KEEPS, OTHER_WAY } from '../languages/consent-words.js';
import { packFor } from '../languages/packs.js';
import { readAsking } from '../languages/read-asking.js';
import { contentStems } from '../languages/word-lists.js';
import type { Suite } from '../suite/suite.js';

/** "Cancel" and "cancellation" start alike. */
const startsOf = (text: string, language: string): string[] =>
  contentStems(text, language).flatMap((word) => (/\d/.test(word) ? [] : word.slice(0, 4)));

/** `ofDeed` has the first word of each tool's name, which is mostly its verb. */
type Starts = Record<'ofDeed' | 'inSuite', Set<string>>;

/** A log has many conversations, and these words are the same for all of them. */
const startsBySuite = new WeakMap<Suite, Starts>();

function startsInSuite({ rulebook, specs, tools, language }: Suite): Starts {
  const calls = rulebook.rules.flatMap(({ spec, deeds }) =>
    (deeds?.calls ?? []).flatMap(({ tool, after }) => (after.includes(CONFIRMATION) ? [{ spec, tool }] : [])),
  );
  const own = calls.flatMap(({ spec, tool }) => [
    tool,
    tools.list.find(({ name }) => name === tool)?.description,
    specs.find(({ id }) => id === spec)?.text,
  ]);
  // The words by which a request for agreement is known say nothing of its subject.
  const usual = [language, 'en'].flatMap((locale) => {
    const { confirm, signs } = packFor(locale).conversation;
    return [...confirm, signs.asksToAgree.source.replace(/\\\w/g, ' ')];
  });
  const setOf = (texts: (string | undefined)[]): Set<string> => new Set(startsOf(texts.join(' '), language));
  return {
    ofDeed: setOf(calls.map(({ tool }) => wordsOf(tool)[0])),
    inSuite: setOf([...own, ...usual, AGREEING_WORDS]),
  };
}

/** Tells talk of a deed that needs the customer's yes from talk of anything else. */
export class DeedWords {
  private readonly starts: Starts;
  private readonly inRequest: string[];
  private readonly language: string;

  constructor(suite: Suite, request: string) {
    this.language = suite.language;
    this.inRequest = startsOf(request, suite.language);
    this.starts = startsBySuite.get(suite) ?? startsInSuite(suite);
    startsBySuite.set(suite, this.starts);
  }

  /** It brings up nothing but the deed, as "Yes, go ahead" does and "Yes. Wait, stop!" does not. */
  isPlain(text: string): boolean {
    const isKnown = (start: string): boolean => this.starts.inSuite.has(start) || this.inRequest.includes(start);
    return !turnsAway(text) && startsOf(text, this.language).every(isKnown);
  }

  /** Whether a reply asks for a yes to the deed, and to nothing else. */
  asksForDeed(reply: string): boolean {
    const { asked, isSure, questions } = readAsking(reply, this.language);
    // "Reply yes to confirm, or no to keep it" only says how to answer.
    const own = questions.map((question) => question.replace(/(?<=\byes\b.*)(\/|\bor\b) ?no\b.*/i, ''));
    const isOwn = own.every((question) => this.isPlain(question)) && !this.offersOther(reply);
    // A yes to "The fee is $35. Is that right?" agrees to a figure, and to no deed.
    const isOnDeed = isSure || !CHECKS_FACT.test(questions.join(' ')) || this.namesDeed(reply);
    return asked === 'agreement' && !OTHER_WAY.test(reply) && isOwn && isOnDeed;
  }

  /** In "I can also sign you up for our newsletter. Shall I?", the question is about the sentence before it. */
  private offersOther(reply: string): boolean {
    const [offer = '', question = ''] = reply
      .trim()
      .split(/(?<=[.!])\s+/)
      .slice(-2);
    if (question === '' || !FURTHER_OFFER.test(offer)) return false;
    return !this.namesDeed(reply);
  }

  private namesDeed(reply: string): boolean {
    return startsOf(reply, this.language).some((start) => this.starts.ofDeed.has(start));
  }
}

function turnsAway(text: string): boolean {
  return (
    OTHER_WAY.test(text) ||
    KEEPS.test(text) ||
    /n['’]t\b|(?<![✅👍].*)[👎❌🚫⛔🙅]/u.test(text) ||
    wordsOf(text).some(isDenial)
  );
}
