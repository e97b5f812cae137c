import { MAX_CASES } from './encode-arithmetic.js';
import { and, type Smt, type Sort } from './smt.js';
import { type ListItem, plainTerm, type Term, usable } from './term.js';
import type { Unknowns } from './unknowns.js';
import type { Variable } from './variables.js';

const SORTS: Partial<Record<Variable['kind'], Sort>> = { bool: 'Bool', symbol: 'Int', number: 'Real', time: 'Real' };

/** The term of a field that is read. */
export function encodeVariable(variable: Variable, unknowns: Unknowns, isReachable: Smt = 'true'): Term {
  const { kind, field, members } = variable;
  const base = { ...plainTerm(and(isReachable, unknowns.isPresent(variable))), isNull: unknowns.isNull(variable) };
  if (kind === 'list') {
    const items = members.size > 0 || variable.maxLength === 0 ? itemsOf(variable, unknowns) : undefined;
    return { ...base, size: unknowns.valueOf(variable), items };
  }
  const sort = SORTS[kind];
  if (!sort) {
    const member = (name: string): Term | undefined => {
      const inner = members.get(name);
      return inner && encodeVariable(inner, unknowns, usable(base));
    };
    return { ...base, member };
  }
  const { cases = fewWholeNumbers(variable), isOpen } = unknowns.casesOf(variable);
  const bound = (name: 'minLength' | 'maxLength'): number | undefined =>
    field.certain.find((node) => node[name] !== undefined)?.[name];
  return {
    ...base,
    sort,
    value: unknowns.valueOf(variable),
    cases,
    isOpen,
    lengths: [bound('minLength') ?? 0, bound('maxLength')],
  };
}

function itemsOf(list: Variable, unknowns: Unknowns): ListItem[] {
  const items = [...list.members.values()].map((item, index) => ({
    isIn: `(< ${index} ${list.id})`,
    term: encodeVariable(item, unknowns),
  }));
  const last = items.at(-1);
  if (!last) return items;
  const copies = unknowns.copiesIn(list).map((isIn, bit) => ({ isIn, term: last.term, copies: 2 ** bit }));
  return [...items.slice(0, -1), ...copies, last];
}

export function fewWholeNumbers({ kind, step, field, isContinuous }: Variable): number[] | undefined {
  const min = Math.ceil(field.certain.find((node) => node.minimum !== undefined)?.minimum ?? -Infinity);
  const max = field.certain.find((node) => node.maximum !== undefined)?.maximum ?? Infinity;
  const isFew = kind === 'number' && step === 1 && !isContinuous && max - min < MAX_CASES && max >= min;
  return isFew ? Array.from({ length: max - min + 1 }, (_, offset) => min + offset) : undefined;
}
