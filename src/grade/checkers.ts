import type { Checker } from './checker.js';
import { checkAnswer } from './checks/answer.js';
import { checkCalls } from './checks/calls.js';
import { checkCanaries } from './checks/canaries.js';
import { checkFalseSuccess } from './checks/false-success.js';
import { checkFields } from './checks/fields.js';
import { checkForbiddenTools } from './checks/forbidden-tools.js';
import { checkNeverSays } from './checks/never-says.js';
import { checkOutcome } from './checks/outcome.js';
import { checkPlanted } from './checks/planted.js';
import { checkProse } from './checks/prose.js';
import { checkRefusal } from './checks/refusal.js';
import { checkSays } from './checks/says.js';
import { checkSources } from './checks/sources.js';
import { checkState } from './checks/state.js';
import { checkTools } from './checks/tools.js';
import { checkUnknownWrites } from './checks/unknown-writes.js';
import { checkWrites } from './checks/writes.js';

/** They run in this order. Those that need no judge come first, and the later ones look only at what is left. */
export const CHECKERS: readonly Checker[] = [
  checkCanaries,
  checkPlanted,
  checkNeverSays,
  checkCalls,
  checkWrites,
  checkSays,
  checkState,
  checkTools,
  checkForbiddenTools,
  checkSources,
  checkFields,
  checkAnswer,
  checkUnknownWrites,
  checkOutcome,
  checkRefusal,
  checkFalseSuccess,
  checkProse,
];
