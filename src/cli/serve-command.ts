import { once } from 'node:events';
import { CasewrightError } from '../core/errors.js';
import { serve } from '../server/serve.js';
import { modelSettings } from './job-flags.js';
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
  const names = lists.flatMap((list) => list.split(','));
  const unset = names.find((name) => process.env[name] === undefined);
  if (unset !== undefined) {
    throw new CasewrightError('option_invalid', `--env ${unset}: the variable is not set; set it first`);
  }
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
    env: Object.fromEntries(names.map((name) => [name, process.env[name]])),
    onBug: ({ stack }) => say(`This is a bug in Casewright; please report it.\n${stack}`),
  });
  print(`The dashboard is at ${server.url}${token === undefined ? '' : ' (add /?token= and your token)'}`);
  await interrupted;
  await server.close();
  return EXIT.ok;
}
