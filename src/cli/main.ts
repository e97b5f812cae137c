#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { CasewrightError } from '../core/errors.js';
import { EXIT, type ExitCode, say } from './terminal.js';

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function withModelFlags(command: Command): Command {
  return command
    .option(
      '--model <id>',
      'local (default), local:FILE_OR_HUB_URI, none, or PROVIDER:NAME with openai, anthropic, google, azure, bedrock, ollama or compatible',
    )
    .option('--base-url <url>', "the provider's address")
    .option('--seed <n>', 'the same seed gives the same cases (default: 1)', wholeNumber)
    .option('--json', 'print the report as JSON');
}

function withJobFlags(command: Command): Command {
  return withModelFlags(command).option('--concurrency <n>', 'cases written at once', wholeNumber);
}

/** A command's code loads only when it runs, which keeps `--help` quick. */
function run<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<ExitCode>>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await (await load())(...args);
  };
}

const program = new Command('casewright')
  .description(description ?? '')
  .version(version ?? '')
  .exitOverride();

program
  .command('init')
  .description('write a starter suite, from a schema or sample payloads if given')
  .argument('[file]', 'a schema, an OpenAPI document, a tool definition, or sample payloads')
  .option('--schema <file>', 'read the file as a schema; add #NAME to pick an operation or a tool')
  .option('--sample <file>', 'read the file as sample payloads (JSON or JSON Lines)')
  .option('--out <file>', 'where to write the suite; - for standard output', 'casewright.yaml')
  .action(run(async () => (await import('./init-command.js')).initCommand));

withJobFlags(program.command('generate'))
  .description("write a suite's cases")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .option('--kind <kinds...>', 'the kinds of case to write: behavior')
  .option('--count <n>', 'cases of each kind, shared among the specs (default: what coverage takes)', wholeNumber)
  .option('--out <file>', "where to write the cases; - for standard output (default: the suite's cases file)")
  .option('--dry-run', 'show the plan; call no model and write nothing')
  .action(run(async () => (await import('./generate-command.js')).generateCommand));

withJobFlags(program.command('populate'))
  .description('give stories or messages a payload each, or make fresh payloads')
  .requiredOption('--schema <file>', "the payload's schema; add #NAME to pick an operation or a tool")
  .option('--cases <file>', 'stories or messages: text lines, JSON Lines or CSV')
  .option('--count <n>', 'fresh payloads to make, without --cases (default: 8)', wholeNumber)
  .option('--spec <text>', 'a specification for the values to exercise')
  .option('--now <time>', 'dates follow from this (default: the start of today, UTC)')
  .option('--language <tag>', 'of the text that is written (default: that of the story)')
  .option('--out <file>', 'where to write the cases (default: standard output)')
  .action(run(async () => (await import('./populate-command.js')).populateCommand));

withModelFlags(program.command('rules'))
  .description("draft rules from the specs' text, for review")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .option('--spec <id>', 'draft this spec only')
  .option('--write', 'write the drafts into the suite file, marked as drafts')
  .action(run(async () => (await import('./rules-command.js')).rulesCommand));

program
  .command('check')
  .description("verify cases against today's suite, and print their coverage")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .argument('[cases]', "the cases file (default: the suite's)")
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./check-command.js')).checkCommand));

// `casewright ... | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.ok : EXIT.couldNotRun),
);
// The AI SDK would print its warnings among the cases on standard output.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

try {
  await program.parseAsync();
} catch (error) {
  const isInterrupt = error instanceof Error && error.name === 'AbortError';
  if (CasewrightError.isInstance(error)) say(`error: ${error.message}`);
  else if (!(error instanceof CommanderError) && !isInterrupt) {
    say(`This is a bug in Casewright; please report it.\n${error instanceof Error ? error.stack : error}`);
  }
  process.exitCode = isInterrupt
    ? EXIT.interrupted
    : error instanceof CommanderError && error.exitCode === 0
      ? EXIT.ok
      : EXIT.couldNotRun;
}
