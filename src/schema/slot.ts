import type { Json, Path } from '../base/json.js';
import type { Random } from '../base/random.js';
import type { Sketch } from '../base/sketch.js';
import type { Conflict } from './conflict.js';
import type { Shape } from './shape.js';

/** A place in a payload that needs a value. */
export interface Slot {
  shape: Shape;
  path: Path;
  /** Must hold. */
  fixed: Sketch;
  /** Kept as far as the schema allows. An optional member that a wished object lacks stays out. */
  wish: Sketch;
  random: Random;
}

/** What objects and lists need of the sampler to fill their members. */
export interface ValueSource {
  /** From 1, to add optional parts freely, down to 0, to add none. */
  readonly appetite: number;
  /** Whether the value there is to have nothing optional, and its default if it has one. */
  isBare(path: Path): boolean;
  readonly omitsFreeText: boolean;
  valueFor(slot: Slot): Json;
  tryValueFor(slot: Slot): Json | Conflict;
}
