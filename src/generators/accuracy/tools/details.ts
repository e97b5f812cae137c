import { type Json, leavesOf, type Path, uniqueValues } from '../../../base/json.js';
import { humanize } from '../../../base/words.js';
import type { ExpectedCall } from '../../../formats/case.js';
import { packFor } from '../../../languages/packs.js';
import { phrase } from '../../../languages/phrases.js';

/** An argument's value, as the message must have it. */
export interface Detail {
  /** Within the call's arguments. */
  path: Path;
  label: string;
  value: string;
}

/** What the customer must say for the agent to make the call. */
export function detailsOf({ arguments: values, chained = [] }: ExpectedCall, withheld?: string): Detail[] {
  return leavesOf(values)
    .filter(([[key], value]) => typeof value !== 'object' && key !== withheld && !chained.includes(String(key)))
    .map(([path, value]) => ({
      path,
      label: humanize(String(path.findLast((key) => typeof key === 'string'))),
      value: String(value as Json),
    }));
}

export function states(message: string, { value }: Detail): boolean {
  const escaped = value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // 5 is not stated by 25 or by 5.50.
  return new RegExp(`(?<![\\dA-Za-z])${escaped}(?![\\dA-Za-z]|[.,]\\d)`).test(message);
}

/** Adds the details that a template lacks, so that every argument can be found in it letter for letter. */
export function withDetails(message: string, details: Detail[], locale: string): string {
  const lacking = uniqueValues(
    details.filter((detail) => !states(message, detail)).map(({ label, value }) => ({ label, value })),
  );
  if (lacking.length === 0) return message;
  const { request: words, grammar } = packFor(locale);
  const quoted = lacking.map(({ label, value }) => ({
    label,
    value: /[.!?,;]($| )/.test(value) ? `"${value}"` : value,
  }));
  if (grammar) {
    const closing = message.endsWith(` ${words.closing}`) ? ` ${words.closing}` : '';
    return `${message.slice(0, message.length - closing.length)} ${grammar.details(quoted)}${closing}`;
  }
  const list = quoted.map(({ label, value }) => `${label}: ${value}`).join('; ');
  const [lead = ''] = words.details.split('{}');
  // One list of details reads better than two.
  const isOnlyList = message.split(lead).length === 2;
  return isOnlyList ? message.replace(lead, () => `${lead}${list}; `) : `${message} ${phrase(words.details, list)}`;
}
