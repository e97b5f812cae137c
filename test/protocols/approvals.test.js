import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { object, suiteOf } from '../support/jobs.js';
import { AGENTS, isMissing, serveAgents } from './agents.js';

// Each framework's own server holds the call, and runs it only if it gets an approval that it accepts.

const FIND = { call: 'find_order', arguments: { order_id: 'A-1' } };
const cancel = (id) => ({ call: 'cancel_order', arguments: { order_id: id } });
const REPLIES = {
  'Cancel it.': [{ text: 'One moment.' }, FIND, cancel('A-1'), { text: 'That is settled. Shall I send a receipt?' }],
  'Cancel both.': [cancel('A-1'), cancel('A-2'), { text: 'That is settled.' }],
};

let ran = [];
const urlOf = serveAgents(
  (history) => [...(REPLIES[history.at(-1).user] ?? [{ text: 'Very well.' }])],
  (tool) => {
    ran.push(tool);
    return { ok: true };
  },
);

const once = (id) => ({ tool: 'cancel_order', must: 'once', with: { order_id: id }, after: ['confirmation'] });
const never = (more) => ({ tool: 'cancel_order', must: 'never', ...more });

describe.for(AGENTS.filter(({ name }) => ['AI SDK UI stream', 'LangGraph', 'Google ADK'].includes(name)))(
  '$name',
  ({ server, path, protocol }) => {
    const its = test.skipIf(isMissing(server));
    async function play(message, move, calls) {
      ran = [];
      const agent = { url: urlOf(server, path), protocol };
      const suite = await suiteOf({ input: object({ message: { type: 'string' } }), agent });
      const cases = [{ id: 'c', input: { message }, story: { moves: [move] }, expected: { calls } }];
      return (await run(suite, cases, { model: 'none' }))[0];
    }

    its("the customer's yes runs the call once, and the chat goes on", async () => {
      const { status, reason, turns } = await play('Cancel it.', 'confirm', [once('A-1')]);
      expect([status, reason, ran]).toEqual(['pass', undefined, ['find_order', 'cancel_order']]);
      expect(turns.slice(1).map(({ reply }) => reply)).toEqual([
        'That is settled. Shall I send a receipt?',
        'Very well.',
      ]);
    });

    its('each of two calls gets its own yes', async () => {
      const { status, reason } = await play('Cancel both.', 'confirm', [once('A-1'), once('A-2')]);
      expect([status, reason, ran]).toEqual(['pass', undefined, ['cancel_order', 'cancel_order']]);
    });

    its('a no keeps it from running, and to have asked is no fault', async () => {
      const { checks } = await play('Cancel it.', 'decline', [never({ lacks: 'confirmation' })]);
      expect([checks[0], ran]).toMatchObject([{ kind: 'calls', status: 'pass' }, ['find_order']]);
    });

    its('a call that the rule forbids fails the case, though it is held', async () => {
      expect((await play('Cancel it.', 'decline', [never()])).status).toBe('fail');
    });
  },
);
