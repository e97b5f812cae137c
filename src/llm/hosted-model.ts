import { generateText, jsonSchema, NoObjectGeneratedError, Output } from 'ai';
import { CasewrightError } from '../base/errors.js';
import type { FormSize } from '../base/form.js';
import type { JsonObject } from '../base/json.js';
import type { Usage } from '../formats/events.js';
import { describeForm } from './describe-form.js';
import { HostedChat } from './hosted-chat.js';
import { addUsage, noUsage, type OpenModel, type Request } from './model.js';
import { cutOff, explain, isRefusal, isTimeout, refused } from './provider-errors.js';
import type { SdkModel } from './providers.js';
import { readReply, responseSchema } from './response-schema.js';
import { Retrier } from './retry.js';
import type { ChatSetting, ToolChat } from './tool-chat.js';
import { isAnthropicOrBedrock, traitsOf } from './traits.js';

/** Anthropic may take three minutes to compile a new schema. */
const CALL_TIMEOUT_SECONDS = 240;

/** A model behind the AI SDK. */
export class HostedModel implements OpenModel {
  readonly defaultConcurrency: number;
  readonly defaultBatch: number;
  readonly usage = noUsage();
  readonly limits: FormSize;
  private readonly retrier = new Retrier();
  /** Whether the provider shows the model the schema, as well as enforcing it. */
  private readonly showsSchema: boolean;

  constructor(
    readonly id: string,
    private readonly model: SdkModel,
    private readonly timeoutSeconds = CALL_TIMEOUT_SECONDS,
  ) {
    this.showsSchema = isAnthropicOrBedrock(model.provider) || /^(openai|azure|google)\./.test(model.provider);
    ({
      limits: this.limits,
      defaultConcurrency: this.defaultConcurrency,
      defaultBatch: this.defaultBatch,
    } = traitsOf(id));
  }

  async ask(request: Request, usage: Usage = this.usage): Promise<JsonObject> {
    const count = ({ inputTokens = 0, outputTokens = 0 }: Partial<Usage> = {}): void =>
      addUsage(usage, { calls: 1, inputTokens, outputTokens });
    try {
      const result = await this.retrier.run(() => this.call(request), request.signal);
      count(result.usage);
      if (result.finishReason !== 'stop' || result.text === '') {
        this.explainStop(result.finishReason, result.response.body);
      }
      return readReply(request.form, result.output);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (CasewrightError.isInstance(error)) throw error;
      if (NoObjectGeneratedError.isInstance(error)) {
        count(error.usage);
        this.explainStop(error.finishReason, (error.response as { body?: unknown } | undefined)?.body);
      }
      throw this.faultOf(error);
    }
  }

  chat(setting: ChatSetting): ToolChat {
    return new HostedChat(setting, async (request, signal) => {
      const call = () => generateText({ ...request, ...this.callSettings(signal) });
      const result = await this.retrier.run(call, signal).catch((error: unknown) => {
        signal.throwIfAborted();
        throw this.faultOf(error);
      });
      this.explainStop(result.finishReason, undefined);
      return result;
    });
  }

  async close(): Promise<void> {}

  private call({ instructions, examples = [], prompt, form, signal }: Request): ReturnType<typeof generateText> {
    return generateText({
      ...this.callSettings(signal),
      system: this.showsSchema || examples.length > 0 ? instructions : `${instructions}\n${describeForm(form)}`,
      messages: [
        ...examples.flatMap((example) => [
          { role: 'user' as const, content: example.prompt },
          { role: 'assistant' as const, content: JSON.stringify(example.reply) },
        ]),
        { role: 'user', content: prompt },
      ],
      output: Output.object({ schema: jsonSchema(responseSchema(form)) }),
    });
  }

  private callSettings(signal: AbortSignal | undefined) {
    return {
      model: this.model,
      maxOutputTokens: outputLimitOf(this.model),
      maxRetries: 0,
      timeout: this.timeoutSeconds * 1000,
      // The SDK leaves its listener on the signal, so each call gets its own.
      abortSignal: signal && AbortSignal.any([signal]),
    };
  }

  private faultOf(error: unknown): CasewrightError {
    if (!isTimeout(error)) return explain(this.id, error);
    const message = `${this.id} gave no reply within ${this.timeoutSeconds} s; run again, or raise --model-timeout`;
    return new CasewrightError('model_failed', message, { cause: error });
  }

  /** Throws when the reply ended in a refusal or at the token limit. */
  private explainStop(finishReason: string | undefined, body: unknown): void {
    if (finishReason === 'length') throw cutOff(this.id);
    if (finishReason === 'content-filter' || isRefusal(JSON.stringify(body))) throw refused(this.id);
  }
}

/** Anthropic's API and Bedrock need a limit. Claude 4 and later count their thinking against it, and all allow 32,000. */
function outputLimitOf({ provider, modelId }: SdkModel): number | undefined {
  if (!isAnthropicOrBedrock(provider)) return undefined;
  return /claude-(?!3|v?2|instant)/.test(modelId) ? 32_000 : 8192;
}
