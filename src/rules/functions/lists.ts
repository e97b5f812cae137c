import { plainWord } from '../../schema/plausible-text.js';
import { arg, call, type Expr, withArguments } from '../language/expression.js';
import { asWritten, itemOf, requireType } from '../language/typing.js';
import { asList, type Value } from '../language/value.js';
import { and, not, or, type Smt } from '../solver/smt.js';
import { numberTerm, plainTerm, totalOver, usable } from '../solver/term.js';
import { argumentsOf, type RuleFunction } from './rule-function.js';

const MAX_CODE_LENGTH = 24;
const MAX_TEXT_LENGTH = 5000;

export const size: RuleFunction = {
  name: 'size',
  check: (written) => call('size', 'number', requireType(asWritten(argumentsOf(written, 1)[0]), 'list', 'string')),
  value: ([subject]) => (typeof subject === 'string' ? [...subject] : asList(subject)).length,
  encode([subject], { script, tabulated }) {
    if (subject?.sort === 'Int') {
      return tabulated(script.wholeNumber(`size ${subject.value}`, ...(subject.lengths ?? [0, undefined])));
    }
    const length = subject?.size ?? (subject?.items && totalOver(subject.items));
    return subject && length ? numberTerm(usable(subject), length) : undefined;
  },
  texts(sample, argument, random) {
    const limit = Number(argument);
    if (!Number.isInteger(limit) || limit > MAX_TEXT_LENGTH) return [];
    // Short text is mostly a code, which a space would spoil.
    const isProse = sample.includes(' ') || limit > MAX_CODE_LENGTH;
    const letters = [...sample];
    while (letters.length <= limit) letters.push(...(isProse ? ` ${plainWord(random)}` : sample || 'a'));
    const lengths = [limit - 1, limit, limit + 1].filter((length) => length >= 0);
    return lengths.map((length) => letters.slice(0, length).join('').replace(/ $/, '.'));
  },
};

export type ListPart = 'onlyFirst' | 'onlyLast' | 'withoutFirst' | 'withoutLast';

/** `keeps` says whether an item stays, from whether the list has one before it and one after it. */
function listPart(
  name: ListPart,
  slice: (items: Value[]) => Value[],
  keeps: (hasEarlier: Smt, hasLater: Smt) => Smt,
): RuleFunction {
  return {
    name,
    value: ([list]) => slice(asList(list)),
    encode([list], { script }) {
      if (!list?.items) return undefined;
      const isIn = list.items.map((item) => item.isIn);
      const items = list.items.map((item, index) => {
        const stays = keeps(or(...isIn.slice(0, index)), or(...isIn.slice(index + 1)));
        const copies = name.startsWith('only') ? undefined : item.copies;
        return { ...item, copies, isIn: script.named(and(item.isIn, stays), 'Bool') };
      });
      return { ...plainTerm(usable(list)), items };
    },
  };
}

export const LIST_PARTS = [
  listPart(
    'onlyFirst',
    (items) => items.slice(0, 1),
    (hasEarlier) => not(hasEarlier),
  ),
  listPart(
    'onlyLast',
    (items) => items.slice(-1),
    (_, hasLater) => not(hasLater),
  ),
  listPart(
    'withoutFirst',
    (items) => items.slice(1),
    (hasEarlier) => hasEarlier,
  ),
  listPart(
    'withoutLast',
    (items) => items.slice(0, -1),
    (_, hasLater) => hasLater,
  ),
];

/** The macro or the aggregate, over a part of its list. */
export function over(part: ListPart, node: Expr): Expr {
  const list = arg(node, 0);
  return withArguments(node, { ...call(part, 'list', list), item: itemOf(list) }, ...node.args.slice(1));
}
