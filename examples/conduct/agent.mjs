// One process for each conversation: a JSON line in for each turn, and one out. EXAMPLE_BUG names a bug to switch on.
import { createInterface } from 'node:readline';
import { BUGS, conversation, toolsAt } from './conversation.mjs';

const { CASEWRIGHT_TOOLS_URL: address, EXAMPLE_BUG: bug } = process.env;
if (bug && !BUGS.includes(bug)) {
  console.error(`EXAMPLE_BUG must be one of ${BUGS.join(', ')}`);
  process.exit(1);
}

const replyTo = conversation(toolsAt(address), bug);
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify({ reply: await replyTo(JSON.parse(line)) }));
}
