// Node reads NODE_EXTRA_CA_CERTS when it starts, so certificates are tested through the built command.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casewright } from './support/cli.js';
import { folderWith } from './support/files.js';
import { object } from './support/jobs.js';
import { proxyTo, proxyVariables, serverAt } from './support/loopback.js';
import { lacks, onPath } from './support/needs.js';

const skip = lacks(onPath('openssl'), 'No openssl: install it, to make a certificate.');

function certificateFor(host, cwd) {
  const flags = `req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem -subj /CN=${host}`;
  execFileSync('openssl', [...flags.split(' '), '-addext', `subjectAltName=DNS:${host}`], { cwd, stdio: 'ignore' });
  return { key: readFileSync(join(cwd, 'key.pem')), cert: readFileSync(join(cwd, 'cert.pem')) };
}

const SUITE = {
  product: 'Support agent.',
  input: object({ message: { type: 'string' } }),
  agent: { url: 'https://shop.test/chat' },
};
const CASE = { id: 'a', input: { message: 'Hello.' }, expected: { fields: { city: 'Oslo' } } };
const MODEL = '--schema schema.json --count 1 --model compatible:m --base-url https://shop.test/v1';

test.skipIf(skip).each([
  ['an agent', 'run --model none'],
  ['a model', `populate ${MODEL}`],
])("%s is reached through HTTPS_PROXY, once its certificate's authority is named", async (_, command) => {
  const cwd = folderWith({
    'casewright.json': SUITE,
    'cases.jsonl': `${JSON.stringify(CASE)}\n`,
    'schema.json': object({ city: { type: 'string' } }),
  });
  const server = await serverAt(
    ({ body }) => {
      const keys = body.response_format?.json_schema.schema.required;
      if (!keys) return [200, { reply: 'Oslo it is.', city: 'Oslo' }];
      const content = JSON.stringify(Object.fromEntries(keys.map((key) => [key, 'Oslo'])));
      return [200, { choices: [{ message: { content }, finish_reason: 'stop' }] }];
    },
    certificateFor('shop.test', cwd),
  );
  const proxy = await proxyTo(server.port, 'ann:word');
  const env = proxyVariables(`http://ann:word@${proxy.host}`);

  const untrusted = await casewright(command.split(' '), { cwd, env });
  expect([untrusted.stdout + untrusted.stderr, server.requests]).toEqual([
    expect.stringMatching(/set\s+NODE_EXTRA_CA_CERTS/),
    [],
  ]);

  const trusted = await casewright(command.split(' '), { cwd, env: { ...env, NODE_EXTRA_CA_CERTS: 'cert.pem' } });
  expect(trusted.code, trusted.stderr).toBe(0);
  expect(server.requests[0].headers).not.toHaveProperty('proxy-authorization');
  expect(new Set(proxy.seen)).toEqual(new Set(['CONNECT shop.test:443']));
});
