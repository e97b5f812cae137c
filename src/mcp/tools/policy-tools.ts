import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { type Gaps, gapsJob } from '../../app/gaps-job.js';
import { initPolicyJob } from '../../app/init-policy-job.js';
import { policyJob } from '../../app/policy-job.js';
import { formatLines } from '../../base/line-range.js';
import { groupBy } from '../../base/lists.js';
import { plural } from '../../base/words.js';
import { policySummary, type StatementCoverage } from '../../policy/policy-coverage.js';
import { listing, mcpTool } from '../tool.js';
import { questionLine } from './question-lines.js';

const SKILL = new URL('../../../skills/casewright/SKILL.md', import.meta.url);
const MAX_LISTED = 10;

export const POLICY_TOOLS = [
  mcpTool({
    name: 'read_guide',
    description: 'How to turn a policy into tests with these tools, and the rule language.',
    input: {},
    effect: 'reads',
    call: async () => [readFileSync(SKILL, 'utf8').replace(/^---.*?---/s, '')],
  }),

  mcpTool({
    name: 'init_suite',
    description:
      'Start a suite from a policy document, with a spec for each section and no rules. It overwrites nothing.',
    input: {
      policy: z.string().describe('Markdown, text, HTML, PDF, DOCX or a table.'),
      schema: z.string().optional().describe("The JSON Schema of the agent's input, or sample payloads."),
      tools: z.string().optional().describe("The agent's tool definitions."),
    },
    effect: 'writes',
    async call({ policy, schema, tools }, { folder, file, job }) {
      const paths = {
        policy: folder.pathOf(policy),
        file: schema && folder.pathOf(schema),
        tools: tools && folder.pathOf(tools),
      };
      const { specs, statements, warnings } = await initPolicyJob({ ...job, ...paths, model: 'none', out: file });
      return [
        `Wrote ${file}: ${plural(specs, 'spec')} for ${plural(statements, 'statement')}. Next: read_policy.`,
        ...listing('Warnings:', warnings, MAX_LISTED),
      ];
    },
  }),

  mcpTool({
    name: 'read_policy',
    description: "The policy's statements, each with its lines, its specs, and whether it is tested.",
    input: { only: z.enum(['tested', 'untested', 'background']).optional() },
    effect: 'reads',
    async call({ only }, { folder, file }) {
      const suite = await folder.suiteToMend(file);
      if (!suite.policy)
        return listing(
          'The suite names no policy file. Its specs say:',
          suite.specs.map(({ id, text }) => `${id}: ${text}`),
        );
      const coverage = await policyJob(suite);
      const shown = coverage.statements.filter(({ status }) => only === undefined || status === only);
      return [policySummary(coverage), ...shown.flatMap((one, index) => statementLines(one, shown[index - 1]))];
    },
  }),

  mcpTool({
    name: 'list_gaps',
    description:
      'What keeps the suite from being trusted: where drafts or rules disagree, open questions, untested statements, and stale cases.',
    input: {},
    effect: 'reads',
    async call(_, { folder, file }) {
      const suite = await folder.suiteToMend(file);
      const lines = [...gapLines(await gapsJob(suite)), ...listing('Warnings:', suite.warnings, MAX_LISTED)];
      return lines.length > 0 ? lines : ['No gap was found.'];
    },
  }),
];

/** Its heading and its standing are given only where they change. */
function statementLines(one: StatementCoverage, before?: StatementCoverage): (string | false)[] {
  const headingOf = (statement?: StatementCoverage): string => statement?.section.join(' > ') ?? '';
  const standingOf = ({ status, specs, reason }: StatementCoverage): string =>
    [status, specs.length > 0 && `spec ${specs.join(', ')}`, reason].filter(Boolean).join('; ');
  return [
    headingOf(one) !== headingOf(before) && `# ${headingOf(one)}`,
    standingOf(one) !== (before && standingOf(before)) && `[${standingOf(one)}]`,
    `${formatLines(one.lines)}: ${one.text}`,
  ];
}

function gapLines({ broken, findings, open, withoutRules, drafts, cases, problems, missed, policy }: Gaps): string[] {
  const untested = groupBy(
    policy?.statements.filter(({ status }) => status === 'untested') ?? [],
    ({ reason }) => reason,
  );
  const changed = (policy?.changes ?? []).map(({ message, removed, added }) =>
    [message, ...removed.map((text) => `Was: ${text}`), ...added.map((text) => `Now: ${text}`)].join(' '),
  );
  return [
    ...listing(
      "A rule breaks a person's example, so nothing runs until the rule is corrected:",
      broken.map(({ spec, given, fault }) => `${spec}: given ${JSON.stringify(given)}, ${fault}`),
    ),
    ...listing('The policy has changed. Once the rules agree, the user runs "casewright check --accept":', changed),
    ...listing(
      'Faults of the rules:',
      findings.map(({ message }) => message),
    ),
    ...listing(
      'Open questions, for the user:',
      open.map((one) => `${one.spec}: ${questionLine(one)}`),
    ),
    ...(withoutRules.length > 0 ? [`Specs with no rule: ${withoutRules.join(', ')}`] : []),
    ...(drafts.length > 0 ? [`Drafts that no person has accepted: ${drafts.join(', ')}`] : []),
    ...(cases === 0 ? ['There are no cases yet: call generate.'] : []),
    ...listing(
      'Cases that the suite no longer agrees with; call generate:',
      problems.map(({ id, message }) => `${id}: ${message}`),
      MAX_LISTED,
    ),
    ...listing(
      'No case covers:',
      missed.map(({ spec, target, status }) => `${spec}: ${target} (${status.replace('_', ' ')})`),
      MAX_LISTED,
    ),
    ...listing(
      `${policy && policySummary(policy)} Untested:`,
      [...untested].map(
        ([reason, own]) => `${reason}: lines ${[...new Set(own.map(({ lines }) => formatLines(lines)))].join(', ')}`,
      ),
    ),
  ];
}
