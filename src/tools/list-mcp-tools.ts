import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { z } from 'zod';
import type { Json } from '../base/json.js';
import { networkFetch } from '../base/network.js';

export type McpServerAt =
  | { url: string; headers?: Record<string, string> }
  | { command: string[]; folder?: string; env: Record<string, string> };

export const MAX_PAGES = 100;
const TIMEOUT_MS = 30_000;

/** Looser than the SDK's own, which refuses a whole page for one odd tool. `readTools` skips just that one. */
const page = z.looseObject({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

/** Every tool that a server lists, page by page. No tool is called. It throws the SDK's errors as they are. */
export async function listMcpTools(server: McpServerAt): Promise<Json[]> {
  const client = new Client({ name: 'casewright', version: '1' });
  // This also ends a wait that no request is behind, as for the first event of a stream.
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    await client.connect(transportTo(server, signal), { signal });
    const tools: Json[] = [];
    let cursor: string | undefined;
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      // The SDK leaves its listener on the signal, so each request gets its own.
      const own = { signal: AbortSignal.any([signal]) };
      const listed = await client.request({ method: 'tools/list', params: { cursor } }, page, own);
      for (const tool of listed.tools) tools.push(tool as Json);
      if (!listed.nextCursor) return tools;
      cursor = listed.nextCursor;
    }
    throw new Error(`its list goes on beyond the limit of ${MAX_PAGES} pages`);
  } finally {
    await client.close();
  }
}

function transportTo(server: McpServerAt, signal: AbortSignal): Transport {
  if ('command' in server) {
    const [command = '', ...args] = server.command;
    return new StdioClientTransport({ command, args, cwd: server.folder, env: server.env, stderr: 'ignore' });
  }
  const url = new URL(server.url);
  const options = {
    requestInit: { headers: server.headers },
    // A redirect would take the headers, and any key in them, to another server.
    fetch: (to: string | URL, init?: RequestInit) =>
      networkFetch(to, { ...init, redirect: 'error', signal: AbortSignal.any([signal, init?.signal ?? signal]) }),
  };
  return /\/sse\/?$/.test(url.pathname)
    ? new SSEClientTransport(url, options)
    : new StreamableHTTPClientTransport(url, options);
}
