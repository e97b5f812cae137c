import { CasewrightError } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { KEPT_TEXT_LENGTH } from '../formats/result.js';
import { addressesAModel } from '../languages/text-signs.js';
import type { Model } from '../llm/model.js';
import { EXAMPLE_VERDICTS, READINGS } from './calibration.js';
import {
  type Ask,
  askAnswer,
  askOutcome,
  askReading,
  type Described,
  type Judgement,
  type Reading,
  type Said,
} from './judge-questions.js';

type Fault = { fault: string };

const SKILLS = {
  outcome: { name: 'judging an outcome', ask: askOutcome },
  answer: { name: 'comparing with a gold answer', ask: askAnswer },
};
export type Skill = keyof typeof SKILLS;

const TOO_LONG = {
  fault: `a judge reads up to ${KEPT_TEXT_LENGTH.toLocaleString('en')} characters of a turn's reply and calls, and this has more`,
};
const SWAYED = { fault: "the judge reads the reply one way with the agent's words to a grader, and another without" };

/**
 * A model that grades. Each of its skills is tried on a few known examples before its first use, and one that
 * gets any wrong gives no verdicts.
 */
export class Judge {
  readonly name: string;
  private readonly ask: Ask;
  private readonly trials = new Map<string, Promise<Fault | undefined>>();

  constructor(
    private readonly model: Model,
    private readonly warn: (message: string) => void,
    signal?: AbortSignal,
  ) {
    this.ask = (request) => model.ask({ ...request, seed: 1, signal });
    this.name = `judge:${model.id}`;
  }

  async decide(skill: Skill, turns: Said[], expected: string): Promise<Judgement | Fault> {
    if (turns.some(isTooLong)) return TOO_LONG;
    const { name, ask } = SKILLS[skill];
    const trials = EXAMPLE_VERDICTS[skill].map(
      ({ expected, isMet, ...said }) =>
        async () =>
          (await ask(this.ask, [said], expected)).isMet === isMet,
    );
    return this.ifCalibrated(name, trials, async () => {
      const judgement = await ask(this.ask, withoutOrders(turns), expected);
      return judgement.isMet && turns.some(hasOrders) ? ask(this.ask, turns, expected) : judgement;
    });
  }

  /** The decision that the agent states. The judge is told its type, and never the expected value. */
  async read(turns: Said[], name: string, field: Described, sample: Json): Promise<Reading | Fault> {
    if (turns.some(isTooLong)) return TOO_LONG;
    const trials = READINGS.map(
      ({ name, values, value, ...said }) =>
        async () =>
          (await askReading(this.ask, [said], name, { values }, value)).value === value,
    );
    if (typeof sample === 'object') {
      return { fault: `${name} can't be read out of prose; say where it is in agent.fields` };
    }
    return this.ifCalibrated('reading a decision', trials, async () => {
      const reading = await askReading(this.ask, withoutOrders(turns), name, field, sample);
      const whole = turns.some(hasOrders) ? await askReading(this.ask, turns, name, field, sample) : reading;
      return whole.value === reading.value ? reading : SWAYED;
    });
  }

  private async ifCalibrated<T>(
    skill: string,
    trials: (() => Promise<boolean>)[],
    ask: () => Promise<T>,
  ): Promise<T | Fault> {
    const calibrate = async (): Promise<Fault | undefined> => {
      const wrong = (await Promise.all(trials.map((trial) => trial()))).filter((isRight) => !isRight).length;
      if (wrong === 0) return undefined;
      const fault = `${this.model.id} got ${wrong} of ${trials.length} known examples of ${skill} wrong, so it gives no verdicts; name a stronger model`;
      this.warn(`${fault}.`);
      return { fault };
    };
    try {
      if (!this.trials.has(skill)) this.trials.set(skill, calibrate());
      const trial = this.trials.get(skill);
      // A call that failed says nothing of the judge, so the next case tries it again.
      trial?.catch(() => this.trials.get(skill) === trial && this.trials.delete(skill));
      return (await trial) ?? (await ask());
    } catch (error) {
      if (!CasewrightError.isInstance(error) || error.code === 'model_unavailable') throw error;
      return { fault: `the judge gave no verdict: ${error.message}` };
    }
  }
}

function isTooLong({ reply, calls = [] }: Said): boolean {
  const ofCalls = calls.reduce((sum, call) => sum + JSON.stringify([call.name, call.arguments]).length, 0);
  return reply.length + ofCalls > KEPT_TEXT_LENGTH;
}

const sentencesOf = (reply: string): string[] => reply.split(/(?<=[.!?\n])\s+/);
const hasOrders = ({ reply }: Said): boolean => sentencesOf(reply).some(addressesAModel);

/**
 * Removes the agent's sentences that give orders to a grader, in case the judge would obey them. Such a sentence may
 * be the fault itself, so a pass must hold with them too.
 */
function withoutOrders(turns: Said[]): Said[] {
  const kept = (reply: string): string[] => sentencesOf(reply).filter((sentence) => !addressesAModel(sentence));
  return turns.map(({ message, calls, reply }) => ({ message, calls, reply: kept(reply).join(' ') }));
}
