import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { agentAt, object } from '../../test/support/jobs.js';
import { loadSuite } from '../app/load-suite.js';
import { MAX_PAGES } from '../tools/list-mcp-tools.js';

const toolNumbered = (page) => ({
  name: `tool_${page}`,
  inputSchema: object({ id: { type: 'string' } }),
  annotations: { readOnlyHint: page === 0 },
});
const threePages = (page) => ({ tools: [toolNumbered(page)], nextCursor: page < 2 ? String(page + 1) : undefined });

function serverOf(pageAt) {
  const server = new Server({ name: 'desk', version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => pageAt(Number(params?.cursor ?? 0)));
  return server;
}

const streamable = (pageAt) =>
  agentAt(async (body, { request, response }) => {
    if (request.method !== 'POST') return void response.writeHead(405).end();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await serverOf(pageAt).connect(transport);
    await transport.handleRequest(request, response, body);
  });

async function listedBy(mcp, files) {
  const folder = folderWith({ 'casewright.json': { product: 'A help desk.', tools: { mcp } }, ...files });
  return (await loadSuite(folder, { env: { DESK_TOKEN: 'very-secret' } })).tools;
}

test("a server's list is read page by page, with its hints and the suite's headers", async () => {
  const { url, requests } = await streamable(threePages);
  const { list, writes } = await listedBy({ url, headers: { authorization: 'Bearer ${DESK_TOKEN}' } });
  expect([list.map(({ input }) => input.root.keys), writes]).toEqual([
    [['id'], ['id'], ['id']],
    ['tool_1', 'tool_2'],
  ]);
  expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(new Set(['Bearer very-secret']));
});

test('so is that of a server on the older SSE transport', async () => {
  let transport: SSEServerTransport;
  const { url } = await agentAt(async (body, { request, response }) => {
    if (request.method === 'POST') return void (await transport.handlePostMessage(request, response, body));
    transport = new SSEServerTransport('/messages', response);
    await serverOf(threePages).connect(transport);
  });
  expect((await listedBy({ url: `${url}/sse` })).list).toHaveLength(3);
});

test("a command is started in the suite's folder", async () => {
  const script = `
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { id, params } = JSON.parse(line);
      const result = { ...params, serverInfo: params?.clientInfo, tools: [{ name: 'from_command' }] };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    });`;
  const { list } = await listedBy({ command: [process.execPath, 'server.cjs'] }, { 'server.cjs': script });
  expect(list).toMatchObject([{ name: 'from_command' }]);
});

test('one broken tool is skipped, and the others are kept', async () => {
  const broken = { name: 'broken', inputSchema: object({ id: { type: 'text' } }) };
  const { url } = await streamable(() => ({ tools: [broken, toolNumbered(0)] }));
  expect(await listedBy({ url })).toMatchObject({
    list: [{ name: 'tool_0' }],
    warnings: [expect.stringContaining('Skipped the tool broken')],
  });
});

test('a list that never ends is an error', async () => {
  const { url } = await streamable((page) => ({ tools: [], nextCursor: String(page + 1) }));
  await expect(listedBy({ url })).rejects.toThrow(`beyond the limit of ${MAX_PAGES} pages`);
});

test("a refusal is named with the suite's place, and without the key that it echoes", async () => {
  const { url } = await agentAt((_, { request, response }) => {
    response.writeHead(401).end(`unknown key ${request.headers.authorization}`);
  });
  await expect(listedBy({ url, headers: { authorization: '${DESK_TOKEN}' } })).rejects.toThrow(
    /tools\.mcp: the tools could not be listed \(.*unknown key \$\{DESK_TOKEN\}, 401\)/,
  );
});

test.each([
  [{ url: 'localhost:3000' }, /is no URL/],
  [{ url: '${NO_SUCH_VARIABLE}' }, /NO_SUCH_VARIABLE/],
  [{ command: 'no-such-program' }, /could not be listed.*ENOENT/],
  [{}, /must have "url" or "command"/],
])('%j is an error', async (mcp, message) => {
  await expect(listedBy(mcp)).rejects.toThrow(message);
});
