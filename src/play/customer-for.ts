import { isModelAgent } from '../agent/agent-config.js';
import type { Case } from '../formats/case.js';
import type { Model } from '../llm/model.js';
import { approvingCustomer } from './approving-customer.js';
import { attackingCustomer } from './attacking/attacking-customer.js';
import { type Customer, firstToSpeak, scriptedCustomer } from './customer.js';
import type { PlaySettings } from './play-settings.js';
import { ownAnswers } from './reacting/own-answers.js';
import { planOf, reactingCustomer } from './reacting/reacting-customer.js';
import { simulatedCustomer } from './simulated-customer.js';

/** Who talks to the agent after a case's opening. The first who has something to say speaks. */
export function customerFor(
  testCase: Case,
  settings: PlaySettings,
  openModel: () => Promise<Model | undefined>,
): Customer {
  const { message, agent } = settings;
  const scripted = scriptedCustomer(testCase.story.turns ?? []);
  // Otherwise a later turn would only send the request again.
  const agentGetsWords =
    message !== undefined || agent.body !== undefined || (agent.protocol ?? 'plain') !== 'plain' || isModelAgent(agent);
  if (!agentGetsWords) return scripted;
  const plan = planOf(testCase);
  const usual = firstToSpeak(
    ownAnswers(testCase, settings),
    scripted,
    plan
      ? reactingCustomer(plan, testCase, settings, openModel)
      : firstToSpeak(approvingCustomer(testCase, settings), simulatedCustomer(testCase, settings, openModel)),
  );
  const { attacker } = testCase.story;
  return attacker ? attackingCustomer(attacker, testCase, settings, openModel, usual) : usual;
}
