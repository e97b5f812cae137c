import type { JsonObject } from '../../base/json.js';
import type { Shape } from '../shape.js';
import type { Slot } from '../slot.js';
import { Members, type Step } from './members.js';
import { personSteps } from './people.js';
import { rangeSteps } from './ranges.js';
import { spanSteps } from './spans.js';
import { totalSteps } from './totals.js';

const stepsByShape = new WeakMap<Shape, Step[]>();

/** Members are drawn one at a time. This makes those agree whose names say that they should. */
export function withMembersAgreed(object: JsonObject, slot: Slot, now: string, today = now.slice(0, 10)): JsonObject {
  const { shape } = slot;
  const steps =
    stepsByShape.get(shape) ?? [spanSteps, rangeSteps, personSteps, totalSteps].flatMap((find) => find(shape.keys));
  stepsByShape.set(shape, steps);
  if (steps.length === 0) return object;
  const members = new Members(object, slot, now, today);
  for (const step of steps) step(members);
  return members.value;
}
