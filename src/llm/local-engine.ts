import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import {
  type ChatWrapper,
  getLlama,
  type Llama,
  type LlamaContextSequence,
  LlamaGrammarEvaluationState,
  LlamaLogLevel,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from 'node-llama-cpp';
import { CasewrightError, messageOf } from '../core/errors.js';
import type { Usage } from '../core/events.js';
import type { Question } from '../core/form.js';
import type { Json, JsonObject } from '../core/json.js';
import { shorten } from '../core/words.js';
import { describeForm } from './describe-form.js';
import { grammarFor } from './grammar.js';
import type { Request } from './model.js';

const CONTEXT_TOKENS = 8192;
/** A case makes up to two kinds of call, and each keeps its own evaluated prefix. */
const SEQUENCES = 2;

export async function loadEngine(file: string): Promise<LocalEngine> {
  let llama: Llama | undefined;
  try {
    llama = await getLlama({ build: 'never', logLevel: LlamaLogLevel.disabled, progressLogs: false });
    // The default is four threads at least, and threads beyond the cores slow decoding tenfold.
    llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism());
    const model = await llama.loadModel({ modelPath: file });
    const context = await model.createContext({ contextSize: { max: CONTEXT_TOKENS }, sequences: SEQUENCES });
    const sequences = Array.from({ length: SEQUENCES }, () => context.getSequence());
    return new LocalEngine(`local:${basename(file)}`, llama, model, sequences);
  } catch (cause) {
    await llama?.dispose();
    const fix = 'check that it is a whole GGUF chat model, and that it fits in memory';
    throw new CasewrightError('model_unavailable', `${file} could not be loaded (${messageOf(cause)}); ${fix}`, {
      cause,
    });
  }
}

/**
 * A GGUF model in this process. Code writes the reply's keys and the model writes each value under that value's
 * grammar, so a choice can be decoded greedily while prose is sampled.
 */
export class LocalEngine {
  private readonly chat: ChatWrapper;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly llama: Llama,
    private readonly model: LlamaModel,
    private sequences: LlamaContextSequence[],
  ) {
    const withoutReasoning = {
      jinjaTemplate: { reasoning: false },
      qwen: { thoughts: 'discourage' as const },
      gemma4: { reasoning: false },
    };
    this.chat = resolveChatWrapper(model, { warningLogs: false, customWrapperSettings: withoutReasoning });
  }

  ask(request: Request, usage: Usage): Promise<JsonObject> {
    const reply = this.queue.then(() => this.reply(request, usage));
    this.queue = reply.catch(() => undefined);
    return reply;
  }

  async dispose(): Promise<void> {
    await this.queue;
    await this.llama.dispose();
  }

  private async reply(request: Request, usage: Usage): Promise<JsonObject> {
    const { contextText } = this.chat.generateContextState({
      chatHistory: [
        { type: 'system', text: `${request.instructions}\n${describeForm(request.form)}` },
        { type: 'user', text: request.prompt },
        { type: 'model', response: [] },
      ],
    });
    const tokens = contextText.tokenize(this.model.tokenizer);
    const sequence = this.sequenceFor(tokens);
    usage.calls++;
    usage.inputTokens += tokens.length;
    const answers: [string, Json][] = [];
    for (const [index, question] of request.form.entries()) {
      tokens.push(...this.tokenize(`${index === 0 ? '{' : ' '}"${question.key}":`));
      const written = await this.decode(sequence, tokens, question, request);
      usage.outputTokens += written.length;
      const text = this.model.detokenize(written);
      answers.push([question.key, withoutLooseEnd(JSON.parse(text.slice(0, -1)) as Json, question)]);
      // More keys follow, even where the model meant to close the object.
      tokens.push(...(text.endsWith(',') ? written : this.tokenize(`${text.slice(0, -1)},`)));
    }
    return Object.fromEntries(answers);
  }

  private tokenize(text: string): Token[] {
    return this.model.tokenize(text, false, 'trimLeadingSpace');
  }

  /** The sequence that has already evaluated the instructions, or else the one unused for longest. */
  private sequenceFor(tokens: Token[]): LlamaContextSequence {
    const shared = (sequence: LlamaContextSequence): number =>
      sequence.compareContextTokens(tokens).firstDifferentIndex;
    const best = this.sequences.reduce((a, b) => (shared(b) > shared(a) ? b : a));
    const chosen = shared(best) > tokens.length / 3 ? best : (this.sequences[0] as LlamaContextSequence);
    this.sequences = [...this.sequences.filter((sequence) => sequence !== chosen), chosen];
    return chosen;
  }

  private async decode(
    sequence: LlamaContextSequence,
    tokens: Token[],
    question: Question,
    request: Request,
  ): Promise<Token[]> {
    const written: Token[] = [];
    const checkRoom = (): void => {
      request.signal?.throwIfAborted();
      if (tokens.length + written.length < sequence.contextSize - 1) return;
      const fix = 'shorten the spec or the story, or name a hosted model with --model';
      throw new CasewrightError(
        'model_cut_off',
        `${this.id} ran out of its ${sequence.contextSize} tokens of context; ${fix}`,
      );
    };
    checkRoom();
    await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
    const grammar = await this.llama.createGrammar({ grammar: grammarFor(question) });
    const item = question.answer.kind === 'list' ? question.answer.item : question.answer;
    const isProse = item.kind === 'text' && item.prose;
    const stream = sequence.evaluate(tokens.slice(sequence.nextTokenIndex), {
      grammarEvaluationState: new LlamaGrammarEvaluationState({ model: this.model, grammar }),
      ...(isProse && { temperature: 0.6, minP: 0.05, seed: request.seed }),
    });
    for await (const token of stream) {
      written.push(token);
      // Waiting for the end-of-text token would cost one more pass for every value.
      if (isComplete(this.model.detokenize(written))) return written;
      checkRoom();
    }
    throw new CasewrightError(
      'model_failed',
      `${this.id} stopped in the middle of "${question.key}"; name another model with --model`,
    );
  }
}

function isComplete(text: string): boolean {
  if (!/[,}\n]$/.test(text)) return false;
  try {
    JSON.parse(text.slice(0, -1));
    return true;
  } catch {
    return false;
  }
}

/** The grammar closes a text at its limit, wherever the sentence stands. */
function withoutLooseEnd(value: Json, { answer }: Question): Json {
  const isProse = answer.kind === 'text' && answer.prose && typeof value === 'string';
  return isProse && answer.maxLength > 20 ? shorten(value, answer.maxLength - 1) : value;
}
