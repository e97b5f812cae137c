import { conditionsIn, pathsReadBy, placeKey } from '../language/expression.js';
import type { Encoding } from './encoding.js';
import { real, type Smt } from './smt.js';
import type { Space } from './space.js';
import { isOrdered, type Variable } from './variables.js';

const linkedBySpace = new WeakMap<Space, Variable[]>();

/** The numbers and times that a condition or a rounding reads together with another, so that neither can move alone. */
export function linkedVariables(space: Space): Variable[] {
  const known = linkedBySpace.get(space);
  if (known) return known;
  const ordered = space.variables.filter(isOrdered);
  const { expressions } = space.scope;
  const linked = [...conditionsIn(expressions), ...expressions.filter(({ type }) => type !== 'bool')].flatMap(
    (expr) => {
      const places = new Set(pathsReadBy([expr]).map(placeKey));
      const read = ordered.filter(({ path }) => places.has(placeKey(path)));
      return read.length > 1 ? read : [];
    },
  );
  const free = ordered.filter((variable) => linked.includes(variable) && !variable.isBound);
  linkedBySpace.set(space, free);
  return free;
}

/** Wishes for short lists, and for linked values to lie where real ones do. */
export function usualRanges(space: Space, { unknowns }: Encoding): Smt[] {
  const lists = space.variables.filter(({ kind, isBound }) => kind === 'list' && !isBound);
  const shortest = lists.flatMap(({ id, maxLength }) =>
    [6, 5, 4, 3, 2].filter((length) => length < maxLength).map((length) => `(<= ${id} ${length})`),
  );
  const ranges = linkedVariables(space).flatMap((variable) => {
    const [low, high] = space.candidates.usualRange(variable);
    return [`(>= ${unknowns.valueOf(variable)} ${real(low)})`, `(<= ${unknowns.valueOf(variable)} ${real(high)})`];
  });
  return [...shortest, ...ranges];
}
