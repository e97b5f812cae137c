import { once } from 'node:events';
import { serve } from '../server/serve.js';
import { modelSettings } from './job-flags.js';
import { namedVariables } from './named-variables.js';
import { EXIT, type ExitCode, interruptSignal, print, say } from './terminal.js';

interface ServeFlags {
  host: string;
  port: number;
  env?: string[];
  model?: string;
  baseUrl?: string;
}

export async function serveCommand(
  folder: string,
  { host, port, env: lists = [], model, baseUrl }: ServeFlags,
): Promise<ExitCode> {
  const env = namedVariables(lists);
  const interrupted = once(interruptSignal(), 'abort');
  const settings = modelSettings();
  const token = process.env.CASEWRIGHT_TOKEN || undefined;
  const server = await serve({
    ...settings,
    folder,
    host,
    port,
    token,
    baseUrl,
    model: model ?? settings.model,
    env,
    onBug: ({ stack }) => say(`This is a bug in Casewright; please report it.\n${stack}`),
  });
  print(`The dashboard is at ${server.url}${token === undefined ? '' : ' (add /?token= and your token)'}`);
  await interrupted;
  await server.close();
  return EXIT.ok;
}
