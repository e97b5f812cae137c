import type { Path, Scalar } from '../base/json.js';
import { isScalar, type Sketch } from '../base/sketch.js';
import { settleWishes } from '../rules/coverage/settle.js';
import type { Suite } from '../suite/suite.js';
import { guessOrdinaryValue } from './guesses.js';

const NEUTRAL_SCENES = 12;

/** Facts for cases that are not about the rules: an ordinary, signed-in customer, to whom no rule applies if that can be. */
export function neutralFacts({ rulebook }: Suite, seed: number): Promise<Sketch[]> {
  const values = rulebook.schema.fields
    .filter(({ path }) => path.every((key) => typeof key === 'string'))
    .flatMap((candidate): [Path, Scalar][] => {
      const value = guessOrdinaryValue(candidate);
      return isScalar(value) ? [[candidate.path, value]] : [];
    });
  // Each scene takes one of the user's rows, so more scenes reach more of them.
  const count = rulebook.tables.length > 0 ? NEUTRAL_SCENES * 4 : NEUTRAL_SCENES;
  return settleWishes(
    rulebook,
    Array.from({ length: count }, (_, index) => ({ seed: `${seed} neutral ${index}`, values, isBesideRules: true })),
  );
}
