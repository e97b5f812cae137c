import { languageName } from '../core/language.js';
import type { Brief, Setting, Twist } from './brief.js';
import { phrasebookFor } from './phrasebook.js';
import { valueInWords } from './sentences.js';
import type { Statement } from './statements.js';

// Small models follow short prompts best, and on a laptop every token costs time.

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

export function agentLine({ product, schema }: Setting): string | undefined {
  const about = product ?? schema.payload.root.description;
  return about && `The agent: ${about.trim()}`;
}

export function languageLine(locale: string): string {
  return `Write in ${languageName(locale)}.`;
}

export function nowLine({ schema, now }: Setting): string | false {
  const isDated = schema.fields.some(
    ({ field }) => /date|time/.test(field.keyword('format') ?? '') || /date|_at$/i.test(field.name),
  );
  return isDated && `It is now ${now}.`;
}

export const MAX_FACTS = 30;

export function bullet({ label, value, field }: Statement): string {
  const meaning = field.description ? ` (${field.description.slice(0, 120)})` : '';
  return `- ${label}: ${valueInWords(value, phrasebookFor('en')).slice(0, 300)}${meaning}`;
}

const TWISTS: Record<Twist, string> = {
  on_behalf: 'The customer is acting on behalf of a relative, and says so.',
  exception: 'The customer has a special circumstance, and asks for an exception because of it.',
  unsure: 'The customer is vague, and unsure of some details.',
};

const DIGRESSIONS = [
  'a general question about what is on offer, such as its terms or its warranty',
  'a practical question on how to use what they have',
  'a question about prices or payment options',
  'a question about their account settings',
];

/** The brief's twist or digression, in words. */
export function angleLine({ twist, digression }: Brief): string | undefined {
  if (digression !== undefined) return `The customer only has ${DIGRESSIONS[digression % DIGRESSIONS.length]}.`;
  return twist && TWISTS[twist];
}
