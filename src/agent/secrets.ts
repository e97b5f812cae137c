import { getOwn, type Json, leavesOf } from '../base/json.js';
import type { Env } from '../formats/events.js';
import type { AgentConfig } from './agent-config.js';
import { variablesIn } from './template.js';

export const SECRET_NAME = /auth|token|secret|passw|credential|signature|cookie|api.?key|^key$|[-_]key$/i;

/** Stricter, for a body or a query, where `author` and `max_tokens` are no secrets. */
const SECRET_KEY = /(authorization|token|secret|password|credentials?|signature|api.?key|^key|^sig|^auth)$/i;

/** A shorter value, such as a port, would be found all over a transcript. */
const SHORTEST = 4;

/** By a suite's `agent.oauth`. */
const issued = new WeakMap<object, Set<string>>();

/** Has every redactor of this agent hide a secret that was made during the run, such as an access token. */
export function noteIssued(oauth: object, secret: string): void {
  if (secret.length >= SHORTEST) issued.set(oauth, (issued.get(oauth) ?? new Set<string>()).add(secret));
}

type Member = [key: string, value: string];

const requestsOf = (config: AgentConfig | undefined): (Pick<AgentConfig, 'url' | 'headers' | 'body'> | undefined)[] => [
  config,
  config?.setup,
  config?.state,
  config?.session?.start,
  config?.session?.end,
];

const headersOf = (config: AgentConfig | undefined): Member[] =>
  requestsOf(config).flatMap((request) => Object.entries(request?.headers ?? {}));

/** The headers, and the members of queries and bodies, whose names say that they are credentials. */
function credentialsOf(config: AgentConfig | undefined): Member[] {
  const members = requestsOf(config).flatMap((request) => [
    ...new URLSearchParams(request?.url?.split('?')[1]),
    ...stringsIn(request?.body),
  ]);
  members.push(...stringsIn([config?.extra_body, { api_key: config?.api_key ?? '' }, config?.oauth]));
  return [
    ...headersOf(config).filter(([name]) => SECRET_NAME.test(name)),
    ...members.filter(([key]) => SECRET_KEY.test(key)),
  ];
}

/** The variables that are known to hold a credential. Any other may choose the agent, as a release in a header does. */
export function secretVariables(config: AgentConfig | undefined): string[] {
  return [...variablesIn(credentialsOf(config)), ...variablesIn(config).filter((name) => SECRET_NAME.test(name))];
}

/** Takes the agent's credentials out of a value, since an agent or its error page may echo them. */
export function redactor(config: AgentConfig | undefined, env: Env): <T>(value: T) => T {
  const inQueries = requestsOf(config).map((request) => request?.url?.split('?')[1]);
  const names = [...variablesIn([headersOf(config), inQueries]), ...secretVariables(config)];
  const literal = credentialsOf(config).filter(([, value]) => !/\$\{|\{\{/.test(value));
  const secrets = [
    ...names.map((name) => ({ text: getOwn(env, name)?.trim() ?? '', mask: `\${${name}}` })),
    ...literal.map(([, value]) => ({ text: value.replace(/^\w+ /, ''), mask: '[hidden]' })),
  ]
    .filter(({ text }) => text.length >= SHORTEST)
    .flatMap(({ text, mask }) =>
      [text, encodeURIComponent(text), JSON.stringify(text).slice(1, -1)].map((form) => ({ text: form, mask })),
    )
    .sort((a, b) => b.text.length - a.text.length);
  const hide = (text: string): string => {
    let rest = text;
    for (const token of (config?.oauth && issued.get(config.oauth)) ?? []) rest = rest.replaceAll(token, '[hidden]');
    return secrets.reduce((left, secret) => left.replaceAll(secret.text, () => secret.mask), rest);
  };
  const visit = (value: unknown): unknown => {
    if (typeof value === 'string') return hide(value);
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value)
      ? value.map(visit)
      : Object.fromEntries(Object.entries(value).map(([key, member]) => [key, visit(member)]));
  };
  return (value) => (secrets.length === 0 && !config?.oauth ? value : (visit(value) as typeof value));
}

/** Each string in a part of the config, with its key. */
function stringsIn(part: unknown): Member[] {
  return leavesOf((part ?? null) as Json).flatMap(([path, value]): Member[] =>
    typeof value === 'string' ? [[String(path.at(-1)), value]] : [],
  );
}

/** A filled URL with the names of its variables back in place, since any part of one may be a key. */
export function withVariableNames(url: string, template: string, env: Env): string {
  const shown = variablesIn(template).reduce((rest, name) => {
    const value = getOwn(env, name)?.trim().replace(/\/$/, '') ?? '';
    return value.length < SHORTEST ? rest : rest.replaceAll(value, () => `\${${name}}`);
  }, url);
  return shown.replace(/(?<=^\w+:\/\/)[^/@]*@/, '[hidden]@');
}
