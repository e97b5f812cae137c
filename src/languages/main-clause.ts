import { languageOf } from './language.js';

const NOUN = String.raw`(?:[^\s,\p{Lu}]+ )*?\p{Lu}[^\s,.]*`;
/** A pronoun, or the words up to a noun, with a genitive or a second noun that belongs to it. */
const FIRST_PART = `(?:es|er|sie|ich|wir|man|jemand|etwas)(?= )|${NOUN}(?: (?:des|der|eines|einer|und|oder) ${NOUN})*`;
const PREFIX = 'ab|an|auf|aus|bei|ein|mit|nach|statt|teil|vor|zurück|zu';
/** Few verbs that open like a prefix have one, as "antwortet" has not. */
const PARTED_VERB =
  'lieg|steh|komm|nimmt|nehm|find|bring|hol|stimm|fäll|weis|hält|reis|läuf|stell|gibt|fähr|fahr|zieh|reich';
const VERB_LAST = new RegExp(
  String.raw`^(${FIRST_PART})((?: [^,(]+?)??) (?:(${PREFIX})(?=${PARTED_VERB}))?(\p{Ll}+)(?=\.?$|,| \()`,
  'u',
);

/** What follows a "whether", as a sentence of its own. In German that moves the verb, which a small model leaves last. */
export function asMainClause(clause: string, locale: string): string {
  if (languageOf(locale) !== 'de') return clause;
  return clause.replace(
    VERB_LAST,
    (_, first, middle, prefix, verb) => `${first} ${verb}${middle}${prefix ? ` ${prefix}` : ''}`,
  );
}
