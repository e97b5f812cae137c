import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A loopback server whose handler gets each JSON body. What the handler throws is the request's fault. */
export async function listen(handle) {
  const server = createServer(async (request, response) => {
    try {
      await handle(JSON.parse((await text(request)) || 'null'), request, response);
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

export const pieces = (words = '') => words.match(/.{1,7}/gs) ?? [];
