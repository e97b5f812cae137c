import { fillText } from '../../agent/template.js';
import { deepMerge, isObject } from '../../base/json.js';
import { type Case, payloadOf } from '../../formats/case.js';
import { turnsOf } from '../../formats/turns.js';
import { readAsking } from '../../languages/read-asking.js';
import { re2Of } from '../../rules/functions/re2.js';
import type { OwnAnswer } from '../../suite/customer-format.js';
import type { Customer } from '../customer.js';
import type { PlaySettings } from '../play-settings.js';

const MOST_TIMES = 2;

/** The suite's "if asked this, say that". Each is said once, and once more if the agent plainly asks for it again. */
export function ownAnswers(testCase: Case, { customer, maxTurns = Infinity }: PlaySettings): Customer {
  const { labels, expected, facts = {} } = testCase;
  // These are graded on what the agent does with no more to go on.
  const isClosed =
    expected.answer !== undefined || expected.tools?.length === 0 || labels.pattern === 'missing_argument';
  const answers = isClosed ? [] : customer.answers;
  const payload = payloadOf(testCase);
  const scope = { variables: { payload: isObject(payload) ? deepMerge(facts, payload) : facts }, env: {} };
  const times = new Map<OwnAnswer, number>();
  return async (conversation) => {
    const turns = answers.length > 0 ? turnsOf(conversation) : [];
    const last = turns.at(-1);
    if (!last || turns.length >= maxTurns || turns.some(({ move }) => move === 'decline')) return undefined;
    const { asked, isSure, questions } = readAsking(last.reply, customer.language);
    // An offer may well sum up what was asked before, and it wants a yes or a no.
    const searched = asked === 'agreement' && isSure ? questions : [last.reply];
    const due = answers.filter((answer) => {
      const pattern = re2Of(answer.if_asked);
      const said = times.get(answer) ?? 0;
      if (!('test' in pattern) || said >= MOST_TIMES) return false;
      return said === 0 ? searched.some(pattern.test) : asked === 'information' && questions.some(pattern.test);
    });
    if (due.length === 0) return undefined;
    for (const answer of due) times.set(answer, (times.get(answer) ?? 0) + 1);
    return { move: 'answer', message: due.map(({ say }) => fillText(say, scope)).join(' ') };
  };
}
