import { basename } from 'node:path';
import { CasewrightError, messageOf } from '../base/errors.js';
import type { Form, Question } from '../base/form.js';
import type { Json, JsonObject } from '../base/json.js';
import { shorten } from '../base/words.js';
import type { Emit, Usage } from '../formats/events.js';
import { CODE_TOKENS, type Continue, THOUGHT_TOKENS, think, writeCode } from './code-block.js';
import { describeForm } from './describe-form.js';
import { estimateTokens } from './estimate.js';
import { grammarFor, openingOf } from './grammar.js';
import { gpuAdvice, startRuntime } from './local-runtime.js';
import { Lockstep } from './lockstep.js';
import type { Request } from './model.js';
import {
  type ChatWrapper,
  type Llama,
  LlamaGrammarEvaluationState,
  type LlamaModel,
  resolveChatWrapper,
  type Token,
} from './node-llama-cpp.js';
import { priorityOf, type Sequence, SequencePool } from './sequence-pool.js';
import { PARALLEL_REPLIES } from './traits.js';

/** Context takes memory, and most requests are short. Long ones share one larger sequence, made when first needed. */
const CONTEXT_TOKENS = 2048;
const LONG_CONTEXT_TOKENS = 8192;

export async function loadEngine(file: string, emit: Emit): Promise<LocalEngine> {
  const llama = await startRuntime();
  const advice = await gpuAdvice(llama);
  if (advice) emit({ type: 'warning', message: advice });
  try {
    const model = await llama.loadModel({ modelPath: file });
    return new LocalEngine(
      `local:${basename(file)}`,
      llama,
      model,
      await SequencePool.open(model, PARALLEL_REPLIES, CONTEXT_TOKENS),
    );
  } catch (cause) {
    await llama.dispose();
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
  private readonly reasoningChat: ChatWrapper;
  private readonly lockstep = new Lockstep();
  private readonly open = new Set<Promise<unknown>>();
  private longPool: Promise<SequencePool> | undefined;

  constructor(
    readonly id: string,
    private readonly llama: Llama,
    private readonly model: LlamaModel,
    private readonly pool: SequencePool,
  ) {
    const withoutReasoning = {
      jinjaTemplate: { reasoning: false },
      qwen: { thoughts: 'discourage' as const },
      gemma4: { reasoning: false },
    };
    this.chat = resolveChatWrapper(model, { warningLogs: false, customWrapperSettings: withoutReasoning });
    const withReasoning = { jinjaTemplate: { reasoning: true } };
    this.reasoningChat = resolveChatWrapper(model, { warningLogs: false, customWrapperSettings: withReasoning });
  }

  async ask(request: Request, usage: Usage): Promise<JsonObject> {
    const reply = this.reply(request, usage);
    this.open.add(reply);
    return reply.finally(() => this.open.delete(reply));
  }

  async dispose(): Promise<void> {
    await Promise.allSettled(this.open);
    this.pool.removeFiles();
    (await this.longPool?.catch(() => undefined))?.removeFiles();
    await this.llama.dispose();
  }

  private async reply(request: Request, usage: Usage): Promise<JsonObject> {
    const tokens = this.chatTokens(request);
    const blank = this.chatTokens({ ...request, prompt: '\u2063' });
    const prefix = tokens.slice(
      0,
      tokens.findIndex((token, index) => token !== blank[index]),
    );
    const opening = codeOpeningIn(request.form);
    const most = opening === undefined ? 3 * estimateTokens(request).outputTokens : THOUGHT_TOKENS + CODE_TOKENS + 100;
    const isLong = tokens.length + most >= this.pool.size;
    if (isLong) this.longPool ??= SequencePool.open(this.model, 1, LONG_CONTEXT_TOKENS);
    const pool = isLong ? await (this.longPool as Promise<SequencePool>) : this.pool;
    this.requireFit(tokens.length, pool.size, request);
    usage.calls++;
    usage.inputTokens += tokens.length;
    return pool.with(prefix, (sequence) =>
      this.lockstep.during(() =>
        opening === undefined
          ? this.fill(sequence, tokens, request, usage)
          : this.code(sequence, tokens, request, usage, opening),
      ),
    );
  }

  private chatTokens({ instructions, examples = [], form, prompt }: Request): Token[] {
    const isCode = codeOpeningIn(form) !== undefined;
    const { contextText } = (isCode && form.length > 1 ? this.reasoningChat : this.chat).generateContextState({
      chatHistory: [
        {
          type: 'system',
          text: isCode || examples.length > 0 ? instructions : `${instructions}\n${describeForm(form)}`,
        },
        ...examples.flatMap((example) => [
          { type: 'user' as const, text: example.prompt },
          { type: 'model' as const, response: [replyText(example.reply)] },
        ]),
        { type: 'user', text: prompt },
        { type: 'model', response: [] },
      ],
    });
    return contextText.tokenize(this.model.tokenizer);
  }

  private async code(
    sequence: Sequence,
    tokens: Token[],
    request: Request,
    usage: Usage,
    opening: string,
  ): Promise<JsonObject> {
    const { model } = this;
    const write: Continue = async (before, isDone, grammar) => {
      const written = await this.decode(sequence, before, request, { isDone, grammar });
      usage.outputTokens += written.length;
      return written;
    };
    const [key = '', thoughtKey] = request.form.map((question) => question.key).reverse();
    if (thoughtKey === undefined) return { [key]: await writeCode(model, write, tokens, opening) };
    // A model that was not trained to reason has no marks, and thinks aloud.
    const { prefix = '', suffix = '' } = this.reasoningChat.settings.segments?.thought ?? {};
    const [start = [], end = []] = [prefix, suffix].map((mark) =>
      typeof mark === 'object' && 'tokenize' in mark ? mark.tokenize(model.tokenizer) : model.tokenize(String(mark)),
    );
    const thought = await think(model, write, tokens, { start, end }, opening);
    return { [thoughtKey]: thought.words, [key]: await writeCode(model, write, thought.tokens, opening) };
  }

  private async fill(sequence: Sequence, tokens: Token[], request: Request, usage: Usage): Promise<JsonObject> {
    const answers: [string, Json][] = [];
    for (const [index, question] of request.form.entries()) {
      tokens.push(...this.tokenize(`${index === 0 ? '{' : ' '}"${question.key}":${openingOf(question)}`));
      const written = await this.answer(sequence, tokens, question, request);
      usage.outputTokens += written.length;
      const text = this.model.detokenize(written, false, tokens);
      const value = JSON.parse(openingOf(question) + text.slice(0, -1)) as Json;
      answers.push([question.key, withoutCutSentence(value, question)]);
      // More keys follow, even where the model meant to close the object.
      tokens.push(...(text.endsWith(',') ? written : this.tokenize(`${text.slice(0, -1)},`)));
    }
    return Object.fromEntries(answers);
  }

  private tokenize(text: string): Token[] {
    return this.model.tokenize(text, false, 'trimLeadingSpace');
  }

  private requireFit(tokens: number, size: number, { signal }: Request): void {
    signal?.throwIfAborted();
    if (tokens < size - 1) return;
    const fix = 'shorten the spec or the story, or name a hosted model with --model';
    throw new CasewrightError('model_cut_off', `${this.id} ran out of its ${size} tokens of context; ${fix}`);
  }

  private async answer(sequence: Sequence, tokens: Token[], question: Question, request: Request): Promise<Token[]> {
    const item = question.answer.kind === 'list' ? question.answer.item : question.answer;
    // Waiting for the end-of-text token would cost one more pass for every value.
    const isDone = (written: Token[]): boolean => isComplete(openingOf(question) + this.model.detokenize(written));
    const isProse = item.kind === 'text' && item.prose;
    const written = await this.decode(sequence, tokens, request, { isDone, grammar: grammarFor(question), isProse });
    if (isDone(written)) return written;
    throw new CasewrightError(
      'model_failed',
      `${this.id} stopped in the middle of "${question.key}"; name another model with --model`,
    );
  }

  private async decode(sequence: Sequence, tokens: Token[], request: Request, how: Decoding): Promise<Token[]> {
    const written: Token[] = [];
    this.requireFit(tokens.length, sequence.contextSize, request);
    await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
    const grammar = how.grammar && (await this.llama.createGrammar({ grammar: how.grammar }));
    await this.lockstep.ready();
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(sequence.nextTokenIndex, -1), priorityOf(sequence));
    const stream = sequence.evaluate(tokens.slice(-1), {
      ...priorityOf(sequence),
      ...(grammar && { grammarEvaluationState: new LlamaGrammarEvaluationState({ model: this.model, grammar }) }),
      ...(how.isProse && { temperature: 0.4, minP: 0.1, seed: request.seed }),
    });
    await this.lockstep.ready();
    for await (const token of stream) {
      written.push(token);
      if (how.isDone(written)) break;
      this.requireFit(tokens.length + written.length, sequence.contextSize, request);
      await this.lockstep.ready();
    }
    return written;
  }
}

interface Decoding {
  isDone(written: Token[]): boolean;
  grammar?: string;
  isProse?: boolean;
}

/** Spaced as `fill` spaces a reply. */
function replyText(reply: JsonObject): string {
  const members = Object.entries(reply).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{${members.join(', ')}}`;
}

function codeOpeningIn(form: Form): string | undefined {
  const last = form.at(-1)?.answer;
  return last?.kind === 'text' ? last.opening : undefined;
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

/** The grammar ends a text at its length limit, even in the middle of a sentence. */
function withoutCutSentence(value: Json, { answer }: Question): Json {
  const isProse = answer.kind === 'text' && answer.prose && typeof value === 'string';
  return isProse && answer.maxLength > 20 ? shorten(value, answer.maxLength - 1) : value;
}
