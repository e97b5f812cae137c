// What the English names in a schema suggest. These choose words and topics; `generators/guesses.ts` has the guesses
// that reach a case's expectations.

/** A field that says what the customer wants. */
export const INTENT_NAME = /\b(intent|topic|request|wants|action|operation|purpose)( type)?$/;

/** An id that a customer would not quote. */
export const INTERNAL_ID_NAME = /session|thread|conversation|trace|request|tenant|user|token|message|^id$/;

/** The id of a thing that is not a person, with the thing in its group. */
export const THING_WITH_ID = /^(?!customer|user|member|employee|patient|client)(\w+) id$/;

export const MONEY_NAME = /price|total|cost|fee|balance|amount|income|debt|usd|eur|gbp/i;

export const AGE_NAME = 'age';

/** An argument's name that means little without the thing that it belongs to. */
export const BARE_NAME = /^(name|id|title|number)$/;

/** The name of an answer, with its topic in one of two groups: "return allowed", "can cancel". */
export const ANSWER_TOPIC = /^(?:is )?(.+) (?:allowed|eligible|approved|permitted)$|^can (.+)$/;

/** The words of a name that say nothing of its subject. */
export const NAME_FILLERS = 'the of is has any for or in at number count since';

/** The words of a name that a spec need not have, to be about that field. */
export const OPTIONAL_NAME_WORDS = 'has type the';

/** A listed value that stands for all the rest. */
export const CATCH_ALL_VALUE = /^(other|general|misc|unknown|none)$/i;

/** A count of what has passed or happened so far, for which 0 is an everyday value. */
export const SO_FAR = /\b(since|ago|elapsed|late|overdue|previous|prior|earlier|past|so far|used|missed|failed)\b/i;
