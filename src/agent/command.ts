import crossSpawn from 'cross-spawn';
import shellQuote from 'shell-quote';
import { CasewrightError } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { agentFault, MAX_REPLY_BYTES, tooLarge } from './agent.js';
import { fillText, type TemplateScope } from './template.js';

const GRACE_MS = 2000;
const STDERR_KEPT = 4000;

/** A command's words. No shell runs it, so a case's text can't become part of a command. */
export function wordsOfCommand(command: string | string[], platform = process.platform, key = 'agent'): string[] {
  if (Array.isArray(command)) return command;
  // On Windows a backslash escapes only a double quote. The others are hidden from the parser, as NULs.
  return shellQuote
    .parse(platform === 'win32' ? command.replace(/\\(?!")/g, '\0') : command, (name) => `\${${name}}`)
    .map((word) => {
      if (typeof word === 'string') return word.replaceAll('\0', '\\');
      const fix = 'put it in a script, or give the command as a list of words';
      throw new CasewrightError(
        'suite_invalid',
        `${key}: no shell runs "${command}", so it can't have pipes, redirects or wildcards; ${fix}`,
      );
    });
}

/** A process that takes JSON lines and gives lines back. */
export class LineProcess {
  private readonly child;
  private readonly exit: Promise<string | undefined>;
  private output = '';
  private errors = '';
  private onOutput = (): void => {};

  constructor(command: string | string[], scope: TemplateScope, folder: string) {
    const [program = '', ...words] = wordsOfCommand(command).map((word) => fillText(word, { ...scope, variables: {} }));
    const { session_id: id, tools_url: tools } = scope.variables;
    const session = {
      CASEWRIGHT_SESSION_ID: String(id),
      CASEWRIGHT_TOOLS_URL: tools?.toString(),
      PYTHONUNBUFFERED: '1',
    };
    // biome-ignore lint/style/noProcessEnv: the user's own command runs as it would from their shell
    const env = { ...process.env, ...scope.env, ...session };
    // On Windows, Node alone can't start a .cmd shim such as npx.
    this.child = crossSpawn.spawn(program, words, { cwd: folder || undefined, env });
    this.child.stdin.on('error', () => {});
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.output.length <= MAX_REPLY_BYTES) this.output += text;
      this.onOutput();
    });
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errors = (this.errors + text).slice(-STDERR_KEPT);
    });
    this.exit = new Promise((resolve) => {
      this.child.on('error', (error: NodeJS.ErrnoException) =>
        resolve(`cannot start ${program} (${error.code}); check the command`),
      );
      this.child.on('close', (code, signal) => {
        const said = this.errors.trim().split('\n').slice(-3).join(' | ').slice(-300);
        resolve(
          code === 0 ? undefined : `${program} ended with ${signal ?? `exit code ${code}`}${said && `: ${said}`}`,
        );
      });
    });
  }

  write(value: Json): void {
    // Python's `splitlines` and some readers break at these two, which JSON leaves bare.
    this.child.stdin.write(
      `${JSON.stringify(value).replace(/[\u2028\u2029]/g, (one) => `\\u${one.charCodeAt(0).toString(16)}`)}\n`,
    );
  }

  async readLine(): Promise<string> {
    for (let hasExited = false; ; ) {
      this.output = this.output.trimStart();
      const end = this.output.indexOf('\n');
      if ((end < 0 ? this.output.length : end) > MAX_REPLY_BYTES) throw tooLarge();
      if (end >= 0 || (hasExited && this.output !== '')) {
        const line = end < 0 ? this.output : this.output.slice(0, end);
        this.output = this.output.slice(line.length);
        return line;
      }
      if (hasExited) {
        throw agentFault(
          (await this.exit) ?? 'the command ended without a reply; it must answer each line with one line of JSON',
        );
      }
      hasExited = await new Promise<boolean>((resolve) => {
        this.onOutput = () => resolve(false);
        void this.exit.then(() => resolve(true));
      });
    }
  }

  /** Closes its input, and gives all that it wrote. */
  async readAll(): Promise<string> {
    const fault = await this.finish();
    if (fault !== undefined) throw agentFault(fault);
    if (this.output.length > MAX_REPLY_BYTES) throw tooLarge();
    return this.output;
  }

  /** Closes its input, and gives what went wrong with it, if anything. */
  finish(): Promise<string | undefined> {
    this.child.stdin.end();
    return this.exit;
  }

  /** Waits a little for it to leave by itself. */
  async stop(): Promise<void> {
    const timer = setTimeout(() => {
      this.child.kill('SIGKILL');
      // A child of its own may still hold the pipes open.
      this.child.stdout.destroy();
      this.child.stderr.destroy();
    }, GRACE_MS);
    await this.finish();
    clearTimeout(timer);
  }
}
