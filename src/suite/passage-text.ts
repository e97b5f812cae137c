import { groupBy } from '../base/lists.js';
import type { PolicyPart } from '../documents/policy/read-policy.js';
import { PACKS } from '../languages/packs.js';
import { namesTimeUnit } from '../languages/time-words.js';

export const textsOf = (parts: PolicyPart[]): string[] => parts.map(({ text }) => text);

export const HEADING_NUMBER = /^(§\s?)?\d+(\.\d+)*[.)]?\s+/;

/** A heading's number is no quantity that a rule should have. That of "30 day returns" or "14 Tage Rückgabe" is one. */
export function withoutNumber(heading: string): string {
  const [, next] = /^\d+\s+(\S+)/.exec(heading) ?? [];
  const isQuantity =
    next !== undefined &&
    (/^[\p{Ll}\p{Sc}%]/u.test(next) || Object.keys(PACKS).some((one) => namesTimeUnit(next, one)));
  return isQuantity ? heading : heading.replace(HEADING_NUMBER, '');
}

/** The passage as a spec's text: under its headings, and with its lists laid out. */
export function passageText(parts: PolicyPart[]): string {
  const paragraphs = [...groupBy(parts, ({ paragraph }) => paragraph).values()];
  let shown: string[] = [];
  return paragraphs
    .flatMap((own) => {
      const { section, level, depth, text } = own[0] as PolicyPart;
      const headings = section.filter((heading, index) => shown[index] !== heading).map(withoutNumber);
      shown = level === undefined ? section : [...section, text.replace(/\s*[:：]$/, '')];
      const mark = depth > 0 ? `${'  '.repeat(depth - 1)}- ` : '';
      return [...headings, level === undefined ? mark + textsOf(own).join(' ') : withoutNumber(text)];
    })
    .join('\n');
}
