import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { lines } from '../prompts.js';
import { askYesAndNo } from './ask-yes-and-no.js';
import { inFirstPerson, type YesAndNo } from './claims.js';
import { askSentences, type NoteWriter } from './note-writer.js';
import { askCustomerWords } from './who-writes.js';

const EXAMPLES: [agent: string, line: string, writer: string, person: string][] = [
  ['Workshop chat of a bicycle maker.', 'The person has the receipt', 'rider', 'rider'],
  ['Line of a ski patrol. People report an accident on the slope.', 'The person is conscious', 'witness', 'casualty'],
  ['Büro eines Yachthafens.', 'Die Person hat einen Bootsführerschein', 'skipper', 'skipper'],
  ['Chat de una escuela de piano. Los padres piden clases.', 'La persona sabe solfeo', 'parent', 'pupil'],
  ["Accueil d'un labo photo.", 'La personne a déjà commandé', 'customer', 'customer'],
];

/**
 * Of "Customer has paid", the model may make "The customer has paid". Asked again with that, it says "I". Undefined where
 * the sentence is not about the writer, or where the second is no better.
 */
export async function inOwnVoice(writer: NoteWriter, sentence: string): Promise<YesAndNo | undefined> {
  const { isStaff, locale } = writer;
  if (isStaff) return undefined;
  const { person, theirs } = wordsFor(locale);
  const [customers, claim] = [await askCustomerWords(writer), sentence.replace(/\.$/, '')];
  const opening = `${claim.split(' ', 2).join(' ')} `;
  const opensWith = (words: string): boolean => inFirstPerson(opening, words, locale) !== opening;
  if (!opensWith(customers) && !(opensWith(person) && (await isPersonWriter(writer, claim)))) return undefined;
  const pair = await askYesAndNo(writer, inFirstPerson(claim, `${customers} ${person}`, locale));
  // "I am back in her flat" is only half changed.
  return hasWordOf(pair.yes, theirs) ? undefined : pair;
}

/**
 * A schema's "the person" is mostly who writes. To a care home it is their mother. Asked which, the model always says
 * "somebody else", so it names them both.
 */
async function isPersonWriter(writer: NoteWriter, claim: string): Promise<boolean> {
  const promptOf = (to: string, line: string): string => lines(to, `Line: ${line}`);
  const named = await askSentences(writer, {
    instructions: 'Name who writes to this AI agent, and who "the person" in the line of its form is.',
    examples: EXAMPLES.map(([to, line, writer, person]) => ({ prompt: promptOf(to, line), reply: { writer, person } })),
    prompt: promptOf(writer.agent, claim),
  });
  return named.writer === named.person;
}
