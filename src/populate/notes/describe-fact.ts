import { humanize, withoutAccents, wordsOf } from '../../base/words.js';
import { languageName } from '../../languages/language.js';
import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { nameOf } from '../../schema/scene.js';
import type { PopulateContext } from '../brief.js';
import { isMoment } from '../compare-reading.js';
import { rulesReading } from '../message-facts.js';
import { sentencesIn } from '../message-parts.js';
import { namesFact } from '../names-fact.js';
import { lines } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import { type FieldStatement, withDescription } from '../statements.js';
import { isStatement } from './check-note.js';
import { borrowsFromExamples, denialsIn, keyWordsOf, newWordsOf, opensWithWordOf, shareOf } from './key-words.js';
import { askSentences, type NoteWriter } from './note-writer.js';
import { askWhoWrites } from './who-writes.js';

// From a name alone, a small model guesses: `is_eating` becomes "I am eating". With the spec in view it writes the spec's
// conditions into the note. So it first says what the name means, without the case's value, and the note is made from that.

const MAX_POLICY_LENGTH = 200;
const MAX_CHOICES = 8;
/** Words that start with as many like letters may have one root. */
const SAME_ROOT = 3;
/** "The pet", "The owner's pet", "L'enfant". */
const ARTICLE_AND_NOUN = /^\p{L}+[ '’](?:\p{L}+['’]s )?\S+/u;

/** The fact with the model's description, if it has none and the model's is sound. */
export async function described(
  writer: NoteWriter,
  fact: FieldStatement,
  context: PopulateContext,
): Promise<FieldStatement> {
  if (fact.field.description) return fact;
  const policy = policyOn(fact, context);
  if (policy === undefined) return fact;
  const description = await askDescription(writer, fact, policy);
  const explains =
    typeof fact.value === 'boolean'
      ? addsOnlySubject(description, fact.label, writer.locale)
      : addsToName(description, fact.label, policy, writer);
  if (!explains || !fitsAllCases(description, fact.label, writer, context)) return fact;
  context.advice?.warn(
    `"${nameOf(fact.path)}" has no description, so its messages go by the model's: ${JSON.stringify(description)}. If that is wrong, give the field one.`,
  );
  return withDescription(fact, description);
}

/** Among the specs whose rules read the fact, the sentence that has most of its name and its values. */
function policyOn(fact: FieldStatement, { specs, rulebook, language }: PopulateContext): string | undefined {
  const [name, values] = [keyWordsOf(fact.label, language), keyWordsOf(choicesIn(fact), language)];
  const share = (sentence: string): number => shareOf(name, sentence, language) + shareOf(values, sentence, language);
  const [best] = rulesReading(fact.path, rulebook)
    .flatMap((rule) => sentencesIn(specs.find(({ id }) => id === rule.spec)?.text ?? '', language))
    .sort((a, b) => share(b) - share(a));
  return best?.slice(0, MAX_POLICY_LENGTH);
}

async function askDescription(writer: NoteWriter, fact: FieldStatement, policy: string): Promise<string> {
  const promptOf = (agent: string, sentence: string, field: string): string =>
    lines(agent, `Policy: ${sentence}`, `Field: ${field}`);
  const { description = '' } = await askSentences(writer, {
    instructions: `Someone writes to an AI agent, whose form has a field. The policy shows what the field means. Say who writes. Then describe the field in a few words of ${languageName(writer.locale)} that hold for any of its values. Keep the words of its name, and add none of the policy's conditions.`,
    examples: writer.examples.flatMap(({ agent, who, names = [] }) =>
      names.map(([sentence, field, description]) => ({
        prompt: promptOf(agent, sentence, field),
        reply: { writer: who, description },
      })),
    ),
    prompt: promptOf(writer.agent, policy, `${fact.label} (${kindOf(fact)})`),
    settled: { writer: writer.isStaff ? undefined : await askWhoWrites(writer) },
  });
  return description.replace(/\.$/, '');
}

function choicesIn({ field, value }: FieldStatement): string {
  const choices = typeof value === 'boolean' ? [] : (choicesOf(field) ?? []).slice(0, MAX_CHOICES);
  return choices.map((choice) => humanize(String(choice))).join(', ');
}

function kindOf(fact: FieldStatement): string {
  if (typeof fact.value === 'boolean') return 'yes or no';
  if (isMoment(fact.value)) return 'a date';
  return choicesIn(fact) || (typeof fact.value === 'number' ? 'a number' : 'a text');
}

/** Every case shares the description, so it may bring in nothing that is true of only some. */
function fitsAllCases(description: string, label: string, writer: NoteWriter, context: PopulateContext): boolean {
  const { agent, locale } = writer;
  return (
    isStatement(description, figuresIn(label), locale) &&
    !namesFact(description, context, label) &&
    !echoesValue(description, label, writer, context) &&
    !borrowsFromExamples(description, `${agent} ${label}`, locale) &&
    denialsIn(description, locale) === denialsIn(label, locale)
  );
}

/** A word that the suite never uses, and that starts as a told value does: "horses to trim" beside `trimming`. */
function echoesValue(
  description: string,
  label: string,
  { wording, locale }: NoteWriter,
  { schema }: PopulateContext,
): boolean {
  const values = schema.fields.flatMap(({ field }) => (field.is('told') ? (choicesOf(field) ?? []) : []));
  const starts = keyWordsOf(values.filter((one) => typeof one === 'string').join(' '), locale).map((key) =>
    key.slice(0, SAME_ROOT),
  );
  return newWordsOf(description, `${label} ${wording}`, locale).some((key) => starts.includes(key.slice(0, SAME_ROOT)));
}

/** Any new word but the subject may turn a yes into a no: "The pet has stopped eating". */
function addsOnlySubject(description: string, label: string, locale: string): boolean {
  const { the, an, any } = wordsFor(locale);
  const hasSubject = opensWithWordOf(description, `${the} ${an} ${any}`);
  const rest = hasSubject ? description.replace(ARTICLE_AND_NOUN, '') : description;
  // A name has no accents, and "lave" has another stem than "lavé".
  const added = wordsOf(rest).filter((word) => !wordsOf(label).includes(withoutAccents(word)));
  const keepsName = shareOf(keyWordsOf(label, locale), description, locale) === 1;
  return keepsName && newWordsOf(added.join(' '), label, locale).length === 0;
}

/**
 * It must say more than the name. It keeps each word of that which the suite uses too, since a name may be in another language.
 * Or else it is all in the policy's words, as "The number of sheep in the flock" is for `head_count`.
 */
function addsToName(description: string, label: string, policy: string, { wording, locale }: NoteWriter): boolean {
  const lost = keyWordsOf(label, locale).filter((key) => !keyWordsOf(description, locale).includes(key));
  const { numberOf } = wordsFor(locale);
  const isPolicys = newWordsOf(description, `${label} ${policy} ${numberOf}`, locale).length === 0;
  const addsCount = hasWordOf(description, numberOf) && !hasWordOf(label, numberOf);
  const saysMore = addsCount || newWordsOf(description, label, locale).length > 0;
  return (shareOf(lost, wording, locale) === 0 || isPolicys) && saysMore;
}
