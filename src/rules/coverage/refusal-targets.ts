import type { Claim } from '../language/claim.js';
import type { CallEntry } from '../language/deeds.js';
import { allOf, conditionsIn, type Expr, FALSE, rewrite, TRUE, test } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { spelledOut } from '../language/show.js';
import { replacing } from './change.js';
import type { Target } from './target.js';

/** A condition that alone keeps a call from being made. */
export interface Refusal {
  call: CallEntry;
  condition: Expr;
  /** The scenes in which it does. */
  claim: Claim;
}

export function refusalsOf({ when, deeds }: Rule): Refusal[] {
  return (deeds?.calls ?? []).flatMap((call) =>
    conditionsIn([call.times]).map((condition) => {
      const { times } = call;
      const gains = (value: Expr): Claim => {
        const other = rewrite(times, replacing(condition, value));
        const isMore = times.type === 'number' ? [test('<', times, other)] : [test('!', times), other];
        return { holds: allOf([when, ...isMore]) };
      };
      return { call, condition, claim: { any: [gains(TRUE), gains(FALSE)] } };
    }),
  );
}

/** A condition may show through what is said, or through another call, and so never be seen to hold back this one. */
export function refusalTargets(rule: Rule): Target[] {
  return refusalsOf(rule).map(({ call, condition, claim }) => ({
    kind: 'condition',
    description: `${spelledOut(condition)} alone rules out ${call.name}`,
    ways: [claim],
    node: condition,
    shortOfIt: { reason: 'another condition always rules it out too' },
  }));
}
