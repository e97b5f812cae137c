import type { Dispatcher } from 'undici';
import { proxyFor } from './proxy-for.js';

// biome-ignore lint/style/noProcessEnv: the proxy variables hold for every program that the user starts
const proxyOf = (url: string | URL): URL | undefined => proxyFor(new URL(url), process.env);

const proxies = new Map<string, Dispatcher>();
let undici: Promise<typeof import('undici')> | undefined;

/** `fetch` for models and agents: through the user's proxy, and with no time limit but the caller's signal. */
export const networkFetch: typeof fetch = async (input, init) => {
  // A bad variable is reported here, since fetch would hide it in its own error.
  proxyOf(input instanceof Request ? input.url : input);
  return fetch(input, { ...init, dispatcher: await dispatcher() } as unknown as RequestInit);
};

/** Sends the global `fetch` through the proxy while `work` runs, for a library that takes no other. */
export async function withProxy<T>(work: () => Promise<T>): Promise<T> {
  const { getGlobalDispatcher, setGlobalDispatcher } = await import('undici');
  const before = getGlobalDispatcher();
  setGlobalDispatcher(await dispatcher({}));
  try {
    return await work();
  } finally {
    setGlobalDispatcher(before);
  }
}

/** Left to itself, fetch gives up after 300 seconds, whatever timeout the user has set. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

async function dispatcher(timeouts: Partial<typeof NO_TIMEOUTS> = NO_TIMEOUTS): Promise<Dispatcher> {
  undici ??= import('undici');
  const { Dispatcher, getGlobalDispatcher, ProxyAgent } = await undici;
  // A program that uses the library may have set one of its own, with its certificates or its mocks.
  const direct = getGlobalDispatcher();
  const through = ({ href }: URL): Dispatcher => {
    // Many proxies allow tunnels only to port 443, so plain HTTP is forwarded.
    if (!proxies.has(href)) proxies.set(href, new ProxyAgent({ uri: href, proxyTunnel: false }));
    return proxies.get(href) as Dispatcher;
  };
  const dispatch: Dispatcher['dispatch'] = (options, handler) => {
    const proxy = proxyOf(options.origin as string);
    return (proxy ? through(proxy) : direct).dispatch({ ...options, ...timeouts }, handler);
  };
  return Object.assign(new Dispatcher(), { dispatch });
}

/** What went wrong and its fix, if a request failed at a certificate or at the proxy. */
export function networkFault(url: string, error: unknown): string | undefined {
  const causes: NodeJS.ErrnoException[] = [];
  for (let cause = error; cause instanceof Error; cause = cause.cause) causes.push(cause);
  const code = (pattern: RegExp): string | undefined =>
    causes.map((cause) => String(cause.code)).find((one) => pattern.test(one));

  const untrusted = code(/SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|CERT_UNTRUSTED/);
  if (untrusted) {
    return `its certificate is not trusted (${untrusted}); set NODE_EXTRA_CA_CERTS to a PEM file of its authority`;
  }
  const invalid = code(/^CERT_|_CERT_ALTNAME/);
  if (invalid) return `its certificate is not valid (${invalid}); check the address, and the server's certificate`;

  const proxy = URL.canParse(url) ? proxyOf(url) : undefined;
  if (!proxy) return undefined;
  const fix = 'check HTTPS_PROXY and HTTP_PROXY, or add the host to NO_PROXY';
  const status = /Proxy (?:response|Authentication Required) \((4\d\d)\)/.exec(causes.join())?.[1];
  if (status) return `the proxy at ${proxy.host} refused (HTTP ${status}); ${fix}`;
  const down = code(/ECONNREFUSED|ENOTFOUND|EAI_AGAIN/);
  return down && `the proxy at ${proxy.host} is out of reach (${down}); ${fix}`;
}
