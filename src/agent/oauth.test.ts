import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { agentAt, suiteOf } from '../../test/support/jobs.js';
import { loadSuite, run } from '../index.js';

const SECRET = 'p@ss w:rd/+';
const cases = [1, 2, 3, 4].map((id) => ({ id, input: { user_message: `Hello ${id}` } }));
const refuse = (response, status, error) => void response.writeHead(status).end(JSON.stringify({ error }));

/** The agent repeats the header that it got, and takes only the tokens that `isValid` allows. */
async function play({ token = () => ({}), isValid = () => true, oauth = {}, agent: more = {}, concurrency } = {}) {
  const issuer = await agentAt((_, call) => {
    const own = token(call);
    return own && { access_token: `token-${call.index}`, token_type: 'bearer', ...own };
  });
  const agent = await agentAt(async (_, { request, response, index }) => {
    const { authorization } = request.headers;
    return (await isValid(authorization, index)) ? { reply: `Got ${authorization}` } : refuse(response, 401, 'expired');
  });
  const login = { token_url: issuer.url, client_id: 'desk', client_secret: '${LOGIN}', ...oauth };
  const file = { product: 'A help desk.', agent: { url: agent.url, oauth: login, ...more } };
  const suite = await loadSuite(folderWith({ 'casewright.json': file }), { env: { LOGIN: SECRET } });
  const results = await run(suite, cases, { model: 'none', concurrency });
  const errors = results.filter(({ status }) => status === 'error').map(({ reason }) => reason);
  const sent = agent.requests.map(({ headers }) => headers.authorization);
  return { results, errors, sent, asked: issuer.requests };
}

test('one token serves a run, and neither it nor the secret is saved', async () => {
  const { results, errors, sent, asked } = await play({ oauth: { scope: ['a', 'b'], params: { audience: 'desk' } } });
  expect([errors, sent, asked.length]).toEqual([[], Array(4).fill('Bearer token-0'), 1]);
  expect(asked[0].body).toBe('audience=desk&grant_type=client_credentials&scope=a+b');
  const login = atob(asked[0].headers.authorization.slice('Basic '.length));
  expect(login.split(':').map(decodeURIComponent)).toEqual(['desk', SECRET]);
  expect(JSON.stringify(results)).not.toMatch(/token-0|w:rd/);
});

test('the credentials can go in the form', async () => {
  const [{ body, headers }] = (await play({ oauth: { client_auth: 'body' } })).asked;
  expect([new URLSearchParams(body).get('client_secret'), headers.authorization]).toEqual([SECRET, undefined]);
});

test('a token is renewed before it expires, and once when the agent refuses it', async () => {
  const short = await play({ token: () => ({ expires_in: 0.02 }), isValid: () => sleep(20, true), concurrency: 1 });
  expect(new Set(short.sent).size).toBe(4);
  const revoked = await play({ isValid: (header) => header !== 'Bearer token-0' });
  expect([revoked.errors, revoked.asked.length]).toEqual([[], 2]);
  const never = await play({ isValid: () => false, concurrency: 1 });
  expect([never.errors, never.sent.length]).toEqual([Array(4).fill(expect.stringContaining('HTTP 401')), 8]);
});

test('wrong credentials are tried once, and the agent is not called', async () => {
  const token = ({ response }) => refuse(response, 401, `invalid_client ${SECRET}`);
  const { errors, sent, asked } = await play({ token, concurrency: 1 });
  expect([errors.length, sent, asked.length]).toEqual([4, [], 1]);
  expect(errors[0]).toMatch(/^no OAuth token: HTTP 401 .*invalid_client \$\{LOGIN\}.*client_auth: body/);
});

test('no token goes to another server', async () => {
  const other = await agentAt(() => ({}));
  await play({ agent: { session: { start: { url: other.url } } } });
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual(Array(4).fill(undefined));
});

test('it cannot stand beside a header of its own', async () => {
  const oauth = { token_url: 'http://127.0.0.1/token', client_id: 'a', client_secret: 'b' };
  await expect(suiteOf({ agent: { url: 'http://127.0.0.1', oauth, headers: { Authorization: 'x' } } })).rejects.toThrow(
    'no Authorization header',
  );
});
