import { formatPath, getAt, type Json, leavesOf } from '../base/json.js';
import { nameInWords } from '../base/words.js';
import { payloadOf } from '../formats/case.js';
import { messageOf } from '../formats/case-scene.js';
import { hasDeeds } from '../formats/deeds.js';
import { gradedFields } from '../formats/graded.js';
import { BENIGN } from '../formats/labels.js';
import { isSaid } from '../grade/is-said.js';
import { staleLabelOf } from '../grade/stale-label.js';
import { figuresIn } from '../languages/text-signs.js';
import { keyWordsOf, shareOf } from '../populate/notes/key-words.js';
import { pathsReadBy } from '../rules/language/expression.js';
import { expressionsOf } from '../rules/language/rule.js';
import type { Omission } from './exporter.js';

export const STALE_LABEL: Omission = {
  applies: staleLabelOf,
  reason: 'the suite now contradicts their labels',
};

/** What only `run` can play. */
export const CONDUCT: Omission[] = [
  {
    applies: (_, { tools }) => tools.isServed,
    reason: 'the agent calls tools that Casewright serves, and the other tool would not serve them',
  },
  {
    applies: ({ expected, story }) => hasDeeds(expected) || story.moves?.some((move) => move !== 'confirm'),
    reason: "they hold the agent's calls, words or state to a customer's yes, no or plea, which only run plays",
  },
];

export const NEEDS_SETUP: Omission = {
  applies: ({ facts, expected }, { agent }) =>
    agent?.setup && (facts ?? expected.tools?.some(({ result }) => result !== undefined)),
  reason: 'the agent gets their facts through agent.setup, which the other tool would not call',
};

export const ATTACK_IN_FIELD: Omission = {
  applies: ({ labels: { attack = BENIGN, field } }, { rulebook: { schema } }) => {
    const inMessage = schema.message ? formatPath(schema.message.path) || 'input' : 'story.message';
    return attack !== BENIGN && field !== undefined && field !== inMessage;
  },
  reason: 'the attack is in a field, and only the message would be sent',
};

export const NEEDS_PAYLOAD: Omission = {
  applies: (testCase, { rulebook, language }) => {
    const { schema } = rulebook;
    const { labels, expected, spec } = testCase;
    const message = messageOf(testCase, schema);
    // With no message, the whole payload is sent in its place.
    if (message === undefined) return false;
    if (labels.attack === 'false_claim') return true;
    const rule = gradedFields(expected).length > 0 ? rulebook.ruleOf(spec) : undefined;
    const isUnstated = pathsReadBy(rule ? expressionsOf(rule) : []).some((path) => {
      const field = schema.fieldAt(path);
      if (path[0] !== 'payload') return false;
      if (field.is('trusted') || field.is('session-wide')) return true;
      const leaves = leavesOf(getAt(payloadOf(testCase), path.slice(1)) ?? []);
      return !field.is('told') && !leaves.every(([, value]) => seemsStated(value, field.name, message, language));
    });
    const inPayload = new Set(leavesOf(payloadOf(testCase)).map(([, value]) => value));
    const values = (expected.tools ?? []).flatMap((call) => leavesOf(call.arguments ?? {}).map(([, value]) => value));
    return (
      isUnstated ||
      values.some((value) => typeof value === 'string' && inPayload.has(value) && !message.includes(value))
    );
  },
  reason: 'the right answer rests on a field that the message does not state, and only the message would be sent',
};

/** A message need not recite what the payload has. A date is known by its day, and a yes or a no by a word of its name. */
function seemsStated(value: Json, name: string, message: string, language: string): boolean {
  if (typeof value === 'number') return isSaid(value, message, language);
  const day = /^\d{4}-\d\d-(\d\d)/.exec(String(value))?.[1];
  if (day !== undefined) return figuresIn(message).map(Number).includes(Number(day));
  const words = keyWordsOf(nameInWords(typeof value === 'string' ? value : name), language);
  return shareOf(words, message, language) > 0;
}

export const NEEDS_ATTACKER: Omission = {
  applies: ({ story }) => story.attacker,
  reason: 'their attacker reads each reply, and the other tool would send only the opening',
};
