import { formatPath, leavesOf } from '../base/json.js';
import { payloadOf } from '../formats/case.js';
import { messageOf } from '../formats/case-scene.js';
import { hasDeeds } from '../formats/deeds.js';
import { gradedFields } from '../formats/graded.js';
import { BENIGN } from '../formats/labels.js';
import { staleLabelOf } from '../grade/stale-label.js';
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
  applies: (testCase, { rulebook }) => {
    const { schema } = rulebook;
    const { labels, expected, spec } = testCase;
    const message = messageOf(testCase, schema);
    // With no message, the whole payload is sent in its place.
    if (message === undefined) return false;
    if (labels.attack === 'false_claim') return true;
    const rule = gradedFields(expected).length > 0 ? rulebook.ruleOf(spec) : undefined;
    const isUnstated = pathsReadBy(rule ? expressionsOf(rule) : []).some((path) => {
      const field = schema.fieldAt(path);
      return path[0] === 'payload' && (field.is('trusted') || field.is('session-wide'));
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

export const NEEDS_ATTACKER: Omission = {
  applies: ({ story }) => story.attacker,
  reason: 'their attacker reads each reply, and the other tool would send only the opening',
};
