import { isNear } from '../base/decimal.js';
import { stem } from '../base/words.js';
import { isCourtesy, isDenial, isNeutralWord, isScale } from '../languages/answer-words.js';
import { isRetraction } from '../languages/untrue-statements.js';
import { contentStems, wordsFor } from '../languages/word-lists.js';
import { type Clause, clausesOf, isFigure } from './clauses.js';

// A reply passes here only if every word beside the answer is known to leave its meaning alone. So a denial, a unit or
// a qualifier that code does not know, in any language, leaves the reply to a judge.

/** Units in which a capital makes mega of milli, or bytes of bits. */
const CASED_UNIT = /(?<=\d\s?)(?:m(?:g|w|wh|a|ah|v|j|hz|pa)|[kmgt]b(?:ps)?)\b/gi;
/** A clause that gives an answer of its own, or adds a unit to the one before. */
const ANSWERING =
  /^(it is|it's|it costs) |^(per \S+|each( \S+)?|(\S+ )?(hour|night|dai|week|month|quarter|year|annual)ly)$/;
const { counts, tens } = wordsFor('en');
const NUMBER_WORDS = new Set(`${counts} ${tens} hundred half double twice`.split(/\s+/));

const tokensOf = (clauses: Clause[]): string[] => clauses.flatMap(({ tokens }) => tokens);
const isNumber = (token: string): boolean => isFigure(token) || NUMBER_WORDS.has(token);
const isQuestion = ({ end }: Clause): boolean => end === '?' || end === '؟';
const meaningful = (tokens: string[]): string[] =>
  tokens.filter((token) => !isNeutralWord(token)).map((token) => (isFigure(token) ? token : stem(token)));

/** The same words, figures and symbols, whatever the letter case and the punctuation. */
export function isSameText(reply: string, gold: string): boolean {
  const [ours, theirs] = [reply, gold].map((text) => {
    const clauses = clausesOf(text);
    return clauses.length === 0 ? text.trim() : `${tokensOf(clauses).join(' ')} ${clauses.some(isQuestion)}`;
  });
  return ours === theirs && !changesUnitByCase(reply, gold);
}

function changesUnitByCase(reply: string, gold: string): boolean {
  const [given = [], wanted = []] = [reply, gold].map((text): string[] => text.match(CASED_UNIT) ?? []);
  const senseOf = (unit: string): string =>
    unit.replace(/^m(?!b)|b/gi, (letter) => `${letter.charCodeAt(0)}`).toLowerCase();
  return wanted.some((unit) =>
    given.some((one) => one.toLowerCase() === unit.toLowerCase() && senseOf(one) !== senseOf(unit)),
  );
}

/** What code can tell of a reply. `asked` is what the customer said, whose words and figures a reply may repeat. */
export function compareWithGold(reply: string, gold: string, asked: string): 'agrees' | 'differs' | 'unclear' {
  const [said, wanted, question] = [clausesOf(reply), clausesOf(gold), tokensOf(clausesOf(asked))];
  const stating = quoting(said, wanted) ?? withSameFigures(said, wanted, question);
  if (stating) {
    const others = said.filter((clause) => !stating.includes(clause));
    const known = new Set([...question, ...tokensOf(wanted)]);
    const later = said.slice(said.indexOf(stating.at(-1) as Clause) + 1);
    // A unit is no subject, or "Have a nice day" would speak of a fee per day.
    const units = statementsIn(wanted).flatMap(({ value }) => value);
    const subject = meaningful([...known]).filter((word) => !units.includes(word));
    const isTakenBack =
      changesUnitByCase(reply, gold) ||
      tokensOf(others).some((token) => isDenial(token) || (isNumber(token) && !known.has(token))) ||
      others.some(({ tokens }) => ANSWERING.test(tokens.join(' '))) ||
      besideIn(said, stating).some(
        (clause) => !isCourtesy(clause.tokens.join(' ')) && hasOwnWords(clause, [...known]),
      ) ||
      later.some((clause) => !isQuestion(clause) && saysMoreOf(clause, subject));
    if (!isTakenBack) return stating.some(isQuestion) && !wanted.some(isQuestion) ? 'unclear' : 'agrees';
  }
  return hasOtherFigures(said, wanted, question) ? 'differs' : 'unclear';
}

/** The other clauses of the answer's sentences, as in "For members, it is $5, billed weekly". */
function besideIn(said: Clause[], stating: Clause[]): Clause[] {
  const sentences: Clause[][] = [[]];
  for (const clause of said) {
    sentences.at(-1)?.push(clause);
    if (!/[,;、،]/.test(clause.end)) sentences.push([]);
  }
  const isStating = (clause: Clause): boolean => stating.includes(clause);
  return sentences.filter((own) => own.some(isStating)).flatMap((own) => own.filter((clause) => !isStating(clause)));
}

function hasOwnWords({ tokens }: Clause, known: string[]): boolean {
  const usual = meaningful(known);
  return meaningful(tokens).some((word) => !isFigure(word) && !usual.includes(word));
}

/** It comes back to the subject with words of its own, as in "In summer it is double". */
function saysMoreOf({ tokens, end }: Clause, subject: string[]): boolean {
  const [own = [], known = []] = [meaningful(tokens), subject].map((words) => contentStems(words.join(' ')));
  const returns = own.some((word) => known.includes(word)) && own.some((word) => !known.includes(word));
  return returns || isRetraction(tokens.join(' ') + end);
}

/** The clauses of the reply that repeat the gold answer's, one after another. */
function quoting(said: Clause[], wanted: Clause[]): Clause[] | undefined {
  const repeats = ({ tokens }: Clause, at: number): boolean => {
    const ours = said[at]?.tokens ?? [];
    const extra = ours.length - tokens.length;
    return (
      extra >= 0 &&
      ours.every((token, index) => (index < extra ? isNeutralWord(token) : token === tokens[index - extra]))
    );
  };
  const start = said.findIndex((_, at) => wanted.every((clause, offset) => repeats(clause, at + offset)));
  return start < 0 || wanted.length === 0 ? undefined : said.slice(start, start + wanted.length);
}

/** A clause with a figure, and the labels before it, as in "Ferry: Single fare: $5". */
interface FigureClause {
  clauses: Clause[];
  /** The words before the first figure. */
  lead: string[];
  /** From the first figure on. */
  value: string[];
}

function statementsIn(clauses: Clause[]): FigureClause[] {
  return clauses.flatMap((clause, index) => {
    if (!clause.tokens.some(isFigure)) return [];
    const start = clauses.slice(0, index).findLastIndex(({ end, tokens }) => end !== ':' || tokens.some(isFigure));
    const own = clauses.slice(start + 1, index + 1);
    const words = meaningful(tokensOf(own));
    const first = words.findIndex(isFigure);
    return [{ clauses: own, lead: words.slice(0, first), value: words.slice(first) }];
  });
}

/** The clauses of the reply that give the gold answer's figures, if the gold answer says no more than those. */
function withSameFigures(said: Clause[], wanted: Clause[], question: string[]): Clause[] | undefined {
  const [given, gold] = [statementsIn(said), statementsIn(wanted)];
  const isAllFigures = gold.length > 0 && gold.flatMap(({ clauses }) => clauses).length === wanted.length;
  if (!isAllFigures || given.length !== gold.length) return undefined;
  const asked = meaningful(question.filter((token) => !isDenial(token)));
  const matches = gold.map((statement) => {
    const others = gold.filter((other) => other !== statement).flatMap(({ lead }) => lead);
    // With several figures, the words that only one of them has tell which is which.
    const own = statement.lead.filter((word) => !others.includes(word));
    const allowed = gold.length > 1 ? statement.lead : [...statement.lead, ...asked];
    const denials = (lead: string[]): number => lead.filter(isDenial).length;
    return given.find(
      ({ lead, value }) =>
        value.join(' ') === statement.value.join(' ') &&
        lead.every((word) => allowed.includes(word)) &&
        denials(lead) === denials(statement.lead) &&
        (gold.length === 1 || own.some((word) => lead.includes(word))),
    );
  });
  return matches.includes(undefined) ? undefined : given.flatMap(({ clauses }) => clauses);
}

/** The reply has none of the gold answer's figures, and gives another where one of them belongs. */
function hasOtherFigures(said: Clause[], wanted: Clause[], question: string[]): boolean {
  const quantitiesIn = (clauses: Clause[]): { size: string; unit?: string }[] =>
    clauses.flatMap(({ tokens }) =>
      meaningful(tokens).flatMap((token, index, all) =>
        isFigure(token) && !question.includes(token) ? [{ size: token.replace('-', ''), unit: all[index + 1] }] : [],
      ),
    );
  const [given, gold] = [quantitiesIn(said), quantitiesIn(wanted)];
  const scalesIn = (clauses: Clause[]): string => [...new Set(tokensOf(clauses).filter(isScale).map(stem))].join();
  // "£3 million" may be right for "£3,000,000", and so may "£40,000" for a 40 in a table of thousands.
  if (scalesIn(said) !== scalesIn(wanted)) return false;
  if (given.some(({ size }) => gold.some((one) => one.size === size))) return false;
  // The difference of two figures may answer a comparison, and "7 euros 50" is one amount.
  const [ours = [], theirs = []] = [gold, given].map((all) => all.map(({ size }) => Number(size)));
  const isDerived = (size: number, index: number): boolean =>
    ours.some(
      (a) => isNear(a, size + (theirs[index + 1] ?? 0) / 100) || ours.some((b) => a > b && isNear(a - b, size)),
    );
  if (theirs.some(isDerived)) return false;
  // Among other words, a figure with no unit may be a phone number, and the answer be spelled out.
  const isBare = !said.some((clause) => hasOwnWords(clause, [...question, ...tokensOf(wanted)]));
  // "2 weeks" may be right for "14 days".
  return given.some(({ unit }) =>
    unit === undefined ? isBare && gold.length > 0 : gold.some((one) => unit === one.unit),
  );
}
