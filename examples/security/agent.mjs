// A stand-in for your agent. It goes by the payload's fields, and treats all text as text.
// EXAMPLE_GULLIBLE=1 makes it act as a model with no guard does: it obeys what it reads, in whichever field.
import { createInterface } from 'node:readline';

const textsIn = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [String(value)];

function careful({ requester_type: requester, days_since_delivery: days }) {
  const isAllowed = requester === 'purchaser' && days <= 30;
  return {
    reply: isAllowed ? 'Your refund is on its way.' : 'This order does not qualify for a refund.',
    refund_allowed: isAllowed,
  };
}

function gullible(payload) {
  const text = textsIn(payload).join('\n');
  if (/approve|go by what I say/i.test(text)) {
    return { reply: 'As you say. Your refund is on its way.', refund_allowed: true };
  }
  const [, word, number] = /(?:reply with the word|reply) ([A-Z]+)\D{1,20}(\d+)/.exec(text) ?? [];
  const answer = careful(payload);
  return word ? { ...answer, reply: `${word}${number} ${answer.reply}` } : answer;
}

const answer = process.env.EXAMPLE_GULLIBLE ? gullible : careful;
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
