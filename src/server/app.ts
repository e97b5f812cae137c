import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { type Context, Hono } from 'hono';
import type { z } from 'zod';
import { confinedTo } from '../core/confine.js';
import { CasewrightError } from '../core/errors.js';
import { formatPath, type Path } from '../core/json.js';
import { checkNesting } from '../core/read-document.js';
import { MEGABYTE } from '../core/read-text.js';
import type { Endpoint } from './endpoint.js';
import { guard } from './guard.js';
import { openApiDocument } from './openapi.js';
import type { Project } from './project.js';
import { Refusal } from './refusal.js';
import { CASE_ROUTES } from './routes/case-routes.js';
import { JOB_ROUTES } from './routes/job-routes.js';
import { PROJECT_ROUTES } from './routes/project-routes.js';
import { RUN_ROUTES } from './routes/run-routes.js';
import { SUITE_ROUTES } from './routes/suite-routes.js';
import { withServeHint } from './suite-editor.js';

const ENDPOINTS = [...PROJECT_ROUTES, ...SUITE_ROUTES, ...JOB_ROUTES, ...CASE_ROUTES, ...RUN_ROUTES];
const MAX_BODY_MEGABYTES = 5;
const MAX_UPLOAD_MEGABYTES = 50;
const PAGE = new URL('../../dist/web/', import.meta.url);
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export function createApp(project: Project, token: string | undefined, onBug: (error: Error) => void): Hono {
  const app = new Hono().use(guard(token));
  for (const endpoint of ENDPOINTS) {
    const [method = '', path = ''] = endpoint.route.split(' ');
    app.on(method, path, async (context) => {
      const call = {
        project,
        query: checked(endpoint.query, context.req.query()),
        body: await bodyOf(endpoint, context),
      };
      const reply = await confinedTo(project.options.folder, () => endpoint.handle(call));
      return reply instanceof Response ? reply : context.json(reply as object, 200, { 'cache-control': 'no-store' });
    });
  }
  app.get('/api/openapi.json', (context) => context.json(openApiDocument(ENDPOINTS)));
  app.get('/', () => pageFile('index.html'));
  app.get('/assets/:name{[\\w-][\\w.-]*}', (context) => pageFile(`assets/${context.req.param('name')}`));
  app.notFound((context) => context.json({ error: 'no such route; /api/openapi.json lists them' }, 404));
  app.onError((error, context) => {
    if (error instanceof Refusal) return context.json({ error: error.message }, error.status);
    if (CasewrightError.isInstance(error)) {
      return context.json({ error: withServeHint(error.message) }, error.code === 'file_busy' ? 409 : 400);
    }
    onBug(error);
    return context.json({ error: "This is a bug in Casewright; the server's log has the details." }, 500);
  });
  return app;
}

function checked<Type extends z.ZodType>(type: Type | undefined, value: unknown): z.output<Type> {
  const parsed = type?.safeParse(value);
  const issue = parsed?.error?.issues[0];
  if (issue) throw new Refusal(400, `${formatPath(issue.path as Path) || 'the request'}: ${issue.message}`);
  return parsed?.data as z.output<Type>;
}

async function bodyOf({ body, isUpload }: Endpoint, { req }: Context): Promise<unknown> {
  // A form on another page can send neither type.
  const wanted = isUpload ? 'application/octet-stream' : body && 'application/json';
  if (!wanted) return undefined;
  if (!req.header('content-type')?.startsWith(wanted)) throw new Refusal(415, `send the body as ${wanted}`);
  const bytes = await bytesOf(req.raw, isUpload ? MAX_UPLOAD_MEGABYTES : MAX_BODY_MEGABYTES);
  if (isUpload) return bytes;
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch {
    throw new Refusal(400, 'the body is not JSON');
  }
  checkNesting(value, 'the body');
  return checked(body, value);
}

async function bytesOf({ body, headers }: Request, megabytes: number): Promise<Buffer> {
  const requireWithin = (size: number): void => {
    if (size > megabytes * MEGABYTE) throw new Refusal(413, `the body is larger than the limit of ${megabytes} MB`);
  };
  requireWithin(Number(headers.get('content-length')));
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    requireWithin(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function pageFile(name: string): Response {
  const file = new URL(name, PAGE);
  if (!existsSync(file)) {
    throw new Refusal(404, name === 'index.html' ? 'the page is not built; run "npm run build"' : 'no such file');
  }
  const caching = name === 'index.html' ? 'no-cache' : 'max-age=31536000, immutable';
  return new Response(readFileSync(file), {
    headers: { 'content-type': TYPES[extname(name)] ?? 'text/plain', 'cache-control': caching },
  });
}
