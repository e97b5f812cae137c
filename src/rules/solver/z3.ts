import { pause } from '../../base/pause.js';
import type { Script } from './script.js';
import type { Smt } from './smt.js';

type Z3 = Awaited<ReturnType<typeof import('z3-solver').init>>;

/**
 * Z3's own count of the work done in one check. A clock would give other cases on a slower machine.
 * A check first gets the short limit, on this thread. The long one takes seconds, so it runs on another.
 */
const SHORT_LIMIT = 30_000;
const LONG_LIMIT = 400_000;
/** Once this many checks have used up the long limit, the rule has proved hard, and no more get it. */
const HARD_CHECKS = 3;

export interface Z3Question {
  terms: Smt[];
  /** The constants whose values are wanted. */
  constants?: string[];
  /** Further terms. If there is no solution, the answer says which of these are to blame. */
  droppable?: Smt[];
  /** It may have the long limit. */
  isPatient?: boolean;
}

export type Z3Answer =
  | { status: 'sat'; values: Map<string, number | boolean> }
  | { status: 'unsat'; core: number[] }
  | { status: 'unknown' };

let loading: Promise<Z3> | undefined;
/** This build of Z3 has no locks, so nothing may call it while a long check runs. */
let longCheck: Promise<unknown> | undefined;

/** One Z3 context, which is opened by the first question that needs it. */
export class Z3Session {
  private hardChecks = 0;
  private opened?: { z3: Z3; context: ReturnType<Z3['Z3']['mk_context']> };

  constructor(
    private readonly script: Script,
    private readonly signal?: AbortSignal,
  ) {}

  /** Whether all the terms can hold at once. */
  async check({ terms, constants = [], droppable = [], isPatient }: Z3Question): Promise<Z3Answer> {
    if (terms.includes('false')) return { status: 'unsat', core: [] };
    loading ??= import('z3-solver').then(({ init }) => init());
    const z3 = await loading;
    await pause(this.signal);
    while (longCheck) await longCheck;
    this.declare(z3);

    const asserts = [
      ...[...terms, ...this.script.conditionsOf([...terms, ...droppable])].map((term) => `(assert ${term})`),
      ...droppable.map((term, index) => `(assert (! ${term} :named k${index}))`),
    ];
    const question = `(push)${asserts.join('')}`;
    let status = this.send(`${question}(check-sat)`).trim();
    if (!status.endsWith('sat') && isPatient && this.hardChecks < HARD_CHECKS) {
      // A limit is fixed at the push.
      this.send(`(pop)(set-option :rlimit ${LONG_LIMIT})${question}`);
      status = await this.checkAtLength();
    }
    try {
      if (status === 'sat') {
        return {
          status,
          values: readValues(constants.length > 0 ? this.send(`(get-value (${constants.join(' ')}))`) : ''),
        };
      }
      if (status !== 'unsat') return { status: 'unknown' };
      const core = droppable.length > 0 ? this.send('(get-unsat-core)').match(/\d+/g) : [];
      return { status, core: (core ?? []).map(Number) };
    } finally {
      this.send('(pop)');
    }
  }

  async close(): Promise<void> {
    while (longCheck) await longCheck;
    this.opened?.z3.Z3.del_context(this.opened.context);
    this.opened = undefined;
  }

  private declare(z3: Z3): void {
    const commands = this.script.take();
    const isNew = !this.opened;
    if (!this.opened) {
      const config = z3.Z3.mk_config();
      this.opened = { z3, context: z3.Z3.mk_context(config) };
      z3.Z3.del_config(config);
      this.send('(set-option :produce-unsat-cores true)');
    }
    while (commands.length > 0) this.send(commands.splice(0, 200).join('\n'));
    // Z3 takes in the first assertions at the first push, which the limit must not cut short.
    if (isNew) this.send(`(set-option :rlimit 0)(push)(pop)(set-option :rlimit ${SHORT_LIMIT})`);
  }

  private async checkAtLength(): Promise<string> {
    const { z3, context } = this.opened as NonNullable<Z3Session['opened']>;
    const interrupt = (): void => z3.Z3.interrupt(context);
    const checking = z3.Z3.eval_smtlib2_string(context, '(check-sat)');
    longCheck = checking.catch(() => {});
    // The thread may not have begun when the signal comes, and then one interrupt would be lost.
    const watch = setInterval(() => this.signal?.aborted && interrupt(), 50);
    try {
      const status = (await checking).trim();
      this.signal?.throwIfAborted();
      if (!status.endsWith('sat')) this.hardChecks++;
      this.send(`(set-option :rlimit ${SHORT_LIMIT})`);
      return status;
    } finally {
      clearInterval(watch);
      longCheck = undefined;
    }
  }

  private send(commands: string): string {
    const { z3, context } = this.opened as NonNullable<Z3Session['opened']>;
    const reply = withoutStackTraces(
      () => z3.em.ccall('Z3_eval_smtlib2_string', 'string', ['number', 'string'], [context, commands]) as string,
    );
    if (reply.includes('(error') && !/canceled|resource/.test(reply)) {
      throw new Error(`Z3 rejected a command: ${reply}`);
    }
    return reply;
  }
}

/** Z3 throws and catches as part of its work, and each throw would record a trace. */
function withoutStackTraces<T>(call: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return call();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A number comes as `7`, `(- 7.0)` or `(- (/ 7.0 2.0))`. */
function readValues(reply: string): Map<string, number | boolean> {
  const pairs = [...reply.matchAll(/\((v\w+)\s+(?:(true|false)|(\(-\s+)?(?:\(\/\s+)?([\d.]+)\s*([\d.]+)?)/g)];
  return new Map(
    pairs.map(([, name = '', truth, minus, numerator, denominator = 1]) => [
      name,
      truth ? truth === 'true' : ((minus ? -1 : 1) * Number(numerator)) / Number(denominator),
    ]),
  );
}
