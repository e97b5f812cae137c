#!/usr/bin/env node
import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { CasewrightError } from '../base/errors.js';
import { KINDS } from '../formats/case.js';
import { EXIT, type ExitCode, say } from './terminal.js';

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;

function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function share(text: string): number {
  if (!/^(0?\.\d+|0|1|1\.0+)$/.test(text)) throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.95.');
  return Number(text);
}

function seconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('Give seconds, such as 2.5.');
  return Number(text);
}

function withModelFlags(command: Command): Command {
  return command
    .option(
      '--model <id>',
      'local (default), local:FILE_OR_HUB_URI, none, or PROVIDER:NAME with openai, anthropic, google, azure, bedrock, ollama or compatible',
    )
    .option('--base-url <url>', "the provider's address")
    .option('--model-timeout <seconds>', 'how long one call to a hosted model may take (default: 240)', wholeNumber)
    .option('--cache <folder>', "where the model's replies are kept (default: .casewright beside the suite)")
    .option('--no-cache', 'neither read nor keep them')
    .option('--seed <n>', 'the same seed gives the same cases (default: 1)', wholeNumber)
    .option('--json', 'print the report as JSON');
}

function withJobFlags(command: Command): Command {
  return withModelFlags(command)
    .option('--concurrency <n>', 'model calls open at once', wholeNumber)
    .option('--budget <tokens>', 'stop calling the model after this many tokens', wholeNumber);
}

function withReportFlags(command: Command): Command {
  return command
    .option('--junit <file>', 'write a JUnit XML report')
    .option('--html <file>', 'write an HTML report')
    .option('--markdown <file>', 'write a summary for a pull request')
    .option('--baseline <file>', 'show what changed since these results, and exit with 1 on a regression')
    .option('--min-pass-rate <share>', 'exit with 0 if at least this share passes, such as 0.95 (default: 1)', share)
    .option('--allow-unscored', 'do not exit with 1 for cases that lacked the evidence to be graded')
    .option('--known-failures <ids...>', 'cases that may fail, besides those under gate in the suite')
    .option('--max-latency <seconds>', 'exit with 1 if any reply takes longer', seconds)
    .option('--max-p95-latency <seconds>', 'exit with 1 if more than 5% of the replies take longer', seconds);
}

const QUEUE_FLAG = [
  '--queue <url>',
  'hand the work to "casewright worker" processes, through redis://HOST:PORT',
] as const;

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

withJobFlags(program.command('init'))
  .description('write a starter suite, or draft a whole one from a policy')
  .argument('[file]', 'a policy, a schema, an OpenAPI document, a tool definition, sample payloads, or a cURL command')
  .option(
    '--policy <file>',
    'the document that says what the agent must do: Markdown, text, HTML, PDF, DOCX or a table',
  )
  .option('--tools <file>', "the agent's tool definitions")
  .option('--no-rules', 'with a policy, stop before the rules are drafted')
  .option('--schema <file>', 'read the file as a schema; add #NAME to pick an operation or a tool')
  .option('--sample <file>', 'read the file as sample payloads (JSON or JSON Lines)')
  .option('--curl <command>', 'take the endpoint and a sample payload from a cURL command; - for standard input')
  .option('--out <file>', 'where to write the suite; - for standard output', 'casewright.yaml')
  .action(run(async () => (await import('./init-command.js')).initCommand));

withJobFlags(program.command('generate'))
  .description("write a suite's cases")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .option('--kind <kinds...>', `any of ${KINDS.join(', ')} (default: those under generate in the suite)`)
  .option('--count <n>', 'cases of each kind, shared among the specs (default: what coverage takes)', wholeNumber)
  .option('--out <file>', "where to write the cases; - for standard output (default: the suite's cases file)")
  .option('--batch <n>', 'cases that share one model call (default: 8 for a hosted model, else 1)', wholeNumber)
  .option('--dry-run', 'show the plan and what it would cost; call no model and write nothing')
  .option('--fresh', 'take no facts or words over from the old file; cases made by hand still stay')
  .option('--resume', 'take over the cases that an interrupted job finished')
  .option(...QUEUE_FLAG)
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
  .option('--resume', 'take over the cases that an interrupted job finished')
  .action(run(async () => (await import('./populate-command.js')).populateCommand));

withModelFlags(program.command('rules'))
  .description("draft rules from the specs' text, for review")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .option('--spec <id>', 'draft this spec only')
  .option('--write', 'write the drafts into the suite file, marked as drafts')
  .action(run(async () => (await import('./rules-command.js')).rulesCommand));

program
  .command('review')
  .description('write a sheet on which a colleague signs off the cases, or read it back')
  .argument('[suite]', 'the suite file, or its folder', '.')
  .option('--out <file>', 'an .xlsx or a .csv file (default: review.xlsx beside the suite)')
  .addOption(new Option('--read <file>', "save a filled-in sheet's answers as the specs' examples").conflicts('out'))
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./review-command.js')).reviewCommand));

program
  .command('check')
  .description("verify cases against today's suite, and print their coverage of the rules and the policy")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .argument('[cases]', "the cases file (default: the suite's)")
  .option('--accept', "take the policy's passages as they stand now, and write their new lines into the suite")
  .option('--require-coverage', 'exit with 1 if no case covers a spec, a label, or a target that some payload meets')
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./check-command.js')).checkCommand));

withReportFlags(withModelFlags(program.command('run')))
  .description('play cases against the agent, and grade them')
  .argument('[suite]', 'the suite file, or its folder', '.')
  .argument('[cases]', "the cases, as JSON Lines or CSV (default: the suite's)")
  .option('--concurrency <n>', 'cases played at once (default: 4, or 1 with agent.setup)', wholeNumber)
  .option('--kind <kinds...>', 'play only cases of these kinds')
  .option('--case <ids...>', 'play only these cases')
  .option('--repeat <n>', 'play each case this many times, to show flaky ones', wholeNumber)
  .option('--max-turns <n>', 'the most turns that a simulated user takes', wholeNumber)
  .option('--out <file>', 'where to write the results; - for standard output (default: results.jsonl beside the cases)')
  .option('--resume', 'take over the results that an interrupted run finished')
  .option(...QUEUE_FLAG)
  .action(run(async () => (await import('./run-command.js')).runCommand));

withReportFlags(withModelFlags(program.command('grade')))
  .description('grade saved results, or conversations that were recorded elsewhere')
  .argument('<suite>', 'the suite file, or its folder')
  .argument('<file>', 'results of a run, OpenAI-style message logs, or OpenTelemetry spans as OTLP JSON')
  .option('--cases <file>', "the cases that saved results were played from (default: the suite's)")
  .option('--concurrency <n>', 'conversations graded at once (default: 4)', wholeNumber)
  .option(
    '--out <file>',
    'where to write the results; - for standard output (default: NAME.graded.jsonl beside the file)',
  )
  .action(run(async () => (await import('./grade-command.js')).gradeCommand));

program
  .command('import')
  .description('turn recorded conversations into cases, with e-mail addresses and phone and card numbers masked')
  .argument('<suite>', 'the suite file, or its folder')
  .argument('<file>', 'OpenAI-style message logs, or OpenTelemetry spans as OTLP JSON')
  .option('--conversation <ids...>', 'take only these conversations')
  .option('--set <values...>', 'what the log does not say, each as NAME=VALUE')
  .option('--expect <text>', 'what the agent should have done, for a judge')
  .option('--out <file>', "the cases file to add to; - for standard output (default: the suite's)")
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./import-command.js')).importCommand));

program
  .command('compare')
  .description('show the regressions between two results files')
  .argument('<before>', 'the earlier results')
  .argument('<after>', 'the later results')
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./compare-command.js')).compareCommand));

program
  .command('export')
  .description("write cases in another tool's format")
  .argument('[suite]', 'the suite file, or its folder', '.')
  .argument('[cases]', "the cases, as JSON Lines or CSV (default: the suite's)")
  .requiredOption('--format <name>', 'promptfoo, deepeval, ragas, galtea, csv or jsonl')
  .option('--out <file>', 'a file, a folder, or - for standard output (default: beside the cases)')
  .option('--json', 'print the report as JSON')
  .action(run(async () => (await import('./export-command.js')).exportCommand));

program
  .command('serve')
  .description('start the dashboard')
  .argument('[folder]', 'the project: the folder that holds your suites', '.')
  .option('--port <n>', '0 takes any free one', wholeNumber, 4817)
  .option('--host <address>', 'any but a loopback address needs CASEWRIGHT_TOKEN', '127.0.0.1')
  .option('--env <names...>', 'the environment variables that suites and models may use')
  .option('--model <id>', 'the default model')
  .option('--base-url <url>', "that model's address")
  .action(run(async () => (await import('./serve-command.js')).serveCommand));

program
  .command('mcp')
  .description("serve Casewright's jobs to a coding agent, over MCP on standard input and output")
  .argument('[folder]', 'the project: no file outside it is read or written', '.')
  .option('--env <names...>', 'the environment variables that suites may use')
  .option('--model <id>', 'the model that words cases and judges replies (default: none)')
  .option('--base-url <url>', "that model's address")
  .action(run(async () => (await import('./mcp-command.js')).mcpCommand));

program
  .command('worker')
  .description('take model calls and cases from a shared queue')
  .option('--queue <url>', 'the Redis or Valkey server', 'redis://127.0.0.1:6379')
  .option('--concurrency <n>', 'jobs taken at once (default: 8)', wholeNumber)
  .option('--model <id>', 'refuse jobs that name another model')
  .option('--base-url <url>', 'use this address for the provider, whatever a job names')
  .option('--allow-commands <folder>', 'let jobs start command agents, in this folder')
  .action(run(async () => (await import('./worker-command.js')).workerCommand));

// `casewright ... | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.ok : EXIT.couldNotRun),
);
// Left alone on a large machine, V8 lets garbage grow to four times what is live.
setFlagsFromString('--heap-growing-percent=40');
// The young generation starts at half a megabyte, and is collected dozens of times on the way to its full size.
setFlagsFromString('--semi-space-growth-factor=32');
// It also optimises much of the solver on another core, though most rules are planned before that pays.
setFlagsFromString('--wasm-tiering-budget=30000000');
// And it checks all of the solver's code before it runs any, though most is never called.
setFlagsFromString('--wasm-lazy-validation');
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
  const isHelp = error instanceof CommanderError && error.exitCode === 0;
  if (isInterrupt) process.exitCode = EXIT.interrupted;
  else process.exitCode = isHelp ? EXIT.ok : EXIT.couldNotRun;
}
