import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { requireAllowed } from '../../core/confine.js';
import { prepare, writing } from '../../core/write-file.js';
import { DOCUMENT_TYPES } from '../../documents/read-blocks.js';
import type { ProjectInfo } from '../api.js';
import { endpoint } from '../endpoint.js';
import { Refusal } from '../refusal.js';
import { ofSuite } from './inputs.js';

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url));
const UPLOAD_TYPES = { documents: DOCUMENT_TYPES, tools: ['.json', '.yaml', '.yml'] };

function examples(): ProjectInfo['examples'] {
  return readdirSync(EXAMPLES).map((name) => ({
    name,
    about: /^# (.*)/.exec(readFileSync(join(EXAMPLES, name, 'casewright.yaml'), 'utf8'))?.[1] ?? '',
  }));
}

export const PROJECT_ROUTES = [
  endpoint({
    route: 'GET /api/project',
    summary: 'What the served folder holds, and what a suite may use',
    gives: 'The suites, the examples, the models on offer and the names of the usable environment variables.',
    handle: ({ project }): ProjectInfo => ({
      name: basename(resolve(project.options.folder)),
      suites: project.suitePaths().flatMap((path) => {
        try {
          const product = project.workspace(path).editor.read().value?.product;
          return [{ path, product: typeof product === 'string' ? product : undefined }];
        } catch {
          // A link that leads out of the project.
          return [];
        }
      }),
      examples: examples(),
      models: project.models,
      variables: Object.keys(project.options.env),
      documentTypes: DOCUMENT_TYPES,
    }),
  }),

  endpoint({
    route: 'POST /api/examples',
    summary: 'Copy an example into the project',
    body: z.object({ name: z.string() }),
    gives: "The new suite's path, as `suite`.",
    handle({ project, body: { name } }) {
      if (!examples().some((example) => example.name === name)) {
        throw new Refusal(404, `there is no example named ${name}`);
      }
      const folder = join(project.options.folder, name);
      requireAllowed(folder);
      if (existsSync(folder)) throw new Refusal(409, `The project has a folder named ${name} already.`);
      const filter = (source: string): boolean => !/^\.|\.jsonl|^demo\./.test(basename(source));
      writing(folder, () => cpSync(join(EXAMPLES, name), folder, { recursive: true, filter }));
      return { suite: `${name}/casewright.yaml` };
    },
  }),

  endpoint({
    route: 'POST /api/uploads',
    summary: 'Save a document or a tool file under uploads/ beside a suite',
    query: ofSuite.extend({ kind: z.enum(['documents', 'tools']), name: z.string().max(200) }),
    isUpload: true,
    gives: 'Its path, relative to the suite file, as `path`.',
    handle({ project, query: { suite, kind, name }, body }) {
      if (/[/\\:$\p{Cc}]|^\./u.test(name) || name.startsWith('casewright.')) {
        throw new Refusal(400, `"${name}" is no plain file name; rename the file`);
      }
      if (!UPLOAD_TYPES[kind].includes(extname(name).toLowerCase())) {
        throw new Refusal(415, `${name} is not one of ${UPLOAD_TYPES[kind].join(', ')}`);
      }
      const path = `uploads/${name}`;
      const file = join(dirname(project.workspace(suite, { mayBeNew: true }).file), path);
      prepare(file);
      writing(file, () => writeFileSync(file, body as Buffer));
      return { path };
    },
  }),
];
