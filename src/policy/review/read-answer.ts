import type { Json } from '../../base/json.js';
import { suggest } from '../../base/words.js';
import { columnKey } from '../../files/sheet.js';
import { branchesOf, type Type } from '../../rules/language/expression.js';
import type { Rule } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import { isDated, itemOf, typeOfField } from '../../rules/language/typing.js';
import type { Field } from '../../schema/field.js';
import { jsonIn, Misspelt, type Spelling } from '../../schema/read-cell.js';
import { nameOf } from '../../schema/scene.js';
import type { RowAnswer } from './plain-row.js';

// People answer in their own language, and Excel saves TRUE and FALSE in its own.
const YES =
  /^(yes|y|true|ok|right|correct|✓|✔|ja|wahr|waar|oui|vrai|s[ií]|sì|sim|verdadero|verdadeiro|vero|tak|prawda|да|истина|evet|はい|是|네|예|نعم|हाँ)$/iu;
const NO =
  /^(no|n|false|wrong|✗|✘|nein|nee|nej|falsch|onwaar|non|faux|não|falso|nie|fałsz|нет|ложь|hayır|いいえ|否|아니요|لا|नहीं)$/iu;

export function yesOrNo(text: string): boolean | undefined {
  const word = text.normalize('NFC').replace(/(?:[\s.!。]|\ufe0f)+$/, '');
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

/** What a correction of one answer may hold. */
export interface AnswerKind {
  type: Type;
  itemType: Type;
  isDay: boolean;
  /** The texts that the schema or the rule has for it. */
  known: string[];
  field?: Field;
}

export function kindOf({ name, value }: RowAnswer, rule: Rule | undefined, { schema }: Rulebook): AnswerKind {
  const output = rule?.outputs.find(({ path }) => nameOf(path) === name);
  const field = schema.fields.find(({ path, field: one }) => one.is('ground-truth') && nameOf(path) === name)?.field;
  const leaves = output ? branchesOf(output.expr).map(({ leaf }) => leaf.value) : [];
  const types = [field && (isDated(field) ? 'time' : typeOfField(field)), output?.expr.type, typeOf(value)];
  const firstKnown = (all: (Type | undefined)[]): Type =>
    all.find((one) => one && one !== 'any' && one !== 'null') ?? 'any';
  return {
    type: firstKnown(types),
    itemType: firstKnown([output && itemOf(output.expr).type, Array.isArray(value) ? typeOf(value[0]) : undefined]),
    isDay: field?.keyword('format') === 'date',
    known: (field?.values ?? field?.member(0).values ?? leaves).filter((one) => typeof one === 'string'),
    field,
  };
}

function typeOf(value: Json | undefined): Type {
  if (Array.isArray(value)) return 'list';
  if (typeof value === 'boolean') return 'bool';
  return typeof value === 'number' || typeof value === 'string' ? (typeof value as Type) : 'any';
}

/** What a person typed, as a value of its answer's kind. Nothing is guessed: a text that could mean two things is refused. */
export function readAnswer(text: string, kind: AnswerKind, spelling: Spelling): Json | Misspelt {
  const value = spelt(text, kind, spelling);
  if (value instanceof Misspelt || !kind.field || kind.field.allows(value)) return value;
  return new Misspelt(`which the schema does not allow${suggest(text, kind.known) || '; give a value that it does'}`);
}

function spelt(text: string, kind: AnswerKind, spelling: Spelling): Json | Misspelt {
  const listed = kind.known.find((one) => one === text) ?? kind.known.find((one) => isAlike(one, text));
  if (kind.type !== 'list' && listed !== undefined) return listed;
  if (kind.type === 'list' && /^(0 items|none)$/i.test(text)) return [];
  if (/^none$/i.test(text)) return null;
  switch (kind.type) {
    case 'bool':
      return yesOrNo(text) ?? new Misspelt('which is neither yes nor no; write one of those');
    case 'number':
      return spelling.number(text) ?? new Misspelt('which is no plain number; write one such as 12.5');
    case 'time': {
      const date = spelling.date(text) ?? new Misspelt('which is no date; write one such as 2026-06-15');
      return date instanceof Misspelt ? date : date.slice(0, kind.isDay ? 1 : 2).join('T');
    }
    case 'list': {
      const texts =
        text.match(kind.itemType === 'number' ? /(?:[^,;]|,(?=\d))+/g : /\s*"(?:[^"\\]|\\.)*"|[^,;]+/g) ?? [];
      const items = texts.map((item) =>
        spelt(item.trim(), { ...kind, type: kind.itemType, itemType: 'any' }, spelling),
      );
      return items.find((item) => item instanceof Misspelt) ?? (items as Json[]);
    }
    default: {
      const unquoted = /^["“].*["”]$/s.test(text) ? (jsonIn(text) ?? text.slice(1, -1)) : undefined;
      return unquoted ?? (kind.type === 'any' ? (yesOrNo(text) ?? spelling.number(text) ?? text) : text);
    }
  }
}

/** `Store credit` is `store_credit`. */
export function isAlike(a: string, b: string): boolean {
  return columnKey(a) !== '' && columnKey(a) === columnKey(b);
}
