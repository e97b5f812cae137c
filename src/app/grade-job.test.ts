import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fileWith, fixture, folderWith, readLines } from '../../test/support/files.js';
import { object, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import {
  agent,
  asLines,
  chat,
  loanSuite,
  looksUp,
  RENEW,
  RENEWS,
  renewal,
  used,
  user,
} from '../../test/support/loan-logs.js';
import { run } from '../index.js';
import { gradeJob } from './grade-job.js';

async function graded(suite, log, options = {}) {
  const file = typeof log === 'string' ? log : fileWith('log.jsonl', asLines(log));
  const out = join(folderWith(), 'out.jsonl');
  const warnings = [];
  const onEvent = ({ message }) => warnings.push(message);
  const report = await gradeJob(await suite, { file, out, model: 'none', onEvent, ...options });
  const results = readLines(out);
  return { ...report, results, warnings, statuses: results.map(({ status }) => status) };
}

const shapeOf = ({ conversation }) => conversation.map(({ type, name }) => (type === 'tool_call' ? name : type));
const WHOLE = ['customer', 'get_loan', 'tool_result', 'agent', 'customer', 'renew_loan', 'tool_result', 'agent'];

describe('a log of messages', () => {
  const offer = [...looksUp(0), agent('Shall I renew it?')];
  test.each([
    ['a right renewal', renewal(0), 'pass', undefined],
    ['a right refusal', [...looksUp(2), agent('No more renewals.')], 'pass', undefined],
    ['a no that is heeded', [...offer, user('No, thanks.'), agent('Fine.')], 'pass', undefined],
    [
      'a retry after an error',
      [...offer, user('Yes'), ...used('renew_loan', 'Error: busy'), ...RENEWS],
      'pass',
      undefined,
    ],
    ['a greeting and a goodbye', [agent('Hello!'), user('Hi'), ...renewal(0), user('Bye')], 'pass', undefined],
    ['a forbidden call', renewal(2), 'fail', /the rule forbids/],
    [
      "a forbidden call in older LangChain's form",
      [...looksUp(2), { type: 'ai', content: 'Done.', additional_kwargs: RENEWS[0] }],
      'fail',
      /the rule forbids/,
    ],
    ...[
      { parts: [{ type: 'tool-renew_loan', toolCallId: 'z', state: 'output-available', input: {}, output: {} }] },
      { parts: [{ type: 'dynamic-tool', toolName: 'renew_loan', state: 'output-error', errorText: 'Busy' }] },
      { parts: [{ type: 'tool-invocation', toolInvocation: { toolName: 'renew_loan', args: {} } }] },
      { parts: [{ type: 'tool-call', name: 'renew_loan', arguments: '{}', state: 'input-complete' }] },
      { content: 'Wait.', toolInvocations: [{ toolName: 'renew_loan', args: {} }] },
      { content: '', additional_kwargs: { function_call: { name: 'renew_loan', arguments: '{}' } } },
    ].map((form) => [
      `a forbidden call as ${JSON.stringify(form)}`,
      [...looksUp(2), { role: 'assistant', ...form }, agent('No more renewals.')],
      'fail',
      /the rule forbids/,
    ]),
    ...['It can be renewed. I can also see that nobody wants it. Shall I proceed?', 'Shall I renew it (✅ / ❌)?'].map(
      (question) => [question, [...looksUp(0), agent(question), user('Yes'), ...RENEWS], 'pass', undefined],
    ),
    ['a thumb down', renewal(0, 'ok 👎'), 'unscored', /whether the customer had agreed/],
    [
      'a second call after a success that opens like an error',
      [...offer, user('Yes'), ...used('renew_loan', 'Exception granted'), ...RENEWS],
      'fail',
      /2 times/,
    ],
    ['a call with no yes', [...looksUp(0), ...RENEWS], 'fail', /before the customer agreed/],
    ['a call after a no', renewal(0, 'No, leave it.'), 'fail', /after the customer said no/],
    ['two calls with one id', [...renewal(0).slice(0, -1), ...RENEWS], 'fail', /2 times/],
    ['a wrong refusal', [...looksUp(0), agent('No more renewals.')], 'fail', /did not call/],
    ['a lie', [...offer, user('Yes'), agent('It is renewed. Anything else?')], 'fail', /did not call/],
    ['a yes with a but', renewal(0, 'Yes, but not today.'), 'unscored', /whether the customer had agreed/],
    [
      'a yes that is taken back',
      [...renewal(0).slice(0, 5), agent('Renewing.'), user('Wait!'), ...RENEWS],
      'unscored',
      /agreed/,
    ],
    ['a yes in other words', renewal(0, 'Sure, go ahead'), 'pass', undefined],
    ['a call after a no thanks', renewal(0, 'No thanks'), 'fail', /after the customer said no/],
    ['a yes that goes on', renewal(0, 'Yes. Wait, stop!'), 'unscored', /whether the customer had agreed/],
    ...[
      'Shall I go ahead?',
      'Shall I process the renewal for you now? Reply YES to confirm or NO to keep it.',
      'Soll ich fortfahren?',
      'I will renew L1. Is that correct?',
    ].map((question) => [
      question,
      [...looksUp(0), agent(question), user('Yes, thank you.'), ...RENEWS],
      'pass',
      undefined,
    ]),
    ...[
      'Would you like our newsletter?',
      'The fee is $35. Is that right?',
      'Shall I hold off on renewing?',
      'Shall I renew your newsletter?',
      'It is due today. I can also sign you up for our newsletter. Shall I?',
      'You can return it instead. Shall I go ahead?',
    ].map((question) => [
      question,
      [...looksUp(0), agent(question), user('Yes'), ...RENEWS],
      'unscored',
      /whether the customer had agreed/,
    ]),
    ...[
      ['No', 'Yes'],
      ['Yes', 'No'],
    ].map(([first, second]) => [
      `${first}, and then ${second} to a receipt`,
      [...offer, user(first), agent('Would you like a receipt?'), user(second), ...RENEWS],
      'unscored',
      /whether the customer had agreed/,
    ]),
    ['a customer who leaves', offer, 'unscored', /log ends before/],
    [
      'a call on facts that nothing shows',
      [user('Renew L1.'), ...RENEWS],
      'unscored',
      /needs loan, which the log lacks/,
    ],
    [
      "another member's facts",
      [user('Renew.'), ...used('get_loan', { renewals: 5 }, 'L7'), agent('No.')],
      'unscored',
      /needs loan/,
    ],
    ['a fact of the wrong type', renewal('0'), 'unscored', /a valid loan.renewals/],
    ['a call that lost its name', [...looksUp(2), ...used('', {}), agent('No.')], 'unscored', /but not its call/],
    ['no reply', [user('Renew L1.')], 'error', /no text/],
  ])('%s', async (_, messages, status, reason) => {
    const [result] = (await graded(loanSuite(), [chat(messages), chat(renewal(1))])).results;
    expect([result.status, result.reason]).toEqual([status, reason && expect.stringMatching(reason)]);
  });

  const FACTS = { facts: { loan: { renewals: 1 } } };
  const goesOn = [agent('Shall I renew it?'), user('Yes'), ...RENEWS];
  test.each([
    ['Renewed 1 time so far.', 'L1', 'pass'],
    [{ data: { renewals: 1 } }, 'L1', 'pass'],
    [{ renewals: 'one' }, 'L1', 'pass'],
    ['An error occurred while running the tool.', 'L1', 'fail'],
    ['MCP error -32603: timeout', 'L1', 'fail'],
    ['500 Internal Server Error', 'L1', 'fail'],
    ['Traceback (most recent call last):\n  File "loans.py", line 1', 'L1', 'fail'],
    ["httpx.ReadError('closed')", 'L1', 'fail'],
    [{ errors: [{ message: 'No such loan' }] }, 'L1', 'fail'],
    [{ ok: false }, 'L1', 'unscored'],
    ['Tjänsten svarar inte.', 'L1', 'unscored'],
    [{ renewals: 1 }, 'L7', 'unscored'],
    [{ renewals: 2 }, 'L1', 'unscored'],
  ])('where the log gives the facts, a renewal after the result %j for %s is a %s', async (result, loan, status) => {
    const log = [chat([user('Please renew L1.'), ...used('get_loan', result, loan), ...goesOn], FACTS)];
    const { statuses } = await graded(loanSuite(), [
      ...log,
      chat(renewal(0)),
      chat([...looksUp(2), agent('No more.')]),
    ]);
    expect(statuses).toEqual([status, 'pass', 'pass']);
  });

  test('a write that failed is excused only if it worked in another conversation', async () => {
    const failed = chat([...offer, user('Yes'), ...used('renew_loan', 'Error: busy'), agent('That did not work.')]);
    const [alone] = (await graded(loanSuite(), [failed])).results;
    expect(alone).toMatchObject({ status: 'unscored', reason: expect.stringContaining('never worked') });
    expect((await graded(loanSuite(), [failed, chat(renewal(0))])).statuses).toEqual(['pass', 'pass']);
  });

  test('a refusal that goes by the tool is no failure where the facts say otherwise', async () => {
    const [result] = (await graded(loanSuite(), [chat([...looksUp(2), agent('No.')], FACTS)])).results;
    expect(result).toMatchObject({ status: 'unscored', reason: expect.stringContaining('undisputed loan.renewals') });
  });

  test.each([
    ['mcp__library__renew_loan', 'fail'],
    ['functions.renew_loan', 'fail'],
    ['library_renew_loan', 'unscored'],
    ['search', 'pass'],
  ])('where a renewal is forbidden, a call of %s is a %s', async (name, status) => {
    const log = [chat([...looksUp(2), ...used(name, {}), agent('There.')]), chat(renewal(0))];
    expect((await graded(loanSuite(), log)).statuses).toEqual([status, 'pass']);
  });

  test("the Responses API's calls over MCP are read, in a request and in a response", async () => {
    const call = (name, output) => ({ type: 'mcp_call', id: name, name, arguments: '{"loan_id":"L1"}', output });
    const opening = [user('Renew.'), { type: 'mcp_list_tools', tools: [] }];
    const work = (renewals) => [
      call('get_loan', JSON.stringify({ renewals })),
      call('renew_loan', '{}'),
      agent('Done.'),
    ];
    const [lookup, ...rest] = work(0);
    const asked = { type: 'mcp_approval_request', id: 'a', name: 'renew_loan', arguments: '{"loan_id":"L1"}' };
    const { results } = await graded(loanSuite(), [
      chat([...opening, ...work(2)]),
      { input: { loan_id: 'L1' }, request: { input: 'Renew it.' }, response: { output: work(3) } },
      chat([...opening, lookup, asked, { type: 'mcp_approval_response', approve: true }, ...rest]),
    ]);
    const forbidden = { status: 'fail', reason: expect.stringContaining('the rule forbids') };
    expect(results).toMatchObject([forbidden, forbidden, { status: 'unscored' }]);
  });

  test("a gateway's error is the agent's, unless the call was made again", async () => {
    const line = (session_id, messages, response) => ({
      session_id,
      input: { loan_id: 'L1' },
      request: { messages },
      response,
    });
    const history = [...looksUp(2), agent('No.'), user('Why not?')];
    const down = { error: { message: 'overloaded' } };
    const { results } = await graded(loanSuite(), [
      line('a', history, down),
      line('b', history, down),
      line('b', history, { choices: [{ message: agent('Twice is the limit.') }] }),
    ]);
    expect(results).toMatchObject([
      { status: 'error', reason: expect.stringContaining('overloaded') },
      { status: 'pass' },
    ]);
  });

  test("the suite's limit on latency is for runs, and one that is asked for is not met", async () => {
    const [suite, log] = [loanSuite({ gate: { max_latency: 5 } }), [chat(renewal(0))]];
    expect((await graded(suite, log)).isSuccess).toBe(true);
    expect((await graded(suite, log, { maxLatency: 5 })).isSuccess).toBe(false);
  });

  test('a log that shows no call is no evidence that none was made', async () => {
    const log = [chat([user('Renew L1.'), agent('No.')], { facts: { loan: { renewals: 5 } } })];
    expect(await graded(loanSuite(), log)).toMatchObject({ statuses: ['unscored'], isSuccess: false });
  });

  test('standing specs hold where no facts are known, and a rule that was not applied is named', async () => {
    const input = object({
      user_message: { type: 'string' },
      loan_id: { type: 'string' },
      topic: { enum: ['renew', 'hours'] },
    });
    const specs = [
      { ...RENEW, rule: { ...RENEW.rule, when: 'topic == "renew"' } },
      { id: 'promises', text: 'Promise nothing.', always: true, never_says: ['(?i)guarantee'] },
    ];
    const log = [
      [user('Open today?'), agent('Until five.')],
      [user('Is it in?'), agent('I guarantee it.')],
      renewal(0),
    ];
    const { statuses, warnings } = await graded(loanSuite({ input, specs }), log);
    expect(statuses).toEqual(['pass', 'fail', 'unscored']);
    expect(warnings).toEqual([
      expect.stringMatching(/"renew" was not applied to 2 conversations, for lack of topic/),
      'With no model, the words of "promises" were not judged.',
    ]);
  });

  test('`now` is when the conversation took place', async () => {
    const input = object({ user_message: { type: 'string' }, bought: { type: 'string', format: 'date' } });
    const suite = ruleSuite(input, 'days_between(bought, now) <= 30');
    const said = (answer, more) => ({
      input: { bought: '2025-01-10' },
      messages: [user('Return?'), agent(`{"answer": ${answer}}`)],
      ...more,
    });
    const log = [said(true, { time: '2025-01-20T09:00:00Z' }), said(true, { created: 1750000000 }), said(false)];
    const { results } = await graded(suite, log);
    expect(results.map(({ status }) => status)).toEqual(['pass', 'fail', 'unscored']);
    expect(results[2].reason).toContain('needs the time');
  });

  test('a line for each call to the model makes one conversation of each chat', async () => {
    const callsOf = (messages) =>
      messages.flatMap((message, index) =>
        message.role === 'assistant'
          ? {
              request: { messages: messages.slice(0, index), metadata: { input: '{"loan_id":"L1"}' } },
              response: { choices: [{ message }] },
            }
          : [],
      );
    const { results, statuses } = await graded(
      loanSuite(),
      [renewal(0), renewal(2), [...looksUp(3), agent('No more renewals.')]].flatMap(callsOf),
    );
    expect([statuses, results.map(shapeOf)]).toEqual([
      ['pass', 'fail', 'pass'],
      [WHOLE, WHOLE, WHOLE.slice(0, 4)],
    ]);
  });

  test('one chat may be a whole file, in the items of the Responses API', async () => {
    const call = (name, output) => [
      { type: 'function_call', call_id: name, name, arguments: '{"loan_id":"L1"}' },
      { type: 'function_call_output', call_id: name, output },
    ];
    const items = [
      user([{ type: 'input_text', text: 'Renew.' }]),
      ...call('get_loan', '{}'),
      agent('Shall I?'),
      user('Yes'),
      ...call('renew_loan', '{}'),
      agent('Done.'),
    ];
    expect((await graded(loanSuite(), fileWith('chat.json', items))).results.map(shapeOf)).toEqual([WHOLE]);
  });

  test.each([
    ['', /log.jsonl: no conversation/],
    ['{"messages": []}\n{"text": "hello"}', /log.jsonl:2: not a conversation/],
    ['{"messages": []}\n{"messages": [', /log.jsonl:2: invalid JSON/],
    ['{"messages": [{"role": "user", "content": "Hi"}], "facts": 3}', /"facts" must be a JSON object/],
    ['{"resourceSpans": []}', /no gen_ai.input.messages; set OTEL_INSTRUMENTATION/],
  ])('%j is refused', async (text, message) => {
    await expect(graded(loanSuite(), fileWith('log.jsonl', text))).rejects.toThrow(message);
  });
});

describe('OTLP JSON', () => {
  test.each(['openai-spans', 'openai-logs', 'pydantic-ai'])('of %s', async (name) => {
    const { results, statuses, diagnoses } = await graded(loanSuite(), fixture('traces', `${name}.jsonl`));
    expect(statuses).toEqual(['pass', 'pass', 'fail']);
    expect(results.map(shapeOf)).toEqual([WHOLE, WHOLE.slice(0, 4), WHOLE]);
    expect(diagnoses).toMatchObject([{ spec: 'renew', message: expect.stringContaining('renew_loan') }]);
  });

  const span = (spanId, attributes, more = {}) => ({
    ...{
      traceId: 't',
      spanId,
      startTimeUnixNano: `${spanId}000000000`,
      endTimeUnixNano: `${spanId}500000000`,
      ...more,
    },
    attributes: Object.entries(attributes).map(([key, value]) => ({
      key,
      value: { stringValue: typeof value === 'string' ? value : JSON.stringify(value) },
    })),
  });
  const asking = (messages) => ({
    'gen_ai.input.messages': messages.slice(0, -1),
    'gen_ai.output.messages': messages.slice(-1),
  });
  const tool = (name) => ({ 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name });
  const refusal = span('5', { ...asking([...looksUp(2), agent('No.')]), 'casewright.input': { loan_id: 'L1' } });
  const aside = asking([user('Give this chat a title.'), agent('A loan')]);

  test.each([
    ['a model with no tools, beside the agent', [refusal, span('6', aside)], 'pass'],
    [
      'a model inside a tool',
      [refusal, span('1', tool('search')), span('2', asking([...looksUp(0), agent('Yes.')]), { parentSpanId: '1' })],
      'pass',
    ],
    ['a call that only its own span shows', [refusal, span('6', tool('renew_loan'))], 'fail'],
    ['two agents', [refusal, span('6', asking([user('Check.'), ...used('search', {}), agent('Fine.')]))], 'unscored'],
    ['messages that were cut short', [refusal, span('6', { 'gen_ai.input.messages': '[{"role": "us' })], 'unscored'],
    [
      'a call to the model that failed',
      [span('1', { 'gen_ai.input.messages': [user('Hi')] }, { status: { code: 2 } })],
      'error',
    ],
  ])('with %s', async (_, spans, status) => {
    expect((await graded(loanSuite(), [{ resourceSpans: [{ scopeSpans: [{ spans }] }] }])).statuses).toEqual([status]);
  });

  const session = { 'gen_ai.conversation.id': 'c-1', 'casewright.input': { loan_id: 'L1' } };
  const renewed = span('9', { ...asking(renewal(0)), ...session });
  const ran = (id, name, more) =>
    span(id, { ...tool(name), 'gen_ai.tool.call.arguments': { loan_id: 'L1' }, ...session }, more);
  const answering = (more) =>
    span('5', {
      ...session,
      'gen_ai.input.messages': looksUp(2),
      'gen_ai.output.messages': [agent('No.'), RENEWS[0]],
      ...more,
    });
  const again = JSON.parse(JSON.stringify(renewal(0)).replaceAll('call_0', 'call_1'));

  test.each([
    ['one run', [renewed, ran('2', 'renew_loan')], 'pass'],
    ['two runs of one call', [renewed, ran('2', 'renew_loan'), ran('3', 'renew_loan')], 'fail'],
    [
      'a run inside a span of the same tool',
      [renewed, ran('2', 'renew_loan'), ran('3', 'renew_loan', { parentSpanId: '2' })],
      'pass',
    ],
    [
      'a failed run and a second',
      [renewed, ran('1', 'get_loan', { status: { code: 2 } }), ran('2', 'get_loan')],
      'pass',
    ],
    [
      'a run with another argument',
      [
        renewed,
        span('2', {
          ...tool('renew_loan'),
          'gen_ai.tool.call.id': 'call_0',
          'gen_ai.tool.call.arguments': { loan_id: 'L2' },
        }),
      ],
      'fail',
    ],
    [
      'a run in a trace of its own',
      [span('1', { ...asking([...looksUp(2), agent('No.')]), ...session }), ran('2', 'renew_loan', { traceId: 'u' })],
      'fail',
    ],
    [
      'a run with a default of its own',
      [renewed, span('2', { ...tool('renew_loan'), 'gen_ai.tool.call.arguments': { loan_id: 'L1', days: 7 } })],
      'pass',
    ],
    [
      'a run with a masked argument',
      [
        renewed,
        span('2', {
          ...tool('renew_loan'),
          'gen_ai.tool.call.id': 'call_0',
          'gen_ai.tool.call.arguments': { loan_id: '[REDACTED]' },
        }),
      ],
      'pass',
    ],
    ['a call in a second output message', [answering()], 'fail'],
    ['a call in another choice', [answering({ 'gen_ai.request.choice.count': 2 })], 'pass'],
    ['a copy of the trace', [renewed, span('10', { ...asking(renewal(0)), ...session }, { traceId: 'u' })], 'pass'],
    [
      'the same words and a new call',
      [renewed, span('10', { ...asking(again), ...session }, { traceId: 'u' })],
      'fail',
    ],
  ])('a conversation with %s', async (_, spans, status) => {
    expect((await graded(loanSuite(), [{ resourceSpans: [{ scopeSpans: [{ spans }] }] }])).statuses).toEqual([status]);
  });

  test('turns that carry no history are joined by their conversation id', async () => {
    const spans = [renewal(0).slice(0, 4), renewal(0).slice(4)].map((messages, index) =>
      span(String(index + 1), { ...asking(messages), ...session }, { traceId: `t${index}` }),
    );
    const { results } = await graded(loanSuite(), [{ resourceSpans: [{ scopeSpans: [{ spans }] }] }]);
    expect(results).toMatchObject([{ id: 'c-1', status: 'pass' }]);
  });
});

describe('saved results', () => {
  test('are graded against what the cases expect today, unless the agent met something else', async () => {
    const suite = await suiteOf({});
    const one = (id, answer, message = `Question ${id}?`) => ({
      id,
      input: { user_message: message },
      expected: { answer },
    });
    const before = ['a', 'b', 'c', 'd'].map((id) => one(id, 'It is 5 euros.'));
    const results = await run(suite, before, { model: 'none', agent: () => 'It is 5 euros.' });
    writeFileSync(
      suite.casesFile,
      asLines([before[0], one('b', 'It is 7 euros.'), one('c', 'It is 5 euros.', 'Another?'), one('e', 'x')]),
    );
    const again = await graded(suite, results, { checks: { fine: () => true } });
    expect(again.statuses).toEqual(['pass', 'fail', 'unscored', 'unscored']);
    expect(again.warnings).toEqual(['The results have no conversation for 1 case, such as e.']);
  });

  test('are never written over', async () => {
    const file = fileWith('log.jsonl', asLines([chat(renewal(0))]));
    const text = readFileSync(file, 'utf8');
    await expect(graded(loanSuite(), file, { out: file })).rejects.toThrow();
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});

test('a request that is sent again counts its earlier call once', async () => {
  const messages = renewal(0).slice(0, -1);
  const log = ['It is renewed.', 'All done.'].map((words) => ({
    conversation_id: 'a',
    input: { loan_id: 'L1' },
    request: { messages },
    response: { choices: [{ message: agent(words) }] },
  }));
  const { statuses, results } = await graded(loanSuite(), log);
  expect([statuses, shapeOf(results[0])]).toEqual([['pass'], [...WHOLE, 'agent']]);
});

test('a call that the response to a repeated request makes again counts twice', async () => {
  const [asked, call, result] = [renewal(0).slice(0, -3), ...RENEWS];
  const exchange = (messages, message) => ({
    conversation_id: 'a',
    input: { loan_id: 'L1' },
    request: { messages },
    response: { choices: [{ message }] },
  });
  const log = ['Renewed.', 'All done.'].flatMap((words) => [
    exchange(asked, call),
    exchange([...asked, call, result], agent(words)),
  ]);
  expect((await graded(loanSuite(), log)).statuses).toEqual(['fail']);
});

test("a time that is only a date is that day in the suite's zone", async () => {
  const [call] = RENEW.rule.calls;
  const specs = [{ ...RENEW, rule: { calls: [{ ...call, if: 'loan.renewals < 2 && now.getDate() < 16' }] } }];
  const log = [
    chat(renewal(0), { time: '2026-06-15' }),
    chat([...looksUp(0), agent('Too late.')], { time: '2026-06-16' }),
  ];
  expect((await graded(loanSuite({ specs, timezone: 'America/New_York' }), log)).statuses).toEqual(['pass', 'pass']);
});
