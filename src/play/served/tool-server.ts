import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CasewrightError } from '../../base/errors.js';
import type { CallOutcome, CaseTools } from './case-tools.js';
import { readJsonBody } from './read-json-body.js';
import type { ServedTool } from './serving.js';

/** One conversation's address. */
export interface ToolsAddress {
  url: string;
  end(): void;
}

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/i;
const ROUTE = /^(.*?)\/(?:tools\/(.+?)|(tools|mcp))\/?$/;
const ENDED_KEPT = 1000;
/** Longer than clients keep an idle connection, so that none sends a call down one that is being closed. */
const KEEP_ALIVE_MS = 120_000;

/** Serves the tools of every open conversation on loopback, over HTTP and MCP. It listens from its first use. */
export class ToolServer {
  /** By the path of their address. */
  private readonly open = new Map<string, CaseTools>();
  private readonly ended = new Set<string>();
  private readonly fixed: URL | undefined;
  private server: Promise<Server> | undefined;
  private isReleased = false;

  constructor(
    private readonly tools: ServedTool[],
    fixedAddress: string | undefined,
    private readonly warn: (message: string) => void,
  ) {
    this.fixed = fixedAddress === undefined ? undefined : checkedAddress(fixedAddress);
  }

  async addressFor(tools: CaseTools): Promise<ToolsAddress> {
    const path = this.fixedPath ?? `/${randomBytes(16).toString('hex')}`;
    if (this.open.has(path)) {
      throw new CasewrightError('tools_unavailable', 'tools.address is in use by another run; wait for that to end');
    }
    this.open.set(path, tools);
    this.isReleased = false;
    const end = (): void => {
      this.open.delete(path);
      if (this.ended.size >= ENDED_KEPT) this.ended.clear();
      this.ended.add(path);
      if (this.isReleased) this.release();
    };
    try {
      this.server ??= this.listen();
      const { port } = (await this.server).address() as AddressInfo;
      return { url: `${this.fixed?.origin ?? `http://127.0.0.1:${port}`}${path}`, end };
    } catch (error) {
      this.open.delete(path);
      this.server = undefined;
      throw error;
    }
  }

  /** Stops listening as soon as no conversation is open. */
  release(): void {
    this.isReleased = true;
    if (this.open.size > 0) return;
    void this.server?.then((server) => server.close().closeAllConnections());
    this.server = undefined;
  }

  private get fixedPath(): string | undefined {
    return this.fixed?.pathname.replace(/\/$/, '');
  }

  private async listen(): Promise<Server> {
    const { fixed } = this;
    const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
      this.answer(request, response).catch(() => response.destroy());
    });
    server.listen(Number(fixed?.port ?? 0), fixed?.hostname === '[::1]' ? '::1' : '127.0.0.1');
    await once(server, 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      const fault = `cannot serve the tools on ${fixed?.host ?? '127.0.0.1'} (${code})`;
      throw new CasewrightError('tools_unavailable', `${fault}; name a free port in tools.address`);
    });
    return server;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const refuse = (status: number, error: string): void => send(response, { status, error });
    // A web page can reach loopback too, and a fixed address may be easy to guess.
    if (headers.origin !== undefined || !LOOPBACK.test(headers.host?.replace(/:\d+$/, '') ?? '')) {
      return refuse(403, 'requests from web pages, or for another host, are refused');
    }
    const [, path, name, service] = ROUTE.exec(url.split('?')[0] ?? '') ?? [];
    if (path === undefined) return refuse(404, 'call POST ADDRESS/tools/NAME, or use MCP at ADDRESS/mcp');
    if (!this.open.has(path) && !this.ended.has(path)) return refuse(404, 'no conversation has this address');
    if (service === 'tools' && method === 'GET') return this.list(path, response);
    if (method !== 'POST' || service === 'tools') {
      response.setHeader('allow', service === 'tools' ? 'GET' : 'POST');
      return refuse(405, 'call POST ADDRESS/tools/NAME, or use MCP at ADDRESS/mcp');
    }

    const body = await readJsonBody(request);
    if (name !== undefined) {
      const tool = decoded(name);
      const call = (tools: CaseTools): CallOutcome =>
        'value' in body ? tools.call(tool, body.value) : tools.refuse(tool, body.status, body.error);
      return send(response, this.during(path, tool, call));
    }
    if (!('value' in body)) return send(response, body);
    if (!this.isListed(path)) return send(response, ENDED);
    const { answerMcp } = await import('./answer-mcp.js');
    await answerMcp(request, response, body.value, this.tools, (tool, args) =>
      this.during(path, tool, (tools) => tools.call(tool, args)),
    );
  }

  /** An agent with a fixed address may ask for the list between two conversations. */
  private isListed(path: string): boolean {
    return this.open.has(path) || path === this.fixedPath;
  }

  private list(path: string, response: ServerResponse): void {
    const tools = this.tools.map(({ name, description, input }) => ({ name, description, inputSchema: input }));
    send(response, this.isListed(path) ? { result: JSON.parse(JSON.stringify({ tools })) } : ENDED);
  }

  private during(path: string, name: string, call: (tools: CaseTools) => CallOutcome): CallOutcome {
    const tools = this.open.get(path);
    if (tools) return call(tools);
    const tool = this.tools.some((one) => one.name === name) ? name : 'a tool';
    this.warn(`The agent called ${tool} after a conversation had ended. Such a call is refused, and is not graded.`);
    return ENDED;
  }
}

const ENDED = { status: 410, error: 'this conversation has ended' };

function send(response: ServerResponse, outcome: CallOutcome): void {
  const [status, body] = 'result' in outcome ? [200, outcome.result] : [outcome.status, { error: outcome.error }];
  response.statusCode = status;
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

function checkedAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' && LOOPBACK.test(url.hostname) && Number(url.port) > 0) return url;
  const fix = 'write it as http://127.0.0.1:PORT, with a path if you like';
  throw new CasewrightError('suite_invalid', `tools.address must be on loopback, and have a port; ${fix}`);
}
