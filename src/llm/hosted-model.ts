import { APICallError, generateText, jsonSchema, LoadAPIKeyError, NoObjectGeneratedError, Output } from 'ai';
import { CasewrightError, messageOf } from '../core/errors.js';
import type { FormSize } from '../core/form.js';
import type { JsonObject } from '../core/json.js';
import { describeForm } from './describe-form.js';
import { type Model, noUsage, type Request } from './model.js';
import type { SdkModel } from './providers.js';
import { liftReply, responseSchema } from './response-schema.js';
import { isBillingError, Retrier } from './retry.js';

/** Anthropic may take three minutes to compile a new schema. */
const CALL_TIMEOUT_MS = 300_000;
const NATIVE_OUTPUT = { structuredOutputMode: 'outputFormat' };

/** A model behind the AI SDK. */
export class HostedModel implements Model {
  readonly defaultConcurrency = 8;
  readonly usage = noUsage();
  readonly limits: FormSize;
  private readonly retrier = new Retrier();
  private readonly isClaude: boolean;
  private readonly showsSchema: boolean;

  constructor(
    readonly id: string,
    private readonly model: SdkModel,
  ) {
    this.isClaude = /anthropic|bedrock/.test(model.provider);
    this.showsSchema = this.isClaude || /^(openai|azure|google)\./.test(model.provider);
    // Azure documents 100 properties and Anthropic 16 unions. Others take more, but answer long forms worse.
    this.limits = { properties: 100, unions: this.isClaude ? 16 : 100, choices: 250 };
  }

  async ask(request: Request): Promise<JsonObject> {
    try {
      const result = await this.retrier.run(() => this.call(request), request.signal);
      this.count(result.usage);
      if (result.finishReason !== 'stop' || result.text === '') {
        this.explainStop(result.finishReason, result.response.body);
      }
      return liftReply(request.form, result.output);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (CasewrightError.isInstance(error)) throw error;
      if (NoObjectGeneratedError.isInstance(error)) {
        this.count(error.usage);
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
      timeout: CALL_TIMEOUT_MS,
      // The SDK leaves its listener on the signal, so each call gets its own.
      abortSignal: signal && AbortSignal.any([signal]),
      providerOptions: { anthropic: NATIVE_OUTPUT, bedrock: NATIVE_OUTPUT },
    });
  }

  private count(tokens: { inputTokens?: number; outputTokens?: number } = {}): void {
    this.usage.calls++;
    this.usage.inputTokens += tokens.inputTokens ?? 0;
    this.usage.outputTokens += tokens.outputTokens ?? 0;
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
