export const CALLS_UNSEEN = 'the reply shows no tool calls; say where they are in agent.tool_calls';

/** OpenAI forbids the dots that MCP allows, so frameworks rewrite them. */
export function isSameTool(a: string, b: string): boolean {
  return a.replaceAll('.', '_') === b.replaceAll('.', '_');
}
