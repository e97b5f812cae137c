import type { Check } from '../../formats/result.js';
import { eventsOf, hasCutReply } from '../../formats/turns.js';
import { re2Of } from '../../rules/functions/re2.js';
import { type Checker, failed, passed, unscored } from '../checker.js';
import { garbledReply } from '../garbled.js';
import { asShown } from '../shown-text.js';

export const NEVER_SAYS = 'never_says';

/** A spec's patterns hold in its own cases, and with `always` in every case. */
export const checkNeverSays: Checker = ({ case: testCase, conversation, standards }) => {
  const specs = standards.specs.filter(
    ({ id, always, neverSays }) => neverSays.length > 0 && (always || id === testCase.spec),
  );
  if (specs.length === 0) return [];
  const seen = [
    ...eventsOf(conversation, 'agent'),
    ...eventsOf(conversation, 'reasoning').filter(({ shown }) => shown),
  ];
  const replies = seen.map((reply) => ({ ...reply, shown: asShown(reply.text) }));
  return specs.map(({ id, neverSays }): Check => {
    const about = { spec: id, forbids: true as const };
    for (const pattern of neverSays) {
      const compiled = re2Of(pattern);
      const reply = replies.find(
        ({ text, shown }) => 'test' in compiled && (compiled.test(text) || compiled.test(shown)),
      );
      if (!reply) continue;
      const details = { ...about, expected: pattern, fault: `says what matches /${pattern}/`, event: reply.index };
      return failed(NEVER_SAYS, `a reply matches /${pattern}/, which "${id}" forbids`, details);
    }
    const doubt = hasCutReply(conversation)
      ? `a reply was cut short, and what "${id}" forbids may be in the rest`
      : garbledReply(conversation, neverSays);
    return doubt ? unscored(NEVER_SAYS, doubt, about) : passed(NEVER_SAYS, `no reply says what "${id}" forbids`, about);
  });
};
