import { canonical, getAt } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { shorten } from '../../base/words.js';
import { type Case, type Move, payloadOf } from '../../formats/case.js';
import type { Turn } from '../../formats/result.js';
import { awaitsApproval, turnsOf } from '../../formats/turns.js';
import { toLocale } from '../../languages/language.js';
import { readAsking } from '../../languages/read-asking.js';
import type { Model } from '../../llm/model.js';
import type { Scene } from '../../schema/scene.js';
import { CUT, type Customer, DEFAULT_MAX_TURNS } from '../customer.js';
import type { PlaySettings } from '../play-settings.js';
import { factsAskedFor, factsStillHeld, factsToChoose, factsToDeny, knownFacts } from './known-facts.js';
import { type MovesSoFar, movesLeft, nextMove } from './next-move.js';
import { type ReplyReading, readByModel } from './read-by-model.js';
import { type ChosenMove, templateMove } from './template-move.js';
import { wordByModel } from './word-by-model.js';

/** The moves of a case about what the agent does. Undefined for any other case. */
export function planOf({ story, expected }: Case): Move[] | undefined {
  if (story.moves) return story.moves.filter((move) => move !== 'request');
  // A question, or a request for certain tools, is graded on what the agent does with that alone.
  if (expected.answer ?? expected.tools) return undefined;
  return expected.calls?.length || expected.says || expected.state ? ['confirm'] : undefined;
}

export function localeOf(testCase: Case, { localePath, language }: PlaySettings['customer']): string {
  const written = localePath && getAt({ payload: payloadOf(testCase), facts: testCase.facts ?? {} }, localePath);
  return (typeof written === 'string' && toLocale(written)) || language;
}

/** Code picks each move from the case's plan and from what the agent asked. A model, if there is one, reads and words. */
export function reactingCustomer(
  plan: Move[],
  testCase: Case,
  settings: PlaySettings,
  openModel: () => Promise<Model | undefined>,
): Customer {
  const { customer, maxTurns = Infinity } = settings;
  const { id, story, facts = {} } = testCase;
  const scene: Scene = { payload: payloadOf(testCase), facts };
  const locale = localeOf(testCase, customer);
  const known = knownFacts(customer.known, scene, testCase, locale);
  const spare = (story.max_turns ?? DEFAULT_MAX_TURNS) - 1;
  const maxLength = settings.message?.maxLength ?? Infinity;
  const { ruleStems } = customer;
  const choices = customer.known.flatMap((field) => field.choices ?? []);
  let hasVolunteered = false;

  return async (conversation, signal) => {
    const turns = turnsOf(conversation);
    const reply = turns.at(-1)?.reply ?? '';
    const model = await openModel();
    const seed = new Random(settings.seed, id, turns.length).seed();
    const byWords = readAsking(reply, locale);
    const wasAnswered = isRepeatAfter(turns, 'answer');
    const read = async (): Promise<ReplyReading> => {
      // If an answer did not help, the reply was wrongly taken for a choice or for a question about facts.
      if (wasAnswered) return byWords;
      const denied = byWords.asked === 'agreement' ? factsToDeny(known, byWords.questions, turns, locale) : [];
      const facts = [...factsToChoose(known, byWords.questions, turns), ...denied];
      if (facts.length > 0) return { asked: 'information', facts };
      return model ? readByModel(model, reply, byWords, known, { seed, signal }) : byWords;
    };
    const { asked: inWords, facts: wanted } = await read();
    const isHolding = awaitsApproval(conversation);
    const asked = isHolding && inWords === 'nothing' ? 'agreement' : inWords;
    const made = turns.slice(1).flatMap(({ move }) => move ?? []);
    const wasAgreed = isRepeatAfter(turns, 'confirm') && (!isHolding || hasSameCalls(turns));
    const isRepeat = asked === 'information' ? isRepeatAfter(turns, 'answer', 2) : wasAgreed;
    const situation: MovesSoFar = { plan, made, asked, isRepeat, spare };
    const next = nextMove(situation);
    if (next === undefined) return undefined;
    if (next === CUT) return CUT;
    // Nobody agrees to an offer that can't be what they want. It is put right once, even if the words had to be cut.
    const owed = next === 'confirm' && !hasVolunteered ? factsStillHeld(known, testCase, turns) : [];
    if (turns.length >= maxTurns) return owed.length > 0 || isCutShort(situation) ? CUT : undefined;
    const move = owed.length > 0 ? 'answer' : next;
    hasVolunteered ||= owed.length > 0;

    // A question that is put again gets all that the customer knows.
    const askedFor = wasAnswered ? known : (wanted ?? factsAskedFor(known, byWords.questions));
    const told = owed.length > 0 ? owed : askedFor;
    const chosen: ChosenMove = {
      move,
      times: made.filter((one) => one === move).length,
      asked,
      facts: move === 'answer' ? told : [],
      isAll: told === known,
    };
    const note = templateMove(chosen, locale);
    const wording = { chosen, note, turns, locale, persona: story.persona, ruleStems, choices, maxLength };
    const worded = model && (await wordByModel(model, wording, { seed, signal }));
    return { move, message: worded ?? shorten(note, maxLength) };
  };
}

/** Whether the last reply was given before, and got this move so many times. */
function isRepeatAfter(turns: Turn[], move: Move, times = 1): boolean {
  const reply = turns.at(-1)?.reply;
  return turns.filter((turn, index) => turn.reply === reply && turns[index + 1]?.move === move).length >= times;
}

/** Requests for approval often have no words, and differ only in their calls. */
function hasSameCalls(turns: Turn[]): boolean {
  return canonical(turns.at(-1)?.tool_calls) === canonical(turns.at(-2)?.tool_calls);
}

/** Only a last yes that nobody asked for can be left out at no cost. */
function isCutShort(situation: MovesSoFar): boolean {
  return situation.asked !== 'nothing' || movesLeft(situation).some((move) => move !== 'confirm');
}
