import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { casesToRun } from '../../app/choose-cases.js';
import { generateJob } from '../../app/generate-job.js';
import { runJob } from '../../app/run-job.js';
import { CasewrightError } from '../../base/errors.js';
import { jsonEqual } from '../../base/json.js';
import { plural, shorten } from '../../base/words.js';
import { type Case, KINDS } from '../../formats/case.js';
import type { ConversationEvent } from '../../formats/conversation.js';
import { readResults } from '../../formats/read-results.js';
import type { Result } from '../../formats/result.js';
import { type Diagnosis, diagnose } from '../../report/diagnose.js';
import { caveatsOf } from '../../report/gate.js';
import { type Summary, summarizeStopped, tally, tallyText, verdictText } from '../../report/summary.js';
import { History } from '../../store/history.js';
import { readPartial } from '../../store/journal.js';
import { changesText } from '../../store/old-file.js';
import type { Suite } from '../../suite/suite.js';
import { listing, mcpTool } from '../tool.js';

const MAX_LISTED = 8;
const MAX_IDS = 3;
const MAX_EVENT_LENGTH = 600;

const kinds = z.array(z.enum(KINDS)).min(1).optional();

export const RUN_TOOLS = [
  mcpTool({
    name: 'generate',
    description: "Write the suite's cases. Those that a person made or reviewed are kept.",
    input: { kinds, count: z.int().min(1).optional().describe('Of each kind. The default is what coverage takes.') },
    effect: 'writes',
    async call(options, { folder, file, job }) {
      const report = await generateJob(await folder.suite(file), { ...job, ...options, resume: true });
      const { written, failures, warnings, coverage, changes } = report;
      const specs = (coverage?.specs ?? []).map(({ spec, targets, draft }) => {
        const possible = targets.filter(({ kind, status }) => kind !== 'mutant' && status !== 'unsatisfiable');
        const covered = possible.filter(({ status }) => status === 'covered');
        if (targets.length === 0) return `${spec}: no rule`;
        return `${spec}: ${covered.length} of ${possible.length} targets${draft ? ' of a draft, which may itself be wrong' : ''}`;
      });
      return [
        `Wrote ${plural(written, 'case')} to ${report.file}.`,
        changes && changesText(changes),
        ...listing(
          'Failed:',
          failures.map(({ id, cause }) => `${id}: ${cause}`),
          MAX_LISTED,
        ),
        ...listing(
          'Faults of the rules:',
          (coverage?.findings ?? []).map(({ message }) => message),
          MAX_LISTED,
        ),
        ...listing('Warnings:', warnings, MAX_LISTED),
        ...listing(
          'Still open:',
          (coverage?.specs ?? []).flatMap(({ spec, open = [] }) => open.map((one) => `${spec}: ${one}`)),
          MAX_LISTED,
        ),
        ...listing('Coverage:', specs, 30),
      ];
    },
  }),

  mcpTool({
    name: 'run',
    description: "Play the cases against the suite's agent, grade them, and say what is wrong with it.",
    input: { kinds, cases: z.array(z.string()).min(1).optional().describe('Only the cases with these ids.') },
    effect: 'plays',
    async call({ kinds, cases }, { folder, file, job }) {
      const warnings: string[] = [];
      const report = await runJob(await folder.suite(file), {
        ...job,
        kinds,
        ids: cases,
        onEvent(event) {
          if (event.type === 'warning') warnings.push(event.message);
          job.onEvent(event as Parameters<typeof job.onEvent>[0]);
        },
      });
      return [...summaryLines(report, MAX_LISTED), ...listing('Warnings:', warnings, MAX_LISTED)];
    },
  }),

  mcpTool({
    name: 'read_diagnosis',
    description:
      'Every cause of failure in the last run. With "case": its facts, what was expected, and the conversation.',
    input: { case: z.string().optional().describe("A case's id.") },
    effect: 'reads',
    async call({ case: id }, { folder, file }) {
      const suite = await folder.suiteToMend(file);
      const resultsFile = join(dirname(suite.casesFile), 'results.jsonl');
      const unfinished = readPartial<Result>(resultsFile);
      if (unfinished.length === 0 && !existsSync(resultsFile)) {
        throw new CasewrightError('file_unreadable', 'there are no results yet; call run');
      }
      const results = unfinished.length > 0 ? unfinished : readResults(resultsFile);
      const cases = await casesToRun(suite, suite.casesFile);
      if (id === undefined && unfinished.length > 0) {
        return summaryLines(summarizeStopped(results, { cases: [], repeat: 1 }, diagnose(suite, cases, results)));
      }
      if (id === undefined) {
        const summary = await summaryOf(results, suite);
        if (summary) return summaryLines(summary);
        return [`${tallyText(tally(results))}.`, ...diagnosisLines(diagnose(suite, cases, results))];
      }
      const plays = results.filter((one) => one.id === id);
      const result = plays.find(({ status }) => status !== 'pass') ?? plays[0];
      if (!result) throw new CasewrightError('option_invalid', `the last run played no case with the id "${id}"`);
      return resultLines(
        result,
        cases.find((one) => one.id === id),
      );
    },
  }),
];

const TITLES = { fail: 'What is wrong with the agent:', error: 'Errors:', unscored: 'Not graded:' };

/** A verdict depends on the run's flags, so it comes from the history, if these are the results of its latest run. */
async function summaryOf(results: Result[], { folder, file }: Suite): Promise<Summary | undefined> {
  if (!History.isIn(folder)) return undefined;
  const history = await History.open(folder);
  try {
    const latest = history.runsOf(basename(file)).find(({ summary }) => summary);
    const statuses = (some: Pick<Result, 'id' | 'status'>[]): string[] =>
      some.map(({ id, status }) => `${id} ${status}`);
    return latest && jsonEqual(statuses(history.statusesOf(latest.id)).sort(), statuses(results).sort())
      ? latest.summary
      : undefined;
  } finally {
    history.close();
  }
}

function summaryLines(summary: Summary, limit?: number): string[] {
  return [[verdictText(summary), ...caveatsOf(summary)].join(' '), ...diagnosisLines(summary.diagnoses, limit)];
}

function diagnosisLines(diagnoses: Diagnosis[], limit?: number): string[] {
  const line = ({ spec, message, cases }: Diagnosis): string => {
    const more = cases.length > MAX_IDS ? ` and ${cases.length - MAX_IDS} more` : '';
    return `${spec ? `${spec}: ` : ''}${message} (${cases.slice(0, MAX_IDS).join(', ')}${more})`;
  };
  return Object.entries(TITLES).flatMap(([status, title]) =>
    listing(title, diagnoses.filter((one) => one.status === status).map(line), limit),
  );
}

function resultLines({ id, status, reason, checks, conversation = [] }: Result, played?: Case): (string | undefined)[] {
  const { input, context, facts, expected } = played ?? {};
  return [
    `${id}: ${status}${reason ? `: ${reason}` : ''}`,
    ...listing(
      'Checks:',
      checks.map((check) => `${check.status}: ${check.kind}: ${check.reason}`),
    ),
    played && `The case: ${JSON.stringify({ input, context, facts, expected })}`,
    ...listing(
      'The conversation:',
      conversation.map((event) => shorten(`${event.type} ${eventText(event)}`, MAX_EVENT_LENGTH)),
    ),
  ];
}

/** As JSON, so that nothing that the agent said can pass for a line of the reply. */
function eventText(event: ConversationEvent): string {
  if (event.type === 'customer') return JSON.stringify(event.text ?? event.input);
  if (event.type === 'agent')
    return JSON.stringify(event.fields ? { text: event.text, fields: event.fields } : event.text);
  const { type: _, ...rest } = event;
  return JSON.stringify(rest);
}
