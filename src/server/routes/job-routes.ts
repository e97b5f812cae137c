import { z } from 'zod';
import { endpoint } from '../endpoint.js';
import { draftJob, generateJob, runJob, varyJob } from '../jobs.js';
import { modelChoice, ofSuite } from './inputs.js';

const job = z.discriminatedUnion('type', [
  z.object({ type: z.literal('generate'), ...modelChoice }),
  z.object({
    type: z.literal('run'),
    repeat: z.int().min(1).max(100).optional(),
    maxTurns: z.int().min(1).max(100).optional(),
    ...modelChoice,
  }),
  z.object({ type: z.literal('draft'), spec: z.string(), ...modelChoice }),
  z.object({ type: z.enum(['regenerate', 'more']), id: z.string(), ...modelChoice }),
]);

export const JOB_ROUTES = [
  endpoint({
    route: 'POST /api/job',
    summary: 'Start a job: generate, run, draft a rule, write one case again, or add more like it',
    query: ofSuite,
    body: job,
    gives: "The job's state, which /api/state then follows. 409 while another runs.",
    handle({ project, query, body }) {
      const workspace = project.workspace(query.suite);
      const options = project.modelOptions(body, workspace);
      return workspace.jobs.start(body.type, (controls) => {
        if (body.type === 'generate') return generateJob(workspace, options, controls);
        if (body.type === 'run') {
          return runJob(workspace, { ...options, repeat: body.repeat, maxTurns: body.maxTurns }, controls);
        }
        return body.type === 'draft'
          ? draftJob(workspace, body.spec, options, controls)
          : varyJob(workspace, body.id, options, controls);
      });
    },
  }),

  endpoint({
    route: 'DELETE /api/job',
    summary: 'Cancel the job, keeping what it has finished',
    query: ofSuite,
    gives: "The job's last state.",
    async handle({ project, query }) {
      const { jobs } = project.workspace(query.suite);
      await jobs.cancel();
      return jobs.state ?? {};
    },
  }),
];
