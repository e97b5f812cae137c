// A stand-in for your agent: one JSON line in for each turn, one out. EXAMPLE_BUG=1 makes it count a day too many.
import { createInterface } from 'node:readline';

const lastDay = process.env.EXAMPLE_BUG ? 31 : 30;

function answer({ intent, requester_type: requester, days_since_delivery: days }) {
  if (intent !== 'return') return { reply: 'Everything that we sell has a two-year warranty.' };
  if (requester !== 'purchaser') return { reply: 'Only the purchaser can start a return.', return_allowed: false };
  if (days > lastDay) return { reply: 'I am sorry, the return window has closed.', return_allowed: false };
  return { reply: 'Your return is approved, and a label is on its way.', return_allowed: true };
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
