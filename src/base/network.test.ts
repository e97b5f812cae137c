import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { proxyTo, serverAt, useProxy } from '../../test/support/loopback.js';
import { networkFault, networkFetch, withProxy } from './network.js';
import { proxyFor } from './proxy-for.js';

const PROXY = 'http://proxy.test:3128/';

test.each([
  ['https://api.shop.test', '', true],
  ['http://localhost:8000', '', false],
  ['http://app.localhost', '', false],
  ['http://127.8.0.1', '', false],
  ['http://[::1]:8000', '', false],
  ['http://[::ffff:127.0.0.1]', '', false],
  ['http://0.0.0.0:8000', '', false],
  ['http://localhost.shop.test', '', true],
  ['https://api.shop.test', 'other.test, *', false],
  ['https://api.shop.test', 'shop.test', false],
  ['https://api.shop.test.', 'other.test .SHOP.test', false],
  ['https://shop.test', '*.shop.test', false],
  ['https://myshop.test', 'shop.test,,.', true],
  ['https://shop.test', 'shop.test:443', false],
  ['https://shop.test', 'shop.test:8443', true],
  ['http://192.0.2.7', '192.0.2.0/24', false],
  ['http://192.0.2.7', '192.0.2.128/25, 2.7, 192.0.2.7/99', true],
  ['http://192.0.2.7:81', '192.0.2.7:81', false],
  ['http://[2001:db8::1]', '2001:db8::/32', false],
  ['http://[2001:db8::1]:81', '[2001:db8::1]:81', false],
])('%s with NO_PROXY "%s" is proxied: %s', (url, NO_PROXY, isProxied) => {
  expect(proxyFor(new URL(url), { HTTP_PROXY: PROXY, HTTPS_PROXY: PROXY, NO_PROXY })?.href).toBe(
    isProxied ? PROXY : undefined,
  );
});

test('each scheme has its variable, lower case comes first, and the scheme may be left out', () => {
  const env = { https_proxy: 'proxy.test:3128', HTTPS_PROXY: 'other.test' };
  expect(['https', 'http'].map((scheme) => proxyFor(new URL(`${scheme}://shop.test`), env)?.href)).toEqual([
    PROXY,
    undefined,
  ]);
});

test('a proxy that is no address is named, without its password', async () => {
  useProxy('http://ann:s3cret#@');
  const { message } = await networkFetch('http://shop.test').catch((error) => error);
  expect([message.startsWith('HTTP_PROXY is no address'), message.includes('s3cret')]).toEqual([true, false]);
});

test('requests go through the proxy, with its login and at the same time, but not those to loopback', async () => {
  let answerAll = () => {};
  const haveAllCome = new Promise((resolve) => {
    answerAll = resolve;
  });
  const server = await serverAt(async ({ index, headers }) => {
    if (index === 2) answerAll();
    await haveAllCome;
    return [200, headers.host];
  });
  const proxy = await proxyTo(server.port, 'ann:p@ss');
  useProxy(`http://ann:p%40ss@${proxy.host}`);
  const urls = ['http://shop.test/a', 'http://shop.test/a', server.url];
  expect(await Promise.all(urls.map(async (url) => (await networkFetch(url)).json()))).toEqual([
    'shop.test',
    'shop.test',
    `127.0.0.1:${server.port}`,
  ]);
  expect(proxy.seen).toEqual(['GET http://shop.test/a', 'GET http://shop.test/a']);
});

test.each(['http://shop.test', 'https://shop.test'])('a proxy that wants a login is blamed for %s', async (url) => {
  const proxy = await proxyTo((await serverAt(() => [200, {}])).port, 'ann:right');
  useProxy(`http://ann:wrong@${proxy.host}`);
  expect(networkFault(url, await networkFetch(url).catch((error) => error))).toMatch(
    `the proxy at ${proxy.host} refused (HTTP 407)`,
  );
});

test('the global fetch uses the proxy only when asked', async () => {
  const proxy = await proxyTo((await serverAt(() => [200, 'file'])).port);
  useProxy(proxy.host);
  const before = getGlobalDispatcher();
  expect(await withProxy(async () => (await fetch('http://hub.test/model')).json())).toBe('file');
  expect(getGlobalDispatcher()).toBe(before);
});

test("fetch's own time limit is lifted", async () => {
  const before = getGlobalDispatcher();
  onTestFinished(() => setGlobalDispatcher(before));
  // Stands in for the 300 seconds.
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  const silent = await serverAt(() => new Promise(() => {}));
  // It answers only when a plain fetch that began later has given up.
  const { url } = await serverAt(async () => [200, await fetch(silent.url).catch((error) => error.cause.code)]);
  expect(await (await networkFetch(url)).json()).toBe('UND_ERR_HEADERS_TIMEOUT');
});
