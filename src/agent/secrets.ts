import type { Env } from '../core/events.js';
import { getOwn } from '../core/json.js';
import type { AgentConfig } from './agent-config.js';
import { variablesIn } from './template.js';

export const SECRET_NAME = /auth|token|secret|passw|credential|signature|cookie|api.?key|^key$|[-_]key$/i;

/** A shorter value, such as a port, would be found all over a transcript. */
const SHORTEST = 4;

/** Takes the agent's credentials out of a value, since an agent or its error page may echo them. */
export function redactor(config: AgentConfig | undefined, env: Env): <T>(value: T) => T {
  const requests = [config, config?.setup, config?.session?.start, config?.session?.end];
  const headers = requests.flatMap((request) => Object.entries(request?.headers ?? {}));
  const inQueries = requests.map((request) => request?.url?.split('?')[1]);
  const names = [...variablesIn([headers, inQueries]), ...variablesIn(config).filter((name) => SECRET_NAME.test(name))];
  const literal = headers.filter(([name, value]) => SECRET_NAME.test(name) && !/\$\{|\{\{/.test(value));
  const secrets = [
    ...names.map((name) => ({ text: getOwn(env, name)?.trim() ?? '', mask: `\${${name}}` })),
    ...literal.map(([, value]) => ({ text: value.replace(/^\w+ /, ''), mask: '[hidden]' })),
  ]
    .filter(({ text }) => text.length >= SHORTEST)
    .flatMap(({ text, mask }) =>
      [text, encodeURIComponent(text), JSON.stringify(text).slice(1, -1)].map((form) => ({ text: form, mask })),
    )
    .sort((a, b) => b.text.length - a.text.length);
  const hide = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret.text, () => secret.mask), text);
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return hide(value);
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value)
      ? value.map(visit)
      : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, visit(member)]));
  };
  return (value) => (secrets.length === 0 ? value : (visit(value) as typeof value));
}
