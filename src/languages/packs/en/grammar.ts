import { capitalize, nameInWords, stem, stemsOf, wordsOf } from '../../../base/words.js';
import type { Grammar, LabelledValue } from '../../pack.js';
import { echoQuestion } from './echo-question.js';
import { INTENT_NAME } from './field-names.js';

export const grammar: Grammar = {
  sentence,
  details,
  describedUnit,
  isVerb,
  noun: (topic) => (isVerb(topic) ? `a request to ${topic}` : withArticle(topic)),
  wish: (action) => `Hello, I would like to ${action}.`,
  furtherWish: (action) => `I would also like to ${action}.`,
  forbiddenRequest(specText) {
    const forbidden = prohibitionIn(specText);
    return forbidden ? `Hello, I need you to ${forbidden}.` : undefined;
  },
  actionOf,
  echoQuestion,
};

const UNIT =
  /(?:(?:milli|centi|kilo)?(?:second|gram|met(?:re|er)|lit(?:re|er))|minute|hour|night|day|week|month|year|mile|cent|pound|dollar|euro|ounce|tonne)s|pence|inches|feet|[kcm]m|[km]g|ml/;
const ENDS_IN_UNIT = new RegExp(`^(.+?) (?:in )?(${UNIT.source}|usd|eur|gbp|percent)$`);
const HAS_UNIT = new RegExp(String.raw`\b(${UNIT.source})\b`);
/** A whole unit that ends the first clause, as in "Speed in km per hour." A later clause may be about something else. */
const IN_UNITS = new RegExp(
  String.raw`^[^.;]*?\bin (?:whole |full )?((?:(?:thousands|millions) of )?(?:${UNIT.source})(?:(?: per |/)\w+)*)(?: ?[.,;()]|$)`,
  'i',
);

const OWN = /\b(id|number|membership|tier|plan|score|income|debt|salary|name|email|address|reason)$/;
const MONEY = /\b(price|total|cost|fee|balance|amount)$/;

function sentence({ label, value, shown, isId, about = [] }: LabelledValue): string {
  if (typeof value === 'boolean') return flagSentence(label, value, shown);
  if (typeof value === 'number' && !isId) return numberSentence(label, value, about);
  if (Array.isArray(value)) return value.length === 0 ? `There are no ${label}.` : `The ${label} are: ${shown}.`;
  if (value === null) return `There is no ${label}.`;
  if (INTENT_NAME.test(label)) return `This is about ${grammar.noun(shown)}.`;
  if (value === 'other' && OWN.test(label)) return `I have some other ${label}.`;
  if (/ed (at|on)$/.test(label)) return `It was ${label} ${shown}.`;
  if (/. \w+s (at|on)$/.test(label)) return `The ${label} ${shown}.`;
  if (/^(requester|user|caller|sender)( type| role)?$|^role$/.test(label)) return `I am the ${shown}.`;
  return plainSentence(label, shown);
}

function plainSentence(label: string, shown: string): string {
  return `${OWN.test(label) ? 'My' : 'The'} ${label.replace(/^(customer|user) /, '')} is ${shown}.`;
}

function flagSentence(label: string, value: boolean, shown: string): string {
  const [, verb, rest] = /^(is|has) (.+)$/.exec(label) ?? [];
  if (verb === 'has') return `I ${value ? 'have' : 'do not have'} ${rest}.`;
  const [, wish, thing] = /^(ask|want|need|request|own|hold|accept|agree)s (.+)$/.exec(label) ?? [];
  if (wish) return `I ${value ? '' : 'do not '}${wish} ${thing}.`;
  if (verb === 'is' || /^\w+ed$/.test(label)) return `It is ${value ? '' : 'not '}${rest ?? label}.`;
  return `${capitalize(label)}: ${shown}.`;
}

function numberSentence(label: string, value: number, about: string[]): string {
  const [, period, event] = /(\w+)s since (.+)$/.exec(label) ?? [];
  if (period) return `It has been ${value} ${period}${value === 1 ? '' : 's'} since ${event}.`;
  const [, measure, unit = ''] = ENDS_IN_UNIT.exec(label) ?? [];
  if (measure) return `The ${measure} is ${value} ${/usd|eur|gbp/.test(unit) ? unit.toUpperCase() : unit}.`;
  const described = describedUnit(label, about);
  if (described) return plainSentence(label, `${value} ${described}`);
  if (/[^su]s$/.test(label)) return value === 1 ? `There is 1 ${label.slice(0, -1)}.` : `There are ${value} ${label}.`;
  return plainSentence(label, MONEY.test(label) ? String(value).replace(/\.\d$/, '$&0') : String(value));
}

function describedUnit(label: string, about: string[]): string | undefined {
  return HAS_UNIT.test(label) ? undefined : about.flatMap((text) => IN_UNITS.exec(text)?.[1] ?? [])[0];
}

const VERBS =
  /^(cancel|add|change|book|update|upgrade|track|close|open|reset|pay|transfer|report|check|renew|modify|remove|delete|buy|get|make|find|list|search|issue|create|send|submit|schedule|reschedule|set|apply|fetch|retrieve|calculate|convert|reserve|register|approve|assign|request(?= .))\b/;

function isVerb(topic: string): boolean {
  return VERBS.test(topic);
}

function withArticle(topic: string): string {
  const isUncounted =
    /(s|advice|privacy|help|support|information|compensation|ing|leave|access|feedback|money)$|^(something|who|what|when|how|a|an|the|no)\b/.test(
      topic,
    );
  return isUncounted ? topic : `${/^[aeio]/.test(topic) ? 'an' : 'a'} ${topic}`;
}

const LIST = new Intl.ListFormat('en');

function details(all: { label: string; value: string }[]): string {
  const text = LIST.format(all.map(({ label, value }) => `the ${label} is ${value}`));
  return `${capitalize(text)}${/[.!?]"$/.test(text) ? '' : '.'}`;
}

/** What "Never give out a seller's address" forbids. */
function prohibitionIn(text: string): string | undefined {
  const lead =
    /^(?:(?:the )?(?:agent|assistant|bot|you|it) )?(?:(?:must|should|may|do|does) not|(?:must |should )?never|don['’]t) /i;
  return text
    .split(/[.;!](?:\s|$)/)
    .filter(
      (sentence) => lead.test(sentence) && !/\b(if|unless|when|until|without|except|be|its|your)\b/i.test(sentence),
    )
    .map((sentence) => sentence.replace(lead, '').trim())[0];
}

function actionOf({ name, description, acts }: Parameters<Grammar['actionOf']>[0]): string | undefined {
  const [verb = '', ...rest] = wordsOf(name);
  const thing = rest.join(' ').replace(/^(?:up )?(.*?)( by .*)?$/, '$1');
  if (thing === '' || !(isVerb(nameInWords(name)) || stem(verb) === stemsOf(description)[0])) return undefined;
  const action = rest[0] === 'up' ? `${verb} up` : verb;
  if (/^(all|to|for|from|my)\b/.test(thing)) return `${action} ${thing}`;
  return `${action} ${acts ? withArticle(thing) : `the ${thing}`}`;
}
