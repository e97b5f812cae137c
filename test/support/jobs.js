import { onTestFinished, vi } from 'vitest';
import { generate, loadSuite } from '../../src/index.js';
import { startAgent } from './agent-server.js';
import { folderWith } from './files.js';
import { isReadBack, startProvider, TEST_KEYS } from './provider-server.js';

export const NOW = '2026-06-15T12:00:00Z';

export const object = (properties, optional = []) => ({
  type: 'object',
  required: Object.keys(properties).filter((key) => !optional.includes(key)),
  properties,
});

export const told = (schema) => ({ ...schema, 'x-casewright-is-told': true });

export const suiteOf = (suite, files = {}) =>
  loadSuite(folderWith({ 'casewright.json': { product: 'Support agent.', now: NOW, ...suite }, ...files }));

/** A suite whose one rule expects `answer`. */
export const ruleSuite = (input, answer, rest = {}, files = {}) =>
  suiteOf(
    {
      input,
      specs: [{ id: 'policy', text: 'The policy.', rule: { expect: { answer }, ...rest.rule } }],
      ...rest,
      rule: undefined,
    },
    files,
  );

/** Runs `generate` to its end, with no model unless one is named. */
export async function generated(suite, options = {}) {
  const [cases, events] = [[], []];
  for await (const one of generate(await suite, {
    model: 'none',
    onEvent: (event) => events.push(event),
    ...options,
  })) {
    cases.push(one);
  }
  const warnings = events.filter(({ type }) => type === 'warning').map(({ message }) => message);
  return { cases, events, warnings, ...events.at(-1) };
}

/** A loopback provider for the length of the test. */
export async function provider(name, answer) {
  for (const [key, value] of Object.entries(TEST_KEYS)) vi.stubEnv(key, value);
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const server = await startProvider(name, answer);
  onTestFinished(server.close);
  return server;
}

const pickKeys = (values, known) => Object.fromEntries(Object.entries(values).filter(([key]) => key in known));

/**
 * A provider that answers some keys as told, and the others arbitrarily. Cases that share a call are asked about one by one.
 * In a read-back, `read` gives what it finds in the message.
 */
export function answering(values, name = 'compatible', read = () => ({})) {
  let index = 0;
  const answer = (call) => {
    if (isReadBack(call.schema)) return { ...call.arbitrary, ...pickKeys(read(call.prompt), call.arbitrary) };
    const given = typeof values === 'function' ? values({ ...call, index: index++ }) : values;
    return Object.fromEntries(
      Object.entries(call.arbitrary).map(([key, value]) => [key, key in given ? given[key] : value]),
    );
  };
  return provider(name, (call) => {
    if (!('case_1' in call.arbitrary)) return { value: answer(call) };
    const prompts = call.prompt.split(/# case_\d+/).slice(1);
    const parts = Object.keys(call.arbitrary).map((key, at) => [
      key,
      answer({ ...call, prompt: prompts[at], schema: call.schema.properties[key], arbitrary: call.arbitrary[key] }),
    ]);
    return { value: Object.fromEntries(parts) };
  });
}

/** A loopback agent for the length of the test. */
export async function agentAt(answer) {
  const server = await startAgent(answer);
  onTestFinished(server.close);
  return server;
}
