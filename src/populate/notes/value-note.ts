import { capitalize, hasPhrase, wordsOf } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { namesDay } from '../../languages/time-words.js';
import { wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { fieldLine } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { askAloud, askAnswer } from './ask-notes.js';
import { askYesAndNo } from './ask-yes-and-no.js';
import { bringsIn, givesValue, isStatement } from './check-note.js';
import { asCustomer, claimOf, inFirstPerson } from './claims.js';
import { withDigits } from './counts.js';
import { type Detail, detailOf, isToday, tenseOf } from './detail.js';
import { keyWordsOf, nearestFirst, newWordsOf, opensWithWordOf, ownedIn, shareOf } from './key-words.js';
import { contradictedBy, withOwnValue } from './listed-values.js';
import type { NoteWriter } from './note-writer.js';
import {
  addsUnit,
  addsWords,
  countsNoDays,
  countsOtherThing,
  countsWriter,
  deniesToday,
  deniesValue,
  type Fault,
  guessesOwner,
  guessesWish,
  isOfOthers,
  isOnlyText,
  lacksField,
  losesIncluding,
  losesLimit,
  makesName,
  makesNoun,
  ownsEvent,
  repeatsValue,
  splitsValue,
  tacksOnValue,
  takesOthersPlace,
} from './value-faults.js';
import { inOwnCurrency, inPassive, inTense, withCounting } from './value-mends.js';
import { changesSides } from './whom-it-is-of.js';

/** A flagged template is better than a sentence with one of these. */
const NEVER: Fault[] = [makesName, addsUnit, countsOtherThing, deniesToday];
/** A figure or an id is new in most cases, so it is worth a second call only after one of these. */
const WORTH_A_CALL: Fault[] = [
  losesLimit,
  losesIncluding,
  deniesValue,
  isOfOthers,
  lacksField,
  addsWords,
  countsWriter,
  ownsEvent,
  takesOthersPlace,
  tacksOnValue,
  countsNoDays,
];
/** A sentence with one of these is tried after the others. The worst is first. */
const LAST: Fault[] = [
  isOfOthers,
  takesOthersPlace,
  isOnlyText,
  losesIncluding,
  countsWriter,
  ownsEvent,
  tacksOnValue,
  countsNoDays,
  splitsValue,
  makesNoun,
  repeatsValue,
  guessesOwner,
  guessesWish,
];
const MENDS = [inTense, inOwnCurrency, inPassive, withCounting];

/** The best sound sentence for a figure, a date, a text or a listed value. */
export async function valueNote(
  writer: NoteWriter,
  fact: FieldStatement,
  others: FieldStatement[],
): Promise<{ text: string; shown: string } | undefined> {
  const detail = await detailOf(writer, fact);
  for await (const note of sentencesFor(detail, others)) {
    if (NEVER.some((has) => has(note, detail, note)) || !(await isSound(note, detail))) continue;
    return { text: MENDS.reduce((text, mend) => mend(text, detail), note), shown: detail.shown };
  }
  return undefined;
}

async function* sentencesFor(detail: Detail, others: FieldStatement[]): AsyncGenerator<string> {
  const { writer, fact, line, isListed, customers } = detail;
  const { isStaff, locale } = writer;
  const own = inFirstPerson(line, customers, locale) + tenseOf(detail);
  const subject = claimOf(fact.field.description ?? fact.label).replace(/[.?]$/, '');
  const question = `${capitalize(inFirstPerson(subject, customers, locale))}?`;
  // Left to itself, the model asks staff "What would you like?", as if they were the customer.
  const {
    who,
    question: asked,
    sentence: reply,
  } = await askAnswer(writer, own, isStaff && isListed ? question : undefined);
  // The model takes the first thing in the agent's line for the one that is meant.
  const mistaken = isListed ? undefined : contradictedBy(reply, line, writer);
  const answer = withDigits(mistaken ? withOwnValue(reply, mistaken, locale) : reply, fact.value, locale);
  // Where the value is who writes, "I am a tenant" needs no word of `occupancy`.
  if (isListed ? isStaff || hasPhrase(who, detail.shown) : !WORTH_A_CALL.some((has) => has(answer, detail, answer)))
    yield answer;
  // Said aloud, a detail has nobody who writes it, so staff would speak as their customer.
  const second = isStaff && !isListed ? (await askAnswer(writer, own, question)).sentence : await askAloud(writer, own);
  const written = [answer, withDigits(withoutOwner(second, answer, detail), fact.value, locale)];
  // Beside `lost_on`, "I lost my coat" is no guess. A word of a yes-or-no fact would take a side.
  const known = others.filter(({ value }) => typeof value !== 'boolean').map(fieldLine);
  const allowed = [line, ...known, ...wordsOfAgent(detail)].join(' ');
  // Having asked "Does the sitter have pets?", the model has misread the field. So such an answer loses a tie.
  const isMisread = isListed && !isStaff && !wordsFor(locale).opensQuestion.test(wordsOf(asked).join(' '));
  const inOrder = isMisread ? written.toReversed() : written;
  yield* bestFirst([...inOrder, ...(await asClaim(detail, written, allowed))], answer, detail, allowed);
}

/** If the answer says "I", the writer may be the "cosigner" of the name. "The cosigner" is true either way, and "my" is not. */
function withoutOwner(note: string, answer: string, { fact, writer: { locale } }: Detail): string {
  const { me, myAsThe } = wordsFor(locale);
  const owned = ownedIn(note, locale).slice(0, 1);
  const isInDoubt = opensWithWordOf(answer, me) && shareOf(owned, fact.label, locale) > shareOf(owned, answer, locale);
  return isInDoubt && myAsThe ? note.replace(...myAsThe) : note;
}

/** The agent's "camper van" is no guess at what is hired for 3 nights. Beside a listed value, "van" might be a rival. */
function wordsOfAgent({ fact, writer: { agent, locale } }: Detail): string[] {
  const values = keyWordsOf((choicesOf(fact.field) ?? []).join(' '), locale);
  return wordsOf(agent).filter((word) => shareOf(values, word, locale) === 0);
}

/** Of `heating: stove`, the model makes "I need a new stove", or a mere "It's a stove". Put as a claim, it does not. */
async function asClaim(detail: Detail, written: string[], allowed: string): Promise<string[]> {
  const { writer, fact, shown, isListed } = detail;
  const { locale } = writer;
  const isBare = (note: string): boolean => shareOf(keyWordsOf(note, locale), shown, locale) === 1;
  const isGuess = (note: string): boolean => newWordsOf(note, allowed, locale).length > 0;
  const isPoor =
    written.every((note) => isBare(note) || makesName(note, detail)) ||
    (!fact.field.description && written.every(isGuess));
  if (!isListed || !isPoor) return [];
  const { yes } = await askYesAndNo(writer, `${asCustomer(writer, fact.label)}: ${shown}`);
  // That call makes every value the writer's own: "I am hand-reared".
  const isOfWriter = (note: string): boolean => opensWithWordOf(note, wordsFor(locale).me);
  if (isOfWriter(yes)) return written.some(isOfWriter) ? [yes] : [];
  // Or it copies the line, or drops the name: "It is late" is no `shift: late`.
  return !yes.includes(':') && keyWordsOf(yes, locale).length > keyWordsOf(shown, locale).length ? [yes] : [];
}

function bestFirst(written: string[], answer: string, detail: Detail, allowed: string): string[] {
  const { writer, fact, shown, line, isListed } = detail;
  const lastIf = (notes: string[], has: Fault): string[] => {
    const rank = (note: string): number => Number(has(note, detail, answer));
    return notes.toSorted((a, b) => rank(a) - rank(b));
  };
  // "It's tarmac" does not say what is, so it loses a tie.
  const inOrder = isListed && fact.field.description ? lastIf(written, lacksField) : written;
  const ranked = nearestFirst(inOrder, isListed ? shown : line, allowed, writer.locale);
  return LAST.reduceRight(lastIf, ranked).filter((note) => fact.value === 0 || !deniesValue(note, detail));
}

async function isSound(note: string, detail: Detail): Promise<boolean> {
  const { writer, fact, shown, line } = detail;
  // Asked for the days since "today", the reader may answer 1.
  const saysToday = isToday(detail) && namesDay(note, 0, writer.locale) && !/\d/.test(note);
  return (
    isBlank(note) ||
    (isStatement(note, figuresIn(line), writer.locale) &&
      !bringsIn(note, line, writer) &&
      !changesSides(note, fact.field.description ?? fact.label, writer) &&
      (saysToday || givesValue(writer, note, fact, shown)))
  );
}
