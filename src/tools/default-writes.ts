import type { DefinedTool } from './read-tools.js';

const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS', 'TRACE'];

/** The tools whose own definitions say that they change something. No name is looked at. */
export function defaultWrites(tools: readonly DefinedTool[]): string[] {
  // In MCP an absent hint means false. But a list that never gives the hint says nothing either way.
  const marksReads = tools.some(({ readOnlyHint }) => readOnlyHint === true);
  const writes = ({ method, readOnlyHint }: DefinedTool): boolean =>
    method === undefined ? !(readOnlyHint ?? !marksReads) : !SAFE_METHODS.includes(method);
  return tools.filter(writes).map(({ name }) => name);
}
