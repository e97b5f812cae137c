import { once } from 'node:events';
import { statSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { CasewrightError } from '../base/errors.js';
import { confinedTo } from '../files/confine.js';
import { createApp } from './app.js';
import { isLoopback } from './guard.js';
import { Project, type ProjectOptions } from './project.js';

export interface ServeOptions extends ProjectOptions {
  host: string;
  port: number;
  token?: string;
  onBug(error: Error): void;
}

const SHORTEST_TOKEN = 16;

export async function serve(options: ServeOptions): Promise<{ url: string; close(): Promise<void> }> {
  const { folder, host, port, token } = options;
  const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', fault);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw invalid(`${folder} is no folder; name the one that holds your suites`);
  }
  if (port < 0 || port > 65_535) throw invalid(`--port must be from 0 to 65535, not ${port}`);
  if (!isLoopback(host) && (token?.length ?? 0) < SHORTEST_TOKEN) {
    throw invalid(
      `on ${host}, others can reach the dashboard; set CASEWRIGHT_TOKEN to a secret of at least ${SHORTEST_TOKEN} characters`,
    );
  }
  const project = new Project(options);
  const app = createApp(project, token, options.onBug);
  const server = createAdaptorServer({
    // The body limit copies a request, which Node can do only with one of its own class.
    fetch: ({ url, method, headers, body }) => app.fetch(new Request(url, { method, headers, body, duplex: 'half' })),
    overrideGlobalObjects: false,
  }) as Server;
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw invalid(`cannot listen on ${host}:${port} (${code}); pick another with --port`);
  });
  // The first suite loads while the user is still opening the page. What is wrong with it, the page will say.
  const [first] = project.suitePaths();
  if (first) confinedTo(folder, async () => project.workspace(first).cases()).catch(() => {});
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      await project.close();
      server.close().closeAllConnections();
    },
  };
}
