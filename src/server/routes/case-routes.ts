import { z } from 'zod';
import type { Case } from '../../core/case.js';
import { CasewrightError } from '../../core/errors.js';
import { exportCases, FORMATS } from '../../export/export-cases.js';
import type { Exported } from '../../export/exporter.js';
import type { Suite } from '../../suite/suite.js';
import { completeCase, toCase } from '../../verify/read-cases.js';
import { defectsOf } from '../../verify/verify-case.js';
import type { ExportInfo } from '../api.js';
import { replaceCase } from '../case-file.js';
import { download, endpoint } from '../endpoint.js';
import { Refusal } from '../refusal.js';
import type { Workspace } from '../workspace.js';
import { jsonObject, ofSuite, paging } from './inputs.js';

const ofCase = ofSuite.extend({ id: z.string() });
const filter = z.string().max(500).optional();

function problemsOf(value: unknown, suite: Suite): string[] {
  try {
    return defectsOf(toCase(value, 'the case', ''), suite.rulebook).map(({ message }) => message);
  } catch (error) {
    if (CasewrightError.isInstance(error)) return [error.message];
    throw error;
  }
}

async function exported(workspace: Workspace, format: string): Promise<Exported> {
  const cases = (await workspace.cases()).cases.filter(({ review }) => review !== 'rejected');
  return exportCases(format, cases, await workspace.suite());
}

const nameFor = (format: string, { part, extension }: Exported['files'][number]): string =>
  format === extension ? `cases.${extension}` : `${format}.${part}.${extension}`;

export const CASE_ROUTES = [
  endpoint({
    route: 'GET /api/cases',
    summary: 'Filter and search the cases',
    query: ofSuite.extend({
      kind: filter,
      spec: filter,
      label: filter,
      review: filter,
      q: filter.describe('Words that the case must all hold.'),
      ...paging,
    }),
    gives: 'A page of `rows`, how many `matched`, and counts for each filter.',
    handle: async ({ project, query: { suite, ...chosen } }) => (await project.workspace(suite).cases()).page(chosen),
  }),

  endpoint({
    route: 'GET /api/case',
    summary: 'One case',
    query: ofCase,
    gives: 'The `case`, its `version`, its `twins`, its `deciding` fields and its `problems`.',
    handle: async ({ project, query }) => (await project.workspace(query.suite).cases()).detail(query.id),
  }),

  endpoint({
    route: 'POST /api/case/check',
    summary: 'Verify an unsaved case',
    query: ofSuite,
    body: z.object({ case: z.unknown() }),
    gives: 'Its `problems`.',
    handle: async ({ project, query, body }) => ({
      problems: problemsOf(body.case, await project.workspace(query.suite).suite()),
    }),
  }),

  endpoint({
    route: 'PUT /api/case',
    summary: 'Edit, approve or reject a case',
    query: ofCase,
    body: z.object({
      version: z.string(),
      case: jsonObject.optional().describe('Its new content.'),
      review: z
        .enum(['approved', 'edited', 'rejected'])
        .nullable()
        .describe('Null hands the case back to the generator.'),
    }),
    gives: 'The case as it now is. 409 if it has changed since `version`.',
    async handle({ project, query: { suite: path, id }, body }) {
      const workspace = project.workspace(path);
      const suite = await workspace.suite();
      const content = body.case ?? (await workspace.cases()).find(id);
      const [problem] = body.case || body.review === 'approved' ? problemsOf(content, suite) : [];
      if (problem !== undefined) throw new Refusal(400, problem);
      const review = body.review ?? (body.case && 'edited');
      replaceCase(suite, id, body.version, [{ ...completeCase(content as Case), id, review }]);
      return (await workspace.cases()).detail(id);
    },
  }),

  endpoint({
    route: 'GET /api/coverage',
    summary: 'What the cases cover',
    query: ofSuite,
    gives: 'The `coverage` that "casewright check --json" prints, number `lines`, and the cases with `problems`.',
    handle: async ({ project, query }) => (await project.workspace(query.suite).cases()).coverage(),
  }),

  endpoint({
    route: 'GET /api/exports',
    summary: 'The files of each export format',
    query: ofSuite,
    gives: 'For each `format`, its `files` and `notes` on what it cannot carry.',
    async handle({ project, query }): Promise<ExportInfo[]> {
      const all: ExportInfo[] = [];
      for (const format of FORMATS) {
        const { files, notes } = await exported(project.workspace(query.suite), format);
        all.push({ format, notes, files: files.map((file) => ({ part: file.part, name: nameFor(format, file) })) });
      }
      return all;
    },
  }),

  endpoint({
    route: 'GET /api/export',
    summary: 'Download one file of an export',
    query: ofSuite.extend({ format: z.string(), part: z.string().optional() }),
    gives: 'The file.',
    async handle({ project, query: { suite, format, part } }) {
      const file = (await exported(project.workspace(suite), format)).files.find(
        (one) => part === undefined || one.part === part,
      );
      if (!file) throw new Refusal(404, `the ${format} export has no such file`);
      return download(nameFor(format, file), file.text);
    },
  }),
];
