import { APICallError, LoadAPIKeyError } from 'ai';
import { CasewrightError, messageOf } from '../base/errors.js';
import { networkFault } from '../base/network.js';

export const LONGEST_WAIT_MS = 120_000;

export function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === 'TimeoutError';
}

/** A 429 that waiting will cure. */
export function isRateLimit(error: unknown): error is APICallError {
  return APICallError.isInstance(error) && error.statusCode === 429 && !lastingFault(error);
}

export function isTransient(error: unknown): boolean {
  if (!APICallError.isInstance(error) || lastingFault(error)) return false;
  return error.isRetryable || /terminated|ECONNRESET|other side closed/.test(String(error.cause));
}

/** In milliseconds. */
export function requestedWait({ responseHeaders: headers = {}, responseBody = '' }: APICallError): number | undefined {
  const waits = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    Number.parseFloat(headers['retry-after'] ?? '') * 1000,
    Date.parse(headers['retry-after'] ?? '') - Date.now(),
    // Gemini says it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}

const REFUSALS = [
  // OpenAI and Gemini, in a reply that the SDK takes for an empty one
  /"(refusal|blockReason)":\s*"[^"]/,
  // Azure and OpenAI, under HTTP 400
  /"(code|error_type)":\s*"(content_filter|ResponsibleAIPolicyViolation|content_policy_violation|invalid_prompt)"/,
  // OpenRouter's moderation, under HTTP 403
  /"flagged_input":|requires moderation/,
];

/** Whether a response's body says that the model, or a filter in front of it, refused this one request. */
export function isRefusal(body = ''): boolean {
  return REFUSALS.some((pattern) => pattern.test(body));
}

export function isPromptTooLong(body: string): boolean {
  return /(exceeds?|longer than) the (\w+ )?context|context_length_exceeded|prompt is too long/i.test(body);
}

export function refused(id: string): CasewrightError {
  const fix = 'reword the spec or story, or name another model with --model';
  return new CasewrightError('model_refused', `${id} refused; ${fix}`);
}

export function cutOff(id: string): CasewrightError {
  const fix = 'raise its output limit or context size, or name another model with --model';
  return new CasewrightError('model_cut_off', `${id} was cut off before it finished; ${fix}`);
}

/** The error that the user sees for a failed call. `model_unavailable` stops the job; the others fail only the call. */
export function explain(id: string, cause: unknown): CasewrightError {
  const unavailable = (fault: string): CasewrightError =>
    new CasewrightError('model_unavailable', `${id}: ${fault}`, { cause });
  const failed = (fault: string): CasewrightError => new CasewrightError('model_failed', `${id}: ${fault}`, { cause });
  const said = excerptOf(cause);
  if (LoadAPIKeyError.isInstance(cause) || /setting is missing|requires AWS credentials/.test(said)) {
    const variables = [...new Set(messageOf(cause).match(/\b[A-Z]+(?:_[A-Z]+)+\b/g))];
    return unavailable(`a key or setting is missing; set ${variables.join(' or ')} in the environment`);
  }
  if (!APICallError.isInstance(cause)) {
    if (!/No (object|output) generated/.test(said)) return failed(said);
    return failed('the reply is not the JSON asked for; use a model that supports structured output');
  }
  if (isRefusal(cause.responseBody)) return refused(id);
  const lasting = lastingFault(cause);
  if (lasting) return unavailable(lasting);
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|bad port/.test(`${said} ${cause.cause}`)) {
    return unavailable(`cannot connect to ${new URL(cause.url).origin}; check --base-url, and that the server is up`);
  }
  if (isPromptTooLong(cause.responseBody ?? '')) {
    const fix = 'raise its context size, lower --batch, or name another model with --model';
    return new CasewrightError('model_cut_off', `${id}: the prompt is longer than its context; ${fix}`, { cause });
  }
  return failed(`HTTP ${cause.statusCode ?? 'error'}: ${said}; run again, or check the provider`);
}

/** A fault that every later call would meet too, with its fix. */
function lastingFault(error: APICallError): string | undefined {
  const { statusCode: status, responseBody: body = '', url } = error;
  const said = excerptOf(error);
  if (status === 402 || /insufficient_quota|spend_limit|credit balance/i.test(body)) {
    return `the account is out of credit (${said}); check its billing`;
  }
  if (status === 429 && isDailyQuota(error)) return "the day's quota is spent; run again when it resets, or raise it";
  // Gemini answers a bad key with 400. The provider's words are left out, since they may quote the key.
  if (status === 401 || /API_KEY_INVALID|API key (not valid|expired)/.test(body)) {
    return `the provider refused the key (HTTP ${status}); check the key`;
  }
  if (status === 403) return 'the provider refused the key (HTTP 403); check the key, and that it may use this model';
  if (status === 404) return `not found (${said}); check the model's name and --base-url`;
  const fault = networkFault(url, error);
  return fault && `cannot connect to ${new URL(url).origin}: ${fault}`;
}

function isDailyQuota(error: APICallError): boolean {
  const body = error.responseBody ?? '';
  // Gemini asks for a wait of seconds even then. Others' days roll, and a short wait that they ask for is enough.
  if (/"quotaId":\s*"[^"]*PerDay/.test(body)) return true;
  return /per[ -]day/i.test(body) && (requestedWait(error) ?? Infinity) > LONGEST_WAIT_MS;
}

const excerptOf = (error: unknown): string => messageOf(error).replace(/\s+/g, ' ').slice(0, 300);
