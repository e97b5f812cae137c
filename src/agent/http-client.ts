import { setTimeout as sleep } from 'node:timers/promises';
import type { CookieJar } from 'tough-cookie';
import { CasewrightError, messageOf } from '../core/errors.js';
import { isObject, type Json } from '../core/json.js';
import { agentFault, DEFAULT_TIMEOUT_SECONDS, MAX_REPLY_BYTES, tooLarge, within } from './agent.js';
import type { AgentConfig, RequestConfig } from './agent-config.js';
import { fill, fillText, type Scope } from './template.js';

export interface HttpReply {
  contentType: string;
  text: string;
}

/** What one session's requests share. */
export interface Visit {
  signal: AbortSignal;
  cookies?: CookieJar;
}

const QUOTA_ATTEMPTS = 5;
const LONGEST_WAIT_MS = 60_000;

/** Sends a run's requests, within its rate limit. */
export class HttpClient {
  private nextStart = 0;

  constructor(
    private readonly config: Pick<AgentConfig, 'timeout' | 'rate_limit' | 'retries'>,
    /** Applied before a quoted body is cut short, which could leave half a secret. */
    private readonly redact: (text: string) => string,
  ) {}

  /** A request that may have had effects is sent again only as `retries` allows. A 429 had none. */
  async send(request: RequestConfig, scope: Scope, usualBody: Json | undefined, visit: Visit): Promise<HttpReply> {
    const { timeout = DEFAULT_TIMEOUT_SECONDS } = this.config;
    const [url, init] = prepared(request, scope, usualBody);
    for (let retries = this.config.retries ?? 0, refusals = 0; ; ) {
      await this.awaitTurn(visit.signal);
      let fault: unknown;
      try {
        const { response, text } = await within(timeout, visit.signal, (signal) =>
          exchange(request.url, url, { ...init, signal }, visit),
        );
        if (response.ok) return { contentType: response.headers.get('content-type') ?? '', text };
        if (response.status === 429 && ++refusals < QUOTA_ATTEMPTS) {
          const asked = Number.parseFloat(response.headers.get('retry-after') ?? '') * 1000;
          this.nextStart = Math.max(
            this.nextStart,
            performance.now() + Math.min(LONGEST_WAIT_MS, asked >= 0 ? asked : 250 * 2 ** refusals),
          );
          continue;
        }
        fault = agentFault(`HTTP ${response.status} from ${request.url}${this.excerpt(response, text)}`);
        if (response.status < 500) retries = 0;
      } catch (error) {
        fault = error;
      }
      if (retries-- <= 0 || !CasewrightError.isInstance(fault)) throw fault;
      await sleep(250, undefined, { signal: visit.signal });
    }
  }

  private excerpt({ status, headers }: Response, text: string): string {
    if (status >= 300 && status < 400) {
      return `; redirects are not followed, so name ${headers.get('location')?.split('?')[0] ?? 'the new address'} in the suite`;
    }
    const said = this.redact(text)
      .slice(0, 2000)
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 200);
    return said && `: ${said}`;
  }

  private async awaitTurn(signal: AbortSignal): Promise<void> {
    const { rate_limit: rate } = this.config;
    const start = Math.max(performance.now(), this.nextStart);
    if (rate !== undefined) this.nextStart = start + 1000 / rate;
    if (start > performance.now()) await sleep(start - performance.now(), undefined, { signal });
  }
}

function prepared(
  { url, method = 'POST', headers = {}, body }: RequestConfig,
  scope: Scope,
  usualBody: Json | undefined,
): [string, RequestInit] {
  const address = fillText(url, scope, (text) => encodeURIComponent(Buffer.from(text).toString()));
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw agentFault(`${url} is no URL; write it as http://HOST:PORT/PATH`);
  }
  const sent = new Headers();
  for (const [name, template] of Object.entries(headers)) {
    const value = fillText(template, scope).trim();
    try {
      if (value !== '') sent.set(name, value);
    } catch {
      throw agentFault(
        `the header ${name} would hold a line break or a character beyond Latin-1; send that value in the body`,
      );
    }
  }
  const content = method === 'GET' ? undefined : body === undefined ? usualBody : fill(body as Json, scope);
  const type = sent.get('content-type') ?? 'application/json';
  if (content !== undefined) sent.set('content-type', type);
  return [
    address,
    { method, headers: sent, body: content === undefined ? undefined : encoded(content, type), redirect: 'manual' },
  ];
}

function encoded(content: Json, type: string): string {
  const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));
  if (type.includes('x-www-form-urlencoded') && isObject(content)) {
    return String(
      new URLSearchParams(Object.entries(content).map(([key, value]): [string, string] => [key, asText(value)])),
    );
  }
  return type.startsWith('text/') ? asText(content) : JSON.stringify(content);
}

/** Messages name the address as it was written, since the filled one may hold a key. */
async function exchange(
  written: string,
  url: string,
  init: RequestInit,
  visit: Visit,
): Promise<{ response: Response; text: string }> {
  let response: Response | undefined;
  try {
    const headers = new Headers(init.headers);
    const cookies = [headers.get('cookie'), visit.cookies?.getCookieStringSync(url)].filter(Boolean).join('; ');
    if (cookies) headers.set('cookie', cookies);
    response = await fetch(url, { ...init, headers });
    for (const cookie of response.headers.getSetCookie()) {
      visit.cookies ??= new (await import('tough-cookie')).CookieJar();
      visit.cookies.setCookieSync(cookie, url, { ignoreError: true });
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    return { response, text: new TextDecoder().decode(Buffer.concat(chunks)) };
  } catch (error) {
    init.signal?.throwIfAborted();
    if (CasewrightError.isInstance(error)) throw error;
    const { code, message } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    if (response) throw agentFault(`the connection to ${written} broke in the middle of the reply`, error);
    const isDown = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(code ?? '');
    const cause = code ?? message ?? messageOf(error).replace(url, written);
    throw agentFault(
      isDown
        ? `cannot connect to ${written} (${cause}); check that the agent is up`
        : `no reply from ${written} (${cause})`,
    );
  }
}
