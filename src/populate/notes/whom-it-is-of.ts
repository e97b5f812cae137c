import { wordsOf } from '../../base/words.js';
import { wordsFor } from '../../languages/word-lists.js';
import { asCustomer, endsInNumber, type YesAndNo } from './claims.js';
import { hasExactly, isDenied, keyWordsOf, opensWithWordOf, ownedIn, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';

// A sentence can have a fact's words, and say them of somebody else. A small reader does not notice.

/** "You have paid" is the agent's line, and "my track" is not the firm's "our track". */
export function changesSides(note: string, claim: string, writer: NoteWriter): boolean {
  const { locale } = writer;
  const own = asCustomer(writer, claim);
  const isToReader = (text: string): boolean => opensWithWordOf(text, wordsFor(locale).addressed);
  const firms = ownedIn(claim, locale).filter((thing) => !ownedIn(own, locale).includes(thing));
  return (isToReader(note) && !isToReader(own)) || ownedIn(note, locale).some((thing) => firms.includes(thing));
}

/** "I have been here" is not "Every driver has been here", and "I use no wheelchair" leaves open whether someone does. */
export function losesGroup(claim: string, { yes, no }: YesAndNo, locale: string): boolean {
  const { someone, nobody, otherParty, an } = wordsFor(locale);
  // Beside "A neighbour can't get out", "A neighbour can get out" may be true too.
  if (opensWithWordOf(yes, an) && isDenied(yes, locale) && !isDenied(no, locale)) return true;
  const isOfSomeone = wordsOf(claim).some(
    (word, index, words) => hasExactly(word, someone) && !hasExactly(words[index - 1] ?? '', otherParty),
  );
  return losesEvery(yes, claim, locale) || (isOfSomeone && !hasExactly(no, nobody));
}

/** Beside "A garage has opened it", "I haven't opened it" denies only half of "The owner or a garage has opened it". */
export function deniesHalf(claim: string, { yes, no }: YesAndNo, locale: string): boolean {
  const { or, nobody, me } = wordsFor(locale);
  // "I or a garage haven't" leaves open which.
  if (no.startsWith(`${me} ${or} `)) return true;
  const [first = '', second = ''] = claim.split(` ${or} `);
  if (endsInNumber(first, locale)) return false;
  const choice = keyWordsOf(second, locale).slice(0, 1);
  return shareOf(choice, yes, locale) > shareOf(choice, no, locale) && !hasExactly(no, nobody);
}

export function losesEvery(text: string, source: string, locale: string): boolean {
  const { every } = wordsFor(locale);
  return hasExactly(source, every) && !hasExactly(text, every);
}
