import { z } from 'zod';
import { type Result, STATUSES } from '../../formats/result.js';
import { conversationOf } from '../../formats/turns.js';
import { compare } from '../../report/compare.js';
import { figureLines } from '../../report/gate.js';
import { htmlReport } from '../../report/html.js';
import { junitReport } from '../../report/junit.js';
import { statusBySpec } from '../../report/specs-behind.js';
import { type Summary, summarizeStopped } from '../../report/summary.js';
import { lineOf } from '../../store/journal.js';
import type { RunPage, RunRow, Trends } from '../api.js';
import { download, endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import { trendsOf } from '../run-trends.js';
import type { Workspace } from '../workspace.js';
import { ofSuite, paging } from './inputs.js';

const runId = z.coerce.number().int();
const WORST_FIRST = ['fail', 'error', 'unscored', 'pass'];

async function runOf(workspace: Workspace, id: number): Promise<{ summary: Summary; results: Result[] }> {
  const history = await workspace.history();
  const run = history.runsOf(workspace.name).find((one) => one.id === id);
  if (!run) throw new RequestError(404, `the suite has no run ${id}`);
  const results = history.resultsOf(id);
  return { summary: run.summary ?? summarizeStopped(results, history.planOf(id)), results };
}

async function bearingOn(spec: string, results: Result[], workspace: Workspace): Promise<Result[]> {
  const [suite, { cases }] = [await workspace.suite(), await workspace.cases()];
  const byId = new Map(cases.map((one) => [one.id, one]));
  return results.filter((one) => statusBySpec(one, byId.get(one.id), suite).get(spec) === one.status);
}

export const RUN_ROUTES = [
  endpoint({
    route: 'GET /api/runs',
    summary: "The suite's runs, from here and from the command line",
    query: ofSuite,
    gives: 'A list, the latest first.',
    async handle({ project, query }): Promise<RunRow[]> {
      const workspace = project.workspace(query.suite);
      const runs = workspace.hasHistory() ? (await workspace.history()).runsOf(workspace.name) : [];
      return runs.map(({ summary, ...run }) => ({ ...run, total: summary?.total, isSuccess: summary?.isSuccess }));
    },
  }),

  endpoint({
    route: 'GET /api/run',
    summary: 'One run',
    query: ofSuite.extend({
      run: runId,
      status: z.enum(STATUSES).optional(),
      id: z.string().optional().describe("Only this case's results."),
      spec: z.string().optional().describe('Only the results that bear on this spec.'),
      ...paging,
    }),
    gives: 'Its `summary`, with the diagnosis, and a page of `results`, failures first.',
    async handle({ project, query: { suite, run, status, id, spec, offset, limit } }): Promise<RunPage> {
      const workspace = project.workspace(suite);
      const { summary, results } = await runOf(workspace, run);
      const matched = (spec === undefined ? results : await bearingOn(spec, results, workspace))
        .filter((one) => one.status === (status ?? one.status) && one.id === (id ?? one.id))
        .sort((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
      return {
        summary,
        figures: figureLines(summary),
        matched: matched.length,
        results: matched.slice(offset, offset + limit).map((one) => ({ ...one, conversation: conversationOf(one) })),
      };
    },
  }),

  endpoint({
    route: 'GET /api/run/report',
    summary: "Download a run's report",
    query: ofSuite.extend({ run: runId, format: z.enum(['html', 'junit', 'jsonl']) }),
    gives: 'The file.',
    async handle({ project, query: { suite, run, format } }) {
      const { summary, results } = await runOf(project.workspace(suite), run);
      if (format === 'html') return download(`run-${run}.html`, htmlReport(suite, results, summary));
      return format === 'junit'
        ? download(`run-${run}.xml`, junitReport(results, summary))
        : download(`run-${run}.jsonl`, results.map(lineOf).join(''));
    },
  }),

  endpoint({
    route: 'GET /api/trends',
    summary: 'How the suite has fared over its finished runs',
    query: ofSuite,
    gives: 'The `runs`, oldest first, each with a tally for every spec; and the `unsteady` cases.',
    async handle({ project, query }): Promise<Trends> {
      const workspace = project.workspace(query.suite);
      return workspace.hasHistory() ? trendsOf(await workspace.history(), workspace.name) : { runs: [], unsteady: [] };
    },
  }),

  endpoint({
    route: 'GET /api/comparison',
    summary: 'What changed between two runs',
    query: ofSuite.extend({ before: runId, after: runId }),
    gives: 'The `regressions`, the `fixes`, and the cases `added` and `removed`.',
    async handle({ project, query: { suite, before, after } }) {
      const workspace = project.workspace(suite);
      return compare((await runOf(workspace, before)).results, (await runOf(workspace, after)).results);
    },
  }),
];
