import type { CaseGenerator } from '../generator.js';
import { planBehavior } from './plan-behavior.js';
import { BEHAVIOR_SETTINGS } from './settings.js';

/** Its coverage is that of the specs, in `spec-tally.ts`, towards which cases of every kind count. */
export const generator: CaseGenerator = {
  kind: 'behavior',
  about: 'Conversations on both sides of each spec, and at its edges.',
  settings: BEHAVIOR_SETTINGS,
  plan: planBehavior,
};
