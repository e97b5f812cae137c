import type { z } from 'zod';
import type { Project } from './project.js';

export interface RouteCall<Query, Body> {
  project: Project;
  query: Query;
  body: Body;
}

/** One route. The same table serves it, checks its input and documents it. */
export interface Endpoint<Query extends z.ZodObject = z.ZodObject, Body extends z.ZodType = z.ZodType> {
  route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /api/${string}`;
  summary: string;
  query?: Query;
  body?: Body;
  /** The body is a file's bytes. */
  isUpload?: boolean;
  /** What the reply holds. */
  gives: string;
  /** A `Response` goes out as it is, and anything else as JSON. */
  handle(call: RouteCall<z.output<Query>, z.output<Body>>): unknown;
}

export function endpoint<Query extends z.ZodObject, Body extends z.ZodType>(
  definition: Endpoint<Query, Body>,
): Endpoint {
  return definition as unknown as Endpoint;
}

export function download(name: string, content: string | Buffer): Response {
  const headers = {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment; filename="${name.replace(/[^\w.-]/g, '_')}"`,
  };
  return new Response(typeof content === 'string' ? content : new Uint8Array(content), { headers });
}
