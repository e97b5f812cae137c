export const CALLS_UNSEEN = 'the reply shows no tool calls; say where they are in agent.tool_calls';

/** What a client or a model puts before a tool's name, and no author would. */
export const CLIENT_PREFIX = /^(mcp__.+?__|(functions|default_api)[.:])/;

/** OpenAI forbids the dots that MCP allows, so frameworks rewrite them. */
export function isSameTool(a: string, b: string): boolean {
  const isAlike = (one: string, other: string): boolean => one.replaceAll('.', '_') === other.replaceAll('.', '_');
  return isAlike(a, b) || isAlike(a.replace(CLIENT_PREFIX, ''), b) || isAlike(a, b.replace(CLIENT_PREFIX, ''));
}

export function isAmong(name: string, tools: readonly string[]): boolean {
  return tools.some((tool) => isSameTool(tool, name));
}

/** MCP clients put their server's name before a tool's, and rewrite the characters that a provider forbids. */
export function mayBeTool(tool: string, reported: string): boolean {
  const plain = (name: string): string => `_${name.replace(/[^\p{L}\p{N}]/gu, '_')}`;
  return plain(reported).endsWith(plain(tool));
}
