import { getAt, type Json, type JsonObject, type Path } from '../../base/json.js';
import { sketchAt, withValue } from '../../base/sketch.js';
import { inEnglish } from '../../languages/foreign-names.js';
import type { Slot } from '../slot.js';

export type Change = [Path, Json];

/** Makes some members of an object agree. */
export type Step = (members: Members) => void;

/** An object that has just been filled. Only what was drawn at random can change, so no rule's answer does. */
export class Members {
  /** Keys whose value follows from another's, and may not move again. */
  readonly derived = new Set<string | number | undefined>();

  constructor(
    public value: JsonObject,
    readonly slot: Slot,
    readonly now: string,
    readonly today: string,
  ) {}

  number(...path: Path): number | undefined {
    const value = getAt(this.value, path);
    return typeof value === 'number' ? value : undefined;
  }

  text(...path: Path): string | undefined {
    const value = getAt(this.value, path);
    return typeof value === 'string' ? value : undefined;
  }

  isOpen(...path: Path): boolean {
    if (this.derived.has(path[0])) return false;
    return sketchAt(this.slot.fixed, path) === undefined && sketchAt(this.slot.wish, path) === undefined;
  }

  /** Makes all of the changes, or none if one is not open or the schema refuses them. */
  set(...changes: Change[]): boolean {
    const real = changes.filter(([path, value]) => getAt(this.value, path) !== value);
    if (!real.every(([path]) => this.isOpen(...path))) return false;
    const next = real.reduce<Json>((all, [path, value]) => withValue(all, path, value), this.value) as JsonObject;
    if (real.length > 0 && !this.slot.shape.accepts(next)) return false;
    this.value = next;
    return true;
  }

  /** Makes the first of the changes that can be made. */
  setFirst(...changes: Change[]): boolean {
    return changes.some((change) => this.set(change));
  }
}

export function keyNamed(keys: string[], name: RegExp): string | undefined {
  return keys.find((key) => name.test(inEnglish(key)));
}

/** The keys with that name, each with the rest of its name: whose it is. */
export function ownersOf(keys: string[], name: RegExp): [key: string, owner: string][] {
  return keys.flatMap((key) => (name.test(inEnglish(key)) ? [[key, inEnglish(key).replace(name, '').trim()]] : []));
}

/** The key with that name and that owner, as `driver_age` is for "driver". */
export function keyOf(keys: string[], name: RegExp, owner: string): string | undefined {
  return ownersOf(keys, name).find(([, own]) => own === owner)?.[0];
}
