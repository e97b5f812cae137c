import { getOwn, isObject, type Json } from '../base/json.js';
import type { Env } from '../formats/events.js';

/**
 * A request with the suite's `extra_body` merged in. Its lists go before the request's own, and so do its
 * instructions, since protocols put a payload's other fields there. Its other values win.
 */
export function withExtra(request: Json | undefined, extra: Json, env: Env, key = ''): Json {
  const isInstructions = (key === 'system' || key === 'instructions') && typeof request === 'string';
  if (Array.isArray(extra)) {
    const own = isInstructions ? [{ type: 'text', text: request }] : request;
    return [...extra.map((item) => withExtra(undefined, item, env)), ...(Array.isArray(own) ? own : [])];
  }
  if (isObject(extra)) {
    const own = isObject(request) ? request : {};
    const added = Object.entries(extra).map(([name, value]) => [name, withExtra(getOwn(own, name), value, env, name)]);
    return { ...own, ...Object.fromEntries(added) };
  }
  if (typeof extra !== 'string') return extra;
  // Not a template: a system message may well have {{braces}} of its own.
  const text = extra.replace(/\$\{([A-Za-z_]\w*)\}/g, (_, name: string) => getOwn(env, name) ?? '');
  return isInstructions ? `${text}\n\n${request}` : text;
}
