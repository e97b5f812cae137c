import { DEFAULT_TIMEOUT_SECONDS, within } from '../agent/agent.js';
import { LineProcess, wordsOfCommand } from '../agent/command.js';
import { parseJson } from '../agent/read-body.js';
import { redactor } from '../agent/secrets.js';
import { requireVariables } from '../agent/template.js';
import { CasewrightError, messageOf } from '../base/errors.js';
import { isObject, type Json } from '../base/json.js';
import { shorten } from '../base/words.js';
import type { Case } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import type { Check, Verdict } from '../formats/result.js';
import { hasCutReply } from '../formats/turns.js';
import { failed, passed, unscored } from '../grade/checker.js';
import { faultIn, verdictOf } from '../grade/grade.js';
import type { CheckCommand } from '../suite/checks-format.js';
import type { Suite } from '../suite/suite.js';

/** `skip` says that the check does not apply to the case. Anything else, or an exception, leaves the case unscored. */
export type CheckAnswer = boolean | { pass: boolean; reason?: string } | { skip: true };

export type CheckFunction = (
  testCase: Case,
  conversation: Conversation,
  options: { signal: AbortSignal },
) => CheckAnswer | Promise<CheckAnswer>;

/** By name, or as a list in which each goes by its function's name. */
export type CheckFunctions = Record<string, CheckFunction> | readonly CheckFunction[];

interface OwnCheck {
  name: string;
  timeout: number;
  ask(...given: Parameters<CheckFunction>): unknown;
}

const KIND = 'custom';
const MAX_REASON_LENGTH = 1000;
const ANSWERS = 'it must give true, false, {"pass": true or false, "reason": "..."} or {"skip": true}';

/** The user's own checks: the suite's commands, and the functions that a program passes. */
export class OwnChecks {
  private readonly checks: OwnCheck[];
  private readonly redact: (text: string) => string;

  /** It throws now for what would fail every case. */
  constructor(suite: Suite, functions: CheckFunctions = {}) {
    if (typeof functions !== 'object' || Object.values(functions).some((one) => typeof one !== 'function')) {
      throw new CasewrightError(
        'option_invalid',
        'checks must hold functions, as in { polite: (testCase, conversation) => true }',
      );
    }
    const given = Object.entries(functions).map(([key, ask], index) => ({
      name: Array.isArray(functions) ? ask.name || `check ${index + 1}` : key,
      timeout: DEFAULT_TIMEOUT_SECONDS,
      ask,
    }));
    this.checks = [...(suite.checks ?? []).map((check) => commandCheck(check, suite)), ...given];
    this.redact = redactor(suite.agent, suite.env());
  }

  /** A conversation that broke off is an error whatever a check would say, so none is asked. */
  async on(
    testCase: Case,
    conversation: Conversation,
    signal: AbortSignal = new AbortController().signal,
  ): Promise<Check[]> {
    if (this.checks.length === 0 || faultIn(conversation) !== undefined) return [];
    const checks: Check[] = [];
    for (const { name, timeout, ask } of this.checks) {
      let check: Check | undefined;
      try {
        // Each gets its own copy, so that none can change what the others see or what is saved.
        const [ownCase, events] = structuredClone([testCase, conversation] as const);
        check = checkOf(await within(timeout, signal, async (own) => ask(ownCase, events, { signal: own })));
      } catch (error) {
        signal.throwIfAborted();
        const cause = messageOf(error).replace(/^no whole reply (within .*); see agent.timeout$/, 'no answer $1');
        check = unscored(KIND, `the check broke down: ${cause}`);
      }
      if (check?.status === 'pass' && hasCutReply(conversation)) {
        check = unscored(KIND, 'the check saw only the start of a reply');
      }
      if (!check) continue;
      checks.push({ ...check, name, reason: shorten(this.redact(`${name}: ${check.reason}`), MAX_REASON_LENGTH) });
    }
    return checks;
  }
}

/** Every check stays in the list, so that the verdict can be had again without these. */
export function withOwnChecks<Graded extends Verdict>(graded: Graded, own: Check[] = []): Graded {
  if (own.length === 0) return graded;
  const checks = [...graded.checks, ...own];
  return { ...graded, reason: undefined, ...verdictOf(checks), checks };
}

export function withoutOwnChecks<Graded extends Verdict>(graded: Graded): Graded {
  const checks = graded.checks.filter(({ kind }) => kind !== KIND);
  return checks.length === graded.checks.length ? graded : { ...graded, reason: undefined, ...verdictOf(checks) };
}

function checkOf(answer: unknown): Check | undefined {
  const { pass, skip, reason } = isObject(answer) ? answer : { pass: answer, skip: undefined, reason: undefined };
  const said = typeof reason === 'string' && reason.trim() !== '' ? reason : undefined;
  if (pass === true && skip !== true) return passed(KIND, said ?? 'passed');
  if (pass === false) return failed(KIND, said ?? 'failed');
  return skip === true ? undefined : unscored(KIND, `the check gave no verdict; ${ANSWERS}`);
}

function commandCheck({ name, command, timeout = DEFAULT_TIMEOUT_SECONDS }: CheckCommand, suite: Suite): OwnCheck {
  const env = suite.env();
  requireVariables(command, env, 'checks');
  const words = wordsOfCommand(command, undefined, 'checks');
  const ask: OwnCheck['ask'] = async (testCase, conversation, { signal }) => {
    const process = new LineProcess(command, { variables: { session_id: '' }, env }, suite.folder);
    const stop = (): void => void process.stop();
    signal.addEventListener('abort', stop);
    try {
      process.write({ case: testCase, conversation } as unknown as Json);
      return parseJson(await process.readAll());
    } finally {
      signal.removeEventListener('abort', stop);
      await process.stop();
    }
  };
  return { name: name ?? words.join(' '), timeout, ask };
}
