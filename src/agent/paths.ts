import { query } from 'jsonpath-rfc9535';
import { CasewrightError, messageOf } from '../base/errors.js';
import type { Json } from '../base/json.js';
import type { AgentConfig } from './agent-config.js';

export const select = (value: Json, path: string): Json[] => query(value, path) as Json[];

/** What a path matches in each value. A filter such as `$[?@.type=='call']` may be meant for the list of them. */
export function selectIn(values: Json[], path: string): Json[] {
  const found = values.flatMap((value) => select(value, path));
  return found.length === 0 && path.startsWith('$[?') ? select(values, path) : found;
}

/** Whether the path ranges over a list that is there and empty, as `$.steps[*].action` does over `steps: []`. */
export function rangesOverNothing(values: Json[], path: string): boolean {
  const [list = ''] = path.split(/\[(?:\*|\?)|\.\*|\.\./);
  try {
    const found = list === path ? [] : selectIn(values, list);
    return found.length > 0 && found.every((one) => Array.isArray(one) && one.length === 0);
  } catch {
    // The split fell inside a quoted name.
    return false;
  }
}

export function requirePaths({
  reply,
  fields = {},
  tool_calls,
  sources,
  stream_end,
  session,
  state,
}: AgentConfig): void {
  const ofFields = Object.values(fields).filter((field) => typeof field === 'string');
  for (const path of [reply, tool_calls, sources, stream_end, session?.id, state?.path, ...ofFields]) {
    try {
      if (path !== undefined) select({}, path);
    } catch (error) {
      const fix = `write it as $.name.inner, with $['odd-name'] for a name with other characters`;
      throw new CasewrightError(
        'suite_invalid',
        `agent: ${path} is no JSONPath (${messageOf(error).slice(0, 80)}); ${fix}`,
      );
    }
  }
}
