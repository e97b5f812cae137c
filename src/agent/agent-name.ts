import type { AgentConfig } from './agent-config.js';

/** How an agent is named beside its runs. Variables stay as they are written, and a URL loses its credentials and query. */
export function agentName({ url, command, model }: AgentConfig = {}): string | undefined {
  const address = url?.replace(/\/\/[^/]*@/, '//').replace(/\?.*/s, '') ?? [command ?? []].flat().join(' ');
  return [model, address].filter(Boolean).join(' at ') || undefined;
}
