import { RE2JS } from 're2js';
import { CasewrightError, messageOf } from '../base/errors.js';
import { type Json, type JsonObject, type Scalar, uniqueValues } from '../base/json.js';
import { memoized } from '../base/memo.js';
import { withValue } from '../base/sketch.js';
import type { AnswerShape } from './agent.js';
import type { AgentConfig, FieldPattern } from './agent-config.js';

/** RE2 takes linear time, whatever an agent writes. */
const compilePattern = memoized((pattern) => RE2JS.compile(pattern));

export function requirePatterns(fields: AgentConfig['fields']): void {
  for (const [name, field] of Object.entries(fields ?? {})) {
    try {
      if (typeof field !== 'string') compilePattern(field.pattern);
    } catch (error) {
      const fix = "write it in RE2's syntax, which has no lookaround and no backreference";
      throw new CasewrightError('suite_invalid', `agent.fields.${name}.pattern: ${messageOf(error)}; ${fix}`);
    }
  }
}

/** Adds the answers that `agent.fields` takes out of the reply's words. One that isn't plain to see is left out. */
export function withProseFields(
  fields: JsonObject | undefined,
  text: string,
  config: AgentConfig['fields'],
  answers: Record<string, AnswerShape>,
): JsonObject | undefined {
  let all = fields;
  for (const [name, field] of Object.entries(config ?? {})) {
    if (typeof field === 'string') continue;
    const values = uniqueValues(capturesIn(text, field.pattern).map((words) => valueIn(words, field, answers[name])));
    // A reply that gives two answers has given none.
    if (values.length === 1 && values[0] !== undefined) all = withValue(all, name.split('.'), values[0]) as JsonObject;
  }
  return all;
}

/** Of each match, the first group that took part, or else all of it. */
function capturesIn(text: string, pattern: string): string[] {
  const matcher = compilePattern(pattern).matcher(text);
  const captures: string[] = [];
  while (matcher.find()) {
    const groups = Array.from({ length: matcher.groupCount() }, (_, index) => matcher.group(index + 1));
    captures.push((groups.find((group) => typeof group === 'string') ?? matcher.group(0) ?? '').trim());
  }
  return captures.filter(Boolean);
}

function valueIn(
  words: string,
  { values: meanings }: FieldPattern,
  { type, values }: AnswerShape = {},
): Json | undefined {
  const isSame = (other: Scalar): boolean => String(other).toLowerCase() === words.toLowerCase();
  const meaning = Object.entries(meanings ?? {}).find(([key]) => isSame(key));
  if (meaning) return meaning[1];
  if (type === 'number') return numberIn(words);
  if (type === 'boolean') return [true, false].find((value) => isSame(value) || isSame(value ? 'yes' : 'no'));
  if (values) return values.find(isSame);
  if (type === 'string') return meanings ? undefined : words;
  return numberIn(words) ?? (meanings ? undefined : words);
}

/** "1,500" is 1500, as three decimals are rare. "1.500" could be either, so it is no evidence. */
function numberIn(words: string): number | undefined {
  const text = words
    .normalize('NFKC')
    .replace('\u2212', '-')
    .replace(/\p{Sc}\s*|\s*[\p{Sc}%]|[.,]$/gu, '')
    .replace(/(?<=\d)[ '’](?=\d{3})/g, '');
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  if (/^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  const isContinental = /^[+-]?(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$/.test(text);
  return isContinental ? Number(text.replaceAll('.', '').replace(',', '.')) : undefined;
}
