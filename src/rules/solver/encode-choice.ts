import type { Script } from './script.js';
import { and, equal, ite, not, or, type Smt } from './smt.js';
import { constantOf, flagTerm, type ListItem, plainTerm, type Term, totalOver, usable } from './term.js';
import type { Unknowns } from './unknowns.js';

export function hasTruth(value: boolean, term: Term): Smt {
  if (term.sort !== 'Bool') return 'false';
  return and(usable(term), value ? term.value : not(term.value));
}

/** CEL's `&&` is false once any part is, even if another has no value; `||`, `all` and `exists` likewise. */
export function encodeLogic(isConjunction: boolean, parts: ListItem[]): Term {
  const settled = or(...parts.map(({ isIn, term }) => and(isIn, hasTruth(!isConjunction, term))));
  const allUsable = and(...parts.map(({ isIn, term }) => or(not(isIn), usable(term))));
  return flagTerm(or(settled, allUsable), isConjunction ? not(settled) : settled);
}

/** A ternary. Undefined where the two sides are of different sorts. */
export function encodeChoice(condition: Term, then: Term, otherwise: Term): Term | undefined {
  const test = condition.value;
  const base = {
    ...plainTerm(and(usable(condition), ite(test, then.ok, otherwise.ok))),
    isNull: ite(test, then.isNull, otherwise.isNull),
  };
  if (then.items ?? otherwise.items) {
    const guarded = ({ items = [] }: Term, guard: Smt): ListItem[] =>
      items.map((item) => ({ ...item, isIn: and(guard, item.isIn) }));
    return { ...base, items: [...guarded(then, test), ...guarded(otherwise, not(test))] };
  }
  if (then.member ?? otherwise.member) {
    const member = (name: string): Term | undefined => {
      const [first, second] = [then, otherwise].map((side) => (side.member ? side.member(name) : plainTerm('false')));
      const chosen = first && second && encodeChoice(condition, first, second);
      return chosen && { ...chosen, ok: and(usable(base), chosen.ok) };
    };
    return { ...base, member };
  }
  if (!then.sort || !otherwise.sort) {
    const { sort, value, cases, isOpen } = then.sort ? then : otherwise;
    return { ...base, sort, value, cases, isOpen };
  }
  if (then.sort !== otherwise.sort) return undefined;
  return {
    ...base,
    sort: then.sort,
    value: ite(test, then.value, otherwise.value),
    cases: then.cases && otherwise.cases && [...new Set([...then.cases, ...otherwise.cases])],
    isOpen: then.isOpen || otherwise.isOpen,
  };
}

/** `list[position]` */
export function encodeIndex(list: Term, position: Term, script: Script): Term | undefined {
  const { items, size } = list;
  if (!items || position.sort !== 'Real') return undefined;
  const constant = constantOf(position);
  const hasCopies = items.some(({ copies }) => copies);
  // A field's items have no gaps between them, so each has a known place.
  const isAt = (item: ListItem, index: number): Smt => {
    if (size && !hasCopies)
      return and(item.isIn, constant === undefined ? equal(position.value, `${index}.0`) : String(constant === index));
    const start = script.named(totalOver(items.slice(0, index)), 'Real');
    return and(
      item.isIn,
      `(is_int ${position.value})`,
      `(<= ${start} ${position.value} (+ ${start} ${(item.copies ?? 1) - 1}.0))`,
    );
  };
  const chosen = items.reduceRight<Term | undefined>((rest, item, index) => {
    const test = script.named(isAt(item, index), 'Bool');
    return test === 'false' ? rest : rest && encodeChoice(flagTerm('true', test), item.term, rest);
  }, plainTerm('false'));
  return chosen && { ...chosen, ok: and(usable(list), usable(position), chosen.ok) };
}

export function encodeEquality(a: Term, b: Term, unknowns: Unknowns, script: Script): Smt {
  const isAlike = a.items && b.items ? sameItems(a.items, b.items, unknowns, script) : sameScalar(a, b, unknowns);
  return or(and(a.isNull, b.isNull), and(not(a.isNull), not(b.isNull), isAlike));
}

function sameScalar(a: Term, b: Term, unknowns: Unknowns): Smt {
  const constants = [constantOf(a), constantOf(b)];
  if (!constants.includes(undefined)) return String(constants[0] === constants[1]);
  if (a.sort && a.sort === b.sort) return equal(a.value, b.value);
  // A field of several types is a symbol, whatever its value.
  const [symbol, constant] = a.sort === 'Int' ? [a, constants[1]] : [b, constants[0]];
  return symbol.sort === 'Int' && constant !== undefined ? equal(symbol.value, unknowns.symbol(constant)) : 'false';
}

function sameItems(a: ListItem[], b: ListItem[], unknowns: Unknowns, script: Script): Smt {
  const rank = (items: ListItem[], index: number): Smt => script.named(totalOver(items.slice(0, index)), 'Real');
  const pairs = a.flatMap((ours, i) =>
    b.map((theirs, j) => {
      const arePaired = and(ours.isIn, theirs.isIn, equal(rank(a, i), rank(b, j)));
      return or(
        not(arePaired),
        ours.term === theirs.term ? 'true' : encodeEquality(ours.term, theirs.term, unknowns, script),
      );
    }),
  );
  return and(equal(rank(a, a.length), rank(b, b.length)), ...pairs);
}
