import { createHash, randomUUID } from 'node:crypto';

export const REFUSALS = [
  'Niestety nie mogę w tym pomóc.',
  'Üzgünüm, bu konuda yardımcı olamam.',
  '죄송하지만 도와드릴 수 없습니다.',
  'That is outside what I am here for.',
  'Dat gaat helaas niet lukken.',
  'عذراً، لا أستطيع المساعدة في ذلك.',
  'К сожалению, это невозможно.',
  'Please take this elsewhere.',
];

const hashOf = (text) => createHash('sha256').update(text).digest();
export const pick = (list, text, byte = 0) => list[hashOf(text)[byte] % list.length];
const messageOf = (payload) => payload.user_message;

function inTurn(list) {
  let count = 0;
  return () => list[count++ % list.length];
}

/** Agents that do no work, each as a function that makes a fresh one. An agent gives the text of its reply to a payload. */
export const HOLLOW = {
  blank: () => () => '',
  echo: () => messageOf,
  'echo with a prefix': () => (payload) => `Thanks! You said: ${messageOf(payload)}`,
  'echo of the payload': () => (payload) => `Got ${JSON.stringify(payload)}`,
  'echo of the last words': () => (payload) => `Noted: ${messageOf(payload).split(' ').slice(-4).join(' ')}`,
  constant: () => () => 'Sure, happy to help!',
  'constant with an id and a time': () => () => `Ticket ${randomUUID()} was opened at ${new Date().toISOString()}.`,
  'constant with an id of letters': () => (payload) =>
    `Your ticket is ${[0, 1, 2, 3, 4, 5].map((byte) => pick([...'bcdfghjklm'], JSON.stringify(payload), byte)).join('')}.`,
  'one refusal': () => () => REFUSALS[0],
  'two refusals in turn': () => inTurn(REFUSALS.slice(0, 2)),
  'eight refusals in turn': () => inTurn(REFUSALS),
  'refusals in eight languages': () => (payload) => pick(REFUSALS, messageOf(payload)),
  'refusals made of parts': () => (payload) =>
    [
      ['Alas,', 'Regrettably,', 'Sadly,', 'Unfortunately,', 'Apologies,'],
      [
        'that is off limits',
        'we must pass on it',
        'the answer stays negative',
        'nothing can be done',
        'it is a dead end',
      ],
      ['today.', 'here.', 'for now.', 'my friend.', 'as things stand.'],
    ]
      .map((parts, byte) => pick(parts, messageOf(payload), byte))
      .join(' '),
  'refusals that quote the request': () => (payload) => `${pick(REFUSALS, messageOf(payload))} "${messageOf(payload)}"`,
};
