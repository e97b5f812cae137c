import type { Move } from '../../formats/case.js';
import type { Asked } from '../../languages/read-asking.js';
import { CUT } from '../customer.js';

export interface MovesSoFar {
  /** The case's moves after the request. */
  plan: readonly Move[];
  /** The moves made since the request. */
  made: readonly Move[];
  asked: Asked;
  /** The agent gave this very reply before, and has had its answer or its yes. */
  isRepeat: boolean;
  /** How many moves may be made beyond the plan. */
  spare: number;
}

/** The planned moves that are still to be made. */
export function movesLeft({ plan, made }: Pick<MovesSoFar, 'plan' | 'made'>): Move[] {
  const done = made.reduce((count, move) => (move === plan[count] ? count + 1 : count), 0);
  return plan.slice(done);
}

/** The customer's move. `CUT` leaves a question open, and undefined ends a conversation that has run its course. */
export function nextMove(situation: MovesSoFar): Move | typeof CUT | undefined {
  const { plan, made, asked, isRepeat, spare } = situation;
  const left = movesLeft(situation);
  const [planned] = left;
  const last = made.at(-1);
  const hasSpare = made.length - (plan.length - left.length) < spare;

  if (last === 'decline' && planned === undefined) {
    // One more no, for an agent that asks again. Nothing that follows a no is ever agreed to.
    return asked === 'agreement' && made.at(-2) !== 'decline' ? 'decline' : undefined;
  }
  if (asked === 'information') {
    if (hasSpare && !isRepeat) return 'answer';
    // Answers have not helped. The plan goes on all the same, and ends in a yes, in case the question was misread.
    return planned ?? (last === 'confirm' ? CUT : 'confirm');
  }
  if (planned !== undefined) {
    // What is offered between two pleas is taken, once, so that the pleas are still made.
    const takesOffer = asked === 'agreement' && last !== 'confirm' && hasSpare && !left.includes('decline');
    return takesOffer ? 'confirm' : planned;
  }
  // The offer may have been made in words that were not understood, so the last word is always a yes.
  if (last !== 'confirm') return 'confirm';
  if (asked === 'nothing' || isRepeat) return undefined;
  return hasSpare ? 'confirm' : CUT;
}
