import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { PROTOCOLS } from '../../agent/protocols/protocols.js';
import { sha256 } from '../../base/json.js';
import { DOCUMENT_TYPES } from '../../documents/read-blocks.js';
import { requireAllowed } from '../../files/confine.js';
import { writing } from '../../files/write-file.js';
import { loadGenerators } from '../../generators/load-generators.js';
import type { ProjectInfo } from '../api.js';
import { endpoint } from '../endpoint.js';
import { RequestError } from '../request-error.js';
import { saveUpload } from '../uploads.js';
import { ofSuite } from './inputs.js';

const EXAMPLES = fileURLToPath(new URL('../../../examples', import.meta.url));
const DATA_TYPES = ['.json', '.yaml', '.yml'];
const UPLOAD_TYPES = { documents: DOCUMENT_TYPES, tools: DATA_TYPES, schema: DATA_TYPES, sheet: ['.xlsx', '.csv'] };

const textOr = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

function examples(): ProjectInfo['examples'] {
  const suiteOf = (name: string): string => join(EXAMPLES, name, 'casewright.yaml');
  return readdirSync(EXAMPLES)
    .filter((name) => existsSync(suiteOf(name)))
    .map((name) => ({
      name,
      about: /^# (.*?\.(?=\s)|.*)/.exec(readFileSync(suiteOf(name), 'utf8'))?.[1] ?? '',
    }));
}

export const PROJECT_ROUTES = [
  endpoint({
    route: 'GET /api/project',
    summary: 'What the served folder holds, and what a suite may use',
    gives:
      'The suites, the examples, the generators, the protocols, the models on offer and the names of the usable environment variables.',
    handle: async ({ project }): Promise<ProjectInfo> => ({
      id: sha256(resolve(project.options.folder)).slice(0, 12),
      name: basename(resolve(project.options.folder)),
      suites: project.suitePaths().flatMap((path) => {
        try {
          const { name, product } = project.workspace(path).editor.read().value ?? {};
          return [{ path, name: textOr(name), product: textOr(product) }];
        } catch {
          // A link that leads out of the project.
          return [];
        }
      }),
      examples: examples(),
      models: project.models,
      variables: Object.keys(project.options.env),
      documentTypes: DOCUMENT_TYPES,
      protocols: PROTOCOLS.map(({ name, title }) => ({ name, title })),
      generators: (await loadGenerators()).map(({ kind, about, uploads = [] }) => ({ kind, about, uploads })),
    }),
  }),

  endpoint({
    route: 'POST /api/examples',
    summary: 'Copy an example into the project',
    body: z.object({ name: z.string() }),
    gives: "The new suite's path, as `suite`.",
    handle({ project, body: { name } }) {
      if (!examples().some((example) => example.name === name)) {
        throw new RequestError(404, `there is no example named ${name}`);
      }
      const folder = join(project.options.folder, name);
      requireAllowed(folder);
      if (existsSync(folder)) throw new RequestError(409, `The project has a folder named ${name} already.`);
      const filter = (source: string): boolean => !/^\.|\.jsonl|^demo\./.test(basename(source));
      writing(folder, () => cpSync(join(EXAMPLES, name), folder, { recursive: true, filter }));
      return { suite: `${name}/casewright.yaml` };
    },
  }),

  endpoint({
    route: 'POST /api/uploads',
    summary: 'Save a document, a tool file, a schema or a review sheet under uploads/ beside a suite',
    query: ofSuite.extend({ kind: z.enum(['documents', 'tools', 'schema', 'sheet']), name: z.string().max(200) }),
    isUpload: true,
    gives: 'Its path, relative to the suite file, as `path`. Where another file has its name, it is given a number.',
    handle({ project, query: { suite, kind, name }, body }) {
      if (/[/\\:$\p{Cc}]|^\./u.test(name) || name.startsWith('casewright.')) {
        throw new RequestError(400, `"${name}" is no plain file name; rename the file`);
      }
      if (!UPLOAD_TYPES[kind].includes(extname(name).toLowerCase())) {
        throw new RequestError(415, `${name} is not one of ${UPLOAD_TYPES[kind].join(', ')}`);
      }
      return { path: saveUpload(dirname(project.workspace(suite, { mayBeNew: true }).file), name, body as Buffer) };
    },
  }),
];
