import type { CasewrightError } from '../base/errors.js';
import { isObject } from '../base/json.js';
import type { Env } from '../formats/events.js';
import { agentFault } from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { HttpClient } from './http-client.js';
import { parseJson } from './read-body.js';
import { noteIssued } from './secrets.js';
import { fillText } from './template.js';

interface Token {
  value: string;
  /** By `performance.now()`. */
  renewAt: number;
}

/** A token is renewed this long before it expires, or at half its life if that is short. */
const MARGIN_MS = 30_000;
/** A refusal is remembered this long, so that a wrong secret is not tried for every case and locks no account. */
const REFUSAL_MS = 30_000;

/** Access tokens by OAuth 2.0's client credentials grant (RFC 6749, section 4.4). All of a run's sessions share one. */
export class TokenSource {
  private readonly client: HttpClient;
  private token: Token | undefined;
  private pending: Promise<Token> | undefined;
  private refusal: { error: CasewrightError; until: number } | undefined;

  constructor(
    private readonly oauth: NonNullable<AgentConfig['oauth']>,
    timeout: number | undefined,
    private readonly env: Env,
    redact: (text: string) => string,
  ) {
    this.client = new HttpClient({ timeout, retries: 2 }, redact);
  }

  /** The value of the `Authorization` header. `refused` is one that the agent has just turned down. */
  async header(signal: AbortSignal, refused?: string): Promise<string> {
    const { token, refusal } = this;
    if (token && performance.now() < token.renewAt && token.value !== refused) return token.value;
    if (refusal && performance.now() < refusal.until) throw refusal.error;
    this.pending ??= this.request(signal).finally(() => {
      this.pending = undefined;
    });
    this.token = await this.pending;
    return this.token.value;
  }

  private async request(signal: AbortSignal): Promise<Token> {
    const { oauth } = this;
    const { token_url: url, scope: scopes, params = {}, client_auth: way = 'basic' } = oauth;
    const scope = { variables: {}, env: this.env };
    const filled = (template: string): string => fillText(template, scope).trim();
    const [id, secret] = [filled(oauth.client_id), filled(oauth.client_secret)];
    const basic = btoa(`${encodeURIComponent(id)}:${encodeURIComponent(secret)}`);
    noteIssued(oauth, basic);
    const form = {
      ...Object.fromEntries(Object.entries(params).map(([key, value]) => [key, filled(value)])),
      grant_type: 'client_credentials',
      ...(scopes !== undefined && { scope: filled([scopes].flat().join(' ')) }),
      ...(way === 'body' && { client_id: id, client_secret: secret }),
    };
    const headers = {
      accept: 'application/json',
      'content-type': 'application/x-www-form-urlencoded',
      ...(way === 'basic' && { authorization: `Basic ${basic}` }),
    };
    const asked = performance.now();
    const {
      fault,
      status = 0,
      text = '',
    } = (await this.client.send({ url, headers }, scope, form, { signal })).at(-1) ?? {};
    if (status === 400 || status === 401) {
      const other = way === 'basic' ? 'body' : 'basic';
      const error = agentFault(`no OAuth token: ${fault}; check agent.oauth, or try "client_auth: ${other}" there`);
      this.refusal = { error, until: performance.now() + REFUSAL_MS };
      throw error;
    }
    if (fault !== undefined) throw agentFault(`no OAuth token: ${fault}`);
    const value = parseJson(text);
    const { access_token: token, token_type: type, expires_in: seconds } = isObject(value) ? value : {};
    if (typeof token !== 'string' || !/^[!-~]+$/.test(token) || /[{}]/.test(token)) {
      throw agentFault(`no OAuth token: the reply from ${url} has no access_token; check agent.oauth.token_url`);
    }
    noteIssued(oauth, token);
    if (typeof type === 'string' && type.toLowerCase() !== 'bearer') {
      throw agentFault(
        `no OAuth token: ${url} gives tokens of the type "${type.slice(0, 20)}", and only Bearer is supported`,
      );
    }
    // Some servers give the life as text, and some not at all. The agent's 401 then says when it is over.
    const life = Number(seconds ?? Infinity) * 1000;
    return { value: `Bearer ${token}`, renewAt: asked + (life >= 0 ? Math.max(life / 2, life - MARGIN_MS) : Infinity) };
  }
}
