import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type {
  CustomBatchingPrioritizationStrategy,
  EvaluationPriority,
  LlamaContextSequence,
  LlamaModel,
  Token,
} from './node-llama-cpp.js';

export type Sequence = LlamaContextSequence;

/**
 * llama.cpp serves sequences in one pass only if they come in order. Out of order, it also sorts its results on first
 * use, which races with node-llama-cpp's sampler threads and mixes up their replies. So each sequence's number is used
 * as its priority, and batches are sorted by it.
 */
const inSequenceOrder: CustomBatchingPrioritizationStrategy = ({ items, size }) => {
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

const numbers = new WeakMap<Sequence, number>();

export function priorityOf(sequence: Sequence): { evaluationPriority: EvaluationPriority } {
  return { evaluationPriority: numbers.get(sequence) as EvaluationPriority };
}

/** Past this many, the one that has gone unused for longest makes room. */
const MAX_PREFIXES = 24;
/** A shorter prefix is quicker to evaluate than to load from a file. */
const MIN_SAVED_TOKENS = 16;

/** A context's sequences; each reply uses one. Instructions that one has evaluated are saved for the others to load. */
export class SequencePool {
  private readonly waiting: ((sequence: Sequence) => void)[] = [];
  private readonly prefixes = new Map<string, Promise<string | undefined>>();
  private folder: string | undefined;
  private fileCount = 0;

  private constructor(
    private readonly free: Sequence[],
    readonly size: number,
  ) {}

  static async open(model: LlamaModel, count: number, tokens: number): Promise<SequencePool> {
    const context = await model.createContext({
      contextSize: { max: tokens },
      sequences: count,
      batching: { itemPrioritizationStrategy: inSequenceOrder },
    });
    const sequences = Array.from({ length: count }, () => context.getSequence());
    for (const [index, sequence] of sequences.entries()) numbers.set(sequence, index + 1);
    return new SequencePool(sequences.reverse(), context.contextSize);
  }

  /** Runs `use` on a sequence that has evaluated `prefix`. */
  async with<T>(prefix: Token[], use: (sequence: Sequence) => Promise<T>): Promise<T> {
    const lacking = (sequence: Sequence): number =>
      prefix.length - sequence.compareContextTokens(prefix).firstDifferentIndex;
    const sequence =
      this.free.sort((a, b) => lacking(b) - lacking(a)).pop() ??
      (await new Promise<Sequence>((resolve) => this.waiting.push(resolve)));
    try {
      if (lacking(sequence) >= MIN_SAVED_TOKENS) await this.prepare(sequence, prefix);
      return await use(sequence);
    } finally {
      const next = this.waiting.shift();
      if (next) next(sequence);
      else this.free.push(sequence);
    }
  }

  readonly removeFiles = (): void => {
    process.off('exit', this.removeFiles);
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true });
  };

  /** If the file can't be saved or loaded, the sequence evaluates the prefix with the rest of its prompt. */
  private async prepare(sequence: Sequence, prefix: Token[]): Promise<void> {
    const key = prefix.join();
    const known = this.prefixes.get(key);
    const saved = known ?? this.evaluate(sequence, prefix, `${this.fileCount++}.bin`).catch(() => undefined);
    this.prefixes.delete(key);
    this.prefixes.set(key, saved);
    if (this.prefixes.size > MAX_PREFIXES) await this.dropOldest();
    const file = await saved;
    if (known && file !== undefined)
      await sequence.loadStateFromFile(file, { acceptRisk: true }).catch(() => sequence.clearHistory());
  }

  private async dropOldest(): Promise<void> {
    const [key = '', saved] = this.prefixes.entries().next().value ?? [];
    this.prefixes.delete(key);
    const file = await saved;
    if (file !== undefined) rmSync(file, { force: true });
  }

  private async evaluate(sequence: Sequence, prefix: Token[], name: string): Promise<string> {
    await sequence.adaptStateToTokens(prefix, false);
    await sequence.evaluateWithoutGeneratingNewTokens(prefix.slice(sequence.nextTokenIndex), priorityOf(sequence));
    if (this.folder === undefined) {
      this.folder = mkdtempSync(join(tmpdir(), 'casewright-'));
      process.once('exit', this.removeFiles);
    }
    await sequence.saveStateToFile(join(this.folder, name));
    return join(this.folder, name);
  }
}
