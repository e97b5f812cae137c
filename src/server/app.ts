import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { z } from 'zod';
import { CasewrightError } from '../base/errors.js';
import { formatPath, type Path } from '../base/json.js';
import { confinedTo } from '../files/confine.js';
import { checkNesting } from '../files/read-document.js';
import { MEGABYTE } from '../files/read-text.js';
import type { Endpoint } from './endpoint.js';
import { guard, SECURE_HEADERS } from './guard.js';
import { openApiDocument } from './openapi.js';
import { pageFiles } from './page-files.js';
import type { Project } from './project.js';
import { RequestError } from './request-error.js';
import { CASE_ROUTES } from './routes/case-routes.js';
import { JOB_ROUTES } from './routes/job-routes.js';
import { POLICY_ROUTES } from './routes/policy-routes.js';
import { PROJECT_ROUTES } from './routes/project-routes.js';
import { RULE_ROUTES } from './routes/rule-routes.js';
import { RUN_ROUTES } from './routes/run-routes.js';
import { SUITE_ROUTES } from './routes/suite-routes.js';

const ENDPOINTS = [
  ...PROJECT_ROUTES,
  ...SUITE_ROUTES,
  ...POLICY_ROUTES,
  ...RULE_ROUTES,
  ...JOB_ROUTES,
  ...CASE_ROUTES,
  ...RUN_ROUTES,
];
const MAX_BODY_MEGABYTES = 5;
const MAX_UPLOAD_MEGABYTES = 50;

export function createApp(project: Project, token: string | undefined, onBug: (error: Error) => void): Hono {
  const app = new Hono().use(SECURE_HEADERS, guard(token));
  for (const endpoint of ENDPOINTS) {
    const [method = '', path = ''] = endpoint.route.split(' ');
    app.on(method, path, bodyGuard(endpoint), async (context) => {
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
  app.get('/', pageFiles('no-cache', 'the page is not built; run "npm run build"'));
  app.get('/assets/:name', pageFiles('max-age=31536000, immutable', 'no such file'));
  app.notFound((context) => context.json({ error: 'no such route; /api/openapi.json lists them' }, 404));
  app.onError((error, context) => {
    if (error instanceof RequestError) return context.json({ error: error.message }, error.status);
    if (CasewrightError.isInstance(error)) {
      return context.json({ error: project.plain(error.message) }, error.code === 'file_busy' ? 409 : 400);
    }
    onBug(error);
    return context.json({ error: "This is a bug in Casewright; the server's log has the details." }, 500);
  });
  return app;
}

function checked<Type extends z.ZodType>(type: Type | undefined, value: unknown): z.output<Type> {
  const parsed = type?.safeParse(value);
  const issue = parsed?.error?.issues[0];
  if (issue) throw new RequestError(400, `${formatPath(issue.path as Path) || 'the request'}: ${issue.message}`);
  return parsed?.data as z.output<Type>;
}

/** Refuses a body of the wrong type or size before it is read. */
function bodyGuard({ body, isUpload }: Endpoint): MiddlewareHandler {
  // A form on another page can send neither type.
  const wanted = isUpload ? 'application/octet-stream' : body && 'application/json';
  const megabytes = isUpload ? MAX_UPLOAD_MEGABYTES : MAX_BODY_MEGABYTES;
  const limit = bodyLimit({
    maxSize: megabytes * MEGABYTE,
    onError() {
      throw new RequestError(413, `the body is larger than the limit of ${megabytes} MB`);
    },
  });
  return (context, next) => {
    if (!wanted) return next();
    if (!context.req.header('content-type')?.startsWith(wanted))
      throw new RequestError(415, `send the body as ${wanted}`);
    return limit(context, next);
  };
}

async function bodyOf({ body, isUpload }: Endpoint, { req }: Context): Promise<unknown> {
  if (isUpload) return Buffer.from(await req.arrayBuffer());
  if (!body) return undefined;
  const value: unknown = await req.json().catch(() => {
    throw new RequestError(400, 'the body is not JSON');
  });
  checkNesting(value, 'the body');
  return checked(body, value);
}
