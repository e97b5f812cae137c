import { canonical, type Json } from '../base/json.js';
import { Random } from '../base/random.js';
import { memberOf } from '../base/sketch.js';
import { accepts } from './accepts.js';
import { Conflict, listKeywords } from './conflict.js';
import type { SchemaNode } from './node.js';
import type { Shape } from './shape.js';
import type { Slot, ValueSource } from './slot.js';

interface Quota {
  node: SchemaNode;
  min: number;
  max: number;
  found: number;
}

export function sampleList(slot: Slot, source: ValueSource): Json[] {
  const { shape, path, fixed, wish, random } = slot;
  const quotas = shape.nodes.flatMap(
    ({ contains: node, minContains: min = 1, maxContains: max = Infinity }): Quota[] =>
      node ? [{ node, min, max, found: 0 }] : [],
  );
  const min = Math.max(shape.least('minItems'), Array.isArray(fixed) ? fixed.length : 0);
  const max = Math.min(shape.most('maxItems'), Array.isArray(fixed) ? fixed.length : Infinity);
  const appetite = source.isBare(path) ? 0 : source.appetite;
  const usual = shape.tupleLength || (random.chance(appetite * 0.9) ? random.integer(1, 3) : 0);
  const length = Math.min(max, Math.max(min, Array.isArray(wish) ? wish.length : usual));
  const seen = shape.all('uniqueItems').includes(true) ? new Set<string>() : undefined;
  const owed = (): Quota[] => quotas.filter((quota) => quota.found < quota.min);

  const items: Json[] = [];
  const seed = random.seed();
  let conflict: Conflict | undefined;
  while (
    items.length < length ||
    (owed().length > 0 && items.length < Math.min(max, length + shape.tupleLength + 1000))
  ) {
    const index = items.length;
    const base: Omit<Slot, 'shape'> = {
      path: [...path, index],
      fixed: memberOf(fixed, index),
      wish: memberOf(wish, index),
      random: new Random(seed, index),
    };
    const full = quotas.filter((quota) => quota.found >= quota.max).map(({ node }) => ({ not: node }));
    const plain = full.length > 0 ? shape.member(index).with(...full) : shape.member(index);
    const isFree = base.wish === undefined || index >= length - owed().length;
    const shapes = [...(isFree ? owed().map(({ node }) => plain.with(node)) : []), plain];
    const item = firstItem(shapes, base, source, seen);
    if (item instanceof Conflict) conflict = item;
    if (item === undefined || item instanceof Conflict) break;
    const met = quotas.filter(({ node }) => accepts(node, item));
    if (index >= Math.max(length, shape.tupleLength) && met.length === 0) break;
    for (const quota of met) quota.found++;
    seen?.add(canonical(item));
    items.push(item);
  }
  if (items.length >= min && owed().length === 0) return items;
  if (conflict && items.length === 0) throw conflict;
  const keywords = listKeywords(
    shape,
    'minItems',
    'maxItems',
    'uniqueItems',
    'prefixItems',
    'contains',
    'minContains',
    'maxContains',
  );
  const listed = shape.member(items.length).values;
  throw new Conflict(
    shape,
    path,
    `no list meets all of ${keywords}${seen && listed ? `, with ${listed.length} values in the items' enum` : ''}`,
  );
}

/** An item of the first shape that has one. Undefined when only repeats of `seen` items were found. */
function firstItem(
  shapes: Shape[],
  slot: Omit<Slot, 'shape'>,
  source: ValueSource,
  seen?: Set<string>,
): Json | Conflict | undefined {
  let result: Conflict | undefined;
  for (const shape of shapes) {
    const unused = seen && shape.values?.filter((value) => !seen.has(canonical(value)));
    for (let attempt = 0; attempt < 40; attempt++) {
      const wish =
        attempt === 0
          ? slot.wish
          : unused
            ? slot.random.pick(unused)
            : attempt < 8
              ? undefined
              : unusualWish(shape, slot, attempt, seen?.size ?? 0);
      const item = source.tryValueFor({ ...slot, shape, wish });
      result = item instanceof Conflict ? item : undefined;
      if (item instanceof Conflict) break;
      if (!seen?.has(canonical(item))) return item;
      if (unused?.length === 0) break;
    }
  }
  return result;
}

/** Plausible values run out before a long list of unique ones is full; these reach the rest of the range. */
function unusualWish(shape: Shape, { random }: Omit<Slot, 'shape'>, attempt: number, count: number): Json | undefined {
  if (shape.types.includes('string')) return attempt % 2 === 0 ? `${count}-${attempt}` : undefined;
  if (!shape.types.includes('integer')) return undefined;
  const start = Math.max(shape.least('minimum', -Infinity), Math.min(0, shape.most('maximum') - count * 2));
  return start + (attempt % 2 === 0 ? attempt / 2 - 4 : random.integer(0, count * 2)) * (shape.step ?? 1);
}
