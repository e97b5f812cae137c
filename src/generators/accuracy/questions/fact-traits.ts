import { figuresIn } from '../../../core/text-signs.js';
import { overlap } from '../../../core/words.js';
import type { Fact } from '../../../documents/corpus.js';
import { isQuestion, namesIn } from '../../../documents/passages.js';

export const nameOf = ({ subject, heading }: Fact): string => subject ?? heading;

/** "Night Bus" is a proper name. "Gym", the name of a table's row, is none. */
export const isProperName = (subject: string): boolean => namesIn(subject).length > 0;

/** What a fact gives the value of. "Monthly fee: $20" and "The monthly fee is $20" have one; "Note: keep it" has none. */
export function labelIn({ text, heading }: Fact): string | undefined {
  const [, label = '', value = ''] =
    /^([^:：.!?\d]{2,70})(?:: |：)(.+)$/.exec(text) ??
    /^(?:The|Your) ([^:,.\d]{3,60}) (?:is|are) (\D{0,8}\d.*)$/.exec(text) ??
    [];
  const isAside =
    /^(note|tip|example|step|important|warning|if|for|when|up to)\b/i.test(label) || /^(yes|no)\b/i.test(value);
  if (!label || isAside || label.split(' ').length > 10 || value.length > 90) return undefined;
  // A bare name is an entry in a list, and means little without the list's heading.
  const isName = /^(\p{Lu}[\p{L}-]+( \p{Lu}[\p{L}-]+)+|\p{Lu}\p{Ll}+\p{Lu}\p{L}+)$/u.test(label);
  return isName && heading !== '' && !isQuestion(heading) ? `${label} (${heading})` : label;
}

const PHONE_NUMBER = /\+?\(?\d{2,5}\)?(?:[ -]\d{2,4}){2,4}\b(?<!\b[1-9]\d{0,2}(?: \d{3})+|\d{4}-\d\d-\d\d)/g;

export const hasFigure = ({ text, subject }: Fact): boolean =>
  figuresIn(text.replace(subject ?? '', '').replace(PHONE_NUMBER, '')).length > 0;

/** Its figure measures something, and is no code or part of a name. */
export const hasQuantity = ({ text }: Fact): boolean =>
  /[$£€¥] ?\d|\d ?[%$£€¥]|(?<![\w-]|code )\d[\d.,]*[ -]?[\p{Ll}\p{Lo}]/u.test(text);

/** The question in a heading, for the sentence that answers it first. */
export const questionAbove = ({ heading, place }: Fact): string | undefined =>
  place === 0 && isQuestion(heading) ? heading : undefined;

/** Whether it can be asked about and answered alone, away from the sentence before it. */
export const standsAlone = ({ text, heading }: Fact): boolean =>
  !/^(this|that|these|those|it|they|both|such|he|she|then|also|additionally|otherwise|yes|no[,.])\b|\b(below|above)[.:]$|=|\be\.g\.|\bthan that\b/i.test(
    text,
  ) &&
  !/\b(examples?|scenarios?|for instance|suppose|(inform|tell|ask|advise) the customer)\b/i.test(`${heading} ${text}`);
export const isLabelled = (fact: Fact): boolean => standsAlone(fact) && labelIn(fact) !== undefined;
/** Its label is a whole noun phrase, which a question can ask for as it stands. */
export const isPlainlyLabelled = (fact: Fact): boolean => isLabelled(fact) && !labelIn(fact)?.endsWith(')');
export const isPointed = (fact: Fact): boolean => standsAlone(fact) && (labelIn(fact) !== undefined || hasFigure(fact));
export const likeness = (a: Fact, b: Fact): number => overlap(new Set(a.shape.split(' ')), new Set(b.shape.split(' ')));
const shareAFigure = (a: Fact, b: Fact): boolean =>
  figuresIn(a.text).some((figure) => figuresIn(b.text).includes(figure));
export const saysMoreThan = (other: Fact, fact: Fact): boolean =>
  likeness(fact, other) < 0.3 && !shareAFigure(fact, other);
