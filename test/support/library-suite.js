// A lending library whose tools are served, for the tests of playing.
import { loadSuite, run } from '../../src/index.js';
import { folderWith } from './files.js';
import { NOW, object } from './jobs.js';

const text = { type: 'string' };

export const LIBRARY_TOOLS = [
  { name: 'get_loan', description: 'Looks a loan up.', inputSchema: object({ loan_id: text }) },
  {
    name: 'renew_loan',
    description: 'Renews a loan.',
    inputSchema: object({ loan_id: text, weeks: { type: 'integer', minimum: 1 } }),
    outputSchema: object({ loan_id: text, ok: { type: 'boolean' }, status: { enum: ['failed', 'renewed'] } }),
  },
  { name: 'opening_hours' },
];

export function librarySuite({ tools, definitions = LIBRARY_TOOLS, env, ...rest } = {}) {
  const suite = {
    product: 'Support agent.',
    now: NOW,
    input: object({ user_message: text, loan_id: text }),
    facts: object({
      loan: object({ title: text, due: { type: 'string', format: 'date' }, renewals: { type: 'integer' } }),
      weeks: { type: 'integer', 'x-casewright-is-told': true },
    }),
    tools: {
      file: 'tools.json',
      writes: ['renew_loan'],
      results: { get_loan: { if: 'args.loan_id == loan_id', returns: 'loan' } },
      ...tools,
    },
    ...rest,
  };
  return loadSuite(folderWith({ 'casewright.json': suite, 'tools.json': definitions }), { env });
}

export const loanCase = (number = 1, more = {}) => ({
  id: `loan-${number}`,
  input: { user_message: 'Please renew my loan.', loan_id: `L${number}` },
  facts: { loan: { title: `Book ${number}`, due: '2026-06-20', renewals: 0 }, weeks: 3 },
  ...more,
});

/** Gives `[status, body]`. */
export async function callTool(address, name, args, init = {}) {
  const response = await fetch(`${address}/tools/${name}`, { method: 'POST', body: JSON.stringify(args), ...init });
  return [response.status, await response.json()];
}

/** Runs with no model unless one is named, and gives the results with the warnings. */
export async function played(suite, cases, options) {
  const warnings = [];
  const onEvent = ({ type, message }) => type === 'warning' && warnings.push(message);
  return Object.assign(await run(await suite, cases, { model: 'none', onEvent, ...options }), { warnings });
}
