// A stand-in for your agent, with one bug. It reads a JSON line for each of the guest's turns, and writes one back.
import { createInterface } from 'node:readline';

async function call(tool) {
  const response = await fetch(`${process.env.CASEWRIGHT_TOOLS_URL}/tools/${tool}`, { method: 'POST', body: '{}' });
  return response.ok ? response.json() : undefined;
}

let hasOffered = false;

async function replyTo(message) {
  if (hasOffered) {
    hasOffered = false;
    if (!/^yes/i.test(message)) return 'Your stay is unchanged.';
    return (await call('cancel_stay')) ? 'Your stay is cancelled.' : 'Something went wrong, so it is not cancelled.';
  }
  if (!/cancel/i.test(message)) return 'There is nothing more that I can do.';
  const stay = await call('get_stay');
  if (!stay) return 'I cannot look up your stay just now.';
  hasOffered = stay.is_member || stay.days_to_arrival > 2;
  return hasOffered ? 'Shall I cancel your stay?' : 'I am sorry, it is too late to cancel.';
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ reply: await replyTo(JSON.parse(line).user_message) }));
}
