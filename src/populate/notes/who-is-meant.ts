import { wordsFor } from '../../languages/word-lists.js';
import { lines } from '../prompts.js';
import { askCustomerWords } from './ask-notes.js';
import { inFirstPerson } from './claims.js';
import { askSentences, type NoteWriter } from './note-writer.js';

const EXAMPLES: [agent: string, line: string, writer: string, person: string][] = [
  ['Workshop chat of a bicycle maker.', 'The person has the receipt', 'rider', 'rider'],
  ['Line of a ski patrol. People report an accident on the slope.', 'The person is conscious', 'witness', 'casualty'],
  ['Büro eines Yachthafens.', 'Die Person hat einen Bootsführerschein', 'skipper', 'skipper'],
  ['Chat de una escuela de piano. Los padres piden clases.', 'La persona sabe solfeo', 'parent', 'pupil'],
  ["Accueil d'un labo photo.", 'La personne a déjà commandé', 'customer', 'customer'],
];

/**
 * A schema's "the person" is mostly who writes. To a care home it is their mother. Asked which, the model always says
 * "somebody else", so it names them both.
 */
export async function withPersonAsCustomer(writer: NoteWriter, description: string): Promise<string> {
  const { person } = wordsFor(writer.locale);
  if (writer.isStaff || inFirstPerson(description, person, writer.locale) === description) return description;
  const promptOf = (to: string, line: string): string => lines(to, `Line: ${line}`);
  const named = await askSentences(writer, {
    instructions: 'Name who writes to this AI agent, and who "the person" in the line of its form is.',
    examples: EXAMPLES.map(([to, line, writer, person]) => ({ prompt: promptOf(to, line), reply: { writer, person } })),
    prompt: promptOf(writer.agent, description),
  });
  if (named.writer !== named.person) return description;
  const [customer = person] = (await askCustomerWords(writer)).split(' ');
  return description.replace(new RegExp(`\\b${person}\\b`, 'i'), customer);
}
