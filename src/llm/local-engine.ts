import { basename } from 'node:path';
import {
  type ChatWrapper,
  type Llama,
  LlamaGrammarEvaluationState,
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
import { estimateTokens } from './estimate.js';
import { grammarFor, openingOf } from './grammar.js';
import { type Lane, Lanes, priorityOf } from './lanes.js';
import { startRuntime } from './local-runtime.js';
import { Lockstep } from './lockstep.js';
import type { Request } from './model.js';
import { LANES } from './traits.js';

/** Most requests are short, and every lane's room is memory. A longer one gets a wide lane, made when first needed. */
const LANE_TOKENS = 2048;
const WIDE_LANE_TOKENS = 8192;

export async function loadEngine(file: string): Promise<LocalEngine> {
  const llama = await startRuntime();
  try {
    const model = await llama.loadModel({ modelPath: file });
    return new LocalEngine(`local:${basename(file)}`, llama, model, await Lanes.open(model, LANES, LANE_TOKENS));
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
  private readonly lockstep = new Lockstep();
  private readonly open = new Set<Promise<unknown>>();
  private wide: Promise<Lanes> | undefined;

  constructor(
    readonly id: string,
    private readonly llama: Llama,
    private readonly model: LlamaModel,
    private readonly lanes: Lanes,
  ) {
    const withoutReasoning = {
      jinjaTemplate: { reasoning: false },
      qwen: { thoughts: 'discourage' as const },
      gemma4: { reasoning: false },
    };
    this.chat = resolveChatWrapper(model, { warningLogs: false, customWrapperSettings: withoutReasoning });
  }

  async ask(request: Request, usage: Usage): Promise<JsonObject> {
    const reply = this.reply(request, usage);
    this.open.add(reply);
    return reply.finally(() => this.open.delete(reply));
  }

  async dispose(): Promise<void> {
    await Promise.allSettled(this.open);
    this.lanes.removeFiles();
    (await this.wide?.catch(() => undefined))?.removeFiles();
    await this.llama.dispose();
  }

  private async reply(request: Request, usage: Usage): Promise<JsonObject> {
    const tokens = this.chatTokens(request);
    const blank = this.chatTokens({ ...request, prompt: '\u2063' });
    const prefix = tokens.slice(
      0,
      tokens.findIndex((token, index) => token !== blank[index]),
    );
    const isLong = tokens.length + 3 * estimateTokens(request).outputTokens >= this.lanes.size;
    if (isLong) this.wide ??= Lanes.open(this.model, 1, WIDE_LANE_TOKENS);
    const lanes = isLong ? await (this.wide as Promise<Lanes>) : this.lanes;
    this.requireRoom(tokens.length, lanes.size, request);
    usage.calls++;
    usage.inputTokens += tokens.length;
    return lanes.with(prefix, (lane) => this.lockstep.during(() => this.fill(lane, tokens, request, usage)));
  }

  private chatTokens({ instructions, form, prompt }: Request): Token[] {
    const { contextText } = this.chat.generateContextState({
      chatHistory: [
        { type: 'system', text: `${instructions}\n${describeForm(form)}` },
        { type: 'user', text: prompt },
        { type: 'model', response: [] },
      ],
    });
    return contextText.tokenize(this.model.tokenizer);
  }

  private async fill(lane: Lane, tokens: Token[], request: Request, usage: Usage): Promise<JsonObject> {
    const answers: [string, Json][] = [];
    for (const [index, question] of request.form.entries()) {
      tokens.push(...this.tokenize(`${index === 0 ? '{' : ' '}"${question.key}":${openingOf(question)}`));
      const written = await this.decode(lane, tokens, question, request);
      usage.outputTokens += written.length;
      const text = this.model.detokenize(written, false, tokens);
      const value = JSON.parse(openingOf(question) + text.slice(0, -1)) as Json;
      answers.push([question.key, withoutLooseEnd(value, question)]);
      // More keys follow, even where the model meant to close the object.
      tokens.push(...(text.endsWith(',') ? written : this.tokenize(`${text.slice(0, -1)},`)));
    }
    return Object.fromEntries(answers);
  }

  private tokenize(text: string): Token[] {
    return this.model.tokenize(text, false, 'trimLeadingSpace');
  }

  private requireRoom(tokens: number, size: number, { signal }: Request): void {
    signal?.throwIfAborted();
    if (tokens < size - 1) return;
    const fix = 'shorten the spec or the story, or name a hosted model with --model';
    throw new CasewrightError('model_cut_off', `${this.id} ran out of its ${size} tokens of context; ${fix}`);
  }

  private async decode(lane: Lane, tokens: Token[], question: Question, request: Request): Promise<Token[]> {
    const written: Token[] = [];
    this.requireRoom(tokens.length, lane.contextSize, request);
    await lane.adaptStateToTokens(tokens.slice(0, -1), false);
    const grammar = await this.llama.createGrammar({ grammar: grammarFor(question) });
    const item = question.answer.kind === 'list' ? question.answer.item : question.answer;
    const isProse = item.kind === 'text' && item.prose;
    await this.lockstep.ready();
    await lane.evaluateWithoutGeneratingNewTokens(tokens.slice(lane.nextTokenIndex, -1), priorityOf(lane));
    const stream = lane.evaluate(tokens.slice(-1), {
      ...priorityOf(lane),
      grammarEvaluationState: new LlamaGrammarEvaluationState({ model: this.model, grammar }),
      ...(isProse && { temperature: 0.6, minP: 0.05, seed: request.seed }),
    });
    await this.lockstep.ready();
    for await (const token of stream) {
      written.push(token);
      // Waiting for the end-of-text token would cost one more pass for every value.
      if (isComplete(openingOf(question) + this.model.detokenize(written))) return written;
      this.requireRoom(tokens.length + written.length, lane.contextSize, request);
      await this.lockstep.ready();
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
