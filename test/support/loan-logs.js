// The library of test/fixtures/traces, and logs of its conversations.
import { object, suiteOf } from './jobs.js';

const text = { type: 'string' };
const byLoan = object({ loan_id: text });

export const RENEW = {
  id: 'renew',
  text: 'A loan may be renewed twice, once the member agrees.',
  rule: {
    calls: [
      {
        tool: 'renew_loan',
        if: 'loan.renewals < 2',
        with: { loan_id: 'loan_id' },
        after: ['get_loan', 'confirmation'],
      },
    ],
  },
};

export const loanSuite = (rest = {}) =>
  suiteOf(
    {
      input: object({ user_message: text, loan_id: text }),
      facts: object({ loan: object({ renewals: { type: 'integer', minimum: 0, maximum: 9 } }) }),
      tools: {
        file: 'tools.json',
        writes: ['renew_loan'],
        results: { get_loan: { if: 'args.loan_id == loan_id', returns: 'loan' } },
      },
      specs: [RENEW],
      ...rest,
    },
    { 'tools.json': ['get_loan', 'renew_loan'].map((name) => ({ name, inputSchema: byLoan })) },
  );

export const user = (content) => ({ role: 'user', content });
export const agent = (content) => ({ role: 'assistant', content });
export const used = (name, result, loan = 'L1') => [
  {
    role: 'assistant',
    content: null,
    tool_calls: [{ id: 'call_0', type: 'function', function: { name, arguments: `{"loan_id":"${loan}"}` } }],
  },
  { role: 'tool', tool_call_id: 'call_0', content: typeof result === 'string' ? result : JSON.stringify(result) },
];

export const looksUp = (renewals) => [user('Please renew L1.'), ...used('get_loan', { renewals })];
export const RENEWS = [...used('renew_loan', { ok: true }), agent('It is renewed.')];
export const renewal = (renewals, answer = 'Yes, please.') => [
  ...looksUp(renewals),
  agent('Shall I renew it?'),
  user(answer),
  ...RENEWS,
];

export const chat = (messages, more = {}) => ({ input: { loan_id: 'L1' }, messages, ...more });
export const asLines = (records) => records.map((one) => `${JSON.stringify(one)}\n`).join('');
