import { fitsIn, type Question } from '../base/form.js';
import type { JsonObject } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import { type Model, type Request, through } from './model.js';

interface Waiting {
  request: Request;
  resolve(reply: JsonObject): void;
  reject(error: unknown): void;
}

const SEVERAL = 'Several separate cases follow. Answer each under its own key, from its own facts, in its own words.';

/**
 * Lets a few cases share their calls. Nothing is sent until every member has asked or left, so which cases share a
 * call never depends on timing.
 */
export class Batch {
  readonly model: Model;
  private waiting: Waiting[] = [];

  constructor(
    private readonly inner: Model,
    private members: number,
  ) {
    this.model = through(
      inner,
      (request) =>
        new Promise((resolve, reject) => {
          this.waiting.push({ request, resolve, reject });
          void this.flush();
        }),
    );
  }

  /** A member will ask no more. */
  leave(): void {
    this.members--;
    void this.flush();
  }

  private async flush(): Promise<void> {
    if (this.waiting.length < this.members) return;
    const alike = groupBy(this.waiting, ({ request }) => request.instructions);
    // The few with a step of their own go first, so that they catch up and share the others' next call.
    const [fewest = []] = [...alike.values()].sort((a, b) => a.length - b.length);
    this.waiting = this.waiting.filter((member) => !fewest.includes(member));
    for (const call of this.withinLimits(fewest)) {
      try {
        const replies = await this.send(call.map(({ request }) => request));
        for (const [index, { resolve }] of call.entries()) resolve(replies[index] as JsonObject);
      } catch (error) {
        for (const { reject } of call) reject(error);
      }
    }
  }

  private withinLimits(group: Waiting[]): Waiting[][] {
    const calls: Waiting[][] = [];
    for (const member of group) {
      const last = calls.at(-1);
      const form = [...(last ?? []), member].map(({ request }, index) => asQuestion(request, index));
      // Examples show the reply to one case.
      if (last && !member.request.examples && fitsIn(this.inner.limits, form)) last.push(member);
      else calls.push([member]);
    }
    return calls;
  }

  private async send(requests: Request[]): Promise<JsonObject[]> {
    const first = requests[0] as Request;
    if (requests.length === 1) return [await this.inner.ask(first)];
    const replies = await this.inner.ask({
      ...first,
      instructions: `${first.instructions}\n${SEVERAL}`,
      prompt: requests.map(({ prompt }, index) => `# ${keyAt(index)}\n${prompt}`).join('\n\n'),
      form: requests.map(asQuestion),
    });
    return requests.map((_, index) => replies[keyAt(index)] as JsonObject);
  }
}

const keyAt = (index: number): string => `case_${index + 1}`;

function asQuestion({ form }: Request, index: number): Question {
  return { key: keyAt(index), answer: { kind: 'record', questions: form } };
}
