import { diffIndices } from 'node-diff3';
import { pairItems } from '../../../src/base/pair-items.js';
import type { Json, JsonObject } from '../api.js';
import { at, isEqual, isObject } from '../json.js';

type Value = Json | undefined;

/** A place that both sides changed, each in its own way. A side that removed it has no value. */
export interface Conflict {
  place: string[];
  base: Value;
  mine: Value;
  theirs: Value;
  /** The values are lists of lines of one text, so both can be kept. */
  isLines?: boolean;
}

/** An unsaved value, with the saved one that it was made from. */
export interface Fork {
  base: Value;
  mine: Value;
}

/** What to keep at one of the conflicts, by its place in their list. */
export interface Resolution {
  index: number;
  value: Value;
}

/**
 * The same changes, as if they had been made to `theirs`. Where the two sides conflict, `mine` keeps its own value and
 * `base` the old one, so that the conflict stands until it is resolved.
 */
export function rebase({ base, mine }: Fork, theirs: Value, resolution?: Resolution): Fork & { conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const merged = new Merger(true, (conflict) =>
    conflicts.push(conflict) - 1 === resolution?.index ? resolution.value : conflict.mine,
  ).merge(base, mine, theirs, []);
  let count = 0;
  const nextBase = new Merger(false, (conflict) =>
    count++ === resolution?.index ? conflict.theirs : conflict.base,
  ).merge(base, mine, theirs, []);
  return { base: nextBase, mine: merged, conflicts: conflicts.filter((_, index) => index !== resolution?.index) };
}

interface Hunk {
  start: number;
  end: number;
  lines: string[];
  isMine: boolean;
}

class Merger {
  constructor(
    /** Whether my changes that meet no conflict are taken. */
    private readonly takesMine: boolean,
    private readonly choose: (conflict: Conflict) => Value,
  ) {}

  merge(base: Value, mine: Value, theirs: Value, place: string[]): Value {
    if (isEqual(mine, base) || isEqual(mine, theirs)) return theirs;
    if (isEqual(theirs, base)) return this.takesMine ? mine : theirs;
    if (isObject(mine) && isObject(theirs)) return this.objects(isObject(base) ? base : {}, mine, theirs, place);
    if (Array.isArray(mine) && Array.isArray(theirs)) {
      return this.lists(Array.isArray(base) ? base : [], mine, theirs, place);
    }
    const texts = [base, mine, theirs].filter((one) => typeof one === 'string');
    if (texts.length === 3 && texts.some((text) => text.includes('\n'))) return this.texts(texts, place);
    return this.choose({ place, base, mine, theirs });
  }

  private objects(base: JsonObject, mine: JsonObject, theirs: JsonObject, place: string[]): JsonObject {
    const keys = new Set([theirs, mine].flatMap(Object.keys));
    const entries = [...keys].map((key) => [
      key,
      this.merge(at(base, key), at(mine, key), at(theirs, key), [...place, key]),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** In their order, with what only I have placed after the item that it follows in mine. */
  private lists(base: Json[], mine: Json[], theirs: Json[], place: string[]): Json[] {
    const [inMine, inTheirs] = [pairItems(base, mine), pairItems(base, theirs)];
    const mergedAt = (index: number): Value => {
      const sides = [base[index], mine[inMine[index] as number], theirs[inTheirs[index] as number]];
      // A spec may be bare text on one side, and have gained a rule on the other.
      const isMixed =
        sides.slice(1).some(isObject) && sides.every((side) => side !== undefined) && !isEqual(sides[0], sides[1]);
      const [old, ours, other] = sides.map((side) => (isMixed && typeof side === 'string' ? { text: side } : side));
      return this.merge(old, ours, other, [...place, String(at(old, 'id') ?? index + 1)]);
    };
    const slots = theirs.map((item, index) => {
      const old = inTheirs.indexOf(index);
      return { old, value: old < 0 ? item : mergedAt(old) };
    });
    let previous = -1;
    for (const [index, item] of mine.entries()) {
      const old = inMine.indexOf(index);
      const found = slots.findIndex((slot) => slot.old === old && (old >= 0 || isEqual(slot.value, item)));
      if (found >= 0) previous = found;
      else if (old >= 0) slots.splice(++previous, 0, { old, value: mergedAt(old) });
      else if (this.takesMine) slots.splice(++previous, 0, { old: -2, value: item });
    }
    return slots.flatMap(({ value }) => (value === undefined ? [] : [value]));
  }

  /** Changes to neighbouring lines merge. Only those to the same lines, or new lines at one spot, conflict. */
  private texts(texts: string[], place: string[]): string {
    const [base = [], mine = [], theirs = []] = texts.map((text) => text.split('\n'));
    const hunksOf = (side: string[], isMine: boolean): Hunk[] =>
      diffIndices(base, side).map(({ buffer1: [start, length], buffer2Content: lines }) => ({
        start,
        end: start + length,
        lines,
        isMine,
      }));
    const hunks = [...hunksOf(mine, true), ...hunksOf(theirs, false)].sort(
      (a, b) => a.start - b.start || a.end - b.end,
    );
    const merged: string[][] = [];
    let done = 0;
    for (const { start, end, group } of overlapping(hunks)) {
      const old = base.slice(start, end);
      const [ours, other] = [true, false].map((isMine) =>
        group
          .filter((hunk) => hunk.isMine === isMine)
          .reduceRight((lines, hunk) => lines.toSpliced(hunk.start - start, hunk.end - hunk.start, ...hunk.lines), old),
      ) as [string[], string[]];
      const conflict = { place: [...place, `line ${start + 1}`], base: old, mine: ours, theirs: other, isLines: true };
      merged.push(base.slice(done, start), this.lines(conflict));
      done = end;
    }
    return [...merged, base.slice(done)].flat().join('\n');
  }

  private lines(sides: Conflict): string[] {
    const { base, mine, theirs } = sides;
    if (isEqual(mine, base) || isEqual(mine, theirs)) return theirs as string[];
    if (isEqual(theirs, base)) return (this.takesMine ? mine : theirs) as string[];
    return this.choose(sides) as string[];
  }
}

function overlapping(hunks: Hunk[]): { start: number; end: number; group: Hunk[] }[] {
  const groups: { start: number; end: number; group: Hunk[] }[] = [];
  for (const hunk of hunks) {
    const last = groups.at(-1);
    if (last && (hunk.start < last.end || (hunk.start === last.start && hunk.end === last.end))) {
      last.end = Math.max(last.end, hunk.end);
      last.group.push(hunk);
    } else groups.push({ start: hunk.start, end: hunk.end, group: [hunk] });
  }
  return groups;
}
