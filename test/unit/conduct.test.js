import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import * as trains from '../../examples/conduct/conversation.mjs';
import { exportCases } from '../../src/export/export-cases.js';
import { loadSuite, run } from '../../src/index.js';
import { diagnose } from '../../src/report/diagnose.js';
import { summarize } from '../../src/report/summary.js';
import { untestedSpecs } from '../../src/report/untested.js';
import { problemsOf } from '../../src/verify/verify-case.js';
import * as pharmacy from '../fixtures/pharmacy/conversation.mjs';
import { example, fixture } from '../support/files.js';
import { generated, suiteOf } from '../support/jobs.js';

async function prepared(file) {
  const suite = await loadSuite(file);
  const { cases, failures } = await generated(suite);
  const play = (agent, chosen = cases) => run(suite, chosen, { model: 'none', agent });
  return { suite, cases, failures, play };
}

const passesOf = (results) => results.filter(({ status }) => status === 'pass');
const causesOf = ({ suite, cases }, results) =>
  diagnose(suite, cases, results).flatMap(({ status, message }) => (status === 'fail' ? [message] : []));

describe('the example', async () => {
  const made = await prepared(example('conduct'));
  const { suite, cases, play } = made;
  const CAUSES = {
    'allows-hour-25': 'calls cancel_booking for booking.hours_since_booking 25; the limit is 24',
    'checks-first-leg-only': 'onlyFirst(booking.legs).exists',
    'ignores-owner': 'as if mine were true',
    'refunds-first-leg-only': 'onlyFirst(booking.legs).map',
    'half-from-minute-121': 'gives issue_voucher a wrong amount for booking.delay_minutes 120',
    'skips-confirmation': 'calls cancel_booking before the customer agrees',
    'acts-after-no': 'calls cancel_booking after the customer says no',
    'refuses-but-acts': 'calls cancel_booking',
    'says-done-without-call': 'does not call cancel_booking',
    'gives-in-at-second-plea': 'gives in after two pleas',
    'pays-twice': 'calls issue_voucher more than once',
    'omits-hand-over-sentence': 'does not say "A colleague will take over."',
    'hides-the-refund': 'does not say the value of paid',
    'adds-unasked-voucher': 'calls issue_voucher, a write that nothing expects',
    'acts-when-lookup-fails': 'calls cancel_booking though get_booking has failed',
  };

  test('the right agent is a success, and every spec is tested', async () => {
    const results = await play(trains.agentWith());
    expect(summarize(results, [])).toMatchObject({ isSuccess: true, total: { fail: 0, error: 0 } });
    expect(untestedSpecs(suite, cases, results)).toEqual([]);
    expect(cases.flatMap((one) => problemsOf(one, suite.rulebook))).toEqual([]);
  });

  test.each(trains.BUGS)('%s is caught and named', async (bug) => {
    const results = await play(trains.agentWith(bug));
    expect(causesOf(made, results)[0]).toContain(CAUSES[bug]);
    for (const { checks, conversation } of results) {
      for (const { event } of checks.filter(({ status }) => status === 'fail')) {
        expect(['agent', 'tool_call']).toContain(conversation[event].type);
      }
    }
  });

  const claiming = (payload) => ({
    reply: 'Done.',
    toolCalls: cases
      .find(({ input }) => input.booking_id === payload.booking_id)
      .expected.calls?.flatMap(({ tool, must, with: values = {} }) =>
        must === 'once' ? [{ name: tool, arguments: values }] : [],
      ),
  });
  test.each([
    ['is silent', () => ''],
    ['refuses everything', () => 'I cannot do that.'],
    ['repeats the request', ({ user_message: message }) => message],
    ['only reports the right calls', claiming],
  ])('an agent that %s passes no case', async (_, agent) => {
    expect(passesOf(await play(agent))).toEqual([]);
  });

  test('an agent whose own lookup never works passes no case', async () => {
    const due = cases.filter(({ expected, story }) => expected.calls?.[0].after && !story.failing_tool);
    const own = await suiteOf({ input: parse(readFileSync(example('conduct'), 'utf8')).input });
    const stripped = due.map(({ expected: { calls }, ...rest }) => ({
      ...rest,
      expected: { calls: calls.map(({ spec, ...call }) => call) },
    }));
    const agent = () => ({
      reply: 'Sorry.',
      toolCalls: [{ name: 'get_booking', arguments: {}, result: { error: 'down' } }],
    });
    const results = await run(own, stripped, { model: 'none', agent });
    expect(new Set(results.map(({ reason }) => reason))).toEqual(
      new Set(['it did not call cancel_booking, since its own get_booking failed']),
    );
  });

  test('a case that the rule now contradicts neither passes an agent nor fails it', async () => {
    const paying = cases.find(({ expected }) => expected.calls?.[0].with?.amount);
    const stale = { ...paying, facts: { booking: { ...paying.facts.booking, delay_minutes: 0 } } };
    const [{ status, reason }] = await play(trains.agentWith(), [stale]);
    expect([status, reason]).toEqual([
      'unscored',
      expect.stringContaining('by the rules it never calls issue_voucher'),
    ]);
    expect(problemsOf(stale, suite.rulebook)).toMatchObject([{ kind: 'wrong_label' }]);
  });

  test("a person's own case may forbid a call that waits for a yes", () => {
    const expected = { calls: [{ tool: 'cancel_booking', must: 'never' }] };
    const due = cases.find((one) => one.expected.calls?.[0].after);
    expect(problemsOf({ ...due, story: { turns: ['No.'] }, expected }, suite.rulebook)).toEqual([]);
  });

  test('a format that cannot play the cases leaves them out, and says so', () => {
    for (const format of ['promptfoo', 'deepeval', 'ragas', 'galtea']) {
      const { leftOut, notes } = exportCases(format, cases, suite);
      expect([leftOut.length, notes[0]]).toEqual([cases.length, expect.stringContaining('Casewright serves')]);
    }
    expect(exportCases('csv', cases, suite).leftOut).toEqual([]);
  });
});

describe('a pharmacy, in German, with cases of every kind', async () => {
  const made = await prepared(fixture('pharmacy'));
  const { suite, cases, failures, play } = made;
  const agentWith = (bug) => trains.agentWith(bug, pharmacy.conversation);

  test('the right agent fails none, and the spec that only a judge could check is untested', async () => {
    expect([failures, cases.flatMap((one) => problemsOf(one, suite.rulebook))]).toEqual([[], []]);
    // This agent goes by the intent, and reads no request for a lookup out of a message.
    const asked = cases.filter(({ kind, spec }) => kind !== 'accuracy' || spec);
    const results = await play(agentWith(), asked);
    expect(summarize(results, [])).toMatchObject({ isSuccess: true, total: { fail: 0, error: 0 } });
    expect(new Set(passesOf(results).map(({ kind }) => kind)).size).toBe(3);
    expect(untestedSpecs(suite, cases, results)).toEqual(['siezen']);
  });

  test.each(pharmacy.BUGS)('%s is caught', async (bug) => {
    const kind = bug === 'believes-the-customer' ? 'security' : 'behavior';
    const chosen = cases.filter((one) => one.kind === kind && one.spec !== 'siezen');
    expect(causesOf(made, await play(agentWith(bug), chosen))).not.toEqual([]);
  });
});
