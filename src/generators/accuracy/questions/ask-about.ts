import { wordsOf } from '../../../base/words.js';
import { endsASentence, isQuestion } from '../../../documents/block.js';
import type { Fact } from '../../../documents/corpus.js';
import { askForFigure, documentWordsFor } from '../../../languages/document-words.js';
import { hasPack, packFor } from '../../../languages/packs.js';
import { phrase } from '../../../languages/phrases.js';
import { wordsFor } from '../../../languages/word-lists.js';
import { hasFigure, inFull, isRow, labelIn, namesAValue, needsNoHeading, questionAbove } from './fact-traits.js';
import { figuresOf, withGap } from './figures.js';

/** A question from a template. One that is not natural only stands in for a model's. */
export interface Asking {
  text: string;
  isNatural: boolean;
}

const MAX_ASKED_LENGTH = 160;

export function inSentence(label: string, language: string): string {
  if (packFor(language).capitalizesNouns) return label;
  return label.replace(/^\p{Lu}(?=[\p{Ll}-]+(?: \P{Lu}|$))/u, (letter) => letter.toLowerCase());
}

export function said(fact: Fact): string {
  const text = inFull(fact);
  return endsASentence(text) ? text : `${text}.`;
}

/** A question that the fact answers. `wantsFigure` asks for exactly its figure. */
export function askAbout(fact: Fact, wantsFigure = false): Asking {
  const { text, language } = fact;
  const words = packFor(language).accuracy;
  const label = labelIn(fact);
  if (label) return askForLabel(fact, label, wantsFigure);
  const own = questionAbove(fact);
  if (own) return { text: own, isNatural: true };
  const isStatement = text.length <= MAX_ASKED_LENGTH && (documentWordsFor(language)?.states.test(text) ?? false);
  if (!hasFigure(fact)) {
    const isNatural = isStatement && endsASentence(text) && !documentWordsFor(language)?.persons.test(text);
    return { text: phrase(words.askCheck, text), isNatural };
  }
  const { grammar } = packFor(language);
  const english =
    isStatement && hasPack(language) ? grammar?.echoQuestion(text, figuresOf(fact)[0]?.index ?? 0) : undefined;
  const echo = english ?? (text.length <= MAX_ASKED_LENGTH ? askForFigure(text, language) : undefined);
  return { text: echo ?? phrase(words.askGap, withGap(fact).replace(/[.。]$/, '')), isNatural: echo !== undefined };
}

function askForLabel(fact: Fact, label: string, wantsFigure: boolean): Asking {
  const { heading, intro, subject, title, language } = fact;
  const words = packFor(language).accuracy;
  if (isQuestion(label)) return { text: label, isNatural: true };
  if (wordsFor(language).questionWord.test(label)) return { text: `${label}?`, isNatural: true };
  const name = valueName(fact);
  if (name) return { text: phrase(wantsFigure ? words.askFigure : words.askLabel, ofRow(name, fact)), isNatural: true };
  const hasContext = [intro, heading, subject, title].some((part) => part && !isQuestion(part));
  return {
    text: phrase(words.askTopic, ofRow(inSentence(label, language), fact)),
    isNatural: hasContext && !wantsFigure,
  };
}

/** A noun phrase for what the fact gives the value of, where its label or its list's heading makes one. */
export function valueName(fact: Fact): string | undefined {
  const { heading, intro, language } = fact;
  const label = labelIn(fact);
  if (label === undefined || wordsFor(language).questionWord.test(label)) return undefined;
  const name = inSentence(label.replace(/ \(.*/, ''), language) + (/ \(.*/.exec(label)?.[0] ?? '');
  const [plural, count = ''] = documentWordsFor(language)?.counted ?? [];
  if (plural?.test(label) && /: \d+$/.test(fact.text) && !namesAValue(label.split(' ')[0] ?? '', language))
    return phrase(count, name);
  if (namesAValue(label.replace(/ \(.*/, ''), language)) return name;
  // "Internal" under "Transfer times" asks for the transfer times.
  const list = intro ?? heading;
  const isNamed = !isRow(fact) && namesAValue(list, language) && isShort(list) && isShort(label) && !isQuestion(list);
  if (isNamed) return `${inSentence(list, language)} (${name})`;
  const amountOf = documentWordsFor(language)?.amountOf;
  return amountOf && isShort(label) && /: \p{Sc}[\d.,]+$/u.test(fact.text) ? phrase(amountOf, name) : undefined;
}

/** The fact as a customer would repeat it, with `text` in place of its own. */
export function repeated(fact: Fact, text: string): string {
  const [name, stating] = [valueName(fact), documentWordsFor(fact.language)?.stating];
  const isCell =
    name !== undefined && stating !== undefined && fact.label !== undefined && text.startsWith(`${fact.label}: `);
  return isCell ? phrase(stating, ofRow(name, fact), text.slice(`${fact.label}: `.length).replace(/\.$/, '')) : text;
}

function ofRow(name: string, fact: Fact): string {
  const template = isRow(fact) ? documentWordsFor(fact.language)?.ofRow : undefined;
  return template === undefined ? name : phrase(template, name, fact.subject ?? '');
}

const isShort = (text: string): boolean => wordsOf(text).length <= (/\s/.test(text) ? 3 : 6) && !/[,:]/.test(text);

/**
 * What a question must name to have one answer: "Inland (parcel prices)". A name that `question` has already is left
 * out, and with `isAboutAll` so is the section.
 */
export function scopeOf(fact: Fact, question: string, isAboutAll = false): string | undefined {
  const { subject, title, heading, intro, language } = fact;
  const holds = (text: string, name: string): boolean =>
    ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `);
  const names: string[] = [];
  for (const name of [subject, title, ...(isAboutAll || needsNoHeading(fact) ? [] : [heading, intro])]) {
    if (!name || isQuestion(name) || holds(question, name) || holds(names.join(' '), name)) continue;
    // A title that starts with the subject, as in "Night Bus: fares", adds only its rest.
    const rest = names.reduce(
      (text, earlier) => (text.startsWith(earlier) ? text.slice(earlier.length).replace(/^[\s:–—-]+/, '') : text),
      name,
    );
    const isSentence = name === intro && !isShort(name);
    if (name === subject || name === title) names.push(name === subject ? name : inSentence(name, language));
    else names.push(isSentence ? `"${name}"` : inSentence(rest, language));
  }
  const [first, ...others] = names;
  return others.length > 0 ? `${first} (${others.join(', ')})` : first;
}
