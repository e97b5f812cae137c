import { cycle } from '../base/lists.js';
import { languageName } from '../languages/language.js';
import { CATCH_ALL_VALUE } from '../languages/packs/en/field-names.js';
import { packFor } from '../languages/packs.js';
import type { Brief, PopulateContext, Twist } from './brief.js';
import { valueInWords } from './sentences.js';
import type { FieldStatement } from './statements.js';

// Small models follow short prompts best, and on a laptop every token costs time.

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** What the suite says that the agent is, if anything. */
export function productOf({ product, schema }: PopulateContext): string {
  return (product ?? schema.payload.root.description ?? '').trim();
}

export function agentLine(context: PopulateContext): string | undefined {
  const about = productOf(context);
  return about ? `The agent: ${about}` : undefined;
}

export function languageLine(locale: string): string {
  return `Write in ${languageName(locale)}.`;
}

export function nowLine({ schema, now }: PopulateContext): string | false {
  const isDated = schema.fields.some(
    ({ field }) => /date|time/.test(field.keyword('format') ?? '') || /date|_at$/i.test(field.name),
  );
  return isDated && `It is now ${now}.`;
}

export const MAX_FACTS = 30;
const MAX_VALUE_LENGTH = 800;

export function bullet(fact: FieldStatement): string {
  const { label, value, field } = fact;
  // Given "the dog is vaccinated: no", a small model writes that it is.
  if (value === false) return `- ${label}: no. It is NOT true that: ${field.description?.slice(0, 160) ?? label}`;
  return `- ${fieldLine(fact)}: ${valueLine(fact)}`;
}

export function fieldLine({ label, field }: FieldStatement): string {
  return field.description ? `${label} (${field.description.slice(0, 160)})` : label;
}

export function valueLine({ value, field }: FieldStatement): string {
  const words = packFor('en').request;
  const rest = typeof value === 'string' && CATCH_ALL_VALUE.test(value) && field.values?.filter((one) => one !== value);
  const besides = rest && rest.length > 0 ? `, that is none of: ${valueInWords(rest.slice(0, 8), words)}` : '';
  return `${valueInWords(value, words, field).slice(0, MAX_VALUE_LENGTH)}${besides}`;
}

// These must suit any agent, from a shop's to a payroll office's.
const TWISTS: Record<Twist, string> = {
  on_behalf: 'They write on behalf of someone else, and say so.',
  exception: 'They have a special circumstance, and ask for an exception because of it.',
  unsure: 'They are unsure how this works, and say so.',
};

const DIGRESSIONS = [
  'a question about whether they are talking to a person or a machine',
  'a question about how to reach a person, and when',
  'a question about where to find general information',
  'a question about how their contact details are kept up to date',
];

/** The brief's twist or digression, in words. */
export function angleLine({ twist, digression }: Brief): string | undefined {
  if (digression !== undefined) return `They only have ${cycle(DIGRESSIONS, digression)}, and no request.`;
  return twist && TWISTS[twist];
}
