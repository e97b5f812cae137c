import shellQuote from 'shell-quote';
import { CasewrightError } from '../core/errors.js';
import { isObject, type Json } from '../core/json.js';
import { wordsOf } from '../core/words.js';
import type { AgentConfig } from './agent-config.js';
import { parseJson } from './read-body.js';
import { SECRET_NAME } from './secrets.js';

export interface Curl {
  /** Credentials are replaced by `${VAR}`. */
  agent: AgentConfig;
  /** The request's body, without them. */
  sample?: Json;
}

const BODY_FLAGS = /^(-d|--data(-raw|-binary|-ascii)?|--json)$/;
const OTHER_FLAGS_WITH_VALUE =
  /^(-[AeomxwcE]|--(user-agent|referer|output|max-time|proxy|connect-timeout|retry|cacert|cert|key|write-out|cookie-jar))$/;
const BROWSER_HEADERS =
  /^(sec-|accept-(encoding|language)$|content-length$|host$|connection$|user-agent$|referer$|origin$|priority$|pragma$|cache-control$|dnt$)/i;

const invalid = (fault: string): CasewrightError => new CasewrightError('option_invalid', `the cURL command ${fault}`);

/** Reads a command as a browser or an API client copies it. It is never run. */
export function fromCurl(command: string): Curl {
  const words = wordsIn(command);
  if (!/^curl(\.exe)?$/.test(words.shift() ?? '')) throw invalid('must start with "curl"');
  const headers: Record<string, string> = {};
  const found: { url?: string; method?: string; data?: string } = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, flag = word, attached] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? /^(-[XHdub])(.+)$/s.exec(word) ?? [];
    const value = (): string => attached ?? words.shift() ?? '';
    if (flag === '-H' || flag === '--header') {
      const [name = '', text = ''] = value().split(/:\s*(.*)/s);
      const isUsual = BROWSER_HEADERS.test(name) || (/^(content-type|accept)$/i.test(name) && /json|\*\/\*/.test(text));
      if (!isUsual) {
        headers[name] = SECRET_NAME.test(name)
          ? `${/^(bearer|basic|token) /i.exec(text)?.[0] ?? ''}${slotFor(name, text)}`
          : text;
      }
    } else if (BODY_FLAGS.test(flag)) found.data = value();
    else if (flag === '-X' || flag === '--request') found.method = value().toUpperCase();
    else if (flag === '-u' || flag === '--user') {
      headers.Authorization = `Basic ${slotFor('basic auth', value().replaceAll('$', ''))}`;
    } else if (flag === '-b' || flag === '--cookie') headers.Cookie = slotFor('cookie', value());
    else if (flag === '--url') found.url = value();
    else if (OTHER_FLAGS_WITH_VALUE.test(flag)) value();
    else if (!flag.startsWith('-')) found.url ??= word;
  }
  if (found.url === undefined) throw invalid('has no URL');
  if (/^(\w+:\/\/)?[^/]*@/.test(found.url)) headers.Authorization = `Basic ${slotFor('basic auth', '')}`;
  const url = (/^(https?:|\$\{)/.test(found.url) ? found.url : `http://${found.url}`)
    .replace(/\/\/[^/]*@/, '//')
    .replace(/([?&])([^=&]+)=([^&]*)/g, (whole, mark, name, text) =>
      SECRET_NAME.test(name) ? `${mark}${name}=${slotFor(name, text)}` : whole,
    );
  const method = found.method === 'POST' ? undefined : (found.method as AgentConfig['method']);
  return withBody({ url, method, ...(Object.keys(headers).length > 0 && { headers }) }, found.data);
}

function withBody(agent: AgentConfig, data: string | undefined): Curl {
  if (data === undefined) throw invalid('sends no body; copy a request that sends the agent a message');
  const sample = data.startsWith('@') ? undefined : parseJson(data);
  if (sample === undefined) throw invalid('has a body that is not JSON, or is in a file; put the JSON itself after -d');
  if (!isObject(sample)) return { agent, sample };
  if (/chat\/completions/.test(agent.url ?? '') && Array.isArray(sample.messages)) {
    return {
      agent: { ...agent, protocol: 'openai', model: typeof sample.model === 'string' ? sample.model : undefined },
    };
  }
  const isSecret = ([key, value]: [string, Json]): boolean =>
    typeof value === 'string' && SECRET_NAME.test(key) && !/author(?!iz)/i.test(key);
  const members = Object.entries(sample);
  if (!members.some(isSecret)) return { agent, sample };
  const body = Object.fromEntries(
    members.map((member) => [member[0], isSecret(member) ? slotFor(member[0], '') : `{{payload.${member[0]}}}`]),
  );
  return { agent: { ...agent, body }, sample: Object.fromEntries(members.filter((member) => !isSecret(member))) };
}

/** The variable that the command itself used, or one named after the header. */
function slotFor(name: string, text: string): string {
  const words = /^authorization$/i.test(name) ? ['token'] : wordsOf(name).filter((word) => word !== 'x');
  return /\$\{\w+\}$/.exec(text)?.[0] ?? `\${AGENT_${words.join('_').toUpperCase()}}`;
}

function wordsIn(command: string): string[] {
  const escapes: Record<string, string> = { n: '\n', t: '\t', r: '\r' };
  const plain = command
    .replace(/^\s*\$ /, '')
    .replace(/[\\^`]\r?\n/g, ' ')
    // Browsers write $'...' for a body with an apostrophe, and the parser doesn't know that form.
    .replace(/(?<=\s)\$'((?:[^'\\]|\\.)*)'/gs, (_, inner: string) => {
      const text = inner.replace(/\\(u[\da-f]{4}|.)/gis, (__, code: string) =>
        code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (escapes[code] ?? code),
      );
      return `'${text.replaceAll("'", "'\\''")}'`;
    });
  const words = shellQuote
    .parse(plain, (name) => `\${${name}}`)
    .map((word) => (typeof word === 'string' ? word : 'pattern' in word ? word.pattern : undefined));
  return words.slice(0, words.includes(undefined) ? words.indexOf(undefined) : undefined) as string[];
}
