import { capitalize, wordsOf } from '../../base/words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { fieldLine } from '../prompts.js';
import type { FieldStatement } from '../statements.js';
import { askInContext, askNo, askYesAndNo } from './ask-yes-and-no.js';
import { bringsIn, givesYesAndNo } from './check-note.js';
import { asCustomer, asOwnClaim, claimOf, dropsChoice, type YesAndNo } from './claims.js';
import { addsWish, hasExactly, keyWordsOf, newWordsOf, opensWithWordOf, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { inOwnVoice } from './own-voice.js';
import { askCustomerWords } from './who-writes.js';

const MAX_CLAIM_LENGTH = 160;
const SUBJECT_WORDS = 3;
const MIN_NOUN_LENGTH = 4;

/** The first two sentences that state a yes-or-no fact either way, as far as their read-back shows. */
export async function yesAndNoOn(writer: NoteWriter, fact: FieldStatement): Promise<YesAndNo | undefined> {
  for await (const written of pairsFor(writer, fact)) {
    for (const pair of [await inOwnVoice(writer, written.yes), written]) {
      if (!pair || bringsIn(`${pair.yes} ${pair.no}`, fieldLine(fact), writer)) continue;
      if (isBlank(pair.yes)) return pair;
      if (fact.value === false && dropsChoice(pair.no, claimOf(fact.field.description ?? ''), writer.locale)) continue;
      if (!losesFact(pair.yes, fact, writer) && (await givesYesAndNo(writer, pair, fact))) return pair;
    }
  }
  return undefined;
}

/** A name can mislead where a description is at hand: who has called whom in `shop_called`? So that is tried first. */
async function* pairsFor(writer: NoteWriter, fact: FieldStatement): AsyncGenerator<YesAndNo> {
  const { agent, locale, isStaff } = writer;
  const description = asCustomer(writer, claimOf(fact.field.description ?? '').slice(0, MAX_CLAIM_LENGTH));
  const name = asCustomer(writer, fact.label);
  const customers = await askCustomerWords(writer);
  // The writer can say the description itself, unless it speaks of them.
  const own = hasWordOf(description, customers) ? '' : asOwnClaim(description.replace(/\.$/, ''), customers, locale);
  const [article = '', subject = ''] = wordsOf(own);
  // In the mouth of staff, "The guest has paid" must not become "I have paid".
  const hasSubject = hasWordOf(article, wordsFor(locale).the);
  const pair = agent === '' ? undefined : await askInContext(writer, description || name);
  // Nor must "The skip stands on the road", where the agent's line has shown that the skip is not who writes.
  const isOfOther = hasSubject && (isStaff || hasWordOf(pair?.yes ?? '', subject));
  if (pair) {
    const added = newWordsOf(pair.yes, `${agent} ${fieldLine(fact)}`, locale).length;
    // A verb in the first person can look new. It then takes the place of another word, as an added "can" does not.
    const isNear =
      added === 0 || (added === 1 && keyWordsOf(pair.yes, locale).length <= keyWordsOf(description, locale).length);
    // Having moved the subject to make room for an "I", the model seldom mends the rest of the sentence.
    const opening = [pair.who, ...pair.yes.split(' ', SUBJECT_WORDS)].join(' ');
    const keepsSubject = !isOfOther || hasWordOf(opening, subject);
    const adds = [isRequest, isAbility, addsFromAgent].some((has) => has(pair.yes, fact, writer));
    if (isNear && keepsSubject && !adds) yield pair;
  }
  if (isOfOther) yield askNo(writer, own);
  for (const claim of new Set([description, asCustomer(writer, fieldLine(fact)), name].filter(Boolean))) {
    const other = await askYesAndNo(writer, claim);
    if (!isOfOther || !takesPlaceOf(subject, other.yes, locale)) yield other;
  }
  // The reader may turn down every fair paraphrase.
  if (own && !isOfOther) yield askNo(writer, own);
  if (pair && losesFact(pair.yes, fact, writer)) yield withName(pair, fact.label, writer);
}

/** "I have failed to appear" is not "The defendant has failed to appear". */
function takesPlaceOf(subject: string, yes: string, locale: string): boolean {
  return opensWithWordOf(yes, wordsFor(locale).me) && !hasWordOf(yes, subject);
}

/** The reader goes by the "not" alone, and so takes "I have siblings" for a yes to `multiple_birth`. */
function losesFact(yes: string, fact: FieldStatement, { wording, locale }: NoteWriter): boolean {
  const keys = keyWordsOf(fieldLine(fact), locale);
  // Where a language has no list of small words, a noun such as "cane" is too short for a key word.
  const hasName = wordsOf(fact.label).some(
    (word) => word.length >= MIN_NOUN_LENGTH && hasExactly(yes, word) && !hasExactly(word, wordsFor(locale).stop),
  );
  return shareOf(keys, wording, locale) > 0 && shareOf(keys, yes, locale) === 0 && !hasName;
}

/** With the name in place of the model's one word for it, such as "twins". */
function withName(pair: YesAndNo, name: string, { agent, locale }: NoteWriter): YesAndNo {
  const added = newWordsOf(pair.yes, agent, locale);
  const mend = (sentence: string): string =>
    sentence.replace(/\p{L}+/gu, (word) => {
      if (shareOf(added, word, locale) < 1) return word;
      return word === capitalize(word) ? capitalize(name) : name;
    });
  return { ...pair, yes: mend(pair.yes), no: mend(pair.no) };
}

/** The agent's line may lend a description its subject, and no more: "I was cold-called by the pension provider" is a guess. */
function addsFromAgent(yes: string, fact: FieldStatement, { agent, locale }: NoteWriter): boolean {
  const added = newWordsOf(yes.split(' ').slice(SUBJECT_WORDS).join(' '), fieldLine(fact), locale);
  return fact.field.description !== undefined && shareOf(added, agent, locale) > 0;
}

/** With the agent's line in view, "It is on a main road" becomes "I want a permit on a main road". Its "no" wants no permit. */
function isRequest(yes: string, fact: FieldStatement, { locale }: NoteWriter): boolean {
  return addsWish(yes, fieldLine(fact), locale) && newWordsOf(yes, fieldLine(fact), locale).length > 1;
}

/** In the same way, `with_music` becomes "I can have a show with music", which does not say that it is to have any. */
function isAbility(yes: string, fact: FieldStatement, { agent, locale }: NoteWriter): boolean {
  const [{ can }, line] = [wordsFor(locale), fieldLine(fact)];
  return hasWordOf(yes, can) && !hasWordOf(line, can) && shareOf(newWordsOf(yes, line, locale), agent, locale) > 0;
}
