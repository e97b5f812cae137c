import { z } from 'zod';
import type { Case } from '../../core/case.js';
import { CasewrightError } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { groupBy } from '../../core/lists.js';
import { documentOf } from '../../core/read-document.js';
import { dryRun } from '../../generate/dry-run.js';
import { generate } from '../../generate/generate.js';
import { kindsOf } from '../../generate/plan-suite.js';
import { reviewRules } from '../../generate/review-rules.js';
import { run } from '../../run/run.js';
import { inferSchema } from '../../schema/infer.js';
import { isSchemaLike } from '../../schema/source.js';
import { readPartial } from '../../store/journal.js';
import { isLocked } from '../../store/lock.js';
import type { Suite } from '../../suite/suite.js';
import type { Preview, SuiteState } from '../api.js';
import { endpoint } from '../endpoint.js';
import { withSpecRule } from '../jobs.js';
import { Refusal } from '../refusal.js';
import { DraftError, withServeHint } from '../suite-editor.js';
import { stampOf } from '../workspace.js';
import { draft, jsonObject, modelChoice, ofSuite } from './inputs.js';

/** Planning more than this for every keystroke would hold the server up. */
const MAX_PREVIEWED = 5000;

async function sampleOf(suite: Suite): Promise<Case> {
  for await (const sample of generate(suite, { model: 'none', count: 1, kinds: kindsOf(suite).slice(0, 1) })) {
    return sample;
  }
  throw new CasewrightError('suite_invalid', 'the suite gives no case; add a spec, a document or a tool');
}

export const SUITE_ROUTES = [
  endpoint({
    route: 'GET /api/suite',
    summary: "A suite's file",
    query: ofSuite,
    gives: 'Its `text`, its `value`, its input `schema` and its `version`.',
    handle: ({ project, query }) => project.workspace(query.suite).editor.read(),
  }),

  endpoint({
    route: 'PUT /api/suite',
    summary: 'Create or change a suite, keeping its comments',
    query: ofSuite,
    body: z.union([
      z.object({ version: z.string().describe('The one that you read, or "new".'), text: z.string() }),
      z.object({ version: z.string(), ...draft }),
    ]),
    gives: 'The file as it now is. 409 if it has changed since `version`; 403 for a new or changed command.',
    handle: ({ project, query, body }) =>
      project.workspace(query.suite, { mayBeNew: true }).editor.save(body.version, body),
  }),

  endpoint({
    route: 'GET /api/state',
    summary: "The suite's job, and versions that change when its files do",
    query: ofSuite,
    gives: '`suite`, `cases` and `runs` to compare with the last reply; `job`; and the count of `unfinished` cases.',
    async handle({ project, query }): Promise<SuiteState> {
      const workspace = project.workspace(query.suite);
      const casesFile = (await workspace.suite().catch(() => undefined))?.casesFile;
      return {
        suite: workspace.editor.read().version,
        cases: casesFile === undefined ? 'none' : stampOf(casesFile),
        runs: workspace.hasHistory() ? (await workspace.history()).lastFinished(workspace.name) : 0,
        job: workspace.jobs.state,
        unfinished: casesFile === undefined || isLocked(casesFile) ? 0 : countUnfinished(casesFile),
      };
    },
  }),

  endpoint({
    route: 'POST /api/preview',
    summary: 'Check an unsaved suite, and plan it',
    query: ofSuite,
    body: z.object({ ...draft, ...modelChoice }),
    gives: 'A `problem` with its place, or a `sample` case and the `plan`; or the schema `inferred` from a payload.',
    async handle({ project, query, body }): Promise<Preview> {
      const workspace = project.workspace(query.suite, { mayBeNew: true });
      const { schema } = body;
      const isPayload =
        isObject(schema) &&
        Object.keys(schema).length > 0 &&
        !isSchemaLike({ document: documentOf(schema, 'input'), path: [] });
      if (isPayload && !(typeof schema.type === 'string' && /^(string|number|integer|array)$/.test(schema.type))) {
        return { inferred: inferSchema([schema]), warnings: [] };
      }
      try {
        const suite = await workspace.editor.load(body);
        const sample = await sampleOf(suite);
        if (Object.values(suite.kinds).some(({ count = 0 }) => count > MAX_PREVIEWED)) {
          return { sample, warnings: ['For so large a count, "casewright generate --dry-run" shows the plan.'] };
        }
        const {
          cases,
          warnings,
          calls,
          inputTokens,
          outputTokens,
          cached = 0,
        } = await dryRun(suite, project.modelOptions(body, workspace));
        const byKind = Object.fromEntries(
          [...groupBy(cases, ({ kind }) => kind)].map(([kind, own]) => [kind, own.length]),
        );
        return { sample, plan: { cases: byKind, calls, tokens: inputTokens + outputTokens, cached }, warnings };
      } catch (error) {
        if (!CasewrightError.isInstance(error) && !(error instanceof Refusal)) throw error;
        return { problem: error instanceof DraftError ? error.problem : { message: error.message }, warnings: [] };
      }
    },
  }),

  endpoint({
    route: 'POST /api/agent/try',
    summary: "Send one sample payload to an unsaved suite's agent",
    query: ofSuite,
    body: z.object(draft),
    gives: 'The `result`, with the turn or the error; or a `problem`.',
    async handle({ project, query, body }) {
      try {
        const suite = await project.workspace(query.suite, { mayBeNew: true }).editor.load(body);
        return { result: (await run(suite, [await sampleOf(suite)], { model: 'none' }))[0] };
      } catch (error) {
        if (!CasewrightError.isInstance(error)) throw error;
        return { problem: withServeHint(error.message) };
      }
    },
  }),

  endpoint({
    route: 'POST /api/rules/review',
    summary: 'Lay a rule out as a decision table',
    query: ofSuite,
    body: z.object({ index: z.int().min(0).describe("The spec's place in the list."), rule: jsonObject }),
    gives: 'The `rows` and the points left `open`, or an `error`.',
    async handle({ project, query, body: { index, rule } }) {
      const { editor } = project.workspace(query.suite);
      const { value = {} } = editor.read();
      if (!Array.isArray(value.specs) || index >= value.specs.length) {
        throw new Refusal(404, `the suite has no spec at ${index}`);
      }
      try {
        const suite = await editor.load({ value: withSpecRule(value, index, { ...rule, draft: false }) });
        return (await reviewRules(suite, { only: suite.specs[index]?.id }).next()).value;
      } catch (error) {
        if (!CasewrightError.isInstance(error)) throw error;
        return { error: error.message };
      }
    },
  }),
];

const unfinished = new Map<string, { stamp: string; count: number }>();

/** The page asks every second, and the file may be large. */
function countUnfinished(casesFile: string): number {
  const stamp = stampOf(`${casesFile}.partial`);
  if (unfinished.get(casesFile)?.stamp !== stamp) {
    unfinished.set(casesFile, { stamp, count: new Set(readPartial<Case>(casesFile).map(({ id }) => id)).size });
  }
  return unfinished.get(casesFile)?.count ?? 0;
}
