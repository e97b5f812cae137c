import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/**
 * A loopback agent. `answer` gets each request's JSON body, and `{ request, response, index }`. What it returns is sent
 * as JSON; with undefined, it has seen to the response itself.
 */
export async function startAgent(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const body = /^[{["]/.test(raw) ? JSON.parse(raw) : raw;
    const index = requests.push({ body, url: request.url, method: request.method, headers: request.headers }) - 1;
    const reply = await answer(body, { request, response, index });
    if (reply !== undefined) response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    requests,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
