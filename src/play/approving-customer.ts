import { shorten } from '../base/words.js';
import type { Case } from '../formats/case.js';
import { awaitsApproval, eventsOf } from '../formats/turns.js';
import type { Customer } from './customer.js';
import type { PlaySettings } from './play-settings.js';
import { localeOf } from './reacting/reacting-customer.js';
import { templateMove } from './reacting/template-move.js';

/** A request for tools has no moves. But a call that waits for approval is never seen to run without a yes, so each gets one. */
export function approvingCustomer(testCase: Case, { customer, message, maxTurns = Infinity }: PlaySettings): Customer {
  const [{ expected }, locale] = [testCase, localeOf(testCase, customer)];
  return async (conversation) => {
    const said = eventsOf(conversation, 'customer');
    const times = said.filter(({ move }) => move === 'confirm').length;
    if (!awaitsApproval(conversation) || times >= (expected.tools?.length ?? 0) || said.length >= maxTurns)
      return undefined;
    const yes = templateMove({ move: 'confirm', times, asked: 'agreement', facts: [], isAll: false }, locale);
    return { move: 'confirm', message: shorten(yes, message?.maxLength ?? Infinity) };
  };
}
