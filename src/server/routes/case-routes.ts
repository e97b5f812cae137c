import { z } from 'zod';
import type { JsonObject } from '../../base/json.js';
import { exportCases, FORMATS } from '../../export/export-cases.js';
import type { Exported } from '../../export/exporter.js';
import type { Case } from '../../formats/case.js';
import { addCase, replaceCase } from '../../store/case-file.js';
import type { Suite } from '../../suite/suite.js';
import type { CaseCheck, ExportInfo } from '../api.js';
import { asRead, checkEdit, settled, withText, withVerdict } from '../case-edit.js';
import { download, endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import type { Workspace } from '../workspace.js';
import { jsonObject, ofSuite, paging } from './inputs.js';

const ofCase = ofSuite.extend({ id: z.string() });
const text = z.string().optional().describe('Its input, context, facts, expected and story, as JSON text.');
const filter = z.string().max(500).optional();

function requireSound(read: () => Case, suite: Suite): void {
  const [problem] = checkEdit(read, suite).problems;
  if (problem !== undefined) throw new RequestError(400, problem);
}

async function exported(workspace: Workspace, format: string): Promise<ReturnType<typeof exportCases>> {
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
    gives:
      'The `case`, its `version`, its `text` to edit, its `twins`, its `deciding` fields, its `problems` and its `warnings`.',
    handle: async ({ project, query }) => (await project.workspace(query.suite).cases()).detail(query.id),
  }),

  endpoint({
    route: 'POST /api/case/check',
    summary: 'Verify an unsaved case',
    query: ofSuite.extend({ id: z.string().optional().describe('The case that `text` is an edit of.') }),
    body: z.object({ case: z.unknown().optional(), text }),
    gives: 'Its `problems`, which keep it from being saved, and its `warnings`.',
    async handle({ project, query, body }): Promise<CaseCheck> {
      const workspace = project.workspace(query.suite);
      const suite = await workspace.suite();
      const before = (await workspace.cases()).cases.find(({ id }) => id === query.id);
      const old = (before ?? {}) as JsonObject;
      const edited = (): JsonObject =>
        body.text === undefined ? ((body.case ?? null) as JsonObject) : withText(old, body.text);
      return checkEdit(() => asRead(settled(edited(), before, suite)), suite, before);
    },
  }),

  endpoint({
    route: 'POST /api/case',
    summary: 'Add a case that a person wrote',
    query: ofCase,
    body: z.object({ text: text.unwrap() }),
    gives: 'The case. 409 if another has its id.',
    async handle({ project, query: { suite: path, id }, body }) {
      const workspace = project.workspace(path);
      const suite = await workspace.suite();
      const written = withText({ id }, body.text);
      requireSound(() => asRead(written), suite);
      addCase(suite, withVerdict(written, null, true) as JsonObject);
      return (await workspace.cases()).detail(id);
    },
  }),

  endpoint({
    route: 'PUT /api/case',
    summary: 'Edit, approve or reject a case',
    query: ofCase,
    body: z.object({
      version: z.string(),
      case: jsonObject.optional().describe('Its new content.'),
      text,
      review: z
        .enum(['approved', 'edited', 'rejected'])
        .nullable()
        .describe('Null withdraws the verdict. A case that no person changed then goes back to the generator.'),
    }),
    gives: 'The case as it now is. 409 if it has changed since `version`.',
    async handle({ project, query: { suite: path, id }, body }) {
      const workspace = project.workspace(path);
      const suite = await workspace.suite();
      const before = (await workspace.cases()).find(id);
      replaceCase(suite, id, body.version, (old) => {
        const typed = body.text === undefined ? body.case : withText(old, body.text);
        const content = typed ? { ...settled(typed, before, suite), id } : old;
        if (typed || body.review === 'approved') requireSound(() => asRead(content), suite);
        return [withVerdict(content, body.review, typed !== undefined)];
      });
      return (await workspace.cases()).detail(id);
    },
  }),

  endpoint({
    route: 'DELETE /api/case',
    summary: 'Delete a case. If the plan has it, the next generate writes it afresh.',
    query: ofCase.extend({ version: z.string() }),
    gives: 'Nothing. 409 if it has changed since `version`.',
    async handle({ project, query: { suite, id, version } }) {
      replaceCase(await project.workspace(suite).suite(), id, version, () => []);
      return {};
    },
  }),

  endpoint({
    route: 'GET /api/coverage',
    summary: 'What the cases cover',
    query: ofSuite,
    gives: 'The `coverage` that "casewright check --json" prints, number `lines`, and the cases with `problems`.',
    handle: async ({ project, query }) =>
      project.plain(await (await project.workspace(query.suite).cases()).coverage()),
  }),

  endpoint({
    route: 'GET /api/exports',
    summary: 'The files of each export format',
    query: ofSuite,
    gives: 'For each `format`, its `files`, `notes` on what it cannot carry, and the ids of the cases `leftOut`.',
    async handle({ project, query }): Promise<ExportInfo[]> {
      const all: ExportInfo[] = [];
      for (const format of FORMATS) {
        const { files, notes, leftOut } = await exported(project.workspace(query.suite), format);
        const named = files.map((file) => ({ part: file.part, name: nameFor(format, file) }));
        all.push({ format, notes, leftOut, files: named });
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
      if (!file) throw new RequestError(404, `the ${format} export has no such file`);
      return download(nameFor(format, file), file.text);
    },
  }),
];
