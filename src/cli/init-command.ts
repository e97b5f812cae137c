import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type InitJobOptions, type InitReport, initJob, isPolicyFile } from '../app/init-job.js';
import type { InitPolicyReport } from '../app/init-policy-job.js';
import { plural } from '../base/words.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { Progress } from './progress.js';
import { EXIT, type ExitCode, printJson, say } from './terminal.js';

interface InitFlags extends JobFlags {
  schema?: string;
  sample?: string;
  curl?: string;
  policy?: string;
  tools?: string;
  /** False for `--no-rules`. */
  rules: boolean;
  out: string;
}

export async function initCommand(file: string | undefined, flags: InitFlags): Promise<ExitCode> {
  const { out } = flags;
  const curlText = flags.curl === '-' ? readFileSync(0, 'utf8') : undefined;
  const output = out === '-' ? (text: string): void => void process.stdout.write(text) : undefined;
  const isPolicy = flags.policy === undefined && file !== undefined && isPolicyFile(file);
  const policy = isPolicy ? file : flags.policy;
  const options = { ...flags, file: isPolicy ? undefined : file, curlText, output };
  const suite = out === 'casewright.yaml' ? '' : ` ${out}`;

  const drafted = policy === undefined ? undefined : await draftSuite(policy, options, flags);
  const report: InitReport = drafted ?? initJob(options);
  for (const warning of report.warnings) say(`warning: ${warning}`);
  if (report.variables.length > 0) {
    say(`No credential was copied. Before "casewright run", set ${report.variables.join(', ')}.`);
  }
  if (output) return EXIT.ok;
  if (flags.json) printJson(report);
  else if (drafted) say(draftedText(drafted, out, suite));
  else say(`Wrote ${out}. Describe your agent and its specs there, then run "casewright generate${suite}".`);
  return EXIT.ok;
}

async function draftSuite(policy: string, options: InitJobOptions, flags: InitFlags): Promise<InitPolicyReport> {
  const { initPolicyJob } = await import('../app/init-policy-job.js');
  const progress = new Progress();
  return initPolicyJob({
    ...options,
    ...jobOptions(flags, dirname(flags.out)),
    policy,
    skipsRules: !flags.rules,
    onEvent: (event) => progress.show(event),
    onStep: say,
    onReview: (review) => say('error' in review ? `  ${review.spec}: no rule: ${review.error}` : `  ${review.spec}`),
  });
}

function draftedText(report: InitPolicyReport, out: string, suite: string): string {
  const { statements, specs, background, untestable, facts, drafts, withoutRules, model } = report;
  const made = [
    `${plural(specs, 'spec')} for the policy's ${plural(statements, 'statement')}`,
    background > 0 && `${background} set aside as background`,
    untestable > 0 && `${untestable} as untestable`,
    drafts > 0 && plural(drafts, 'draft rule'),
  ];
  const steps = [
    model === 'none'
      ? `In ${out}, move lines that demand nothing to "background", and mark general conduct with "always: true".`
      : `Read ${out}. A model proposed its groups${facts.length > 0 ? ' and facts' : ''}, so correct what is wrong.`,
    withoutRules.length > 0 &&
      `Give a rule to the ${plural(withoutRules.length, 'spec')} without one: "casewright rules${suite} --write --model PROVIDER:NAME" drafts them, or your coding agent can, through "casewright mcp". A rule reads the fields under "input" and "facts".`,
    drafts > 0 && `Review the drafts in plain words with "casewright rules${suite}", and answer what they leave open.`,
    `"casewright generate${suite}" writes the cases, and "casewright check${suite}" shows which statements they test.`,
  ];
  const numbered = steps.filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`);
  return [`Wrote ${out}: ${made.filter(Boolean).join(', ')}. Next:`, ...numbered].join('\n');
}
