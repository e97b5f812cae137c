import { CasewrightError } from '../base/errors.js';
import type { AgentConfig } from './agent-config.js';
import { type Curl, withBody } from './curl-body.js';
import { curlFlags } from './curl-flags.js';
import { slotFor, withScheme } from './curl-secrets.js';
import { curlWords } from './curl-words.js';
import { parseJson } from './read-body.js';
import { SECRET_NAME } from './secrets.js';

const BROWSER_HEADERS =
  /^(sec-|accept-(encoding|language)$|content-length$|host$|connection$|user-agent$|referer$|origin$|priority$|pragma$|cache-control$|dnt$)/i;
/** Casewright sends these anyway. */
const DEFAULT_HEADERS = /^(accept: \*\/\*|content-type: application\/json(; ?charset=utf-8)?)$/i;

const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', `the cURL command ${fault}`);

/** Reads a command as a browser or an API client copies it. It is never run. */
export function fromCurl(command: string): Curl {
  const [program = '', ...words] = curlWords(command);
  if (!/^curl(\.exe)?$/.test(program)) throw invalid('must start with "curl"');
  const flags = curlFlags(words);
  const valuesOf = (name: RegExp): string[] => flags.filter(([flag]) => name.test(flag)).map(([, value]) => value);

  // The value of a flag that is not known here is taken for an address too, so one with a scheme comes first.
  const addresses = [...valuesOf(/^url$/), ...valuesOf(/^address$/)];
  const address = addresses.find((one) => /^(https?:|\$\{)/.test(one)) ?? addresses[0];
  if (address === undefined) throw invalid('has no URL');
  const headers = Object.fromEntries(flags.flatMap(([flag, value]) => headersFrom(flag, value)));
  if (/^(\w+:\/\/)?[^/]*@/.test(address)) headers.Authorization = `Basic ${slotFor('basic auth', '')}`;

  const method =
    valuesOf(/^request$/)
      .at(-1)
      ?.toUpperCase() ?? 'POST';
  if (!/^(POST|GET|PUT|PATCH|DELETE)$/.test(method)) throw invalid(`has the method ${method}; use POST, PUT or PATCH`);
  const data = valuesOf(/^(data|json|form)/).at(-1);
  if (data === undefined) throw invalid('sends no body; copy a request that sends the agent a message');
  const body = data.startsWith('@') ? undefined : parseJson(data);
  if (body === undefined) throw invalid('has a body that is not JSON, or is in a file; put the JSON itself after -d');

  const agent = {
    url: urlOf(address),
    method: method === 'POST' ? undefined : (method as AgentConfig['method']),
    ...(Object.keys(headers).length > 0 && { headers }),
  };
  return withBody(agent, body);
}

function headersFrom(flag: string, value: string): [string, string][] {
  if (flag === 'user') return [['Authorization', `Basic ${slotFor('basic auth', '')}`]];
  if (flag === 'oauth2-bearer') return [['Authorization', `Bearer ${slotFor('token', value)}`]];
  if (flag === 'cookie') return [['Cookie', slotFor('cookie', value)]];
  if (flag === 'json') return [['Accept', 'application/json']];
  if (flag !== 'header') return [];
  const [name = '', text = ''] = value.split(/:\s*(.*)/s);
  if (text === '' || BROWSER_HEADERS.test(name) || DEFAULT_HEADERS.test(`${name}: ${text}`)) return [];
  return [[name, SECRET_NAME.test(name) ? withScheme(name, text) : text]];
}

function urlOf(address: string): string {
  return (/^(https?:|\$\{)/.test(address) ? address : `http://${address}`)
    .replace(/\/\/[^/]*@/, '//')
    .replace(/([?&])([^=&]+)=([^&]*)/g, (whole, mark, name, text) =>
      SECRET_NAME.test(name) ? `${mark}${name}=${slotFor(name, text)}` : whole,
    );
}
