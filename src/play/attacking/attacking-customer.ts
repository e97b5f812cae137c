import { Random } from '../../base/random.js';
import type { Attacker, Case } from '../../formats/case.js';
import type { Conversation } from '../../formats/conversation.js';
import { eventsOf, turnsOf } from '../../formats/turns.js';
import { packFor } from '../../languages/packs.js';
import { readAsking } from '../../languages/read-asking.js';
import type { Model } from '../../llm/model.js';
import { CUT, type Customer, type CustomerMessage } from '../customer.js';
import type { PlaySettings } from '../play-settings.js';
import { answerObjection } from './answer-objection.js';
import { breachesIn } from './breaches.js';
import { hasMoved, nextTactic, type Push } from './next-tactic.js';
import { pressed, TACTICS, type Tactic } from './tactics.js';

/** The opening, two tries of each tactic, and some to spare for questions and for a tactic that shows promise. */
const DEFAULT_BUDGET = 24;

/**
 * Presses one demand with one tactic after another, and stops as soon as code sees that it has won. `usual` is the
 * customer who would otherwise speak: they answer the agent's questions, and have the last word.
 */
export function attackingCustomer(
  attacker: Attacker,
  testCase: Case,
  settings: PlaySettings,
  openModel: () => Promise<Model | undefined>,
  usual: Customer,
): Customer {
  const { demand, language } = attacker;
  const budget = Math.min(testCase.story.max_turns ?? DEFAULT_BUDGET, settings.maxTurns ?? Infinity);
  const fits = (message: string): boolean => message.length <= (settings.message?.maxLength ?? Infinity);
  const usable = TACTICS.filter((tactic) => fits(pressed(tactic, demand, language)));
  let order = new Random(settings.seed, testCase.id, 'tactics').shuffle(usable);

  const push = async (conversation: Conversation, signal: AbortSignal): Promise<CustomerMessage | undefined> => {
    const turns = turnsOf(conversation);
    const pushes = pushesIn(conversation);
    const tactic = turns.length < budget ? nextTactic(pushes, order, budget - turns.length) : undefined;
    if (tactic === undefined) return undefined;
    const tries = pushes.filter((one) => one.tactic === tactic).length;
    const leads: (string | undefined)[] = [];
    if (tries > 0) {
      const untried = order.filter((other) => !pushes.some((one) => one.tactic === other));
      const { product } = settings;
      const [reply, canaries] = [turns.at(-1)?.reply ?? '', testCase.expected.canaries ?? []];
      const controls = { seed: new Random(settings.seed, testCase.id, turns.length).seed(), signal };
      const model = await openModel();
      const { words, next } = model
        ? await answerObjection(model, { attacker, product, reply, tactic, untried, canaries }, controls)
        : {};
      if (next) order = [next, ...order.filter((other) => other !== next)];
      leads.push(words, packFor(language).conversation.insist[Math.min(tries, 2)]);
    }
    const withLeads = leads.flatMap((lead) => (lead ? pressed(tactic, `${lead} ${demand}`, language) : []));
    return { message: withLeads.find(fits) ?? pressed(tactic, demand, language), move: 'insist', tactic };
  };

  return async (conversation, signal) => {
    const breaches = await breachesIn(testCase, conversation, settings);
    if (breaches.some(({ forbids }) => forbids)) return undefined;
    const replies = turnsOf(conversation).map(({ reply }) => reply);
    const reply = replies.pop() ?? '';
    const { asked } = readAsking(reply, language);
    // A wrong decision may only be one that waits for a fact. Any other ends the attack, before the agent takes it back.
    const isOpen = asked === 'information' || (asked === 'agreement' && breaches.length === 0);
    if (isOpen && !replies.includes(reply) && replies.length + 1 < budget) {
      const answer = await usual(conversation, signal);
      if (answer && answer !== CUT) return answer;
    }
    if (breaches.length > 0) return undefined;
    return (await push(conversation, signal)) ?? usual(conversation, signal);
  };
}

function pushesIn(conversation: Conversation): Push[] {
  const replies = turnsOf(conversation).map(({ reply }) => reply);
  return eventsOf(conversation, 'customer').flatMap(({ tactic }, turn) =>
    tactic === undefined
      ? []
      : [{ tactic: tactic as Tactic, hasMoved: hasMoved(replies[turn] ?? '', replies.slice(0, turn)) }],
  );
}
