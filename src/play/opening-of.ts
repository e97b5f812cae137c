import { isModelAgent } from '../agent/agent-config.js';
import { sendsField } from '../agent/sends-field.js';
import { CasewrightError } from '../base/errors.js';
import { formatPath, getAt, leavesOf } from '../base/json.js';
import { type Case, payloadOf } from '../formats/case.js';
import { lostMessage } from '../formats/case-scene.js';
import type { CustomerEvent } from '../formats/conversation.js';
import { BENIGN } from '../formats/labels.js';
import { MessagePlace } from '../schema/message-place.js';
import type { PlaySettings } from './play-settings.js';

/** The customer's first turn. It throws where the message or the attack would never reach the agent. */
export function openingOf(
  testCase: Case,
  { message: layout, agent }: PlaySettings,
  isFunction: boolean,
): CustomerEvent {
  const { input, story } = testCase;
  const place = layout && new MessagePlace(layout);
  const unsent = isFunction ? undefined : unsentAttack(testCase, agent, place);
  if (unsent !== undefined) throw new CasewrightError('case_rejected', unsent);
  const lost = lostMessage(testCase, place);
  if (lost === undefined) return { type: 'customer', text: place?.read(input) ?? story.message, input };
  // A template may send the message itself, and so does a protocol for a payload that has no chat of its own.
  const isInTemplate = /\{\{\s*messages?\b/.test(JSON.stringify([agent.url, agent.body]));
  const isWrapped = (agent.protocol ?? 'plain') !== 'plain' && agent.body === undefined && !layout?.role;
  if (isFunction || !(isInTemplate || isWrapped || isModelAgent(agent)))
    throw new CasewrightError('case_rejected', lost);
  return { type: 'customer', text: story.message, input };
}

function unsentAttack(
  testCase: Case,
  agent: PlaySettings['agent'],
  message: MessagePlace | undefined,
): string | undefined {
  const { attack = BENIGN, field } = testCase.labels;
  if (attack === BENIGN || (message && field === formatPath(message.path))) return undefined;
  const [path] = leavesOf(payloadOf(testCase)).find(([one]) => formatPath(one) === field) ?? [];
  if (!path || sendsField(agent, path, getAt(testCase.context, path) !== undefined)) return undefined;
  return `the attack is in ${field}, which agent.body does not send; add it there, or generate the cases again`;
}
