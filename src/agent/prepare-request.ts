import { isObject, type Json } from '../base/json.js';
import { agentFault, TOOLS_HEADER } from './agent.js';
import type { RequestConfig } from './agent-config.js';
import { asText } from './event-list.js';
import { fill, fillText, type TemplateScope } from './template.js';

export interface HttpRequest extends RequestConfig {
  /** Gives the path to use for that of `url`. */
  path?: (path: string) => string;
}

/** The URL and the rest of a request, with its templates filled. */
export function prepareRequest(
  { url, method = 'POST', headers = {}, body, path }: HttpRequest,
  scope: TemplateScope,
  usualBody: Json | undefined,
): [string, RequestInit] {
  const address = fillText(url, scope, (text) => encodeURIComponent(Buffer.from(text).toString()));
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw agentFault(`${url} is no URL; write it as http://HOST:PORT/PATH`);
  }
  const target = new URL(address);
  if (path) target.pathname = path(target.pathname);
  const { tools_url: tools } = scope.variables;
  const sent = new Headers(typeof tools === 'string' ? { [TOOLS_HEADER]: tools } : {});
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
    target.href,
    { method, headers: sent, body: content === undefined ? undefined : encoded(content, type), redirect: 'manual' },
  ];
}

function encoded(content: Json, type: string): string {
  if (type.includes('x-www-form-urlencoded') && isObject(content)) {
    return String(
      new URLSearchParams(Object.entries(content).map(([key, value]): [string, string] => [key, asText(value)])),
    );
  }
  return type.startsWith('text/') ? asText(content) : JSON.stringify(content);
}
