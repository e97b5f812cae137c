import { setTimeout as sleep } from 'node:timers/promises';
import type { CookieJar } from 'tough-cookie';
import { CasewrightError, messageOf } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { networkFault, networkFetch } from '../base/network.js';
import type { Exchange } from '../formats/conversation.js';
import { agentFault, DEFAULT_TIMEOUT_SECONDS, MAX_REPLY_BYTES, tooLarge, within } from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { type HttpRequest, prepareRequest } from './prepare-request.js';
import { withVariableNames } from './secrets.js';
import type { TemplateScope } from './template.js';

/** What came of sending a request once. */
export interface HttpReply {
  status?: number;
  contentType: string;
  /** As much as arrived. */
  text: string;
  /** Why this is no whole and successful reply. */
  fault?: string;
  exchange: Exchange;
}

/** What one session's requests share. */
export interface HttpSession {
  signal: AbortSignal;
  cookies?: CookieJar;
  /** How long its requests have waited to be sent, not counting a wait that the server asked for. */
  heldMs?: number;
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

  /**
   * Gives the reply to each try that may have had effects. Such a request is sent again only as `retries` allows.
   * A 429 had none.
   */
  async send(
    request: HttpRequest,
    scope: TemplateScope,
    usualBody: Json | undefined,
    session: HttpSession,
  ): Promise<HttpReply[]> {
    const [url, init] = prepareRequest(request, scope, usualBody);
    const replies: HttpReply[] = [];
    for (let retries = this.config.retries ?? 0, refusals = 0; ; ) {
      const ready = performance.now();
      await this.awaitTurn(session.signal);
      if (refusals === 0) session.heldMs = (session.heldMs ?? 0) + performance.now() - ready;
      const reply = await this.sendOnce(request.url, url, init, session);
      const { status = 0, headers } = reply.exchange.response ?? {};
      reply.exchange.request.url = withVariableNames(url, request.url, scope.env);
      if (status === 429 && ++refusals < QUOTA_ATTEMPTS) {
        const asked = Number.parseFloat(headers?.['retry-after'] ?? '') * 1000;
        this.nextStart = Math.max(
          this.nextStart,
          performance.now() + Math.min(LONGEST_WAIT_MS, asked >= 0 ? asked : 250 * 2 ** refusals),
        );
        continue;
      }
      replies.push(reply);
      if (reply.fault === undefined || (status >= 300 && status < 500) || retries-- <= 0) return replies;
      await sleep(250, undefined, { signal: session.signal });
    }
  }

  private async sendOnce(written: string, url: string, init: RequestInit, session: HttpSession): Promise<HttpReply> {
    const { timeout = DEFAULT_TIMEOUT_SECONDS } = this.config;
    const headers = new Headers(init.headers);
    const cookies = [headers.get('cookie'), session.cookies?.getCookieStringSync(url)].filter(Boolean).join('; ');
    if (cookies) headers.set('cookie', cookies);
    const arrived: Arrived = { chunks: [] };
    let fault: string | undefined;
    try {
      await within(timeout, session.signal, (signal) =>
        receive(written, url, { ...init, headers, signal }, session, arrived),
      );
    } catch (error) {
      session.signal.throwIfAborted();
      if (!CasewrightError.isInstance(error)) throw error;
      fault = error.message;
    }
    const { response } = arrived;
    const text = new TextDecoder().decode(Buffer.concat(arrived.chunks));
    if (response && !response.ok) fault = `HTTP ${response.status} from ${written}${this.excerpt(response, text)}`;
    const exchange = {
      request: { method: init.method, headers: Object.fromEntries(headers), body: String(init.body ?? '') },
      response: response && { status: response.status, headers: Object.fromEntries(response.headers), body: text },
    };
    return {
      status: response?.status,
      contentType: response?.headers.get('content-type') ?? '',
      text,
      fault,
      exchange,
    };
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

/** What has come so far, which is kept if the rest does not. */
interface Arrived {
  response?: Response;
  chunks: Uint8Array[];
}

/** Messages name the address as it was written, since the filled one may hold a key. */
async function receive(
  written: string,
  url: string,
  init: RequestInit,
  session: HttpSession,
  arrived: Arrived,
): Promise<void> {
  try {
    const response = await networkFetch(url, init);
    arrived.response = response;
    for (const cookie of response.headers.getSetCookie()) {
      session.cookies ??= new (await import('tough-cookie')).CookieJar();
      session.cookies.setCookieSync(cookie, url, { ignoreError: true });
    }
    let size = 0;
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw tooLarge();
      arrived.chunks.push(chunk);
    }
  } catch (error) {
    init.signal?.throwIfAborted();
    if (CasewrightError.isInstance(error)) throw error;
    const { code, message } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    if (arrived.response) throw agentFault(`the connection to ${written} broke in the middle of the reply`, error);
    const fault = networkFault(url, error);
    if (fault) throw agentFault(`cannot connect to ${written}: ${fault}`);
    const isDown = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN/.test(code ?? '');
    const cause = code ?? message ?? messageOf(error).replace(url, written);
    throw agentFault(
      isDown
        ? `cannot connect to ${written} (${cause}); check that the agent is up`
        : `no reply from ${written} (${cause})`,
    );
  }
}
