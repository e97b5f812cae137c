import { isObject, type Json } from '../core/json.js';
import { toDateTime, toSeconds } from '../core/time.js';
import { capitalize, humanize } from '../core/words.js';
import { isIdName } from '../schema/plausible-text.js';
import { isEnglish, type Phrasebook, phrase } from './phrasebook.js';
import { isIntentName, type Statement } from './statements.js';

export function valueInWords(value: Json, words: Phrasebook): string {
  if (typeof value === 'boolean') return value ? words.yes : words.no;
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') {
    const seconds = value.includes('T') ? toSeconds(value) : Number.NaN;
    if (!Number.isNaN(seconds)) {
      return toDateTime(seconds)
        .replace('T', ' ')
        .replace(/(:00)?Z$/, ' UTC');
    }
    return /\d/.test(value) ? value : humanize(value);
  }
  if (value === null || Object.keys(value).length === 0) return words.nothing;
  if (Array.isArray(value)) {
    return value
      .map((item) => (isObject(item) ? `(${valueInWords(item, words)})` : valueInWords(item, words)))
      .join(', ');
  }
  return Object.entries(value)
    .map(([key, member]) => `${humanize(key)}: ${valueInWords(member, words)}`)
    .join(', ');
}

/** `cabin: economy; insured: yes` */
export function listInWords(statements: Pick<Statement, 'label' | 'value'>[], words: Phrasebook): string {
  return statements.map(({ label, value }) => `${label}: ${valueInWords(value, words)}`).join('; ');
}

/** The statements as a customer might put them. Only English has the grammar for it; other languages get a list. */
export function statementsInWords(statements: Statement[], words: Phrasebook): string {
  if (statements.length === 0) return '';
  return isEnglish(words)
    ? statements.map((statement) => englishSentence(statement, words)).join(' ')
    : phrase(words.details, listInWords(statements, words));
}

const UNITS = /^(.+) (minutes|hours|days|weeks|months|years|seconds|km|miles|kg|usd|eur|gbp|percent|cents)$/;

const OWN = /\b(id|number|membership|tier|plan|score|income|debt|salary|name|email|address|reason)$/;
const MONEY = /\b(price|total|cost|fee|balance|amount)$/;

function englishSentence(statement: Statement, words: Phrasebook): string {
  const { path, label, value } = statement;
  if (typeof value === 'boolean') return flagSentence(label, value, words);
  if (typeof value === 'number' && !isIdName(path)) return numberSentence(label, value);
  const shown = valueInWords(value, words);
  if (Array.isArray(value)) return value.length === 0 ? `There are no ${label}.` : `The ${label} are: ${shown}.`;
  if (value === null) return `There is no ${label}.`;
  if (isIntentName(label)) return `This is about ${withArticle(shown)}.`;
  if (/ed (at|on)$/.test(label)) return `It was ${label} ${shown}.`;
  if (/. \w+s (at|on)$/.test(label)) return `The ${label} ${shown}.`;
  if (/^(requester|user|caller|sender)( type| role)?$|^role$/.test(label)) {
    return `I am the ${shown.replace(/ (of|for) (?!the )/, ' $1 the ')}.`;
  }
  return plainSentence(label, shown);
}

function plainSentence(label: string, shown: string): string {
  return `${OWN.test(label) ? 'My' : 'The'} ${label.replace(/^(customer|user) /, '')} is ${shown}.`;
}

function flagSentence(label: string, value: boolean, words: Phrasebook): string {
  const [, verb, rest] = /^(is|has) (.+)$/.exec(label) ?? [];
  if (verb === 'has') return `I ${value ? 'have' : 'do not have'} ${rest}.`;
  if (/^(asks|wants|needs|requests|owns|holds|accepts|agrees|changes) /.test(label)) {
    return `I ${value ? '' : 'do not '}${label.replace(/(^\w+|(?<= or )\w+)s\b/g, '$1')}.`;
  }
  if (verb === 'is' || /^\w+ed$/.test(label)) return `It is ${value ? '' : 'not '}${rest ?? label}.`;
  return `${capitalize(label)}: ${valueInWords(value, words)}.`;
}

function numberSentence(label: string, value: number): string {
  const [, period, event] = /(\w+)s since (.+)$/.exec(label) ?? [];
  if (period) return `It has been ${value} ${period}${value === 1 ? '' : 's'} since ${event}.`;
  const [, measure, unit = ''] = UNITS.exec(label) ?? [];
  if (measure) return `The ${measure} is ${value} ${/usd|eur|gbp/.test(unit) ? unit.toUpperCase() : unit}.`;
  if (label === 'age') return `I am ${value} years old.`;
  if (/[^su]s$/.test(label)) return value === 1 ? `There is 1 ${label.slice(0, -1)}.` : `There are ${value} ${label}.`;
  return plainSentence(label, MONEY.test(label) ? String(value).replace(/\.\d$/, '$&0') : String(value));
}

const VERBS =
  /^(cancel|add|change|book|update|upgrade|track|close|open|reset|pay|transfer|report|check|renew|modify|remove|delete|buy|get|make|find|list|search|issue|create|send|submit|schedule|reschedule|set|apply|fetch|retrieve|calculate|convert|reserve|register|approve|assign|request(?= .))\b/;

export function isVerb(topic: string): boolean {
  return VERBS.test(topic);
}

export function openingInWords(topic: string, words: Phrasebook): string {
  if (!isEnglish(words)) return phrase(words.opening, topic);
  if (isVerb(topic)) return `Hello, I would like to ${topic}.`;
  return phrase(words.opening, withArticle(topic));
}

export function withArticle(topic: string): string {
  if (isVerb(topic)) return `a request to ${topic}`;
  const isUncounted =
    /(s|advice|privacy|help|support|information|compensation|ing|leave|access|feedback|money)$|^(something|who|what|when|how|a|an|the|no)\b/.test(
      topic,
    );
  return isUncounted ? topic : `${/^[aeio]/.test(topic) ? 'an' : 'a'} ${topic}`;
}
