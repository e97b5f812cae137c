export type { Case, Failure } from './core/case.js';
export type { Coverage } from './core/coverage.js';
export { CasewrightError } from './core/errors.js';
export type { JobEvent } from './core/events.js';
export { type GenerateOptions, generate } from './generate/generate.js';
export { PopulateError, type PopulateOptions, populate } from './generate/populate.js';
export { type LoadSuiteOptions, loadSuite } from './suite/load-suite.js';
export type { Suite } from './suite/suite.js';
