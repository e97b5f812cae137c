import { BlockList, isIP } from 'node:net';
import { CasewrightError } from './errors.js';

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1', '0.0.0.0'];

/** The proxy that the variables name for an address, read as curl reads them. Loopback addresses get none. */
export function proxyFor(url: URL, env: Record<string, string | undefined>): URL | undefined {
  const variable = (name: string): string => (env[name.toLowerCase()] || env[name] || '').trim();
  const name = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const written = variable(name);
  const exceptions = [
    ...LOOPBACK,
    ...variable('NO_PROXY')
      .toLowerCase()
      .split(/[\s,]+/),
  ];
  if (written === '' || exceptions.some((entry) => matches(entry, url))) return undefined;

  const address = written.includes('://') ? written : `http://${written}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value is not shown, since it may hold a password.
  const fix =
    'write it as http://HOST:PORT or http://USER:PASSWORD@HOST:PORT, with the password URL-encoded, or add the host to NO_PROXY';
  throw new CasewrightError('option_invalid', `${name} is no address of an HTTP proxy; ${fix}`);
}

/** An entry is `*`, a domain with all that is under it, an IP address or a CIDR range, and may end in a port. */
function matches(entry: string, url: URL): boolean {
  const [, pattern = entry, port] = /^(\[.*\]|[^:]+):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  if (pattern === '*') return true;
  const [host, wanted] = [bare(url.hostname), bare(pattern)];
  if (isIP(host)) return isInRange(host, wanted);
  return wanted !== '' && `.${host}`.endsWith(`.${wanted}`);
}

const bare = (host: string): string => host.replace(/^\*?\.|\.$|[[\]]/g, '');

function isInRange(host: string, range: string): boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');
  const [, start = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
  const width = isIP(start) === 4 ? 32 : 128;
  if (!isIP(start) || Number(bits) > width) return false;
  const list = new BlockList();
  list.addSubnet(start, Number(bits ?? width), familyOf(start));
  return list.check(host, familyOf(host));
}
