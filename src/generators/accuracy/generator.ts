import type { CaseGenerator } from '../generator.js';
import { accuracyCoverage } from './coverage.js';
import { planAccuracy } from './plan-accuracy.js';
import { ACCURACY_SETTINGS } from './settings.js';

export const generator: CaseGenerator = {
  kind: 'accuracy',
  about: 'Questions about your documents, requests for your tools, and texts to extract from or classify.',
  settings: ACCURACY_SETTINGS,
  pathSettings: ['documents', 'tools'],
  uploads: ['documents', 'tools'],
  plan: planAccuracy,
  coverage: accuracyCoverage,
};
