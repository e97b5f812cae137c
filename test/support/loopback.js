// Servers and proxies on loopback, for the length of a test.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

async function listen(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** `answer` sees `{ path, headers, body, index }`, and gives `[status, body, headers]`. `tls` has a key and a cert. */
export async function serverAt(answer, tls) {
  const requests = [];
  const handle = async (request, response) => {
    const sent = await text(request);
    const call = { path: request.url, headers: request.headers, body: sent && JSON.parse(sent) };
    const [status, body, headers] = await answer({ ...call, index: requests.push(call) - 1 });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  };
  const port = await listen(tls ? createSecureServer(tls, handle) : createServer(handle));
  return { port, requests, url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}` };
}

/** Sends all that it gets to one port of this machine, whatever host is asked for. `login` is `USER:PASSWORD`. */
export async function proxyTo(port, login) {
  const seen = [];
  const admits = ({ method, url, headers }) => {
    seen.push(`${method} ${url}`);
    return !login || headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  };
  const server = createServer((request, response) => {
    if (!admits(request)) return response.writeHead(407).end();
    const { method, headers, url } = request;
    const onward = forward({ host: '127.0.0.1', port, method, headers, path: url.replace(/^http:\/\/[^/]+/, '') });
    request.pipe(onward).on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    onward.on('error', () => response.destroy());
  });
  server.on('connect', (request, socket) => {
    socket.on('error', () => {});
    if (!admits(request)) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
  });
  return { seen, host: `127.0.0.1:${await listen(server)}` };
}

/** The variables that name this proxy, in place of any that the machine has. */
export function proxyVariables(address) {
  return { http_proxy: '', https_proxy: '', no_proxy: '', HTTP_PROXY: address, HTTPS_PROXY: address, NO_PROXY: '' };
}

export function useProxy(address) {
  for (const [name, value] of Object.entries(proxyVariables(address))) vi.stubEnv(name, value);
}
