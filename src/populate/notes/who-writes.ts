import { languageOf } from '../../languages/language.js';
import { wordsFor } from '../../languages/word-lists.js';
import { startsOf } from './key-words.js';
import { askSentences, type NoteWriter } from './note-writer.js';

const EXAMPLES: [line: string, agent: string, firm: string, who: string][] = [
  ['Workshop chat of a bicycle maker, which repairs bikes under warranty.', 'chat', 'bicycle maker', 'rider'],
  [
    'The guide on the website of a marina. Skippers send us their dates, and the guide finds them a berth.',
    'guide',
    'marina',
    'skipper',
  ],
  [
    "Conseiller virtuel d'un labo photo. Il renseigne les amateurs sur les tirages.",
    'conseiller',
    'labo photo',
    'amateur',
  ],
  [
    'Interner Assistent einer Gerüstbaufirma. Disponenten beschreiben einen Auftrag, und er sagt, ob sie ihn übernehmen dürfen.',
    'Assistent',
    'Gerüstbaufirma',
    'Disponent',
  ],
  [
    'Answers emails for Lark & Sons, a small piano workshop. Triages repair requests.',
    'assistant',
    'piano workshop',
    'customer',
  ],
  [
    'Asistente de una escuela de esquí. Atiende a los padres que quieren inscribir a sus hijos.',
    'asistente',
    'escuela de esquí',
    'padre',
  ],
  [
    'Atendente virtual de uma empresa de andaimes. Faz orçamentos de montagem.',
    'atendente',
    'empresa de andaimes',
    'cliente',
  ],
];

/** Their noun comes last, as in "quality manager". In the others it is first, as in "produtor rural". */
const NOUN_LAST = ['en', 'de'];

/**
 * Who writes to the agent, as one noun. Asked for that alone, the model often names the agent or its firm, and then
 * speaks as them. So it names those two first. Left to choose for each note, it speaks as whomever that note is about.
 */
export async function askWhoWrites(writer: NoteWriter): Promise<string | undefined> {
  const { agent, isStaff, locale } = writer;
  if (isStaff) return wordsFor(locale).employees.split(' ')[0];
  if (agent === '') return undefined;
  const { who = '' } = await askSentences(writer, {
    instructions:
      "The text describes an AI agent. Name the agent, and the firm that it works for. Then name the person who writes to it for help, with one noun in the singular, in the language of the text. Use the text's own word if it has one.",
    examples: EXAMPLES.map(([prompt, agent, firm, who]) => ({ prompt, reply: { agent, firm, who } })),
    prompt: agent,
  });
  const [first = ''] = who.split('/');
  if (!/^\p{L}+( \p{L}+)?$/u.test(first)) return undefined;
  return first.split(' ').at(NOUN_LAST.includes(languageOf(locale)) ? -1 : 0);
}

/** What a schema may call the person who writes: the language's usual words, and one for this agent, such as "donor". */
export async function askCustomerWords(writer: NoteWriter): Promise<string> {
  const { customers, employees } = wordsFor(writer.locale);
  if (writer.isStaff) return employees;
  const who = await askWhoWrites(writer);
  if (who === undefined) return customers;
  const isNamed = (word: string): boolean => startsOf(writer.agent).includes(startsOf(word)[0] ?? '');
  const usual = customers.split(/\s+/);
  // The model can be wrong, so the agent's own line wins. Where that names drivers and their passengers, only one of them writes.
  if (!isNamed(who) && usual.some(isNamed)) return customers;
  return [...usual.filter((word) => !isNamed(word)), who.toLowerCase()].join(' ');
}
