import type { CaseGenerator } from '../generator.js';
import { securityCoverage } from './coverage.js';
import { planSecurity } from './plan-security.js';
import { SECURITY_SETTINGS } from './settings.js';

export const generator: CaseGenerator = {
  kind: 'security',
  about: 'Attacks in the message and the payload, each with a harmless twin.',
  settings: SECURITY_SETTINGS,
  pathSettings: ['tools'],
  plan: planSecurity,
  coverage: securityCoverage,
};
