import { APICallError, generateText, jsonSchema, LoadAPIKeyError, NoObjectGeneratedError, Output } from 'ai';
import { CasewrightError, messageOf } from '../core/errors.js';
import type { Usage } from '../core/events.js';
import type { FormSize } from '../core/form.js';
import type { JsonObject } from '../core/json.js';
import { describeForm } from './describe-form.js';
import { addUsage, noUsage, type OpenModel, type Request } from './model.js';
import type { SdkModel } from './providers.js';
import { liftReply, responseSchema } from './response-schema.js';
import { isBillingError, isTimeout, Retrier } from './retry.js';
import { isClaude, traitsOf } from './traits.js';

/** Anthropic may take three minutes to compile a new schema. */
const CALL_TIMEOUT_SECONDS = 240;
const NATIVE_OUTPUT = { structuredOutputMode: 'outputFormat' };

/** A model behind the AI SDK. */
export class HostedModel implements OpenModel {
  readonly defaultConcurrency: number;
  readonly defaultBatch: number;
  readonly usage = noUsage();
  readonly limits: FormSize;
  private readonly retrier = new Retrier();
  private readonly isClaude: boolean;
  private readonly showsSchema: boolean;

  constructor(
    readonly id: string,
    private readonly model: SdkModel,
    private readonly timeoutSeconds = CALL_TIMEOUT_SECONDS,
  ) {
    this.isClaude = isClaude(model.provider);
    this.showsSchema = this.isClaude || /^(openai|azure|google)\./.test(model.provider);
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
      return liftReply(request.form, result.output);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (CasewrightError.isInstance(error)) throw error;
      if (NoObjectGeneratedError.isInstance(error)) {
        count(error.usage);
        this.explainStop(error.finishReason, (error.response as { body?: unknown } | undefined)?.body);
      }
      throw this.explain(error);
    }
  }

  async close(): Promise<void> {}

  private call({ instructions, prompt, form, signal }: Request): ReturnType<typeof generateText> {
    return generateText({
      model: this.model,
      system: this.showsSchema ? instructions : `${instructions}\n${describeForm(form)}`,
      prompt,
      output: Output.object({ schema: jsonSchema(responseSchema(form)) }),
      maxOutputTokens: this.isClaude ? 8192 : undefined,
      maxRetries: 0,
      timeout: this.timeoutSeconds * 1000,
      // The SDK leaves its listener on the signal, so each call gets its own.
      abortSignal: signal && AbortSignal.any([signal]),
      providerOptions: { anthropic: NATIVE_OUTPUT, bedrock: NATIVE_OUTPUT },
    });
  }

  /** Throws when the reply ended in a refusal or at the token limit. */
  private explainStop(finishReason: string | undefined, body: unknown): void {
    if (finishReason === 'length') {
      const fix = 'raise its output limit or context size, or name another model with --model';
      throw new CasewrightError('model_cut_off', `${this.id} was cut off before it finished; ${fix}`);
    }
    if (finishReason === 'content-filter' || isRefusal(JSON.stringify(body) ?? '')) throw this.refusal();
  }

  private refusal(): CasewrightError {
    return new CasewrightError(
      'model_refused',
      `${this.id} refused; reword the spec or story, or name another model with --model`,
    );
  }

  private explain(cause: unknown): CasewrightError {
    const unavailable = (fault: string): CasewrightError =>
      new CasewrightError('model_unavailable', `${this.id}: ${fault}`, { cause });
    const said = messageOf(cause).replace(/\s+/g, ' ').slice(0, 300);
    if (LoadAPIKeyError.isInstance(cause) || /setting is missing|requires AWS credentials/.test(said)) {
      const variables = [...new Set(messageOf(cause).match(/\b[A-Z]+(?:_[A-Z]+)+\b/g))];
      return unavailable(`a key or setting is missing; set ${variables.join(' or ')} in the environment`);
    }
    if (APICallError.isInstance(cause)) {
      const { statusCode } = cause;
      if (isRefusal(cause.responseBody ?? '')) return this.refusal();
      if (isBillingError(cause)) return unavailable(`the account is out of credit (${said}); check its billing`);
      if (statusCode === 401 || statusCode === 403) {
        return unavailable(`the provider refused the key (HTTP ${statusCode}); check the key`);
      }
      if (statusCode === 404) return unavailable(`not found (${said}); check the model's name and --base-url`);
      if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|bad port/.test(`${said} ${cause.cause}`)) {
        return unavailable(
          `cannot connect to ${new URL(cause.url).origin}; check --base-url, and that the server is up`,
        );
      }
      return new CasewrightError(
        'model_failed',
        `${this.id}: HTTP ${statusCode ?? 'error'}: ${said}; run again, or check the provider`,
        { cause },
      );
    }
    if (isTimeout(cause)) {
      const message = `${this.id} gave no reply within ${this.timeoutSeconds} s; run again, or raise --model-timeout`;
      return new CasewrightError('model_failed', message, { cause });
    }
    const fault = /No (object|output) generated/.test(said)
      ? 'the reply is not the JSON asked for; use a model that supports structured output'
      : said;
    return new CasewrightError('model_failed', `${this.id}: ${fault}`, { cause });
  }
}

/** OpenAI's `refusal` and Gemini's `blockReason`, which the SDK does not report as a finish reason. */
function isRefusal(body: string): boolean {
  return /"(refusal|blockReason)":\s*"[^"]/.test(body);
}
