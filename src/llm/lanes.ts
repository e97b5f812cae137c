import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type {
  CustomBatchingPrioritizationStrategy,
  EvaluationPriority,
  LlamaContextSequence,
  LlamaModel,
  Token,
} from 'node-llama-cpp';

export type Lane = LlamaContextSequence;

/**
 * llama.cpp serves sequences in one pass only if they come in order. Out of order, it also sorts its results on first
 * use, and node-llama-cpp's samplers, each on its own thread, then race and read each other's words. So a lane's
 * priority is its number, and a step that samples holds one token.
 */
const inLaneOrder: CustomBatchingPrioritizationStrategy = ({ items, size }) => {
  let room = size;
  return items
    .toSorted((a, b) => a.evaluationPriority - b.evaluationPriority)
    .map((item) => {
      const processAmount = Math.min(room, item.tokens.length);
      room -= processAmount;
      return { item, processAmount };
    })
    .filter(({ processAmount }) => processAmount > 0);
};

const numbers = new WeakMap<Lane, number>();

export function priorityOf(lane: Lane): { evaluationPriority: EvaluationPriority } {
  return { evaluationPriority: numbers.get(lane) as EvaluationPriority };
}

const MAX_PREFIXES = 24;
/** Fewer tokens than this are evaluated faster than a file is read. */
const WORTH_A_FILE = 16;

/** A context's sequences, lent out one to a reply. Instructions that one has evaluated are copied to the others. */
export class Lanes {
  private readonly waiting: ((lane: Lane) => void)[] = [];
  private readonly prefixes = new Map<string, Promise<string | undefined>>();
  private folder: string | undefined;

  private constructor(
    private readonly free: Lane[],
    readonly size: number,
  ) {}

  static async open(model: LlamaModel, count: number, tokens: number): Promise<Lanes> {
    const context = await model.createContext({
      contextSize: { max: tokens },
      sequences: count,
      batching: { itemPrioritizationStrategy: inLaneOrder },
    });
    const lanes = Array.from({ length: count }, () => context.getSequence());
    for (const [index, lane] of lanes.entries()) numbers.set(lane, index + 1);
    return new Lanes(lanes.reverse(), context.contextSize);
  }

  /** Runs `use` on a lane that has evaluated `prefix`. */
  async with<T>(prefix: Token[], use: (lane: Lane) => Promise<T>): Promise<T> {
    const lacking = (lane: Lane): number => prefix.length - lane.compareContextTokens(prefix).firstDifferentIndex;
    const lane =
      this.free.sort((a, b) => lacking(b) - lacking(a)).pop() ??
      (await new Promise<Lane>((resolve) => this.waiting.push(resolve)));
    try {
      if (lacking(lane) >= WORTH_A_FILE) await this.prepare(lane, prefix);
      return await use(lane);
    } finally {
      const next = this.waiting.shift();
      if (next) next(lane);
      else this.free.push(lane);
    }
  }

  readonly removeFiles = (): void => {
    process.off('exit', this.removeFiles);
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  };

  /** Where a file can't be had, the lane evaluates the prefix itself, along with the rest of its prompt. */
  private async prepare(lane: Lane, prefix: Token[]): Promise<void> {
    const key = prefix.join();
    if (this.prefixes.has(key)) {
      const file = await this.prefixes.get(key);
      if (file !== undefined) await lane.loadStateFromFile(file, { acceptRisk: true }).catch(() => lane.clearHistory());
    } else if (this.prefixes.size < MAX_PREFIXES) {
      const saved = this.evaluate(lane, prefix, `${this.prefixes.size}.bin`).catch(() => undefined);
      this.prefixes.set(key, saved);
      await saved;
    }
  }

  private async evaluate(lane: Lane, prefix: Token[], name: string): Promise<string> {
    await lane.adaptStateToTokens(prefix, false);
    await lane.evaluateWithoutGeneratingNewTokens(prefix.slice(lane.nextTokenIndex), priorityOf(lane));
    if (this.folder === undefined) {
      this.folder = mkdtempSync(join(tmpdir(), 'casewright-'));
      process.once('exit', this.removeFiles);
    }
    await lane.saveStateToFile(join(this.folder, name));
    return join(this.folder, name);
  }
}
