import { type CaseProblem, checkJob } from '../app/check-job.js';
import { acceptPolicyJob } from '../app/policy-job.js';
import { plural } from '../base/words.js';
import { ruleSentences, sentenceLines } from '../policy/review/rule-sentences.js';
import type { Rule } from '../rules/language/rule.js';
import { unrecordedWarnings } from '../suite/cited-policy.js';
import { coverageText } from './coverage-text.js';
import { openSuite } from './open-suite.js';
import { policyText } from './policy-text.js';
import { Progress } from './progress.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

export async function checkCommand(
  path: string,
  casesFile: string | undefined,
  flags: { json?: boolean; accept?: boolean; requireCoverage?: boolean },
): Promise<ExitCode> {
  if (flags.accept) {
    const { accepted } = acceptPolicyJob(await openSuite(path, { skipsAudit: true }));
    say(`Accepted the policy as it stands; ${plural(accepted, 'passage')} had moved or changed.`);
  }
  const suite = await openSuite(path);
  for (const warning of suite.warnings) say(`warning: ${warning}`);
  const report = await checkJob(suite, casesFile, new Progress().showPlanning);
  if (report.cases > 0) for (const warning of unrecordedWarnings(suite.policy)) say(`warning: ${warning}`);
  const unfit = new Set(report.problems.map(({ place }) => place)).size;
  const targets = report.coverage.specs.flatMap((spec) => spec.targets);
  const leftOut = targets.filter(({ status }) => status === 'left_out').length;
  const blocked = targets.filter(({ status }) => status === 'blocked').length;
  // With no case that asks for it, a rule is not in the report at all.
  const lacksRules = targets.length === 0 && suite.rulebook.rules.length > 0;
  const bare = Object.entries(report.coverage.accuracy?.labels ?? {}).flatMap(([name, count]) => (count ? [] : name));
  const isUncovered = leftOut + blocked + bare.length > 0 || lacksRules || report.untested.length > 0;

  if (flags.json) printJson(report);
  else {
    const lines = [...report.problems, ...report.warnings].map(
      ({ place, id, kind, message }: CaseProblem) => `${place}: ${id}: ${kind.replace('_', ' ')}: ${message}`,
    );
    const parts = [
      ...suite.rulebook.rules.map(ruleText),
      await coverageText(report.coverage, true),
      report.policy && policyText(report.policy),
      lines.join('\n'),
      verdictOn(report.cases, unfit),
      leftOut > 0 && `No case covers ${plural(leftOut, 'target')} of the rules; "casewright generate" adds them.`,
      blocked > 0 && `No case can cover ${plural(blocked, 'target')} until the rules give one answer there.`,
      bare.length > 0 &&
        `No case has the label ${bare.map((name) => `"${name}"`).join(', ')}; "casewright generate" adds some, given samples or a model.`,
      report.untested.length > 0 &&
        `No case was written for today's text of ${report.untested.map((id) => `"${id}"`).join(', ')}; "casewright generate" adds some.`,
    ];
    print(parts.filter(Boolean).join('\n\n'));
  }
  const isOutdated = report.policy?.changes.some(({ kind }) => kind !== 'moved');
  return unfit > 0 || isOutdated || (flags.requireCoverage && isUncovered) ? EXIT.someFailed : EXIT.ok;
}

function ruleText(rule: Rule): string {
  const lines = sentenceLines(ruleSentences(rule)).map((line) => `  ${line}`);
  return [`The ${rule.isDraft ? 'draft ' : ''}rule of ${rule.spec}:`, ...lines].join('\n');
}

function verdictOn(cases: number, unfit: number): string {
  if (cases === 0) return 'There are no cases yet; write some with "casewright generate".';
  if (unfit > 0) return `${unfit} of ${plural(cases, 'case')} failed the check.`;
  return `Checked ${plural(cases, 'case')}: valid, and rightly labelled wherever a rule applies.`;
}
