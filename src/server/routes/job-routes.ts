import { z } from 'zod';
import { endpoint } from '../endpoint.js';
import { draftRules, draftSuite, generateCases, runCases, varyCase } from '../jobs.js';
import { modelChoice, ofSuite } from './inputs.js';

const job = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('init'),
    policy: z.string().describe("The document's path, from the new suite's folder."),
    tools: z.string().optional(),
    input: z.string().optional().describe('A file with a schema or with sample payloads.'),
    name: z.string().max(200).optional(),
    ...modelChoice,
  }),
  z.object({ type: z.literal('generate'), ...modelChoice }),
  z.object({
    type: z.literal('run'),
    repeat: z.int().min(1).max(100).optional(),
    maxTurns: z.int().min(1).max(100).optional(),
    resume: z.boolean().optional().describe('Take over the results that an interrupted run finished.'),
    ...modelChoice,
  }),
  z.object({
    type: z.literal('draft'),
    spec: z.string().optional().describe('The default is each spec without a rule.'),
    ...modelChoice,
  }),
  z.object({ type: z.enum(['regenerate', 'more']), id: z.string(), ...modelChoice }),
]);

export const JOB_ROUTES = [
  endpoint({
    route: 'POST /api/job',
    summary:
      'Start a job: draft a suite from a policy, generate, run, draft rules, write one case again, or add more like it',
    query: ofSuite,
    body: job,
    gives: "The job's state, which /api/state then follows. 409 while another runs.",
    handle({ project, query, body }) {
      const workspace = project.workspace(query.suite, { mayBeNew: body.type === 'init' });
      const options = project.modelOptions(body, workspace);
      return workspace.jobs.start(body.type, (controls) => {
        if (body.type === 'init') return draftSuite(workspace, body, options, controls);
        if (body.type === 'generate') return generateCases(workspace, options, controls);
        if (body.type === 'run') {
          const { repeat, maxTurns, resume } = body;
          return runCases(workspace, { ...options, repeat, maxTurns, resume }, controls);
        }
        return body.type === 'draft'
          ? draftRules(workspace, body.spec, options, controls)
          : varyCase(workspace, body.id, options, controls);
      });
    },
  }),

  endpoint({
    route: 'DELETE /api/job',
    summary: 'Cancel the job, keeping what it has finished',
    query: ofSuite,
    gives: "The job's last state.",
    async handle({ project, query }) {
      const { jobs } = project.workspace(query.suite, { mayBeNew: true });
      await jobs.cancel();
      return jobs.state ?? {};
    },
  }),
];
