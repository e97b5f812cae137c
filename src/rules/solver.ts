import type { Script, Smt } from './smt.js';

type Z3 = Awaited<ReturnType<typeof import('z3-solver').init>>;

/**
 * Z3's own count of the work done in one check. A clock would give other cases on a slower machine.
 * Once a rule has proved hard several times, its later checks get the smaller limit.
 */
const RESOURCE_LIMIT = 400_000;
const REDUCED_LIMIT = 30_000;
const HARD_CHECKS = 3;

export type Verdict =
  | { status: 'sat'; values: Map<string, number | boolean> }
  | { status: 'unsat'; core: number[] }
  | { status: 'unknown' };

let loading: Promise<Z3> | undefined;

/** One Z3 context. Calls are synchronous, so no thread is started that could keep the process alive. */
export class Solver {
  private hardChecks = 0;
  private readonly context: ReturnType<Z3['Z3']['mk_context']>;

  private constructor(
    private readonly z3: Z3,
    private readonly script: Script,
  ) {
    const config = z3.Z3.mk_config();
    this.context = z3.Z3.mk_context(config);
    z3.Z3.del_config(config);
    this.send('(set-option :produce-unsat-cores true)');
  }

  static async open(script: Script): Promise<Solver> {
    loading ??= import('z3-solver').then(({ init }) => init());
    return new Solver(await loading, script);
  }

  /** Whether all the terms can hold at once. An unsat core holds indexes into `droppable`. */
  check(terms: Smt[], constants: string[], droppable: Smt[] = []): Verdict {
    for (const commands = this.script.take(); commands.length > 0; ) this.send(commands.splice(0, 200).join('\n'));
    const asserts = [
      ...terms.map((term) => `(assert ${term})`),
      ...droppable.map((term, index) => `(assert (! ${term} :named k${index}))`),
    ];
    const limit = this.hardChecks < HARD_CHECKS ? RESOURCE_LIMIT : REDUCED_LIMIT;
    const status = this.send(
      `(push)${asserts.join('')}(set-option :rlimit ${limit})(check-sat)(set-option :rlimit 0)`,
    ).trim();
    try {
      if (status === 'sat') {
        return {
          status,
          values: constants.length > 0 ? readValues(this.send(`(get-value (${constants.join(' ')}))`)) : new Map(),
        };
      }
      if (status === 'unsat') {
        return {
          status,
          core: droppable.length > 0 ? (this.send('(get-unsat-core)').match(/\d+/g) ?? []).map(Number) : [],
        };
      }
      this.hardChecks++;
      return { status: 'unknown' };
    } finally {
      this.send('(pop)');
    }
  }

  close(): void {
    this.z3.Z3.del_context(this.context);
  }

  private send(commands: string): string {
    const reply = this.z3.em.ccall(
      'Z3_eval_smtlib2_string',
      'string',
      ['number', 'string'],
      [this.context, commands],
    ) as string;
    if (reply.includes('(error') && !/canceled|resource/.test(reply)) {
      throw new Error(`Z3 rejected a command: ${reply}`);
    }
    return reply;
  }
}

function readValues(reply: string): Map<string, number | boolean> {
  const pairs = [...reply.matchAll(/\((\w+) (true|false|\d+|\(- \d+\))\)/g)];
  return new Map(
    pairs.map(([, name = '', text = '']) => [
      name,
      /^[tf]/.test(text) ? text === 'true' : Number(text.replace(/[() ]/g, '')),
    ]),
  );
}
