import type { Scalar } from '../../base/json.js';
import { and, ite, not, type Smt, type Sort } from './smt.js';

/** An expression's value, for the solver. */
export interface Term {
  /** It has a value: nothing absent was read on the way. */
  ok: Smt;
  isNull: Smt;
  /** Undefined for null, objects and lists. Text is an Int: the number of a symbol. */
  sort?: Sort;
  value: Smt;
  /** The few values that it can take. They keep a product linear, and let a function of text be a table. */
  cases?: Scalar[];
  /** It may also take values other than its `cases`. */
  isOpen?: boolean;
  /** For a text field: its least and greatest length. */
  lengths?: [number, number | undefined];
  /** For an object. */
  member?: (name: string) => Term | undefined;
  /** For a list. */
  items?: ListItem[];
  /** For a list that is a field: its length, which is known even where its items are not. */
  size?: Smt;
}

export interface ListItem {
  isIn: Smt;
  term: Term;
  /** It stands for this many equal items. The default is 1. */
  copies?: number;
}

/** The sum of a Real over the items that are in the list. */
export function totalOver(items: ListItem[], partOf: (term: Term) => Smt = () => '1.0'): Smt {
  const parts = items.map(({ isIn, term, copies }) =>
    ite(isIn, copies ? `(* ${copies}.0 ${partOf(term)})` : partOf(term), '0.0'),
  );
  return `(+ 0.0 0.0 ${parts.join(' ')})`;
}

export function plainTerm(ok: Smt): Term {
  return { ok, isNull: 'false', value: 'false' };
}

export function flagTerm(ok: Smt, value: Smt): Term {
  return { ...plainTerm(ok), sort: 'Bool', value };
}

export function numberTerm(ok: Smt, value: Smt): Term {
  return { ...plainTerm(ok), sort: 'Real', value };
}

/** It has a value, and that is not null. */
export function usable({ ok, isNull }: Term): Smt {
  return and(ok, not(isNull));
}

/** Its one value, if it can have no other. */
export function constantOf({ cases, isOpen, isNull }: Term): Scalar | undefined {
  return cases?.length === 1 && !isOpen && isNull === 'false' ? cases[0] : undefined;
}
