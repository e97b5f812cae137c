import { z } from 'zod';
import { recordCitations } from '../../app/policy-job.js';
import { previewJob } from '../../app/preview-job.js';
import { CasewrightError } from '../../base/errors.js';
import type { Preview, SavedSuite, Trial } from '../api.js';
import { endpoint } from '../endpoint.js';
import type { Project } from '../project.js';
import { RequestError } from '../request-error.js';
import { SuiteEditError } from '../suite-edit-error.js';
import { stateOf } from '../suite-state.js';
import { tryAgent } from '../trial.js';
import { modelChoice, ofAnySuite, ofSuite, suiteEdit } from './inputs.js';

const saving = {
  version: z.string().describe('The one that you read, or "new".'),
  allowsBrokenRules: z.boolean().optional().describe('Save it though some of its CEL has faults, to fix those later.'),
};

const shown = (file: SavedSuite, project: Project): SavedSuite => ({ ...file, problem: project.plain(file.problem) });

export const SUITE_ROUTES = [
  endpoint({
    route: 'GET /api/suite',
    summary: "A suite's file",
    query: ofAnySuite,
    gives: 'Its `text`, its `value`, its input `schema`, its `schemaTexts` and its `version`.',
    handle: ({ project, query }) => shown(project.workspace(query.suite, query).editor.read(), project),
  }),

  endpoint({
    route: 'PUT /api/suite',
    summary: 'Create or change a suite, keeping its comments',
    query: ofSuite,
    body: z.union([z.object({ ...saving, text: z.string() }), z.object({ ...saving, ...suiteEdit })]),
    gives: 'The file as it now is. 409 if it has changed since `version`; 403 for a new or changed command.',
    async handle({ project, query, body: { version, allowsBrokenRules, ...change } }) {
      const workspace = project.workspace(query.suite, { mayBeNew: true });
      const saved = await workspace.editor.save(version, change, allowsBrokenRules);
      // A passage that is cited just now must be known again in the policy's next version.
      if (saved.value?.policy !== undefined) await workspace.suite().then(recordCitations, () => {});
      return saved;
    },
  }),

  endpoint({
    route: 'DELETE /api/suite',
    summary: 'Delete a suite. Its file and its cases are moved to .casewright/deleted beside it.',
    query: ofSuite.extend({ version: z.string() }),
    gives: 'The folder that they are now in, as `movedTo`. 409 if it has changed since `version`, or a job is running.',
    handle: async ({ project, query }) => project.plain({ movedTo: await project.remove(query.suite, query.version) }),
  }),

  endpoint({
    route: 'GET /api/state',
    summary: "The suite's job, and versions that change when its files do",
    query: ofAnySuite,
    gives:
      '`suite`, `cases` and `runs` to compare with the last reply; `job`; the count of `unfinished` cases; and a `stoppedRun`.',
    handle: async ({ project, query }) => project.plain(await stateOf(project.workspace(query.suite, query))),
  }),

  endpoint({
    route: 'POST /api/preview',
    summary: 'Check an unsaved suite, and plan it',
    query: ofSuite,
    body: z.object({ ...suiteEdit, ...modelChoice }),
    gives:
      'A `problem` with its place, or a `sample` case and the `plan`; or the schema `inferred` from a payload. If the only problems are in CEL, they are listed as `broken`.',
    async handle({ project, query, body }): Promise<Preview> {
      const workspace = project.workspace(query.suite, { mayBeNew: true });
      const { value, schema, schemaTexts = schema === undefined ? {} : { input: JSON.stringify(schema) } } = body;
      try {
        const { suite, broken } = await workspace.editor.loadSound({ value, schemaTexts });
        if (broken.length > 0) return project.plain({ problem: broken[0], broken, warnings: [] });
        const preview = await previewJob(suite, project.modelOptions(body, workspace));
        const findings = suite.findings.map(({ message }) => message);
        const others = preview.warnings.filter((warning) => !findings.some((finding) => warning.includes(finding)));
        return { ...preview, warnings: project.plain([...findings, ...others]) };
      } catch (error) {
        if (!CasewrightError.isInstance(error) && !(error instanceof RequestError)) throw error;
        const problem = error instanceof SuiteEditError ? error.problem : { message: error.message };
        return { problem: project.plain(problem), inferred: problem.inferred, warnings: [] };
      }
    },
  }),

  endpoint({
    route: 'POST /api/agent/try',
    summary: "Send one sample payload to an unsaved suite's agent",
    query: ofSuite,
    body: z.object(suiteEdit),
    gives:
      "The `result`, with the turn or the error; the reply's `values`; and the `misses` of the suite's paths. Or a `problem`.",
    async handle({ project, query, body }): Promise<Trial> {
      try {
        return await tryAgent((await project.workspace(query.suite, { mayBeNew: true }).editor.loadSound(body)).suite);
      } catch (error) {
        if (!CasewrightError.isInstance(error)) throw error;
        return { problem: project.plain(error.message), values: [], misses: [] };
      }
    },
  }),
];
