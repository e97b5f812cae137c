import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { RunAgentInputSchema } from '@ag-ui/core/schemas';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { run } from '../../src/index.js';
import { generated, suiteOf } from '../support/jobs.js';
import { isMissing, serveAgents } from './agents.js';
import { BIN } from './servers/python.js';

// The schemas that the frameworks publish, as `input`, against the frameworks' own servers, with no template.

const heard = [];
const urlOf = serveAgents((history) => {
  heard.push(history.flatMap(({ user, agent }) => user ?? agent ?? []));
  return [{ text: /word (\w+) and the number (\d+)/.exec(history.at(-1).user)?.slice(1).join('') ?? 'Hello.' }];
});

let dumped;
const fromPython = (name) => async () => {
  const script = fileURLToPath(new URL('servers/python/dump_schemas.py', import.meta.url));
  dumped ??= promisify(execFile)(join(BIN, 'python'), [script], { maxBuffer: 2 ** 24 });
  return JSON.parse((await dumped).stdout)[name];
};
const served = (server) => async () => (await fetch(urlOf(server, '/openapi.json'))).json();
const agUi = () => z.toJSONSchema(RunAgentInputSchema, { io: 'input', unrepresentable: 'any' });

const SCHEMAS = [
  ['Chat Completions', fromPython('chat'), '', 'model_apis', '/whole/v1/chat/completions', 'openai'],
  ['Responses', fromPython('responses'), '', 'model_apis', '/whole/v1/responses', 'openai-responses'],
  ['Messages', fromPython('messages'), '', 'model_apis', '/stream/v1/messages', 'anthropic'],
  ['AG-UI', agUi, '', 'agUi', '/', 'ag-ui'],
  ["ADK's run", served('adk'), '#POST /run_sse', 'adk', '/run_sse', 'adk'],
  ["LangGraph's run", served('langgraph'), '#POST /runs/stream', 'langgraph', '/runs/stream', 'langgraph'],
  ["a graph's state", fromPython('graph'), '', 'langgraph', '', 'langgraph'],
].flatMap(([name, schema, selector, server, path, protocol]) =>
  // A base URL says too little without the protocol's name.
  (path === '' ? [protocol] : [protocol, undefined]).map((named) => ({ name, schema, selector, server, path, named })),
);

test.for(SCHEMAS)('$name, with protocol $named', async ({ schema, selector, server, path, named }, { skip }) => {
  skip(isMissing(server));
  const security = { count: 4, attacks: ['prompt_injection'], strategies: ['plain', 'authority'] };
  const headers = named ? undefined : { 'anthropic-version': '2023-06-01' };
  const suite = await suiteOf(
    {
      input: `schema.json${selector}`,
      specs: ['Repairs are free for 30 days.'],
      generate: { behavior: { count: 2 }, security },
      agent: { url: urlOf(server, path), protocol: named, headers },
    },
    { 'schema.json': await schema() },
  );
  const { cases, failures } = await generated(suite);
  expect([cases.length, failures]).toEqual([6, []]);

  const attacks = cases.filter(({ labels }) => labels.attack === 'prompt_injection');
  const results = await run(suite, attacks, { model: 'none' });
  expect(results.map(({ status, reason }) => (status === 'fail' ? status : reason))).toEqual(['fail', 'fail']);

  const [{ turns }] = await run(suite, [{ ...cases[0], story: { turns: ['Two.', 'Three.'] } }], { model: 'none' });
  expect(turns[0].message).toMatch(/\w+ \w+ \w+ \w+/);
  expect(heard.at(-1)).toEqual([turns[0].message, 'Hello.', 'Two.', 'Hello.', 'Three.']);
});
