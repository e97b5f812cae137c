import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { wordsOfCommand } from '../agent/command.js';
import { redactor } from '../agent/secrets.js';
import { fillText, requireVariables } from '../agent/template.js';
import { messageOf } from '../base/errors.js';
import { getAt, type Json, jsonEqual, sha256 } from '../base/json.js';
import { type Document, documentOf, readDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import type { McpServerAt } from '../tools/list-mcp-tools.js';
import { suiteError } from './suite-file.js';
import type { ToolsFormat } from './tools-format.js';

const AT = ['tools', 'mcp'];
/** An editor loads a suite at every change, and need not ask the server each time. */
const KEPT_MS = 30_000;

let last: { key: string; until: number; tools: Json[] } | undefined;

/** The list of the server under `tools.mcp`, as if it were a file of definitions. */
export async function liveTools(
  written: NonNullable<ToolsFormat['mcp']>,
  suite: Document,
  env: Env,
): Promise<Document> {
  requireVariables(written, env, suite.placeOf(AT));
  const server = serverAt(written, suite, env);
  const key = sha256(server);
  if (last?.key !== key || last.until < Date.now()) {
    const { listMcpTools } = await import('../tools/list-mcp-tools.js');
    const tools = await listMcpTools(server).catch((error: unknown) => {
      const { code } = ((error as Error).cause ?? error) as { code?: unknown };
      const said = redactor(written, env)(messageOf(error)).replace(/\s+/g, ' ').slice(0, 200);
      const cause = code === undefined || said.includes(String(code)) ? said : `${said}, ${code}`;
      const fix = 'check that the server is up and speaks MCP, or save its list and name that in "file"';
      throw suiteError(suite, AT, `the tools could not be listed (${cause}); ${fix}`);
    });
    last = { key, until: Date.now() + KEPT_MS, tools };
  }
  return documentOf({ tools: last.tools }, suite.placeOf(AT));
}

function serverAt(
  { url, headers = {}, command = [] }: NonNullable<ToolsFormat['mcp']>,
  suite: Document,
  env: Env,
): McpServerAt {
  const filled = (text: string): string => fillText(text, { variables: {}, env });
  if (url !== undefined) {
    if (!/^https?:\/\//i.test(filled(url)) || !URL.canParse(filled(url))) {
      throw suiteError(suite, AT, `${url} is no URL; write it as http://HOST:PORT/mcp`);
    }
    const named = Object.entries(headers).map(([name, value]) => [name, filled(value)]);
    return { url: filled(url), headers: Object.fromEntries(named) };
  }
  // Text that is only being tried out, as in the dashboard, must not be able to start a program.
  const { file } = suite;
  const saved = file !== undefined && existsSync(file) ? readDocument(file).value : undefined;
  if (file === undefined || !jsonEqual(getAt(saved, AT), getAt(suite.value, AT))) {
    throw suiteError(suite, AT, 'a command is started only from a saved suite; write it in the suite file itself');
  }
  const given = Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { command: wordsOfCommand(command).map(filled), folder: dirname(file), env: Object.fromEntries(given) };
}
