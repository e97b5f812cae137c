import { anyOf } from './any-of.js';

// A document may make a statement only to deny it, to recall it or to suppose it. These know the usual ways in six languages.

const MYTHS =
  /(?<!\p{L})(myth[se]?[ns]?|mythos|misconceptions?|irrtum|irrtümer|mit[oi]s?|bulos?|idées? reçues?)(?!\p{L})/iu;
const PRICES = '(tariff?|price|pricing|rate|fee|terms|polic|version|preis|gebühr|prix|preci|prezz|preç|condi)';
const VOID = anyOf(
  /no longer (valid|appl|in (force|effect))|superseded|nicht mehr gültig|außer Kraft|plus en vigueur|plus valables?/,
  /ya no (es válid|está en vigor|vigente)|non (è |sono )?più (valid|in vigore)|já não (é válid|está em vigor)/,
);
const ENDED =
  '(ended|expired|discontinued|withdrawn|abgelaufen|beendet|eingestellt|terminée?|expirée?|finalizad[ao]|caducad[ao]|descatalogad[ao]|scadut[ao]|encerrad[ao]|descontinuad[ao])';
const ENDED_CELL = new RegExp(`: ${ENDED}\\W*$`, 'iu');
const THIS_DOCUMENT = new RegExp(
  `^(\\p{L}+: )?(th(is|ese)|diese[rs]?|ce(tte|s)?|est[ae]s?|quest[aeio]) (\\S+ )?(${PRICES}|document|dokument|page|seite|p[aá]gina|list|guide)\\S* `,
  'iu',
);
const WITHDRAWN = anyOf(
  VOID,
  new RegExp(`\\(${ENDED}[ )]`),
  new RegExp(`^(previous|former|old|archived|alter?|bisheriger?|früherer?|ancien(ne)?s?|vecchi[aeo]?) ${PRICES}`),
  /^(deprecated|obsolete|veraltet|obsolète|obsolet[oa]s?)\W*$|\((deprecated|obsolete|withdrawn)\)|^(rejected|withdrawn) (proposal|idea|option|change)/,
  new RegExp(`^${PRICES}\\S* (anterior|precedent|antig)`),
);
const SUPPOSED = anyOf(
  /^(worked example|example( calculation)?|(rechen)?beispiel(rechnung)?|exemple( de calcul)?|ejemplo|esempio|exemplo)( \d+)? ?(:|$)/,
  /^(suppose|imagine|let['’]s say|angenommen|nehmen wir an|supposons|imaginons|supongamos|supponiamo|suponha(mos)?)\b/,
  // How things once were.
  /^(until|before|prior to|bis|vor|jusqu\S+|avant|hasta|antes de|fino a\S*|até) [^,]{0,25}\b\d{4}\b.*(?<!\p{L})(was|were|war|waren|galt(en)?|étai(en)?t|eran?|erano|eram) (as follows|folgende|les suivant|l[ao]s siguientes|[il]e? seguenti|[ao]s seguintes)/u,
);
const RETRACTION = anyOf(
  /^(this|that|these|those|all of \w+) (is|are|was) (all )?(wrong|false|untrue|incorrect|not true|no longer|outdated)/,
  /^(this|that|these|those|it)( \w+)? (no longer appl\w+|(has|have) (now )?(ended|expired)|(has been|have been|was|were) (withdrawn|discontinued))\W*$/,
  // A change from a date on. Which figure holds depends on the day of the run.
  /^(?=.*\b20\d\d\b).*\b(it|this|they) (will )?(rises?|rose|increase[sd]?|(go|goes|went) (up|down)|falls?|fell|drops?|dropped) to \S*\d/,
  /^(?=.*\b20\d\d\b).*\b((steigt|sinkt) (er|sie|es) auf|(il|elle) passe(ra)? à|(sube|subirá|baja|sale|salirà|sobe) (a|para)) \d/,
  /^(none|neither) of (this|that|these|those|them) (is|are) (true|right|correct)/,
  /^(das|dies) (ist falsch|stimmt nicht|gilt nicht mehr)|^nichts davon stimmt/,
  /^(esto|eso|isto|isso|questo|ciò) (no es|ya no|es fals|não é|já não|é fals|non è|è fals)/,
  /^(c['’]est faux|ce n['’]est (pas vrai|plus))/,
  /^(correction|korrektur|berichtigung|corrección|correção|correzione|rettifica|wrong|false|falsch|falso|faux) ?[:.!]/,
);

/** Whether a heading or a lead-in announces statements that don't hold: myths, old terms, or a made-up case. */
export function announcesUntrue(text: string): boolean {
  return MYTHS.test(text) || SUPPOSED.test(text) || (WITHDRAWN.test(text) && !text.endsWith('?'));
}

/** Whether a sentence opens a made-up or a past case, which goes on to the end of its paragraph. */
export const supposes = (text: string): boolean => SUPPOSED.test(text);

/** Whether a sentence takes back what stands before it. */
export const isRetraction = (text: string): boolean => RETRACTION.test(text) || withdraws(text);

/** Whether a sentence says that its own document or section holds no more. With an "if", it is a rule like any other. */
export function withdraws(text: string): boolean {
  return (
    THIS_DOCUMENT.test(text) &&
    VOID.test(text) &&
    !/\b(if|when|once|after|wenn|nach|si|se|après|dopo|após)\b/i.test(text)
  );
}

/** Whether a cell says that its row is on offer no more. */
export const isEnded = (cell: string): boolean => ENDED_CELL.test(cell);
