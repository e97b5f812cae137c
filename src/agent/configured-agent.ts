import { CasewrightError } from '../base/errors.js';
import { type Json, leavesOf } from '../base/json.js';
import { shorten } from '../base/words.js';
import { payloadOf } from '../formats/case.js';
import { type Agent, agentFault, DEFAULT_TIMEOUT_SECONDS, type Session, within } from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { LineProcess, wordsOfCommand } from './command.js';
import { type AgentEnvironment, ConfiguredConnection } from './configured-connection.js';
import { HttpClient } from './http-client.js';
import { TokenSource } from './oauth.js';
import { requirePaths } from './paths.js';
import { parseJson } from './read-body.js';
import { errorIn } from './read-plain.js';
import { requirePatterns } from './read-prose.js';
import { redactor } from './secrets.js';
import { fill, requireVariables } from './template.js';

/** The agent that a suite describes. It throws now for what would fail every case. */
export function configuredAgent(config: AgentConfig, environment: AgentEnvironment): Agent {
  if (config.url === undefined && config.command === undefined) {
    throw new CasewrightError(
      'suite_invalid',
      'there is no agent to run against; add "url", "command" or "model" under "agent" in the suite',
    );
  }
  requireVariables(config, environment.env);
  requirePaths(config);
  requirePatterns(config.fields);
  if (config.command) wordsOfCommand(config.command);
  const redact = redactor(config, environment.env);
  const client = new HttpClient(config, redact);
  const tokens = config.oauth && new TokenSource(config.oauth, config.timeout, environment.env, redact);
  return async (session) => new ConfiguredConnection(config, { ...environment, client, redact, tokens }, session);
}

/** Hands each case's facts to `agent.setup`, or does nothing if there is none. */
export function configuredSetup(
  config: AgentConfig,
  { env, folder }: AgentEnvironment,
): (session: Session) => Promise<void> {
  const { setup, timeout = DEFAULT_TIMEOUT_SECONDS } = config;
  requireVariables(setup, env);
  const client = new HttpClient({ timeout, retries: config.retries }, redactor(config, env));
  return async ({ id, caseId, facts, toolResults, context, opening, toolsUrl, signal }) => {
    if (!setup) return;
    const ids = { case_id: caseId, session_id: id, ...(toolsUrl && { tools_url: toolsUrl }) };
    const usual = { ...ids, facts, input: opening, context, tool_results: toolResults };
    const scope = { variables: { ...usual, payload: payloadOf(usual) }, env };
    const { url, command = [], body } = setup;
    if (url !== undefined) {
      const { fault, exchange } = (await client.send({ ...setup, url }, scope, usual, { signal })).at(-1) ?? {};
      if (fault !== undefined) throw agentFault(fault);
      // The reply may be the record that was made, with a fact called `error`. Many servers say `detail` of a success too.
      const error = errorIn(parseJson(exchange?.response?.body ?? '') ?? null, [
        'detail',
        ...keysIn([facts, opening, context]),
      ]);
      if (error !== undefined)
        throw agentFault(`${url} answered with an error: ${shorten(JSON.stringify(error), 200)}`);
      return;
    }
    const process = new LineProcess(command, scope, folder);
    try {
      process.write(body === undefined ? usual : (fill(body as Json, scope) ?? null));
      const fault = await within(timeout, signal, () => process.finish());
      if (fault !== undefined) throw agentFault(fault);
    } finally {
      await process.stop();
    }
  };
}

function keysIn(value: Json): string[] {
  return leavesOf(value).flatMap(([path]) => path.map(String));
}
