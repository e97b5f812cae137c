import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { RequestError } from './request-error.js';

const PAGE_FOLDER = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Serves the files of the built page. `missing` is the error for one that is not there. */
export function pageFiles(cacheControl: string, missing: string): MiddlewareHandler {
  return serveStatic({
    root: PAGE_FOLDER,
    onFound: (_, context) => context.header('cache-control', cacheControl),
    onNotFound() {
      throw new RequestError(404, missing);
    },
  });
}
