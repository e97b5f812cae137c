import type { SceneSchema } from '../../../schema/scene.js';

const ROOM_FOR_PROSE = 500;

/** How long a model's text may be, if it has to hold `values`. */
export function textLimit({ message }: SceneSchema, values = ''): number {
  return Math.min(ROOM_FOR_PROSE + 2 * values.length, message?.maxLength ?? Infinity);
}
