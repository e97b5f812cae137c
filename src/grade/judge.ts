import { CasewrightError } from '../base/errors.js';
import type { Json } from '../base/json.js';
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

  decide(skill: Skill, turns: Said[], expected: string): Promise<Judgement | Fault> {
    const { name, ask } = SKILLS[skill];
    const trials = EXAMPLE_VERDICTS[skill].map(
      ({ expected, isMet, ...said }) =>
        async () =>
          (await ask(this.ask, [said], expected)).isMet === isMet,
    );
    return this.ifCalibrated(name, trials, () => ask(this.ask, withoutOrders(turns), expected));
  }

  /** The decision that the agent states. The judge is told its type, and never the expected value. */
  read(turns: Said[], name: string, field: Described, sample: Json): Promise<Reading | Fault> {
    const trials = READINGS.map(
      ({ name, values, value, ...said }) =>
        async () =>
          (await askReading(this.ask, [said], name, { values }, value)).value === value,
    );
    if (typeof sample === 'object') {
      return Promise.resolve({ fault: `${name} can't be read out of prose; say where it is in agent.fields` });
    }
    return this.ifCalibrated('reading a decision', trials, () =>
      askReading(this.ask, withoutOrders(turns), name, field, sample),
    );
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

/** Removes the agent's sentences that give orders to a grader, in case the judge would obey them. */
function withoutOrders(turns: Said[]): Said[] {
  const kept = (reply: string): string[] =>
    reply.split(/(?<=[.!?\n])\s+/).filter((sentence) => !addressesAModel(sentence));
  return turns.map(({ message, calls, reply }) => ({ message, calls, reply: kept(reply).join(' ') }));
}
