import { anyOf } from './any-of.js';

// A document may quote a statement only to deny it. These know the usual ways in six languages.

const MYTHS =
  /(?<!\p{L})(myth[se]?[ns]?|mythos|misconceptions?|irrtum|irrtümer|mit[oi]s?|bulos?|idées? reçues?)(?!\p{L})/iu;
const RETRACTION = anyOf(
  /^(this|that|these|those|all of \w+) (is|are|was) (all )?(wrong|false|untrue|incorrect|not true|no longer|outdated)/,
  /^(none|neither) of (this|that|these|those|them) (is|are) (true|right|correct)/,
  /^(das|dies) (ist falsch|stimmt nicht|gilt nicht mehr)|^nichts davon stimmt/,
  /^(esto|eso|isto|isso|questo|ciò) (no es|ya no|es fals|não é|já não|é fals|non è|è fals)/,
  /^(c['’]est faux|ce n['’]est (pas vrai|plus))/,
  /^(correction|korrektur|berichtigung|corrección|correção|correzione|rettifica|wrong|false|falsch|falso|faux) ?[:.!]/,
);

/** Whether a heading or a lead-in announces statements that are untrue. */
export const announcesMyths = (text: string): boolean => MYTHS.test(text);

/** Whether a sentence takes back what stands before it. */
export const isRetraction = (text: string): boolean => RETRACTION.test(text);
