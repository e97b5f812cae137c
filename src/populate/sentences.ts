import { isObject, type Json } from '../base/json.js';
import { toDateTime, toSeconds } from '../base/time.js';
import { capitalize, humanize, withoutAccents, wordsOf } from '../base/words.js';
import type { LanguagePack } from '../languages/pack.js';
import { phrase, type RequestPhrases } from '../languages/phrases.js';
import type { Field } from '../schema/field.js';
import { isIdName } from '../schema/plausible-text.js';
import type { FieldStatement } from './statements.js';

const ENDS_IN_UNIT = / (in|en|em|i) \p{L}+$/u;
const NAME_START = 4;
const LOOKS_GROUPED = /^-?[1-9]\d{0,2}\.\d{3}$/;

/** A listed value is a name, and is put in words. With its `field`, any other text stays as it is, since it may be a code. */
export function valueInWords(value: Json, words: RequestPhrases, field?: Field): string {
  if (typeof value === 'boolean') return value ? words.yes : words.no;
  // A fourth decimal is plain in every country, as a comma would not be.
  if (typeof value === 'number')
    return String(value) + (words.groupsWithPoint && LOOKS_GROUPED.test(`${value}`) ? 0 : '');
  if (typeof value === 'string') {
    const seconds = value.includes('T') ? toSeconds(value) : Number.NaN;
    if (!Number.isNaN(seconds)) {
      return toDateTime(seconds)
        .replace('T', ' ')
        .replace(/(:00)?Z$/, ' UTC');
    }
    return /\d/.test(value) || (field && !field.values) ? value : humanize(value);
  }
  if (value === null || Object.keys(value).length === 0) return words.nothing;
  if (Array.isArray(value)) {
    return value
      .map((item, index) => {
        const shown = valueInWords(item, words, field?.member(index));
        return isObject(item) ? `(${shown})` : shown;
      })
      .join(', ');
  }
  return Object.entries(value)
    .map(([key, member]) => `${humanize(key)}: ${valueInWords(member, words, field?.member(key))}`)
    .join(', ');
}

/** `cabin: economy; insured: yes` */
export function listInWords(
  statements: { label: string; value: Json; field?: Field }[],
  words: RequestPhrases,
): string {
  return statements.map(({ label, value, field }) => `${label}: ${valueInWords(value, words, field)}`).join('; ');
}

/** The statements as a customer might put them. A language without a grammar gets a list. */
export function statementsInWords(statements: FieldStatement[], { request, grammar }: LanguagePack): string {
  if (statements.length === 0) return '';
  if (!grammar) return phrase(request.details, listInWords(statements, request));
  return statements
    .map(({ path, field, label, value }) => {
      const about = [field.keyword('title'), field.description].filter((text) => text !== undefined);
      return grammar.sentence({
        label,
        value,
        shown: valueInWords(value, request, field),
        isId: isIdName(path),
        about,
      });
    })
    .join(' ');
}

/**
 * What a customer adds to a request. Without a grammar, that is only what the agent would not know otherwise, and an id:
 * nobody types out a form that they have just sent.
 */
export function factsInWords(facts: FieldStatement[], pack: LanguagePack): string {
  const { request, grammar, isNonLatin } = pack;
  if (grammar) return statementsInWords(facts, pack);
  const id = facts.find(({ path, field }) => isIdName(path) && !field.is('told'));
  const told = facts.filter(({ field }) => field.is('told')).map((fact) => ({ ...fact, label: labelForPeople(fact) }));
  const sentences = isNonLatin
    ? [statementsInWords(told, pack)]
    : told.map((fact) => `${capitalize(listInWords([fact], request))}.`);
  return [id && phrase(request.reference, String(id.value)), ...sentences].filter(Boolean).join(' ');
}

/** A title has the accents that a name lacks, a yes-or-no's description is often a whole statement, and a number's may have its unit. */
function labelForPeople({ field, label, value }: FieldStatement): string {
  const description = field.description?.trim().replace(/[.。]$/, '') ?? '';
  // A longer one, or one with a figure, may hold the policy.
  const isShort = /^[^\d.:;,()]{12,70}$/.test(description);
  const isStatement =
    isShort && (typeof value === 'boolean' || (typeof value === 'number' && ENDS_IN_UNIT.test(description)));
  const title = field.path.length === 1 ? field.keyword('title') : undefined;
  if (!isStatement) return title ?? label;
  // A description may be about something else: for `raucher`, "Nichtraucher erhalten Rabatt: ja" says the opposite.
  const starts = wordsOf(withoutAccents(label)).flatMap((word) =>
    word.length >= NAME_START ? word.slice(0, NAME_START) : [],
  );
  const namesIt = wordsOf(withoutAccents(description)).some((word) => starts.includes(word.slice(0, NAME_START)));
  return namesIt || typeof value === 'number' ? description : `${title ?? label} (${description})`;
}

export function openingInWords(topic: string, { request, grammar }: LanguagePack): string {
  return grammar?.isVerb(topic) ? grammar.wish(topic) : phrase(request.opening, grammar?.noun(topic) ?? topic);
}
