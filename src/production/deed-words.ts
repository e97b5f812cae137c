import { wordsOf } from '../base/words.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { isDenial } from '../languages/answer-words.js';
import { packFor } from '../languages/packs.js';
import { contentStems, wordsFor } from '../languages/word-lists.js';
import type { Suite } from '../suite/suite.js';

/** A question with one of these offers another way, so a yes to it may be a no to the deed. */
const OTHER_WAY =
  /(?<!\p{L})(instead|rather|keep|or|(an)?statt(dessen)?|lieber|behalten|oder|e[nm] (vez|lugar)|mant(ener|er|enere)|conserv(ar|er)|garder|plutôt|invece)(?!\p{L})/iu;

/** "Cancel" and "cancellation" start alike. */
const startsOf = (text: string, language: string): string[] =>
  contentStems(text, language).flatMap((word) => (/\d/.test(word) ? [] : word.slice(0, 4)));

/** Tells talk of a deed that needs the customer's yes from talk of anything else. */
export class DeedWords {
  private readonly verbs: string[];
  private readonly known: Set<string>;
  private readonly language: string;

  constructor({ rulebook, specs, tools, language }: Suite, request: string) {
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
      return [...confirm, signs.asksToAgree.source.replace(/\\\w/g, ' '), wordsFor(locale).fillers];
    });
    this.language = language;
    this.verbs = calls.flatMap(({ tool }) => startsOf(tool, language).slice(0, 1));
    this.known = new Set(startsOf([request, ...own, ...usual].join(' '), language));
  }

  /** It brings up nothing but the deed, as "Yes, go ahead" does and "Yes. Wait, stop!" does not. */
  isPlain(text: string): boolean {
    return !turnsAway(text) && startsOf(text, this.language).every((start) => this.known.has(start));
  }

  asksForDeed(question: string): boolean {
    const namesDeed = startsOf(question, this.language).some((start) => this.verbs.includes(start));
    // The "no" of "yes or no" denies nothing.
    const asked = question.replace(/\b(yes) ?(\/|or) ?no\b/i, '$1');
    return this.isPlain(asked) || (namesDeed && !turnsAway(asked));
  }
}

function turnsAway(text: string): boolean {
  return OTHER_WAY.test(text) || /n['’]t\b/.test(text) || wordsOf(text).some(isDenial);
}
