import { Console } from 'node:console';
import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { mcpServer } from '../mcp/mcp-server.js';
import { modelSettings } from './job-flags.js';
import { namedVariables } from './named-variables.js';
import { EXIT, type ExitCode, interruptSignal, say } from './terminal.js';

export async function mcpCommand(
  folder: string,
  { env = [], model, baseUrl }: { env?: string[]; model?: string; baseUrl?: string },
): Promise<ExitCode> {
  // Standard output is the protocol's, whatever a dependency may log.
  globalThis.console = new Console(process.stderr);
  const settings = modelSettings();
  const server = mcpServer({
    folder,
    env: namedVariables(env),
    // The embedded model would take longer than a client waits for a tool.
    modelOptions: { ...settings, model: model ?? settings.model ?? 'none', baseUrl },
    onBug: ({ stack }) => say(`This is a bug in Casewright; please report it.\n${stack}`),
  });
  const ended = Promise.race([once(process.stdin, 'end'), once(interruptSignal(), 'abort')]);
  await server.connect(new StdioServerTransport());
  await ended;
  // Closing aborts the job in hand, which puts its finished work away.
  await server.close();
  return EXIT.ok;
}
