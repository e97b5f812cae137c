import { dirname, join } from 'node:path';
import { z } from 'zod';
import { answerJob, specNamed } from '../../app/answer-job.js';
import { SpecEditor } from '../../app/edit-specs.js';
import { acceptPolicyJob } from '../../app/policy-job.js';
import { readSheetJob } from '../../app/read-sheet-job.js';
import { reviewSheet } from '../../app/write-sheet-job.js';
import { download, endpoint } from '../endpoint.js';
import { policyPageOf, specPageOf } from '../policy-page.js';
import { RequestError } from '../request-error.js';
import { ofSuite } from './inputs.js';

const ofSpec = ofSuite.extend({ spec: z.string().describe("The spec's id.") });

export const POLICY_ROUTES = [
  endpoint({
    route: 'GET /api/policy',
    summary: "Each statement of the suite's policy, and where each spec stands",
    query: ofSuite,
    gives: 'The `policy` that "casewright check --json" prints, the `specs`, and the `run` that their tallies are of.',
    handle: async ({ project, query }) => project.plain(await policyPageOf(project.workspace(query.suite))),
  }),

  endpoint({
    route: 'POST /api/policy/accept',
    summary: 'Take the policy as it now stands, after passages that the suite cites have moved or changed',
    query: ofSuite,
    body: z.object({}),
    gives: 'How many were `accepted`.',
    handle: async ({ project, query }) => acceptPolicyJob(await project.workspace(query.suite).suite()),
  }),

  endpoint({
    route: 'GET /api/spec',
    summary: 'One spec, with its rule in words',
    query: ofSpec,
    gives: 'Its `text`, its `rule` as sentences and examples, its open `questions`, and the `version` to sign off.',
    handle: async ({ project, query }) => specPageOf(await project.workspace(query.suite).suite(), query.spec),
  }),

  endpoint({
    route: 'POST /api/spec/answer',
    summary: 'Answer an open question, or delete it',
    query: ofSpec,
    body: z.object({
      question: z.string(),
      answer: z.int().min(0).optional().describe('Its place among the answers. Without it, the question is deleted.'),
    }),
    gives: 'Whether the `rule` was kept, corrected or removed. The answer is saved as an example.',
    async handle({ project, query: { suite: path, spec }, body: { question, answer } }) {
      const suite = await project.workspace(path).suite();
      const { given, answers } = specNamed(suite, spec).open.find((one) => one.question === question) ?? {};
      const expect = answer === undefined ? undefined : answers?.[answer];
      if (answer !== undefined && !(given && expect)) {
        throw new RequestError(409, 'The question has no such answer now. It may be answered already.');
      }
      return answerJob(suite, { spec, question, example: given && expect && { given, expect } });
    },
  }),

  endpoint({
    route: 'POST /api/spec/sign-off',
    summary: "Accept a spec's drafted rule",
    query: ofSpec,
    body: z.object({ version: z.string() }),
    gives: 'Nothing. 409 if the text or the rule has changed since `version`.',
    async handle({ project, query, body }) {
      const suite = await project.workspace(query.suite).suite();
      const { id, hash, rule } = specNamed(suite, query.spec);
      if (!rule || hash !== body.version) {
        throw new RequestError(409, 'The rule has changed since you read it, so it was not signed off. Read it again.');
      }
      const editor = new SpecEditor(suite);
      editor.change(id, { rule: { ...rule, draft: undefined }, other_drafts: [] });
      await editor.load();
      editor.save();
      return {};
    },
  }),

  endpoint({
    route: 'GET /api/review-sheet',
    summary: 'Download the cases as a spreadsheet to review',
    query: ofSuite.extend({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
    gives: 'The file.',
    async handle({ project, query: { suite, format } }) {
      return download(`review.${format}`, (await reviewSheet(await project.workspace(suite).suite(), format)).bytes);
    },
  }),

  endpoint({
    route: 'POST /api/review-sheet',
    summary: "Save a reviewer's marks as examples",
    query: ofSuite,
    body: z.object({ path: z.string().describe("The uploaded sheet's path, from the suite's folder.") }),
    gives: 'The report that "casewright review --read --json" prints.',
    async handle({ project, query, body }) {
      const { file, env } = project.workspace(query.suite);
      return project.plain(await readSheetJob(file, join(dirname(file), body.path), env));
    },
  }),
];
