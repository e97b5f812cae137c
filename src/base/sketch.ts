import { getOwn, type Json, type JsonObject, type Path, type Scalar, setOwn } from './json.js';

export const ABSENT = Symbol('absent');

/**
 * A partly known JSON value. `undefined` leaves a value open and `ABSENT` rules a member out.
 * An object's other members are open; a list has exactly the length given.
 */
export type Sketch = undefined | typeof ABSENT | Scalar | Sketch[] | SketchObject;
export interface SketchObject {
  [key: string]: Sketch;
}

export function isSketchObject(sketch: Sketch): sketch is SketchObject {
  return typeof sketch === 'object' && sketch !== null && !Array.isArray(sketch);
}

export function isScalar(sketch: Sketch): sketch is Scalar {
  return sketch === null || ['string', 'number', 'boolean'].includes(typeof sketch);
}

export function memberOf(sketch: Sketch, key: string | number): Sketch {
  return typeof sketch === 'object' && sketch !== null ? getOwn(sketch as SketchObject, key) : undefined;
}

export function sketchAt(sketch: Sketch, path: Path): Sketch {
  return path.reduce(memberOf, sketch);
}

/** A copy with `value` at `path`. Containers on the way are made as needed. */
export function withValue(root: Json | undefined, path: Path, value: Json): Json;
export function withValue(root: Sketch, path: Path, value: Sketch): Sketch;
export function withValue(root: Sketch, path: Path, value: Sketch): Sketch {
  return withValueFrom(0, root, path, value);
}

function withValueFrom(depth: number, root: Sketch, path: Path, value: Sketch): Sketch {
  const key = path[depth];
  if (key === undefined) return value;
  const copy = typeof key === 'number' ? [...(Array.isArray(root) ? root : [])] : { ...(isSketchObject(root) && root) };
  setOwn(copy as SketchObject, key, withValueFrom(depth + 1, memberOf(root, key), path, value));
  return copy;
}

/** Both sketches in one; `top` wins where they differ. */
export function overlay(base: Sketch, top: Sketch): Sketch {
  if (top === undefined) return base;
  if (Array.isArray(top)) return Array.from(top, (item, index) => overlay(memberOf(base, index), item));
  if (!isSketchObject(top) || !isSketchObject(base)) return top;
  const merged = { ...base };
  for (const [key, member] of Object.entries(top)) setOwn(merged, key, overlay(getOwn(base, key), member));
  return merged;
}

/** What the sketch states, as JSON: open and absent members are left out, and open items are null. */
export function knownPart(sketch: Sketch): Json {
  if (Array.isArray(sketch)) return Array.from(sketch, knownPart);
  if (!isSketchObject(sketch)) return isScalar(sketch) ? sketch : null;
  const known: JsonObject = {};
  for (const key of Object.keys(sketch)) {
    const member = sketch[key];
    if (member !== undefined && member !== ABSENT) setOwn(known, key, knownPart(member));
  }
  return known;
}

/** Whether `value` agrees with all that the sketch states. */
export function matchesSketch(value: Json | undefined, sketch: Sketch): boolean {
  if (sketch === undefined) return true;
  if (sketch === ABSENT) return value === undefined;
  if (isScalar(sketch)) return value === sketch;
  if (Array.isArray(sketch) ? !Array.isArray(value) || value.length !== sketch.length : !isSketchObject(value)) {
    return false;
  }
  return Object.entries(sketch).every(([key, member]) => matchesSketch(memberOf(value, key) as Json, member));
}
